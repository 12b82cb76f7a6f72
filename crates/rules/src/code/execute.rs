//! The interpreter's loop.

use std::ops::Range;

use super::arithmetic::{approach, call, max, min, sign};
use super::{Code, Op, Place, Register, TICK};

/// As many as a power of two, so that a mask can stand in for each check of an index.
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

/// Runs a routine once for each of `rows`, and writes the states to that row of `columns`.
pub(crate) fn execute(
    code: &Code,
    routine: Place,
    registers: &mut Registers,
    rows: Range<usize>,
    columns: &mut [Vec<f64>],
) -> Ending {
    let instructions = code.instructions.as_slice();
    let registers = registers.0.as_mut_slice();
    assert!(registers.len() > usize::from(TICK));
    let mask = registers.len() - 1;

    for row in rows {
        registers[usize::from(TICK)] = row as f64;
        let mut next = usize::from(routine);
        let stopped = loop {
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
                Op::Finish => break false,
                Op::Stop => break true,
                op => call(op, a, b),
            };
            if !value.is_finite() && code.checks[next - 1].is_some() {
                return Ending::NotFinite { place: (next - 1) as Place, infinite: !value.is_nan() };
            }
            registers[usize::from(instruction.to) & mask] = value;
        };
        for (column, state) in columns.iter_mut().zip(registers.iter()) {
            column[row] = *state;
        }
        if stopped {
            return Ending::Stopped;
        }
    }
    Ending::Finished
}
