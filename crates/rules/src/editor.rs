//! What an editor needs to know of a text, mistakes and all.

use crate::lexer::{Kind, lex};
use crate::parse::parse;
use crate::words::{NEVER_NAMES, function};
use crate::{MOST_BYTES, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Keyword,
    Name,
    Function,
    Number,
    Text,
    Comment,
    Operator,
    Unknown,
}

/// Everything but white space, in order. `step` and its like are keywords only where they act so.
pub fn tokens(text: &str) -> Vec<(Span, TokenKind)> {
    let readable = readable(text);
    let mut keywords = parse(readable, lex(readable), &[]).keywords.into_iter().peekable();
    let tokens = lex(text);
    let mut coloured = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_before = |kind| tokens.get(index + 1).is_some_and(|next| next.kind == kind);
        let word = token.word.as_str();
        let kind = match token.kind {
            Kind::Newline | Kind::End => continue,
            _ if keywords.next_if_eq(&token.span).is_some() => TokenKind::Keyword,
            _ if NEVER_NAMES.contains(&word) => TokenKind::Keyword,
            Kind::Word if is_before(Kind::Open) && function(word).is_some() => TokenKind::Function,
            Kind::Word if is_before(Kind::Dot) && word == "math" => TokenKind::Function,
            Kind::Word => TokenKind::Name,
            Kind::Number => TokenKind::Number,
            Kind::Text => TokenKind::Text,
            Kind::Comment => TokenKind::Comment,
            Kind::Slip(_) => TokenKind::Unknown,
            _ => TokenKind::Operator,
        };
        coloured.push((token.span, kind));
    }
    coloured
}

/// Each name once, as it was written, with the word that declares it: `slider`, `let` and so on.
pub fn declared_names(text: &str) -> Vec<(String, &'static str)> {
    let text = readable(text);
    let mut names: Vec<(String, &'static str)> = Vec::new();
    for (span, keyword) in parse(text, lex(text), &[]).names {
        let name = span.of(text);
        if !names.iter().any(|it| it.0 == name) {
            names.push((name.to_owned(), keyword));
        }
    }
    names
}

/// As much of a text as the parser takes on.
fn readable(text: &str) -> &str {
    &text[..Span::around(text, MOST_BYTES).start]
}
