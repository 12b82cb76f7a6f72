//! Parameters: what a chart accepts. Links, controls, docs and tests all read these.

mod choice;
mod holds;
mod list;
mod number;
mod values;

pub use choice::{Choice, Choices, Menu};
pub use holds::Hold;
pub use list::{Field, FieldKind, List, Record};
pub use number::{Number, Plain, Slider};
pub use values::{Value, Values};

use crate::link::Source;

/// A reading of a text, or the rest of a sentence that starts with the parameter's name.
pub type Parsed<T> = Result<T, String>;

#[derive(Clone, Copy)]
pub struct Param<'a> {
    /// Its name in links. Never change one: old links hold it.
    pub name: &'a str,
    pub label: &'a str,
    /// One line.
    pub help: &'a str,
    pub kind: Kind<'a>,
    pub default: Fallback<'a>,
    /// The sources give no value, so the default is our assumption.
    pub assumed: bool,
    /// Its choices are models of one thing. They may be overlaid, and they do not race.
    pub is_model: bool,
    /// It decides what the axes are, so every run has the first one's.
    pub is_for_all_runs: bool,
    /// It is a long text with an editor of its own. It has no control, captions leave it out, and
    /// it stands last in a link.
    pub is_document: bool,
    /// Its control is hidden while this is false.
    pub applies: Option<fn(&Values) -> bool>,
    /// Parameters whose defaults it decides. A new value for it clears them.
    pub sets: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Number(Number<'a>),
    Choice(Choices<'a>),
    List(&'static List),
    /// A code that players paste whole. `read` checks it and gives its canonical spelling.
    Code {
        example: &'static str,
        read: fn(&str) -> Parsed<String>,
    },
    /// The ticks on which a key is down, with what reads them. Made by [`Param::key`].
    Holds(fn(&str) -> Parsed<Value>),
    /// The text that declares the other parameters. It has an editor in place of a control.
    Source(&'static Source),
}

/// The value of a parameter that a link leaves out. It is part of the link format.
#[derive(Clone, Copy)]
pub enum Fallback<'a> {
    Number(f64),
    /// As a link would spell it.
    Text(&'a str),
    /// Worked out from the other values, with the rule in words. It may read derived values
    /// that come earlier in the chart's list.
    Derived(&'static str, fn(&Values) -> Value),
}

impl<'a> Param<'a> {
    pub const fn new(name: &'a str, label: &'a str, kind: Kind<'a>) -> Self {
        let default = Fallback::Text("none");
        Self {
            name,
            label,
            help: "",
            kind,
            default,
            assumed: false,
            is_model: false,
            is_for_all_runs: false,
            is_document: false,
            applies: None,
            sets: &[],
        }
    }

    pub const fn number(name: &'a str, label: &'a str, number: Number<'a>) -> Self {
        Self::new(name, label, Kind::Number(number))
    }

    pub const fn choice(name: &'a str, label: &'a str, of: &'static [Choice<'static>]) -> Self {
        Self::new(name, label, Kind::Choice(Choices::Fixed(of))).or_text(of[0].key)
    }

    /// A switch that is on by default.
    pub const fn switch(name: &'a str, label: &'a str) -> Self {
        Self::new(name, label, Kind::Choice(Choices::Switch)).or_text("on")
    }

    /// A key that is never down by default.
    pub const fn key(name: &'a str, label: &'a str) -> Self {
        Self::new(name, label, Kind::Holds(holds::parse))
    }

    pub const fn or(self, default: f64) -> Self {
        Self { default: Fallback::Number(default), ..self }
    }

    pub const fn or_text(self, default: &'a str) -> Self {
        Self { default: Fallback::Text(default), ..self }
    }

    pub const fn or_derived(self, rule: &'static str, derive: fn(&Values) -> Value) -> Self {
        Self { default: Fallback::Derived(rule, derive), ..self }
    }

    pub const fn help(self, help: &'a str) -> Self {
        Self { help, ..self }
    }

    pub const fn named(self, name: &'a str, label: &'a str) -> Self {
        Self { name, label, ..self }
    }

    pub const fn only_if(self, applies: fn(&Values) -> bool) -> Self {
        Self { applies: Some(applies), ..self }
    }

    pub const fn assumed(self) -> Self {
        Self { assumed: true, ..self }
    }

    pub const fn model(self) -> Self {
        Self { is_model: true, ..self }
    }

    pub const fn for_all_runs(self) -> Self {
        Self { is_for_all_runs: true, ..self }
    }

    /// A chart has at most one, and it is for all runs.
    pub const fn document(self) -> Self {
        Self { is_document: true, ..self.for_all_runs() }
    }

    pub const fn sets(self, sets: &'static [&'static str]) -> Self {
        Self { sets, ..self }
    }

    /// Reads a value as people type it.
    pub fn parse(&self, text: &str) -> Parsed<Value> {
        match &self.kind {
            Kind::Number(number) => number.parse(text),
            Kind::Choice(choices) => choices.parse(text),
            Kind::List(list) => list.parse(text),
            Kind::Code { .. } if text.is_empty() || text.eq_ignore_ascii_case("none") => {
                Ok(Value::Empty)
            }
            Kind::Code { read, .. } => Ok(Value::Text(read(text)?.into())),
            Kind::Holds(parse) => parse(text),
            Kind::Source(source) => (source.parse)(source, text),
        }
    }

    /// The canonical spelling of a value.
    pub fn spell(&self, value: &Value) -> String {
        match (&self.kind, value) {
            (Kind::List(list), _) => list.spell(value.records()),
            (_, Value::Empty) => "none".into(),
            _ => value.to_string(),
        }
    }

    /// A value in the page's words, as in `Booster` or `Level 30`.
    pub fn describe(&self, value: &Value) -> String {
        let text = self.spell(value);
        let shown = match (&self.kind, value) {
            (Kind::Choice(choices), _) if choices.is_of_things() || self.is_model => {
                return choices.label(&text).into();
            }
            // A short menu's words, such as "Best" or "Up", say little by themselves.
            (Kind::Choice(choices), _) => choices.label(&text).to_ascii_lowercase(),
            (Kind::Number(number), Value::Number(_)) => {
                crate::wording::with_unit(&text, number.unit)
            }
            // Its first few say nothing of a recording.
            (Kind::Code { .. }, _) if text.len() > 60 => {
                format!("({} in all)", text.split(',').count())
            }
            _ => crate::wording::shortened(&text.replace(',', ", ").replace('@', " at "), 60),
        };
        format!("{} {shown}", self.label)
    }

    /// Whether a caption should have a value though it is the default: a tank or a level, not "all".
    pub(crate) fn is_worth_saying(&self, value: &Value) -> bool {
        match self.kind {
            Kind::Number(number) => !number.is_length && value.number().is_some_and(|it| it != 0.0),
            Kind::Choice(choices) => choices.is_of_things(),
            _ => false,
        }
    }

    /// Its default, unless that depends on other values.
    pub fn fixed_default(&self) -> Option<Value> {
        match self.default {
            Fallback::Number(number) => Some(Value::Number(number)),
            Fallback::Text(text) => {
                Some(self.parse(text).unwrap_or_else(|why| panic!("{} {why}", self.name)))
            }
            Fallback::Derived(..) => None,
        }
    }

    pub fn as_number(&self) -> Option<Number<'a>> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// A number's slider for these values.
    pub fn slider_at(&self, values: &Values) -> Option<Slider> {
        let Number { min, max, step, slider, .. } = self.as_number()?;
        Some(slider.map_or([min, max, step], |slider| slider(values, self)))
    }

    /// A number's unit; empty for any other kind.
    pub fn unit(&self) -> &'a str {
        self.as_number().map_or("", |number| number.unit)
    }

    pub fn as_list(&self) -> Option<&'static List> {
        if let Kind::List(list) = self.kind { Some(list) } else { None }
    }
}
