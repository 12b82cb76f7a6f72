//! A checked text, and what it declares.

use std::fmt;

use crate::code::{Code, generate};
use crate::tree::Tree;
use crate::{Hold, MOST_BYTES, Mistake, Span, lexer, parse};

#[derive(Clone)]
pub struct Program {
    pub title: Option<String>,
    pub credit: Option<String>,
    /// Ticks a second.
    pub rate: f64,
    /// How long a run is by default: from 1 to [`MOST_TICKS`](crate::MOST_TICKS).
    pub ticks: u32,
    /// Sliders, choices, switches and keys, in the order declared.
    pub inputs: Vec<Input>,
    pub states: Vec<Name>,
    pub answers: Vec<Answer>,
    /// One for each plotted state or path. With none declared, the first three states have one.
    pub panels: Vec<Panel>,
    /// The statement or block of each `if` and `else`, in the order that they start. An `else if`
    /// is one branch.
    pub branches: Vec<Span>,
    /// The work of a tick's longest way, and of the answers' look at its row, in additions.
    pub operations: usize,
    pub(crate) text: String,
    pub(crate) tree: Tree,
    pub(crate) code: Code,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    /// In lower case.
    pub name: String,
    /// Without its unit. The name as it was written, if there is no label.
    pub label: String,
    pub unit: String,
    /// Of the name, where it is declared.
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: Name,
    pub kind: InputKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InputKind {
    Slider {
        value: f64,
        range: Option<[f64; 2]>,
        step: Option<f64>,
    },
    /// Words in lower case, with their numbers. The first is the default.
    Choice(Vec<(String, f64)>),
    Switch(bool),
    Key(Vec<Hold>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub name: Name,
    /// Whether it uses a state, a key or the clock outside `highest`, `lowest` and `first`, itself
    /// or through an earlier answer.
    pub reads_last_row: bool,
    /// Whether it uses `highest`, `lowest` or `first`, likewise.
    pub reads_rows: bool,
    /// Whether one of those is `highest` or `lowest`, which a longer run may change.
    pub reads_every_row: bool,
}

/// The numbers are indexes of states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Plot { y: usize, against: Option<usize> },
    Path { x: usize, y: usize },
}

/// An input's value in one run. One that is missing, or of the wrong kind, is 0 or never down.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    /// A slider's value, a choice's number, or a switch's 1 or 0.
    Number(f64),
    Key(Vec<Hold>),
}

/// Checks a text, and lists its mistakes in order if it has any.
///
/// `reserved` has the names, in lower case, that the caller uses, and so no input may take.
pub fn compile(text: &str, reserved: &[&str]) -> Result<Program, Vec<Mistake>> {
    if text.len() > MOST_BYTES {
        let message = format!("The rules pass {} KB here. Make them shorter.", MOST_BYTES / 1024);
        return Err(vec![Mistake::new(text, Span::around(text, MOST_BYTES), message)]);
    }
    let parsed = parse::parse(text, lexer::lex(text), reserved);
    if !parsed.mistakes.is_empty() {
        return Err(parsed.mistakes);
    }
    let mut program = parsed.program;
    program.code = generate(&program.tree, None);
    program.operations = program.code.operations + program.states.len();
    Ok(program)
}

impl Program {
    /// What a text that declares nothing would be.
    pub(crate) fn blank(text: &str) -> Program {
        Program {
            title: None,
            credit: None,
            rate: 60.0,
            ticks: 120,
            inputs: Vec::new(),
            states: Vec::new(),
            answers: Vec::new(),
            panels: Vec::new(),
            branches: Vec::new(),
            operations: 0,
            text: text.to_owned(),
            tree: Tree::new(),
            code: Code::default(),
        }
    }

    /// Each input as the text declares it.
    pub fn defaults(&self) -> Vec<Setting> {
        let default = |input: &Input| match &input.kind {
            InputKind::Slider { value, .. } => Setting::Number(*value),
            InputKind::Choice(options) => Setting::Number(options[0].1),
            InputKind::Switch(on) => Setting::Number(f64::from(*on)),
            InputKind::Key(holds) => Setting::Key(holds.clone()),
        };
        self.inputs.iter().map(default).collect()
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Program").field(&self.text).finish()
    }
}
