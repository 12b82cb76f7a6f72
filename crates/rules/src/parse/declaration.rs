//! The lines outside the tick, but for what is particular to inputs and panels.

use super::names::Meaning;
use super::{Context, Failed, Parse, Parser};
use crate::code::Register;
use crate::lexer::{Kind, Token, unquoted};
use crate::tree::{Assignment, Goal, Search, Tree};
use crate::words::DECLARATIONS;
use crate::{Answer, MOST_STATES, MOST_TICKS, Name, Span};

impl<'a> Parser<'a> {
    pub(super) fn declarations(&mut self) {
        self.skip_newlines();
        while !self.is_at(Kind::End) {
            if self.declaration().is_err() {
                self.skip_declaration();
            }
            self.skip_newlines();
        }
        self.report_what_is_missing();
        self.default_panels();
    }

    fn report_what_is_missing(&mut self) {
        let has_tick = self.singles.iter().any(|it| it.word == "each");
        let message = match (self.program.states.is_empty(), has_tick) {
            _ if self.has_stray_line => return,
            (true, false) => {
                "The rules need a state and a tick. Start with state y = 0, and on \
                              the next line each tick { y += 1 }."
            }
            (true, true) if self.mistakes.is_empty() => {
                "The rules have no state, so there is nothing to plot. Add one, as in state y = 0."
            }
            (false, false) => "The rules have no tick. Add each tick { ... } after the states.",
            _ => return,
        };
        let last = self.tokens.iter().rfind(|it| !matches!(it.kind, Kind::Newline | Kind::End));
        let span = last.map_or(Span::around(self.text, 0), |it| it.span);
        if !self.mistakes.iter().any(|it| it.span.end == span.end) {
            self.report(span, message);
        }
    }

    fn declaration(&mut self) -> Parse<()> {
        let keyword = self.peek();
        let word = keyword.word.as_str();
        if !DECLARATIONS.contains(&word) {
            return Err(self.not_a_declaration());
        }
        self.eat_keyword(word);
        if ["title", "credit", "rate", "ticks", "each"].contains(&word) {
            self.only_once(keyword);
        }
        if ["title", "credit", "rate", "ticks"].contains(&word) && self.is_at(Kind::Assign) {
            let span = self.take().span;
            self.report(span, &format!("A {word} line has no =. Remove it."));
        }
        self.context = Context::Setup;
        match word {
            "title" => self.program.title = self.quoted()?,
            "credit" => self.program.credit = self.quoted()?,
            "rate" => self.rate()?,
            "ticks" => self.ticks()?,
            "each" => self.each_tick()?,
            "plot" => self.plot()?,
            "path" => self.path()?,
            "let" | "state" | "answer" => return self.formula(word),
            _ => return self.input(word),
        }
        // Any line may end in a label, though these have no use for one.
        self.label();
        self.end_of_line(false)
    }

    fn only_once(&mut self, keyword: &'a Token) {
        if let Some(earlier) = self.singles.iter().find(|it| it.word == keyword.word) {
            let what = if keyword.word == "each" { "each tick" } else { &keyword.word };
            let line = earlier.span.line(self.text);
            self.report(keyword.span, &format!("Line {line} already has {what}. Keep just one."));
        }
        self.singles.push(keyword);
    }

    pub(super) fn end_of_line(&mut self, is_after_value: bool) -> Parse<()> {
        let what = "a label in quotes or the end of the line";
        match self.peek().kind {
            Kind::Newline | Kind::End => Ok(()),
            Kind::Semicolon => {
                let message = "A declaration takes a line of its own, with no $. Remove it.";
                let span = self.take().span;
                self.report(span, message);
                Ok(())
            }
            _ if self.previous().kind == Kind::Text => Err(self.expected("the end of the line")),
            _ if is_after_value => Err(self.expected_after_value(what)),
            _ => Err(self.expected(what)),
        }
    }

    fn quoted(&mut self) -> Parse<Option<String>> {
        if !self.is_at(Kind::Text) {
            return Err(self.expected("some text in double quotes"));
        }
        let text = self.label();
        Ok((!text.is_empty()).then(|| text.to_owned()))
    }

