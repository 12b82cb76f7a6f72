//! The interpreter's loop.

use std::ops::Range;

use super::arithmetic::{approach, call, max, min, sign};
use super::{Code, Instruction, Op, Place, Register, TICK};

/// Their count is a power of two, so that a mask can stand in for each check of an index.
pub(crate) struct Registers(Vec<f64>);

impl Registers {
    pub fn new(code: &Code) -> Registers {
        let mut values = code.initial.clone();
        values.resize(values.len().next_power_of_two(), 0.0);
        Registers(values)
    }

    pub fn get(&self, register: Register) -> f64 {
        self.0[usize::from(register)]
    }

    pub fn set(&mut self, register: Register, value: f64) {
        self.0[usize::from(register)] = value;
    }

    pub fn first(&self, count: usize) -> &[f64] {
        &self.0[..count]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Finished,
    Stopped,
    NotFinite { place: Place, infinite: bool },
}

/// Where a routine has got to.
#[derive(Clone, Copy)]
struct Cursor {
    next: usize,
    row: usize,
}

/// Runs a routine once for each of `rows`, and writes the states to that row of `columns`. There
/// must be at least one row.
pub(crate) fn execute(
    code: &Code,
    routine: Place,
    registers: &mut Registers,
    rows: Range<usize>,
    columns: &mut [Vec<f64>],
) -> Ending {
    let mut cursor = Cursor { next: usize::from(routine), row: rows.start };
    registers.set(TICK, rows.start as f64);
    loop {
        let last_value = run_to_pause(
            &code.instructions,
            routine,
            &mut registers.0,
            &mut cursor,
            rows.end,
            columns,
        );
        let place = cursor.next - 1;
        let Instruction { op, to, a, b, .. } = code.instructions[place];
        let value = match op {
            Op::Finish => return Ending::Finished,
            Op::Stop => return Ending::Stopped,
            _ => call(op, registers.get(a), registers.get(b)).unwrap_or(last_value),
        };
        if !value.is_finite() && code.checks[place].is_some() {
            return Ending::NotFinite { place: place as Place, infinite: !value.is_nan() };
        }
        registers.set(to, value);
    }
}

/// Runs up to the routine's last ending, a call, or a value that is not finite, which it returns.
///
/// Those are left to the caller because one call in this loop makes a browser keep the loop's
/// variables on the stack, which slows every instruction by a quarter.
#[inline(never)]
fn run_to_pause(
    instructions: &[Instruction],
    routine: Place,
    registers: &mut [f64],
    cursor: &mut Cursor,
    end: usize,
    columns: &mut [Vec<f64>],
) -> f64 {
    // Knowing this, the compiler drops the checks of masked indexes.
    assert!(registers.len() > usize::from(TICK));
    let mask = registers.len() - 1;
    let mut next = cursor.next;
    let value = loop {
        let instruction = &instructions[next];
        next += 1;
        let a = registers[usize::from(instruction.a) & mask];
        let b = registers[usize::from(instruction.b) & mask];
        macro_rules! c {
            () => {
                registers[usize::from(instruction.c) & mask]
            };
        }
        macro_rules! jump_if {
            ($condition:expr) => {{
                if $condition {
                    next = usize::from(instruction.to);
                }
                continue;
            }};
        }
        #[expect(clippy::neg_cmp_op_on_partial_ord, reason = "operands may not be numbers")]
        let value = match instruction.op {
            Op::Copy => a,
            Op::Negate => -a,
            Op::Add => a + b,
            Op::Sub => a - b,
            Op::Mul => a * b,
            Op::Div => a / b,
            Op::Less => f64::from(a < b),
            Op::AtMost => f64::from(a <= b),
            Op::Equal => f64::from(a == b),
            Op::Unequal => f64::from(a != b),
            Op::Abs => a.abs(),
            Op::Sign => sign(a),
            Op::Floor => a.floor(),
            Op::Ceil => a.ceil(),
            Op::Trunc => a.trunc(),
            Op::Sqrt => a.sqrt(),
            Op::F32 => f64::from(a as f32),
            Op::Min => min(a, b),
            Op::Max => max(a, b),
            Op::Clamp => min(max(a, b), c!()),
            Op::Approach => approach(a, b, c!()),
            Op::AddAdd => (a + b) + c!(),
            Op::AddSub => (a + b) - c!(),
            Op::AddSubFrom => c!() - (a + b),
            Op::AddMul => (a + b) * c!(),
            Op::SubAdd => (a - b) + c!(),
            Op::SubSub => (a - b) - c!(),
            Op::SubSubFrom => c!() - (a - b),
            Op::SubMul => (a - b) * c!(),
            Op::MulAdd => (a * b) + c!(),
            Op::MulSub => (a * b) - c!(),
            Op::MulSubFrom => c!() - (a * b),
            Op::MulMul => (a * b) * c!(),
            Op::Jump => jump_if!(true),
            Op::JumpIfLess => jump_if!(a < b),
            Op::JumpUnlessLess => jump_if!(!(a < b)),
            Op::JumpIfAtMost => jump_if!(a <= b),
            Op::JumpUnlessAtMost => jump_if!(!(a <= b)),
            Op::JumpIfEqual => jump_if!(a == b),
            Op::JumpUnlessEqual => jump_if!(a != b),

            Op::Finish | Op::Stop => {
                let row = cursor.row;
                for (column, state) in columns.iter_mut().zip(registers.iter()) {
                    column[row] = *state;
                }
                if instruction.op == Op::Stop || row + 1 == end {
                    break 0.0;
                }
                cursor.row = row + 1;
                registers[usize::from(TICK)] += 1.0;
                next = usize::from(routine);
                continue;
            }
            _ => break 0.0,
        };
        if !value.is_finite() {
            break value;
        }
        registers[usize::from(instruction.to) & mask] = value;
    };
    cursor.next = next;
    value
}
