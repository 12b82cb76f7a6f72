//! What is wrong with a text, and where.

use std::fmt;

/// A range of the text's bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub(crate) fn through(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    pub(crate) fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }

    /// The character that holds the byte `at`.
    pub(crate) fn around(text: &str, at: usize) -> Span {
        let start = (0..=at).rfind(|&it| text.is_char_boundary(it)).unwrap_or(0);
        let end = (at + 1..text.len()).find(|&it| text.is_char_boundary(it));
        Span { start, end: end.unwrap_or(text.len()) }
    }

    /// The line that it starts on, from 1. A line ends with LF, CRLF or CR.
    pub(crate) fn line(self, text: &str) -> usize {
        let bytes = text.as_bytes();
        let ends_line = |&at: &usize| match bytes[at] {
            b'\r' => bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        1 + (0..self.start).filter(ends_line).count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// From 1.
    pub line: usize,
    /// Empty only if the text is.
    pub span: Span,
    /// A sentence or two that name the cure, without the line.
    pub message: String,
}

impl Mistake {
    pub fn new(text: &str, span: Span, message: String) -> Mistake {
        Mistake { line: span.line(text), span, message }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for Mistake {}

const LONGEST_QUOTE: usize = 40;
/// Comparing two names takes the product of their lengths, and a text can hold a thousand.
const LONGEST_NEAR_MISS: usize = 24;

/// The start of a piece of the text, short enough for a message.
pub(crate) fn shortened(piece: &str) -> String {
    let mut short = String::new();
    for (count, character) in piece.chars().enumerate() {
        if count == LONGEST_QUOTE || character.is_control() {
            short.push('…');
            break;
        }
        short.push(character);
    }
    short
}

/// The name that `typed` is most likely a slip for.
pub(crate) fn near_miss<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let length = typed.chars().count();
    if length > LONGEST_NEAR_MISS {
        return None;
    }
    let mut nearest = None;
    let mut too_far = (length + 1) / 3 + 1;
    for name in names {
        if name.chars().count().abs_diff(length) >= too_far {
            continue;
        }
        let distance = strsim::osa_distance(typed, name);
        if distance < too_far {
            nearest = Some(*name);
            too_far = distance;
        }
    }
    nearest
}
