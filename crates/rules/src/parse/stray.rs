//! Says what a line is when it is neither a statement nor a declaration.

use super::slips::{FOREIGN_LETS, STEP_BY_ONE, is_operator};
use super::{Failed, Parser};
use crate::lexer::Kind;
use crate::mistake::near_miss;
use crate::words::DECLARATIONS;

impl Parser<'_> {
    /// Names what stands where a statement should, and takes at least a token of it.
    pub(super) fn not_a_statement(&mut self) -> Failed {
        let (first, second) = (self.peek(), self.ahead(1));
        if let Some(span) = self.step_by_one(self.at).or(self.step_by_one(self.at + 1)) {
            self.at += 2;
            self.skip_to(&[Kind::Newline, Kind::Semicolon, Kind::OpenBrace, Kind::CloseBrace]);
            return self.report(span, STEP_BY_ONE);
        }
        let message = match first.word.as_str() {
            _ if self.is_at_declaration() => {
                self.declare_unclear();
                "A @ line cannot be inside the tick. Move it outside each tick { ... }."
            }
            "else" => "This else has no if just before it. Put { } around the if's statements.",
            _ if self.find(&first.word).is_some() && second.kind != Kind::Dot => {
                self.take();
                if second.kind == Kind::Equal {
                    return self
                        .report(second.span, "== compares. Write a single = to give a value.");
                }
                return self.expected("=, +=, -=, *= or /=");
            }
            "for" | "while" | "do" | "loop" | "repeat" | "foreach" | "until" => {
                self.take();
                self.eat(Kind::Open);
                self.declare_unclear();
                self.skip_to(&[Kind::Newline, Kind::OpenBrace, Kind::CloseBrace]);
                let message = "There are no loops, so no $. The tick itself repeats: keep a count \
                               in a state, and test it with if.";
                return self.report(first.span, message);
            }
            "elif" | "elseif" | "elsif" => "There is no $. Write else if.",
            "then" | "end" => "There is no $. Write if (condition) { ... }.",
            "return" | "break" | "continue" => "There is no $. Use else, or stop to end the run.",
            "function" | "def" | "fn" | "void" => {
                "Rules have no functions of their own. Write the formula out, or name it with let."
            }
            word if FOREIGN_LETS.contains(&word) => {
                self.declare_unclear();
                "There is no $. Write let for a variable of the tick, as in let drag = 0.98."
            }
            _ if first.kind == Kind::Word && second.kind == Kind::Dot => {
                "A name cannot have a dot in it. Leave out $ and the dot."
            }
            _ if is_operator(first.kind) => {
                "A statement cannot start with $. To go on over a line's end, put the whole value \
                 in ( )."
            }
            _ => {
                self.expected("a statement, such as x += 1, let, if or stop");
                self.take();
                return Failed;
            }
        };
        self.take();
        self.report(first.span, message)
    }

    pub(super) fn not_a_declaration(&mut self) -> Failed {
        let (first, second) = (self.peek(), self.ahead(1));
        let word = first.word.as_str();
        let follows_stray_line = std::mem::replace(&mut self.has_stray_line, true);
        let is_statement = ["if", "else", "stop"].contains(&word) || self.find(word).is_some();
        let message = match first.kind {
            // One missing or extra brace strands every statement after it.
            Kind::CloseBrace if follows_stray_line => return Failed,
            Kind::CloseBrace => "This } closes nothing. Remove it, or add its {.",
            _ if is_statement && follows_stray_line => return Failed,
            _ if is_statement && self.unclosed_braces < 0 => {
                "This statement is outside the tick. Look above it for a } too many, or a \
                 missing {."
            }
            _ if is_statement => {
                "This statement is outside the tick. Move it into each tick { ... }."
            }
            Kind::Word if second.kind == Kind::Assign => {
                "Say what $ is: start the line with slider, let or state."
            }
            _ if ["fps", "tps", "hz", "tickrate", "framerate"].contains(&word) => {
                "There is no $. Write the ticks in a second as rate, as in rate 60."
            }
            _ if FOREIGN_LETS.contains(&word) => {
                "There is no $. Write let for a constant, or state for a value that changes."
            }
            _ => "",
        };
        if first.kind == Kind::Word && !is_statement {
            self.declare_unclear();
        }
        match near_miss(word, DECLARATIONS) {
            _ if !message.is_empty() => self.report(first.span, message),
            Some(near) => {
                self.report(first.span, &format!("No line starts with $. Did you mean {near}?"))
            }
            None => self.expected("a declaration, such as slider, let, state, each tick or plot"),
        }
    }
}
