//! What a tick is made of.

use super::names::Meaning;
use super::slips::is_operator;
use super::{Failed, Parse, Parser};
use crate::lexer::{Kind, Token};
use crate::tree::{Arm, Assignment, Statement};
use crate::words::NEVER_NAMES;

impl<'a> Parser<'a> {
    /// From a `{` to its `}`.
    pub(super) fn block(&mut self, body: &mut Vec<Statement>) {
        let opening = self.take().span;
        let outer_names = self.declared.len();
        let mut has_failed = false;
        loop {
            while self.eat(Kind::Newline) || self.eat(Kind::Semicolon) {}
            if self.is_left_open(opening) {
                self.unclosed_braces -= 1;
                self.report(opening, "This { is never closed. Add a } where its block should end.");
                break;
            }
            if self.eat(Kind::CloseBrace) {
                break;
            }
            // These may belong to an `if` that could not be read.
            if has_failed && (self.is_at_word("else") || self.is_at_word("end")) {
                self.take();
                if !self.is_at(Kind::Word) {
                    self.skip_statement();
                }
            } else if self.statement(body).is_err() {
                has_failed = true;
                self.skip_statement();
            }
        }
        self.end_scope(outer_names);
    }

    fn statement(&mut self, body: &mut Vec<Statement>) -> Parse<()> {
        if self.is_at(Kind::OpenBrace) {
            self.descend()?;
            self.block(body);
            self.depth -= 1;
            return Ok(());
        }
        let statement = match self.peek().word.as_str() {
            "if" => {
                body.push(Statement::If(self.arms()?));
                return Ok(());
            }
            "stop" => {
                self.take();
                Statement::Stop
            }
            "let" => Statement::Assign(self.variable()?),
            _ => Statement::Assign(self.assignment()?),
        };
        let is_stop = matches!(statement, Statement::Stop);
        body.push(statement);
        let what = "a new line or a ; to end the statement";
        match self.peek().kind {
            Kind::Newline | Kind::End | Kind::Semicolon | Kind::CloseBrace => Ok(()),
            _ if self.is_at_word("else") => Ok(()),
            _ if is_stop => Err(self.expected(what)),
            _ => Err(self.expected_after_value(what)),
        }
    }

    fn variable(&mut self) -> Parse<Assignment> {
        self.take();
        let name = self.new_name()?;
        let to = self.tree().reserve(1);
        let value = self.equals().and_then(|()| self.expression());
        self.declare(name, Meaning::Variable, to);
        Ok(Assignment { to, value: value?, span: name.span })
    }

    pub(super) fn equals(&mut self) -> Parse<()> {
        let gap = usize::from(self.is_at(Kind::Minus));
        if self.ahead(gap).kind == Kind::Word && self.ahead(gap + 1).kind == Kind::Assign {
            let name = self.previous().span.through(self.ahead(gap).span);
            return Err(self.report(name, "A name is one word, unlike $. Join its parts with _."));
        }
        self.expect(Kind::Assign, "an = and a value")
    }

    fn assignment(&mut self) -> Parse<Assignment> {
        let (name, operator) = (self.peek(), self.ahead(1).kind);
        if name.kind != Kind::Word || !matches!(operator, Kind::Assign | Kind::Update(_)) {
            return Err(self.not_a_statement());
        }
        self.at += 2;
        if NEVER_NAMES.contains(&name.word.as_str()) && self.find(&name.word).is_none() {
            return Err(
                self.report(name.span, "$ cannot be given a value. Use a state of your own.")
            );
        }
        let target = self.resolve(name);
        let is_assignable =
            matches!(target.meaning, Meaning::State | Meaning::Variable | Meaning::Unclear);
        if !is_assignable {
            let (line, keyword) = (target.name.span.line(self.text), target.meaning.keyword());
            let message = format!(
                "A tick cannot change $, the {keyword} of line {line}. Use a state that starts \
                 from it."
            );
            return Err(self.report(name.span, &message));
        }
        let mut value = self.expression()?;
        if let Kind::Update(op) = operator {
            let old = self.read(name);
            value = self.tree().binary(op, old, value);
        }
        Ok(Assignment { to: target.register, value, span: name.span })
    }

    /// An `if` with its `else if`s and its `else`, in a loop, as a chain of them is no nesting.
    fn arms(&mut self) -> Parse<Vec<Arm>> {
        let mut arms = Vec::new();
        loop {
            let mut condition = None;
            if self.is_at_word("if") {
                let keyword = self.take();
                if !self.is_at(Kind::Open) {
                    return Err(self.condition_lacks_parentheses(keyword));
                }
                condition = Some(self.parenthesized()?);
                if is_operator(self.peek().kind) && self.step_by_one(self.at).is_none() {
                    return Err(self.condition_lacks_parentheses(keyword));
                }
            }
            let branch = self.program.branches.len();
            arms.push(Arm { condition, branch, body: self.nested(Self::branch)? });
            if condition.is_none() || !self.eat_else() {
                return Ok(arms);
            }
        }
    }

    fn condition_lacks_parentheses(&mut self, keyword: &Token) -> Failed {
        let message = "The whole condition goes in parentheses, as in if (y > 0 && jump) { ... }.";
        self.report(keyword.span, message)
    }

    fn branch(&mut self) -> Parse<Vec<Statement>> {
        let before = self.previous().span;
        self.skip_newlines();
        if matches!(self.peek().kind, Kind::Semicolon | Kind::CloseBrace | Kind::End) {
            let message = "Expected a statement or a { after $. Add what should happen then.";
            return Err(self.report(before, message));
        }
        let (index, start) = (self.program.branches.len(), self.peek().span);
        self.program.branches.push(start);
        let mut body = Vec::new();
        if self.is_at(Kind::OpenBrace) {
            self.block(&mut body);
        } else {
            let outer_names = self.declared.len();
            self.statement(&mut body)?;
            self.end_scope(outer_names);
        }
        self.program.branches[index] = self.since(start);
        Ok(body)
    }

    fn eat_else(&mut self) -> bool {
        let start = self.at;
        self.skip_newlines();
        self.eat(Kind::Semicolon);
        self.skip_newlines();
        if !self.is_at_word("else") {
            self.at = start;
            return false;
        }
        self.take();
        let next = self.tokens[self.at..].iter().find(|it| it.kind != Kind::Newline);
        if next.is_some_and(|it| it.word == "if") {
            self.skip_newlines();
        }
        true
    }
}
