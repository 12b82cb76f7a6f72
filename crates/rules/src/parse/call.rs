//! Calls of functions.

use super::names::Meaning;
use super::slips::foreign_word;
use super::{Context, Failed, Parse, Parser};
use crate::Span;
use crate::code::Op;
use crate::lexer::{Kind, Token};
use crate::mistake::near_miss;
use crate::tree::{Goal, Node, NodeId, Reads, Search, Tree};
use crate::words::{Call, FUNCTIONS, function};

impl<'a> Parser<'a> {
    pub(super) fn name_or_call(&mut self) -> Parse<NodeId> {
        let mut name = self.take();
        let is_member = self.is_at(Kind::Dot) && self.ahead(1).kind == Kind::Word;
        if is_member {
            name = self.member_of(name)?;
        }
        if !self.is_at(Kind::Open) {
            return Ok(self.read(name));
        }
        match function(&name.word) {
            Some((usage, call)) => self.call(name, usage, call),
            // `speed(1 + boost)` lacks its `*`, which the caller finds next.
            None if !is_member && self.find(&name.word).is_some() => Ok(self.read(name)),
            None => Err(self.unknown_function(name)),
        }
    }

    fn unknown_function(&mut self, name: &Token) -> Failed {
        let names: Vec<&str> = FUNCTIONS.iter().map(|it| it.0).collect();
        let cure = match (foreign_word(&name.word), near_miss(&name.word, &names)) {
            (Some(cure), _) => cure.to_owned(),
            (_, Some(near)) => format!("Did you mean {near}?"),
            _ => format!("The functions are {}.", names.join(", ")),
        };
        self.report(name.span, &format!("There is no function $. {cure}"))
    }

    fn call(&mut self, name: &Token, usage: &str, call: Call) -> Parse<NodeId> {
        if matches!(call, Call::Pressed | Call::Released) {
            return self.key_change(call);
        }
        let opening = self.at;
        let values = self.nested(Self::arguments)?;
        if let Some(span) = self.hidden_decimal_comma(opening, call, values.len()) {
            return Err(self.report_decimal_comma(span));
        }
        let tree = self.tree();
        match (call, values.as_slice()) {
            (Call::Of(count, op), _) if values.len() == usize::from(count) => {
                let mut operands = [Tree::ZERO; 3];
                operands[..values.len()].copy_from_slice(&values);
                Ok(tree.add(Node::Apply(op, operands)))
            }
            (Call::OfMany(op), [first, rest @ ..]) if !rest.is_empty() => {
                Ok(rest.iter().fold(*first, |so_far, next| tree.binary(op, so_far, *next)))
            }
            (Call::Highest, &[value]) => Ok(self.search(name, Goal::Highest, value)),
            (Call::Lowest, &[value]) => Ok(self.search(name, Goal::Lowest, value)),
            (Call::First, &[value, condition]) => {
                Ok(self.search(name, Goal::First(condition), value))
            }
            (Call::OfMany(op), [_]) if self.context == Context::Answer => {
                let over_rows = if op == Op::Max { "highest" } else { "lowest" };
                let message = format!(
                    "$ compares several values. For the whole run, write {over_rows}(...)."
                );
                Err(self.report(name.span, &message))
            }
            _ => {
                let has_too_many = values.len() > usage.bytes().filter(|it| *it == b',').count();
                let comma = (opening..self.at).find_map(|index| self.decimal_comma(index));
                if let Some(span) = comma.filter(|_| has_too_many) {
                    return Err(self.report_decimal_comma(span));
                }
                let amount = if has_too_many { "many" } else { "few" };
                Err(self.report(name.span, &format!("$ has too {amount} values. Write {usage}.")))
            }
        }
    }

    /// `max(vy, -3,92)` has three good values. That only one comma has no space after it gives it away.
    fn hidden_decimal_comma(&self, opening: usize, call: Call, values: usize) -> Option<Span> {
        let (mut depth, mut tight, mut spaced) = (0, None, false);
        for index in opening..self.at {
            match self.token_at(index).kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                Kind::Comma if depth == 1 => {
                    tight = tight.or(self.decimal_comma(index));
                    spaced |= self.token_at(index).span.end < self.token_at(index + 1).span.start;
                }
                _ => {}
            }
        }
        tight.filter(|_| spaced && values > 2 && matches!(call, Call::OfMany(_)))
    }

    fn arguments(&mut self) -> Parse<Vec<NodeId>> {
        self.take();
        let mut values = Vec::new();
        while !self.eat(Kind::Close) {
            if !values.is_empty() && !self.eat(Kind::Comma) {
                return Err(self.expected_after_value("a comma or a )"));
            }
            values.push(self.expression()?);
        }
        Ok(values)
    }

    fn key_change(&mut self, call: Call) -> Parse<NodeId> {
        self.take();
        if !self.is_at(Kind::Word) {
            return Err(self.expected("the name of a key"));
        }
        let name = self.take();
        let key = self.resolve(name);
        if !matches!(key.meaning, Meaning::Key | Meaning::Unclear) {
            self.report(name.span, "$ is not a key. Declare one, as in key jump = 1..5.");
        }
        self.expect(Kind::Close, "a ) after the key's name")?;
        let register = key.register + if call == Call::Pressed { 1 } else { 2 };
        let reads = Reads { keys: true, row: true, ..Reads::default() };
        Ok(self.tree().leaf(Node::Read(register), reads))
    }

    fn search(&mut self, name: &Token, goal: Goal, value: NodeId) -> NodeId {
        if self.context != Context::Answer {
            let message = "$ looks at the whole run, so it belongs in an answer. To compare two \
                           values, write max(a, b) or min(a, b).";
            self.report(name.span, message);
        }
        let tree = self.tree();
        let condition = if let Goal::First(condition) = goal { condition } else { Tree::ZERO };
        let result = tree.reserve(1);
        let reads = tree.reads_of(&[value, condition]);
        tree.searches.push(Search { goal, value, reads, result });
        tree.leaf(
            Node::Need(result),
            Reads {
                search: true,
                extreme: reads.extreme || !matches!(goal, Goal::First(_)),
                last_row: reads.last_row,
                ..Reads::default()
            },
        )
    }

    /// The `abs` of `Math.abs(`. No other name has a dot in it.
    fn member_of(&mut self, owner: &Token) -> Parse<&'a Token> {
        self.take();
        let member = self.take();
        let is_called = self.is_at(Kind::Open);
        let cure = match member.word.as_str() {
            _ if owner.word == "math" && is_called => return Ok(member),
            "e" if owner.word == "math" => "exp(1)".to_owned(),
            "pi" => "pi".to_owned(),
            _ => self.show(member.span),
        };
        let message = format!("There is no $, as a name cannot have a dot in it. Write {cure}.");
        Err(self.report(self.since(owner.span), &message))
    }
}