    fn label(&mut self) -> &'a str {
        if self.is_at(Kind::Text) { unquoted(self.take().span.of(self.text)) } else { "" }
    }

    /// A name, with the label that comes next if one does.
    pub(super) fn labelled(&mut self, name: &Token) -> Name {
        let (mut label, unit) = split_unit(self.label());
        if label.is_empty() {
            label.push_str(name.span.of(self.text));
        }
        Name { name: name.word.clone(), label, unit: unit.to_owned(), span: name.span }
    }

    fn rate(&mut self) -> Parse<()> {
        let (rate, span) = self.plain_number()?;
        if rate <= 0.0 {
            self.report(span, "The rate is the ticks in a second, so make it more than 0.");
        }
        self.program.rate = rate;
        Ok(())
    }

    fn ticks(&mut self) -> Parse<()> {
        let (ticks, span) = self.plain_number()?;
        self.program.ticks = ticks as u32;
        if f64::from(self.program.ticks) != ticks || !(1..=MOST_TICKS).contains(&self.program.ticks)
        {
            self.report(span, &format!("Make ticks a whole number from 1 to {MOST_TICKS}."));
        }
        Ok(())
    }

    fn each_tick(&mut self) -> Parse<()> {
        let keyword = self.previous().span;
        let has_tick = self.eat_keyword("tick");
        let end = self.at;
        self.skip_newlines();
        if !has_tick || !self.is_at(Kind::OpenBrace) {
            self.at = end;
            self.has_stray_line = true;
            let message = "Write the tick as each tick { ... }, with its statements in the braces.";
            return Err(self.report(self.since(keyword), message));
        }
        self.context = Context::Tick;
        let mut body = Vec::new();
        self.block(&mut body);
        self.tree().tick = body;
        if self.previous().kind == Kind::CloseBrace { Ok(()) } else { self.resume_at_line_start() }
    }

    /// An unclosed tick has ended at the start of a line, so the line before it is over.
    fn resume_at_line_start(&mut self) -> Parse<()> {
        if self.previous().kind == Kind::Newline {
            self.at -= 1;
            return Ok(());
        }
        Err(Failed)
    }

    /// A `let`, a `state` or an `answer`.
    fn formula(&mut self, keyword: &str) -> Parse<()> {
        let name = self.new_name()?;
        if keyword == "answer" {
            self.context = Context::Answer;
        }
        let parsed = self.equals().and_then(|()| self.expression());
        let value = *parsed.as_ref().unwrap_or(&Tree::ZERO);
        let labelled = self.labelled(name);
        let mut to = self.tree().reserve(1);
        let meaning = match keyword {
            "let" => Meaning::Constant,
            "answer" => {
                let reads = self.tree().reads(value);
                self.tree().searches.push(Search { goal: Goal::Answer, value, reads, result: to });
                let (reads_last_row, reads_every_row) =
                    (reads.row || reads.last_row, reads.extreme);
                self.program.answers.push(Answer {
                    name: labelled,
                    reads_last_row,
                    reads_rows: reads.search,
                    reads_every_row,
                });
                self.limit(self.program.answers.len(), crate::MOST_ANSWERS, "answers", name.span);
                Meaning::Answer(self.program.answers.len() - 1)
            }
            _ => {
                to = self.program.states.len() as Register;
                self.program.states.push(labelled);
                self.limit(self.program.states.len(), MOST_STATES, "states", name.span);
                if usize::from(to) < MOST_STATES { Meaning::State } else { Meaning::Unclear }
            }
        };
        if self.context == Context::Setup {
            self.tree().setup.push(Assignment { to, value, span: name.span });
        }
        self.declare(name, meaning, to);
        parsed?;
        self.end_of_line(true)
    }

    /// Reports the first one too many.
    pub(super) fn limit(&mut self, count: usize, most: usize, things: &str, span: Span) {
        if count == most + 1 {
            self.report(span, &format!("The rules may have {most} {things} at most. Remove some."));
        }
    }
}

/// A label without its last parenthesis, and what that holds.
fn split_unit(label: &str) -> (String, &str) {
    let mut close = 0;
    let mut depth = 0;
    for (at, byte) in label.bytes().enumerate().rev() {
        match (byte, depth) {
            (b')', 0) => (close, depth) = (at, 1),
            (b')', _) => depth += 1,
            // That of `f(x) value` is a part of its word.
            (b'(', 1)
                if at > 0 && !label[..at].ends_with(' ') && close + 1 < label.trim_end().len() =>
            {
                break;
            }
            (b'(', 1) => {
                let rest = [label[..at].trim(), &label[close + 1..]].concat();
                return (rest.trim().to_owned(), label[at + 1..close].trim());
            }
            (b'(', 2..) => depth -= 1,
            _ => {}
        }
    }
    (label.to_owned(), "")
}
