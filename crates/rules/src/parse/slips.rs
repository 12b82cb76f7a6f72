//! Says what was expected, or names the common slip that stands in its place.

use super::{Failed, Parser};
use crate::Span;
use crate::lexer::{Kind, Slip};
use crate::words::function;

pub const STEP_BY_ONE: &str = "There is no ++ or --. Write x += 1 or x -= 1.";

/// The words that start a variable in other languages.
#[rustfmt::skip]
pub const FOREIGN_LETS: &[&str] = &[
    "var", "const", "local", "double", "float", "int", "long", "bool", "boolean", "final", "auto",
    "static", "private", "public",
];

/// Whether it goes between two values.
pub fn is_operator(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Plus | Minus | Times | Divide | Remainder | Power | Question | Colon)
        || matches!(kind, Less | AtMost | Greater | AtLeast | Equal | Unequal | And | Or)
}

fn cure(slip: Slip) -> &'static str {
    match slip {
        Slip::Equal => "There is no $. Write == to compare.",
        Slip::Unequal => "There is no $. Write != for \"is not\".",
        Slip::AtMost => "There is no $. Write <= for \"at most\".",
        Slip::AtLeast => "There is no $. Write >= for \"at least\".",
        Slip::And => "There is no single $. Write && for \"and\".",
        Slip::Or => "There is no single $. Write || for \"or\", or abs(x) for a size.",
        Slip::Assign => "There is no $. Write = to give a value.",
        Slip::Minus => "$ is a dash. Write - to subtract.",
        Slip::Update => "There is no $. Write it out, as in x = x % 2.",
        Slip::Shift => "There is no $. Multiply or divide by a power of 2, as in floor(x / 256).",
        Slip::Superscript => "Write a power with ^, as in x^2.",
        Slip::Root => "Write a root as sqrt(x).",
        Slip::Degrees => "Angles are in radians. Write * pi / 180 in place of $.",
        Slip::SquareBracket => "There are no lists or square brackets. Group with ( and ).",
        Slip::BlockComment => "There is no /* */. Start each line of a comment with # or //.",
        Slip::SingleQuote => "A label goes in double quotes, and a name cannot have $ in it.",
        Slip::OpenQuote => "This quote is never closed. End it with \" on the same line.",
        Slip::Character => "The character $ means nothing here. Remove it.",
    }
}

/// What to write for a name or a function of another language.
pub fn foreign_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "log" => "Write ln(x) for the natural logarithm.",
        "log10" | "log2" => "Divide two logarithms, as in ln(x) / ln(10).",
        "signum" | "sgn" => "Write sign(x).",
        "fround" | "float" => "Write f32(x) to round to a 32-bit float.",
        "int" | "long" => "Write trunc(x) to drop a fraction.",
        "double" => "Every value is a 64-bit float already, so leave it out.",
        "mod" | "fmod" => "Write a % b for a remainder.",
        "movetowards" | "move_toward" => "Write approach(x, target, step).",
        "random" | "rand" => "Nothing is random here. Use a slider.",
        "π" => "Write pi.",
        _ => return None,
    })
}

impl Parser<'_> {
    /// Reports that the next token is not `what` was expected.
    pub(super) fn expected(&mut self, what: &str) -> Failed {
        let (previous, found) = (self.previous(), self.peek());
        if let Kind::Slip(slip) = found.kind {
            return self.report(found.span, cure(slip));
        }
        if let Some(span) = self.decimal_comma(self.at).or(self.decimal_comma(self.at.max(1) - 1)) {
            return self.report_decimal_comma(span);
        }
        let is_line_over =
            matches!(found.kind, Kind::Newline | Kind::End | Kind::Close | Kind::Text);
        if previous.kind == Kind::Remainder && is_line_over {
            return self
                .report(previous.span, "% gives a remainder. For a percentage, divide by 100.");
        }
        if let Some(opening) = self.unclosed_parenthesis() {
            return self.report(opening, "This ( is never closed. Add a ) where it should end.");
        }
        match found.kind {
            Kind::Newline | Kind::End => self.report(
                previous.span,
                &format!("The line ends too soon, after $. Expected {what}."),
            ),
            Kind::Text => {
                self.report(found.span, &format!("Expected {what}, but found the text @."))
            }
            _ => self.report(found.span, &format!("Expected {what}, but found $.")),
        }
    }

    /// As `expected`, where a whole value has just been read.
    pub(super) fn expected_after_value(&mut self, what: &str) -> Failed {
        let (previous, found) = (self.previous(), self.peek());
        let both = previous.span.through(found.span);
        match found.kind {
            Kind::Assign => {
                self.report(found.span, "A single = gives a value. Write == to compare.")
            }
            Kind::Close => {
                self.report(found.span, "This ) closes nothing. Remove it, or add its (.")
            }
            Kind::Number
                if found.word.starts_with('.') && previous.span.end == found.span.start =>
            {
                self.report(both, "$ is not a number. A number has one decimal point at most.")
            }
            Kind::Word if found.word == "mod" => {
                self.report(found.span, "Write % for a remainder.")
            }
            _ if self.lacks_operator() => {
                let left = if previous.kind == Kind::Close {
                    "(...)".to_owned()
                } else {
                    self.show(previous.span)
                };
                let right = if found.kind == Kind::Open {
                    "(...)".to_owned()
                } else {
                    self.show(found.span)
                };
                let message =
                    format!("An operator is missing. To multiply, write {left} * {right}.");
                self.report(both, &message)
            }
            _ => self.expected(what),
        }
    }

    /// Whether another value starts right after the last, and not a statement or a bare label.
    fn lacks_operator(&self) -> bool {
        let (previous, found, next) = (self.previous(), self.peek(), self.ahead(1));
        let starts_value = match found.kind {
            Kind::Word if matches!(next.kind, Kind::Assign | Kind::Update(_)) => false,
            Kind::Word => {
                let word = found.word.as_str();
                previous.span.end == found.span.start
                    || self.find(word).is_some()
                    || function(word).is_some()
                    || ["pi", "tick", "time", "rate"].contains(&word)
            }
            kind => kind == Kind::Number || kind == Kind::Open,
        };
        starts_value && self.unclosed_parenthesis().is_none()
    }

    /// The whole of `0,98`, if the token at `index` is such a comma.
    pub(super) fn decimal_comma(&self, index: usize) -> Option<Span> {
        let [whole, comma, fraction] = self.tokens.get(index.checked_sub(1)?..index + 2)? else {
            return None;
        };
        let is_number = whole.kind == Kind::Number
            && comma.kind == Kind::Comma
            && fraction.kind == Kind::Number
            && whole.span.end + 1 == fraction.span.start;
        is_number.then(|| whole.span.through(fraction.span))
    }

    pub(super) fn report_decimal_comma(&mut self, span: Span) -> Failed {
        let shown = self.show(span);
        let (whole, fraction) = shown.split_once(',').unwrap_or_default();
        let mut message =
            format!("$ has a decimal comma. Write it with a point, as {whole}.{fraction}");
        if fraction.len() == 3 && whole != "0" {
            message += &format!(", or as {whole}{fraction} if it means thousands");
        }
        self.report(span, &(message + "."))
    }

    /// Whether `++` or `--` starts at this token.
    pub(super) fn step_by_one(&self, index: usize) -> Option<Span> {
        let (first, second) = (self.token_at(index), self.token_at(index + 1));
        let is_doubled = first.kind == second.kind && first.span.end == second.span.start;
        (is_doubled && matches!(first.kind, Kind::Plus | Kind::Minus))
            .then(|| first.span.through(second.span))
    }
}
