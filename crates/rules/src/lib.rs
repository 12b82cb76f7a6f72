//! A game's tick, written by a player: from text to a checked [`Program`], and from a program to
//! rows and answers. The text is data. It has no loop and no way to reach its host.
//!
//! A Minecraft jump peaks at 1.2522 blocks, and is over in 12 ticks:
//! ```
//! let program = tickplot_rules::compile(tickplot_rules::FIRST_EXAMPLE, &[]).unwrap();
//! let settings = program.defaults();
//! let run = program.run(&settings, program.ticks).unwrap();
//! let answers = program.answer(&settings, &run);
//! assert!((answers[0].unwrap().value - 1.2522).abs() < 1e-4);
//! assert_eq!(answers[1].unwrap().value, 12.0);
//! ```
//!
//! `lexer` cuts the text into tokens, `parse` checks them and builds a `tree`, `code` turns that
//! into instructions over one array of floats, and `machine` and `answer` run those.

mod answer;
mod code;
mod editor;
mod examples;
mod keys;
mod lexer;
mod machine;
mod mistake;
mod parse;
mod program;
mod tree;
mod words;

pub use answer::Found;
pub use editor::{TokenKind, declared_names, tokens};
pub use examples::{EXAMPLES, FIRST_EXAMPLE};
pub use keys::Hold;
pub use machine::{Machine, Run};
pub use mistake::{Mistake, Span};
pub use program::{Answer, Input, InputKind, Name, Panel, Program, Setting, compile};
pub use words::{FUNCTIONS, KEYWORDS};

/// The longest text, in bytes.
pub const MOST_BYTES: usize = 32 * 1024;
/// The most that a text's `ticks` line may ask for.
pub const MOST_TICKS: u32 = 100_000;
/// Sliders, choices, switches and keys together. A key is a bit of a `u64`.
pub const MOST_INPUTS: usize = 64;
pub const MOST_STATES: usize = 64;
pub const MOST_ANSWERS: usize = 64;
pub const MOST_PANELS: usize = 8;
/// Brackets, signs, powers and `if`s within each other. This bounds every recursion.
pub const MOST_NESTING: usize = 64;
/// How many mistakes [`compile`] lists.
pub const MOST_MISTAKES: usize = 20;
