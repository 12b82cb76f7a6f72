//! Turns a tree into code. No value is worked out in another order than it was written in.

use super::writer::{Jumps, Writer};
use super::{Code, Op, Register, TICK};
use crate::Span;
use crate::tree::{Arm, Assignment, Goal, Node, NodeId, Reads, Search, Statement, Tree};

/// What it costs a search to move on to the next row, besides a fetch for each state.
const SEARCH_COST: usize = 8;

/// With a count of `traced_branches`, each branch writes the tick to a register as it runs. Those
/// registers follow the tree's own.
pub(crate) fn generate(tree: &Tree, traced_branches: Option<usize>) -> Code {
    let writer = Writer::new(usize::from(tree.registers) + traced_branches.unwrap_or(0));
    let traces = traced_branches.is_some();
    let mut generator = Generator { tree, writer, traces, hoists: true, hoisted: Vec::new() };
    generator.tick();
    for search in &tree.searches {
        generator.search(search);
    }
    generator.setup();
    generator.writer.finish()
}

struct Generator<'a> {
    tree: &'a Tree,
    writer: Writer,
    traces: bool,
    /// Whether a value that stays the same through a run is left for the setup to work out.
    hoists: bool,
    hoisted: Vec<(Register, NodeId)>,
}

impl Generator<'_> {
    fn tick(&mut self) {
        let start = self.writer.label();
        self.statements(&self.tree.tick);
        self.writer.end(Op::Finish);
        self.writer.code.tick = start;
        self.writer.code.operations += self.writer.cost_since(start);
    }

    /// A `first` stops in the row that it looks for.
    fn search(&mut self, search: &Search) {
        let start = self.writer.label();
        if let Goal::First(condition) = search.goal {
            let mut not_yet = Jumps::new();
            self.jump_if(condition, false, &mut not_yet);
            self.compute(search.value, search.result, None);
            self.writer.end(Op::Stop);
            self.writer.land(not_yet);
        } else {
            self.compute(search.value, search.result, None);
        }
        self.writer.end(Op::Finish);
        self.writer.code.searches.push(start);
        if search.goal != Goal::Answer {
            let fetches = search.reads.states.count_ones() as usize;
            self.writer.code.operations += SEARCH_COST + fetches + self.writer.cost_since(start);
        }
    }

    fn setup(&mut self) {
        self.writer.code.setup = self.writer.label();
        self.hoists = false;
        for assignment in &self.tree.setup {
            self.assign(assignment);
        }
        for (register, value) in std::mem::take(&mut self.hoisted) {
            self.compute(value, register, None);
        }
        self.writer.end(Op::Finish);
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Assign(assignment) => self.assign(assignment),
                Statement::If(arms) => self.arms(arms),
                Statement::Stop => self.writer.end(Op::Stop),
            }
        }
    }

    fn assign(&mut self, assignment: &Assignment) {
        self.compute(assignment.value, assignment.to, Some(assignment.span));
    }

    fn arms(&mut self, arms: &[Arm]) {
        let mut done = Jumps::new();
        for (index, arm) in arms.iter().enumerate() {
            let mut passed_over = Jumps::new();
            if let Some(condition) = arm.condition {
                self.jump_if(condition, false, &mut passed_over);
            }
            if self.traces {
                let mark = self.tree.registers + arm.branch as Register;
                self.writer.write(Op::Copy, mark, [TICK, 0, 0], None);
            }
            self.statements(&arm.body);
            if index + 1 < arms.len() {
                self.writer.jump(Op::Jump, 0, 0, &mut done);
            }
            self.writer.land(passed_over);
        }
        self.writer.land(done);
    }

    fn is_hoisted(&self, id: NodeId) -> bool {
        self.hoists && self.tree.reads(id) == Reads::default()
    }

    /// The register that has a value with no instruction here, if one does.
    fn at_hand(&mut self, id: NodeId) -> Option<Register> {
        match self.tree.node(id) {
            Node::Number(value) => Some(self.writer.constant(*value)),
            Node::Read(register) => Some(*register),
            _ if self.is_hoisted(id) => {
                let register = self.writer.register(0.0);
                self.hoisted.push((register, id));
                Some(register)
            }
            _ => None,
        }
    }

    /// A register with the value in it. If that is a temporary, the caller frees it.
    fn operand(&mut self, id: NodeId) -> Register {
        self.at_hand(id).unwrap_or_else(|| {
            let temporary = self.writer.temporary();
            self.compute(id, temporary, None);
            temporary
        })
    }

    /// Only the last instruction to run writes `to`, so the value may use what was there.
    fn compute(&mut self, id: NodeId, to: Register, check: Option<Span>) {
        if let Some(register) = self.at_hand(id) {
            return self.writer.write(Op::Copy, to, [register, 0, 0], check);
        }
        let busy = self.writer.busy;
        match self.tree.node(id) {
            Node::Need(register) => {
                self.writer.write(Op::Copy, to, [*register, 0, 0], Some(Span::default()));
            }
            Node::Apply(..) => self.apply(id, to, check),
            Node::Not(value) => {
                let operands = [self.operand(*value), self.writer.constant(0.0), 0];
                self.writer.write(Op::Equal, to, operands, None);
            }
            Node::Choose(arms, last) => self.choose(arms, *last, to, check),
            _ => self.choose(&[(id, Tree::ONE)], Tree::ZERO, to, None),
        }
        self.writer.busy = busy;
    }

    /// `1 + 2 + 3 + ...` is as deep as it is long, so first operands are followed in a loop.
    fn apply(&mut self, id: NodeId, to: Register, check: Option<Span>) {
        let mut chain = Vec::new();
        let mut first = id;
        while let Node::Apply(op, [a, b, c]) = *self.tree.node(first)
            && !self.is_hoisted(first)
        {
            chain.push((op, b, c));
            first = a;
        }
        let mut so_far = self.operand(first);
        let scratch = self.writer.temporary();
        while let Some((op, b, c)) = chain.pop() {
            let busy = self.writer.busy;
            let operands = [so_far, self.operand(b), self.operand(c)];
            match chain.is_empty() {
                true => self.writer.write(op, to, operands, check),
                false => self.writer.write(op, scratch, operands, None),
            }
            so_far = scratch;
            self.writer.busy = busy;
        }
    }

    fn choose(
        &mut self,
        arms: &[(NodeId, NodeId)],
        last: NodeId,
        to: Register,
        check: Option<Span>,
    ) {
        let mut done = Jumps::new();
        for &(condition, value) in arms {
            let mut passed_over = Jumps::new();
            self.jump_if(condition, false, &mut passed_over);
            self.compute(value, to, check);
            self.writer.jump(Op::Jump, 0, 0, &mut done);
            self.writer.land(passed_over);
        }
        self.compute(last, to, check);
        self.writer.land(done);
    }

    /// Jumps if the condition's truth is `wanted`, and else goes on.
    fn jump_if(&mut self, id: NodeId, wanted: bool, jumps: &mut Jumps) {
        let (comparison, left, right, wanted) = match *self.tree.node(id) {
            Node::Not(inner) => return self.jump_if(inner, !wanted, jumps),
            Node::All(ref parts) => return self.short_circuit(parts, false, wanted, jumps),
            Node::Any(ref parts) => return self.short_circuit(parts, true, wanted, jumps),
            Node::Apply(op @ (Op::Less | Op::AtMost | Op::Equal), [a, b, _]) => (op, a, b, wanted),
            Node::Apply(Op::Unequal, [a, b, _]) => (Op::Equal, a, b, !wanted),
            _ => (Op::Equal, id, Tree::ZERO, !wanted),
        };
        let op = match (comparison, wanted) {
            (Op::Less, true) => Op::JumpIfLess,
            (Op::Less, false) => Op::JumpUnlessLess,
            (Op::AtMost, true) => Op::JumpIfAtMost,
            (Op::AtMost, false) => Op::JumpUnlessAtMost,
            (_, true) => Op::JumpIfEqual,
            (_, false) => Op::JumpUnlessEqual,
        };
        let busy = self.writer.busy;
        let (a, b) = (self.operand(left), self.operand(right));
        self.writer.jump(op, a, b, jumps);
        self.writer.busy = busy;
    }

    /// `&&` is settled by a part that is false, and `||` by one that is true.
    fn short_circuit(&mut self, parts: &[NodeId], settling: bool, wanted: bool, jumps: &mut Jumps) {
        let mut settled = Jumps::new();
        for (index, part) in parts.iter().enumerate() {
            if settling == wanted || index + 1 == parts.len() {
                self.jump_if(*part, wanted, jumps);
            } else {
                self.jump_if(*part, settling, &mut settled);
            }
        }
        self.writer.land(settled);
    }
}
