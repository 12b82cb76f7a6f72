//! Finds where to read on after a mistake.

use super::Parser;
use super::names::Meaning;
use super::slips::is_operator;
use crate::lexer::Kind;
use crate::words::DECLARATIONS;

impl Parser<'_> {
    /// Whether a declaration that no statement could be starts here. `state = 1` is a statement.
    pub(super) fn is_at_declaration(&self) -> bool {
        DECLARATIONS.contains(&self.peek().word.as_str())
            && !self.is_at_word("let")
            && matches!(self.ahead(1).kind, Kind::Word | Kind::Number | Kind::Text)
    }

    /// Passes over the rest of a declaration, and any block that it opens.
    pub(super) fn skip_declaration(&mut self) {
        let mut open_braces = 0;
        while !self.is_at(Kind::End) {
            match self.peek().kind {
                Kind::OpenBrace => open_braces += 1,
                Kind::CloseBrace => open_braces -= 1,
                Kind::Newline if open_braces <= 0 && !self.line_goes_on() => return,
                _ => {}
            }
            if self.take().kind == Kind::Newline && self.is_at_declaration() {
                return;
            }
        }
    }

    /// Passes over the rest of a statement, up to any block or `else`, which can still be checked.
    pub(super) fn skip_statement(&mut self) {
        loop {
            match self.peek().kind {
                Kind::End | Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace => return,
                Kind::Newline if !self.line_goes_on() => return,
                Kind::Word if self.is_at_word("else") => return,
                _ => self.take(),
            };
        }
    }

    pub(super) fn skip_to(&mut self, kinds: &[Kind]) {
        while !self.is_at(Kind::End) && !kinds.contains(&self.peek().kind) {
            self.take();
        }
    }

    /// Declares the `x` of a refused line such as `final double x = 1` or `for x in`.
    pub(super) fn declare_unclear(&mut self) {
        let mut index = self.at;
        while self.token_at(index).kind == Kind::Word {
            let (name, next) = (self.token_at(index), self.token_at(index + 1));
            let is_given_value = next.kind == Kind::Assign || next.word == "in";
            if is_given_value && self.find(&name.word).is_none() {
                return self.declare(name, Meaning::Unclear, 0);
            }
            index += 1;
        }
    }

    /// At a line's end: whether the next line looks like more of the same expression.
    fn line_goes_on(&self) -> bool {
        if self.step_by_one(self.at.saturating_sub(2)).or(self.step_by_one(self.at + 1)).is_some() {
            return false;
        }
        let (first, second) = (self.ahead(1), self.ahead(2));
        let starts_afresh = first.kind == Kind::Word
            && (["if", "stop"].contains(&first.word.as_str())
                || DECLARATIONS.contains(&first.word.as_str())
                || matches!(second.kind, Kind::Assign | Kind::Update(_)));
        let last = self.previous().kind;
        let is_unfinished =
            is_operator(last) || matches!(last, Kind::Comma | Kind::Open | Kind::Assign);
        is_operator(first.kind) || is_unfinished && !starts_afresh
    }
}
