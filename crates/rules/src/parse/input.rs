//! Sliders, choices, switches and keys.

use super::names::Meaning;
use super::slips::is_operator;
use super::{Parse, Parser};
use crate::lexer::Kind;
use crate::{Hold, Input, InputKind, MOST_INPUTS, Span};

fn is_whole(value: f64) -> bool {
    value.trunc() == value
}

impl Parser<'_> {
    pub(super) fn input(&mut self, keyword: &str) -> Parse<()> {
        let name = self.new_name()?;
        if self.reserved.contains(&name.word.as_str()) {
            let message = "Links use $ for something else. Choose another name, such as my_@.";
            self.report(name.span, message);
        }
        let (meaning, read): (_, fn(&mut Self) -> Parse<InputKind>) = match keyword {
            "slider" => (Meaning::Slider, Self::slider),
            "choice" => (Meaning::Choice, Self::choice),
            "switch" => (Meaning::Switch, Self::switch),
            _ => (Meaning::Key, Self::key),
        };
        // A key is down, pressed and released.
        let register = self.tree().reserve(if meaning == Meaning::Key { 3 } else { 1 });
        self.declare(name, meaning, register);
        self.tree().inputs.push(register);
        let count = self.tree().inputs.len();
        self.limit(count, MOST_INPUTS, "sliders, choices, switches and keys", name.span);

        self.equals()?;
        let kind = read(self)?;
        let name = self.labelled(name);
        self.program.inputs.push(Input { name, kind });
        self.end_of_line(false)
    }

    /// A number with its sign, where no formula may stand.
    pub(super) fn plain_number(&mut self) -> Parse<(f64, Span)> {
        let start = self.peek().span;
        let is_negative = self.eat(Kind::Minus);
        if !is_negative {
            self.eat(Kind::Plus);
        }
        let Some(value) = self.number() else {
            return Err(self.expected("a plain number"));
        };
        if let Some(span) = self.decimal_comma(self.at) {
            return Err(self.report_decimal_comma(span));
        }
        if is_operator(self.peek().kind) {
            let message = "Only let, state and answer take a formula. Write a plain number here.";
            return Err(self.report(self.peek().span, message));
        }
        Ok((if is_negative { -value } else { value }, self.since(start)))
    }

    fn slider(&mut self) -> Parse<InputKind> {
        let (value, value_span) = self.plain_number()?;
        let mut range = None;
        if self.eat_keyword("from") {
            let (from, start) = self.plain_number()?;
            if !self.eat_keyword("to") {
                return Err(self.expected("\"to\" and the slider's highest value"));
            }
            let (to, _) = self.plain_number()?;
            range = Some([from, to]);
            if from >= to {
                let message = "A slider goes from its lowest value to a higher one, unlike $. \
                               Put the smaller number first.";
                self.report(self.since(start), message);
            } else if value < from || value > to {
                let message = "$ is outside the slider's range. Change it, or widen from and to.";
                self.report(value_span, message);
            }
        }
        let mut step = None;
        if self.eat_keyword("step") {
            let (size, span) = self.plain_number()?;
            step = Some(size);
            let has_whole_ends = range.is_some_and(|[from, to]| is_whole(from) && is_whole(to));
            if size <= 0.0 {
                self.report(span, "Make the step more than 0, or leave it out for any number.");
            } else if is_whole(size) && has_whole_ends && !is_whole(value) {
                let message = "A slider with a whole step and whole ends is whole, and $ is not. \
                               Round it, or make the step smaller.";
                self.report(value_span, message);
            }
        }
        if self.is_at(Kind::Word) {
            return Err(self.expected("the order \"from 0 to 10 step 1\", then a label in quotes"));
        }
        Ok(InputKind::Slider { value, range, step })
    }

    fn choice(&mut self) -> Parse<InputKind> {
        let mut options: Vec<(String, f64)> = Vec::new();
        loop {
            let word = self.peek();
            if word.word.is_empty() || word.kind == Kind::Number {
                return Err(self.expected("a word and its number, as in ice: 0.98"));
            }
            if options.iter().any(|it| it.0 == word.word) {
                self.report(word.span, "This choice has $ twice. Rename or remove one.");
            }
            self.take();
            self.expect(Kind::Colon, "a : and the word's number")?;
            options.push((word.word.clone(), self.plain_number()?.0));
            if self.is_at(Kind::Word) {
                return Err(self.expected("a comma before the next word"));
            }
            if !self.eat(Kind::Comma) {
                return Ok(InputKind::Choice(options));
            }
        }
    }

    fn switch(&mut self) -> Parse<InputKind> {
        let is_on = self.eat_keyword("on");
        if !is_on && !self.eat_keyword("off") {
            return Err(self.expected("\"on\" or \"off\""));
        }
        Ok(InputKind::Switch(is_on))
    }

    fn key(&mut self) -> Parse<InputKind> {
        let mut holds = Vec::new();
        if self.eat_keyword("none") {
            return Ok(InputKind::Key(holds));
        }
        loop {
            holds.push(self.hold()?);
            if self.is_at(Kind::Number) {
                return Err(self.expected("a comma before the next tick"));
            }
            if !self.eat(Kind::Comma) {
                return Ok(InputKind::Key(holds));
            }
        }
    }

    fn hold(&mut self) -> Parse<Hold> {
        let start = self.peek().span;
        let from = self.key_tick()?;
        if self.is_at(Kind::Minus) || self.is_at_word("to") {
            let to = if self.ahead(1).kind == Kind::Number {
                self.show(self.ahead(1).span)
            } else {
                "".into()
            };
            let message = format!("Write a key's range with two dots, as in {from}..{to}");
            return Err(self.report(self.peek().span, &message));
        }
        if !self.eat(Kind::DotDot) {
            return Ok(Hold { from, to: Some(from) });
        }
        if !self.is_at(Kind::Number) {
            return Ok(Hold { from, to: None });
        }
        let to = self.key_tick()?;
        if to < from {
            self.report(self.since(start), "$ runs backward. Put the earlier tick first.");
        }
        Ok(Hold { from, to: Some(to) })
    }

    fn key_tick(&mut self) -> Parse<u32> {
        let token = self.peek();
        let Some(tick) = (token.kind == Kind::Number).then(|| self.number()).flatten() else {
            return Err(self.expected("ticks such as 1..5, 20, or none"));
        };
        if tick < 1.0 || f64::from(tick as u32) != tick {
            return Err(self.report(token.span, "$ is not a tick. Write a whole number from 1 up."));
        }
        Ok(tick as u32)
    }
}
