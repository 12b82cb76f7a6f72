//! A text once it is checked, with every name resolved to a register.

use crate::Span;
use crate::code::{FIRST_FREE, Op, Register};

/// An index of `Tree::nodes`. Nodes do not own each other, so dropping a long sum is no recursion.
pub(crate) type NodeId = usize;

#[derive(Clone)]
pub(crate) enum Node {
    Number(f64),
    Read(Register),
    /// An earlier answer or a search's result, which may be absent.
    Need(Register),
    /// Operands that the operation does not take are `Tree::ZERO`.
    Apply(Op, [NodeId; 3]),
    Not(NodeId),
    All(Vec<NodeId>),
    Any(Vec<NodeId>),
    /// `a ? b : c ? d : e`, as conditions with their values, and the last value.
    Choose(Vec<(NodeId, NodeId)>, NodeId),
}

/// What a value depends on, besides the settings.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Reads {
    /// Bit i is the i-th state.
    pub states: u64,
    pub keys: bool,
    /// A state, a key, the clock or a tick's own variable.
    pub row: bool,
    /// A `highest`, `lowest` or `first`, itself or through an answer.
    pub search: bool,
    /// `highest` or `lowest`.
    pub extreme: bool,
    pub answer: bool,
    /// An answer that reads the last row.
    pub last_row: bool,
}

impl Reads {
    pub fn and(self, other: Reads) -> Reads {
        Reads {
            states: self.states | other.states,
            keys: self.keys | other.keys,
            row: self.row | other.row,
            search: self.search | other.search,
            extreme: self.extreme | other.extreme,
            answer: self.answer | other.answer,
            last_row: self.last_row | other.last_row,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Assignment {
    pub to: Register,
    pub value: NodeId,
    /// The name that is assigned.
    pub span: Span,
}

#[derive(Clone)]
pub(crate) enum Statement {
    Assign(Assignment),
    /// An `if` and every `else` after it, side by side.
    If(Vec<Arm>),
    Stop,
}

#[derive(Clone)]
pub(crate) struct Arm {
    /// A last `else` has none.
    pub condition: Option<NodeId>,
    pub body: Vec<Statement>,
    /// An index of `Program::branches`.
    pub branch: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Highest,
    Lowest,
    /// The first row in which this holds.
    First(NodeId),
    /// The last row, which is where an answer itself is worked out.
    Answer,
}

/// A value that is looked for in a run's rows.
#[derive(Clone)]
pub(crate) struct Search {
    pub goal: Goal,
    pub value: NodeId,
    pub reads: Reads,
    pub result: Register,
}

#[derive(Clone)]
pub(crate) struct Tree {
    pub nodes: Vec<(Node, Reads)>,
    /// The `let` and `state` lines.
    pub setup: Vec<Assignment>,
    pub tick: Vec<Statement>,
    /// Each comes after those that it needs.
    pub searches: Vec<Search>,
    /// One for each input.
    pub inputs: Vec<Register>,
    pub registers: Register,
}

impl Tree {
    pub const ZERO: NodeId = 0;
    pub const ONE: NodeId = 1;

    pub fn new() -> Tree {
        Tree {
            nodes: vec![
                (Node::Number(0.0), Reads::default()),
                (Node::Number(1.0), Reads::default()),
            ],
            setup: Vec::new(),
            tick: Vec::new(),
            searches: Vec::new(),
            inputs: Vec::new(),
            registers: FIRST_FREE,
        }
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id].0
    }

    pub fn reads(&self, id: NodeId) -> Reads {
        self.nodes[id].1
    }

    pub fn leaf(&mut self, node: Node, reads: Reads) -> NodeId {
        self.nodes.push((node, reads));
        self.nodes.len() - 1
    }

    /// Adds a node that reads whatever its parts do.
    pub fn add(&mut self, node: Node) -> NodeId {
        let reads = match &node {
            Node::Number(_) | Node::Read(_) | Node::Need(_) => Reads::default(),
            Node::Apply(_, parts) => self.reads_of(parts),
            Node::Not(part) => self.reads(*part),
            Node::All(parts) | Node::Any(parts) => self.reads_of(parts),
            Node::Choose(arms, last) => {
                let arms = arms.iter().map(|arm| self.reads_of(&[arm.0, arm.1]));
                arms.fold(self.reads(*last), Reads::and)
            }
        };
        self.leaf(node, reads)
    }

    pub fn binary(&mut self, op: Op, left: NodeId, right: NodeId) -> NodeId {
        self.add(Node::Apply(op, [left, right, Tree::ZERO]))
    }

    pub fn reads_of(&self, parts: &[NodeId]) -> Reads {
        parts.iter().map(|part| self.reads(*part)).fold(Reads::default(), Reads::and)
    }

    /// The first of `count` new registers.
    pub fn reserve(&mut self, count: Register) -> Register {
        self.registers += count;
        self.registers - count
    }
}
