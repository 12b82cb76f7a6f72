//! Instructions over one array of floats, which holds variables, constants and temporaries alike.

mod arithmetic;
mod execute;
mod generate;
mod writer;

pub(crate) use execute::{Ending, Registers, execute};
pub(crate) use generate::generate;

use crate::{MOST_STATES, Span};

/// An index of the array. The states come first, in order.
pub(crate) type Register = u16;
pub(crate) const TICK: Register = MOST_STATES as Register;
pub(crate) const RATE: Register = TICK + 1;
pub(crate) const FIRST_FREE: Register = RATE + 1;

/// An index of the instructions. A byte of text makes fewer than two, so this is wide enough.
pub(crate) type Place = u16;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Op {
    Copy,
    Negate,
    Add,
    Sub,
    Mul,
    Div,
    Less,
    AtMost,
    Equal,
    Unequal,
    Abs,
    Sign,
    Floor,
    Ceil,
    Trunc,
    Sqrt,
    F32,
    Min,
    Max,
    Clamp,
    Approach,

    // Two operations in one, each with its own rounding. `AddMul` is `(a + b) * c`, and
    // `MulSubFrom` is `c - a * b`.
    AddAdd,
    AddSub,
    AddSubFrom,
    AddMul,
    SubAdd,
    SubSub,
    SubSubFrom,
    SubMul,
    MulAdd,
    MulSub,
    MulSubFrom,
    MulMul,

    // A comparison with a value that is not a number fails, so "unless less" is not "if at least".
    Jump,
    JumpIfLess,
    JumpUnlessLess,
    JumpIfAtMost,
    JumpUnlessAtMost,
    JumpIfEqual,
    JumpUnlessEqual,
    Finish,
    Stop,

    // Calls of `libm`.
    Round,
    Remainder,
    Pow,
    Hypot,
    Exp,
    Ln,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
}

impl Op {
    /// Roughly how many additions take as long in wasm. A remainder or a sine of a number near the
    /// largest takes up to five times this.
    fn cost(self) -> usize {
        match self {
            Op::Div | Op::Sqrt | Op::Clamp | Op::Approach => 2,
            Op::Round => 4,
            Op::Exp | Op::Ln | Op::Atan | Op::Atan2 => 10,
            Op::Remainder | Op::Sin | Op::Cos | Op::Tan => 20,
            Op::Pow | Op::Hypot | Op::Asin | Op::Acos => 25,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Instruction {
    op: Op,
    /// The register for the result, or the place that a jump goes to.
    to: u16,
    a: Register,
    b: Register,
    c: Register,
}

/// Routines, each of which starts at a place and runs to a `Finish` or a `Stop`.
#[derive(Clone, Default)]
pub(crate) struct Code {
    instructions: Vec<Instruction>,
    /// For each instruction whose result must be finite, the name that it is given to.
    pub checks: Vec<Option<Span>>,
    /// What each register holds to begin with.
    initial: Vec<f64>,
    /// Works out the `let`s, row 0, and whatever else stays the same through a run.
    pub setup: Place,
    pub tick: Place,
    /// One for each of the tree's searches, to be run on each row.
    pub searches: Vec<Place>,
    /// The most that the tick and the searches cost for one row.
    pub operations: usize,
}
