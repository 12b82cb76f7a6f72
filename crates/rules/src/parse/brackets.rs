//! Pairs brackets ahead of the parser, so that an unclosed one does not swallow the lines after it.

use super::Parser;
use crate::Span;
use crate::lexer::{Kind, Token};

/// Drops the comments, and the line ends that are inside parentheses which do close.
pub fn joined_lines(mut tokens: Vec<Token>) -> Vec<Token> {
    let mut open = Vec::new();
    let mut newlines = Vec::new();
    for index in 0..tokens.len() {
        match tokens[index].kind {
            Kind::Newline => newlines.push(index),
            Kind::Open => open.push(index),
            Kind::OpenBrace | Kind::CloseBrace => open.clear(),
            Kind::Close => {
                let start = open.pop().unwrap_or(index);
                while let Some(inside) = newlines.pop_if(|it| *it > start) {
                    tokens[inside].kind = Kind::Comment;
                }
            }
            _ => {}
        }
    }
    tokens.retain(|it| it.kind != Kind::Comment);
    tokens
}

pub fn unclosed_braces(tokens: &[Token]) -> isize {
    let change = |token: &Token| match token.kind {
        Kind::OpenBrace => 1,
        Kind::CloseBrace => -1,
        _ => 0,
    };
    tokens.iter().map(change).sum()
}

impl Parser<'_> {
    /// The innermost `(` before here that is still open at the line's end or the next brace.
    pub(super) fn unclosed_parenthesis(&self) -> Option<Span> {
        let is_within =
            |it: &&Token| !matches!(it.kind, Kind::Newline | Kind::OpenBrace | Kind::CloseBrace);
        let end = self.at + self.tokens[self.at..].iter().take_while(is_within).count();
        let mut closed = 0;
        for token in self.tokens[..end].iter().rev().take_while(is_within) {
            match token.kind {
                Kind::Close => closed += 1,
                Kind::Open if closed > 0 => closed -= 1,
                Kind::Open if token.span.start < self.peek().span.start => return Some(token.span),
                _ => {}
            }
        }
        None
    }

    /// Whether the block that `opening` starts lacks its `}`. When one is missing somewhere, a `}`
    /// that is indented less than the block is taken to be an outer block's.
    pub(super) fn is_left_open(&self, opening: Span) -> bool {
        let is_outer_brace = || {
            self.is_at(Kind::CloseBrace)
                && self.previous().kind == Kind::Newline
                && self.indent(self.peek().span) < self.indent(opening)
        };
        self.is_at(Kind::End)
            || self.unclosed_braces > 0 && (self.is_at_declaration() || is_outer_brace())
    }

    fn indent(&self, span: Span) -> usize {
        let before = &self.text.as_bytes()[..span.start];
        let line_start = before.iter().rposition(|it| b"\r\n".contains(it)).map_or(0, |it| it + 1);
        before[line_start..].iter().take_while(|it| b" \t".contains(it)).count()
    }
}
