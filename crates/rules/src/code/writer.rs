//! Writes instructions: hands out registers, lands jumps, and joins neighbours that can be one.

use super::{Code, Instruction, Op, Place, Register};
use crate::Span;

/// Jumps that wait for the place they go to.
pub type Jumps = Vec<Place>;

#[derive(Default)]
pub struct Writer {
    pub code: Code,
    constants: Vec<(u64, Register)>,
    temporaries: Vec<Register>,
    /// How many of the temporaries hold a value that is yet to be used.
    pub busy: usize,
    /// The latest place that is reached from anywhere but the one before it.
    landing: Place,
}

impl Writer {
    pub fn new(registers_taken: usize) -> Writer {
        let code = Code { initial: vec![0.0; registers_taken], ..Code::default() };
        Writer { code, ..Writer::default() }
    }

    pub fn register(&mut self, initial: f64) -> Register {
        self.code.initial.push(initial);
        (self.code.initial.len() - 1) as Register
    }

    pub fn constant(&mut self, value: f64) -> Register {
        if let Some(known) = self.constants.iter().find(|it| it.0 == value.to_bits()) {
            return known.1;
        }
        let register = self.register(value);
        self.constants.push((value.to_bits(), register));
        register
    }

    /// A register for a value that is used just once.
    pub fn temporary(&mut self) -> Register {
        if self.busy == self.temporaries.len() {
            let register = self.register(0.0);
            self.temporaries.push(register);
        }
        self.busy += 1;
        self.temporaries[self.busy - 1]
    }

    /// The next instruction's place, for a routine to start or a jump to land at.
    pub fn label(&mut self) -> Place {
        self.landing = self.code.instructions.len() as Place;
        self.landing
    }

    pub fn write(&mut self, op: Op, to: u16, [a, b, c]: [Register; 3], check: Option<Span>) {
        let mut instruction = Instruction { op, to, a, b, c };
        if let Some(joined) = self.joined_to_last(instruction) {
            instruction = joined;
            self.code.instructions.pop();
            self.code.checks.pop();
        }
        self.code.instructions.push(instruction);
        self.code.checks.push(check);
    }

    pub fn end(&mut self, op: Op) {
        self.write(op, 0, [0; 3], None);
    }

    pub fn jump(&mut self, op: Op, a: Register, b: Register, jumps: &mut Jumps) {
        self.write(op, 0, [a, b, 0], None);
        jumps.push((self.code.instructions.len() - 1) as Place);
    }

    /// Makes the jumps go to the next instruction.
    pub fn land(&mut self, jumps: Jumps) {
        for jump in jumps {
            self.code.instructions[usize::from(jump)].to = self.label();
        }
    }

    /// The code, with each jump to an ending or to another jump replaced by what it leads to.
    pub fn finish(mut self) -> Code {
        let instructions = &mut self.code.instructions;
        // Jumps only go forward, so from the end each finds its target already shortened.
        for place in (0..instructions.len()).rev() {
            if instructions[place].op == Op::Jump {
                let target = instructions[usize::from(instructions[place].to)];
                if matches!(target.op, Op::Jump | Op::Finish | Op::Stop) {
                    instructions[place] = target;
                }
            }
        }
        self.code
    }

    /// The cost of every instruction from a place on.
    pub fn cost_since(&self, place: Place) -> usize {
        self.code.instructions[usize::from(place)..].iter().map(|it| it.op.cost()).sum()
    }

    /// One instruction for the last and `next`, if the last only makes an operand for it.
    fn joined_to_last(&self, next: Instruction) -> Option<Instruction> {
        let last = *self.code.instructions.last()?;
        if usize::from(self.landing) == self.code.instructions.len() {
            return None;
        }
        let [then_add, then_sub, then_sub_from, then_mul] = match last.op {
            Op::Add => [Op::AddAdd, Op::AddSub, Op::AddSubFrom, Op::AddMul],
            Op::Sub => [Op::SubAdd, Op::SubSub, Op::SubSubFrom, Op::SubMul],
            Op::Mul => [Op::MulAdd, Op::MulSub, Op::MulSubFrom, Op::MulMul],
            _ => return None,
        };
        let is_left = next.a == last.to;
        if !(is_left || next.b == last.to) || !self.temporaries.contains(&last.to) {
            return None;
        }
        let op = match next.op {
            Op::Add => then_add,
            Op::Sub if is_left => then_sub,
            Op::Sub => then_sub_from,
            Op::Mul => then_mul,
            _ => return None,
        };
        Some(Instruction { op, to: next.to, c: if is_left { next.b } else { next.a }, ..last })
    }
}
