//! Values, by precedence climbing.

use super::names::Meaning;
use super::slips::{FOREIGN_LETS, STEP_BY_ONE, foreign_word};
use super::{Context, Parse, Parser};
use crate::code::{Op, RATE, TICK};
use crate::lexer::{Kind, Token, number_value};
use crate::tree::{Node, NodeId, Reads, Tree};
use crate::words::{NEVER_NAMES, named_number};

// How tightly operators bind.
const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const EQUALITY: u8 = 4;
const ORDER: u8 = 5;
const SUM: u8 = 6;
const PRODUCT: u8 = 7;

/// The tightness and operation of an operator that takes both its sides.
fn binary(kind: Kind) -> Option<(u8, Op)> {
    Some(match kind {
        Kind::Equal => (EQUALITY, Op::Equal),
        Kind::Unequal => (EQUALITY, Op::Unequal),
        Kind::Less | Kind::Greater => (ORDER, Op::Less),
        Kind::AtMost | Kind::AtLeast => (ORDER, Op::AtMost),
        Kind::Plus => (SUM, Op::Add),
        Kind::Minus => (SUM, Op::Sub),
        Kind::Times => (PRODUCT, Op::Mul),
        Kind::Divide => (PRODUCT, Op::Div),
        Kind::Remainder => (PRODUCT, Op::Remainder),
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    pub(super) fn tree(&mut self) -> &mut Tree {
        &mut self.program.tree
    }

    pub(super) fn expression(&mut self) -> Parse<NodeId> {
        let mut arms = Vec::new();
        let mut last = self.logic(OR)?;
        while self.eat(Kind::Question) {
            arms.push((last, self.nested(Self::expression)?));
            if !self.eat(Kind::Colon) {
                return Err(self.expected_after_value("a : and a second value, as in a ? b : c"));
            }
            last = self.logic(OR)?;
        }
        Ok(if arms.is_empty() { last } else { self.tree().add(Node::Choose(arms, last)) })
    }

    fn logic(&mut self, tightness: u8) -> Parse<NodeId> {
        if tightness == NOT {
            if !self.eat(Kind::Not) {
                return self.arithmetic(EQUALITY);
            }
            let value = self.nested(|parser| parser.logic(NOT))?;
            return Ok(self.tree().add(Node::Not(value)));
        }
        let operator = if tightness == AND { Kind::And } else { Kind::Or };
        let first = self.logic(tightness + 1)?;
        if !self.is_at(operator) {
            return Ok(first);
        }
        let mut parts = vec![first];
        while self.eat(operator) {
            parts.push(self.logic(tightness + 1)?);
        }
        Ok(self.tree().add(if tightness == AND { Node::All(parts) } else { Node::Any(parts) }))
    }

    /// Values joined by operators that bind at least this tightly.
    fn arithmetic(&mut self, loosest: u8) -> Parse<NodeId> {
        let mut left = self.unary()?;
        let mut is_ordering = false;
        while let Some((tightness, op)) = binary(self.peek().kind).filter(|it| it.0 >= loosest) {
            let operator = self.take();
            if is_ordering && tightness == ORDER {
                let message =
                    "Comparisons cannot be chained. Join two with &&, as in a < b && b < c.";
                return Err(self.report(operator.span, message));
            }
            is_ordering = tightness == ORDER;
            let right = self.arithmetic(tightness + 1)?;
            left = match operator.kind {
                Kind::Greater | Kind::AtLeast => self.tree().binary(op, right, left),
                _ => self.tree().binary(op, left, right),
            };
        }
        Ok(left)
    }

    fn unary(&mut self) -> Parse<NodeId> {
        let sign = self.peek().kind;
        if !matches!(sign, Kind::Plus | Kind::Minus | Kind::Bang) {
            return self.power();
        }
        self.take();
        let value = self.nested(Self::unary)?;
        Ok(match sign {
            Kind::Minus => self.tree().binary(Op::Negate, value, Tree::ZERO),
            Kind::Bang => self.tree().add(Node::Not(value)),
            _ => value,
        })
    }

    fn power(&mut self) -> Parse<NodeId> {
        let base = self.primary()?;
        if !self.eat(Kind::Power) {
            return Ok(base);
        }
        let exponent = self.nested(Self::unary)?;
        Ok(self.tree().binary(Op::Pow, base, exponent))
    }

    fn primary(&mut self) -> Parse<NodeId> {
        if let Some(value) = self.number() {
            return Ok(self.tree().add(Node::Number(value)));
        }
        let token = self.peek();
        match token.kind {
            Kind::Open => self.parenthesized(),
            Kind::Word if ["tick", "time", "rate"].contains(&token.word.as_str()) => {
                Ok(self.clock())
            }
            Kind::Word if !NEVER_NAMES.contains(&token.word.as_str()) => self.name_or_call(),
            Kind::Word if token.word == "if" => {
                Err(self.report(token.span, "An if is not a value. Write condition ? this : that."))
            }
            Kind::Not => {
                let message =
                    "Here $ needs parentheses around it and its value. Add them, or write !.";
                Err(self.report(token.span, message))
            }
            _ => match self.step_by_one(self.at.saturating_sub(2)) {
                Some(span) => Err(self.report(span, STEP_BY_ONE)),
                None => Err(self.expected("a value")),
            },
        }
    }

    /// Takes a number with no sign, if one is next.
    pub(super) fn number(&mut self) -> Option<f64> {
        let token = self.peek();
        let value = match token.kind {
            Kind::Number => number_value(&token.word).unwrap_or_else(|| {
                self.report(token.span, "$ is too large a number. Write a smaller one.");
                1.0
            }),
            _ => named_number(&token.word)?,
        };
        self.take();
        Some(value)
    }

    pub(super) fn parenthesized(&mut self) -> Parse<NodeId> {
        let opening = self.take().span;
        let word = self.peek().word.as_str();
        let is_cast = FOREIGN_LETS.contains(&word)
            && self.ahead(1).kind == Kind::Close
            && self.find(word).is_none();
        if let Some(cure) = foreign_word(word).filter(|_| is_cast) {
            let cast = opening.through(self.ahead(1).span);
            return Err(self.report(cast, &format!("There are no casts such as @. {cure}")));
        }
        let value = self.nested(Self::expression)?;
        if self.eat(Kind::Close) { Ok(value) } else { Err(self.expected_after_value("a )")) }
    }

    fn clock(&mut self) -> NodeId {
        let word = self.take().word.as_str();
        let tree = self.tree();
        let tick = tree.leaf(Node::Read(TICK), Reads { row: true, ..Reads::default() });
        let rate = tree.add(Node::Read(RATE));
        match word {
            "tick" => tick,
            "rate" => rate,
            _ => tree.binary(Op::Div, tick, rate),
        }
    }

    pub(super) fn read(&mut self, name: &'a Token) -> NodeId {
        let declared = self.resolve(name);
        let mut node = Node::Read(declared.register);
        let mut reads = Reads::default();
        match declared.meaning {
            Meaning::State => {
                reads.row = true;
                reads.states = 1 << declared.register;
            }
            Meaning::Key => {
                reads.row = true;
                reads.keys = true;
            }
            Meaning::Variable => reads.row = true,
            Meaning::Answer(index) if self.context == Context::Answer => {
                let answer = &self.program.answers[index];
                node = Node::Need(declared.register);
                reads.answer = true;
                reads.last_row = answer.reads_last_row;
                reads.search = answer.reads_rows;
                reads.extreme = answer.reads_every_row;
            }
            Meaning::Answer(_) => {
                let message = "$ is an answer, so it is known only after the run. Use it in \
                               another answer, or make it a state.";
                self.report(name.span, message);
            }
            _ => {}
        }
        self.tree().leaf(node, reads)
    }
}
