use super::{Parsed, Value};
use crate::{error::not_one_of, number};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Its word in links.
    pub key: &'static str,
    pub label: &'static str,
}

impl Choice {
    pub const fn new(key: &'static str, label: &'static str) -> Self {
        Self { key, label }
    }
}

pub static ON_OFF: &[Choice] = &[Choice::new("on", "On"), Choice::new("off", "Off")];

#[derive(Clone, Copy)]
pub enum Choices {
    Fixed(&'static [Choice]),
    /// Read from a game's data.
    From(fn() -> Vec<Choice>),
}

/// What is left of a name when case, spaces and punctuation do not count.
fn gist(text: &str) -> impl Iterator<Item = u8> {
    let letters = text.bytes().filter(|c| c.is_ascii_alphanumeric() || !c.is_ascii());
    letters.map(|c| c.to_ascii_lowercase())
}

/// A choice that is a number, such as a speed of `0.5` or `0,5x`, is matched by value.
fn factor(text: &str) -> Option<f64> {
    number::parse(text.trim_end_matches(['x', 'X', '×'])).ok()
}

impl Choices {
    pub fn all(&self) -> Cow<'static, [Choice]> {
        match self {
            Self::Fixed(choices) => Cow::Borrowed(choices),
            Self::From(read) => Cow::Owned(read()),
        }
    }

    pub fn is_switch(&self) -> bool {
        matches!(self, Self::Fixed([Choice { key: "on", .. }, _]))
    }

    pub fn label(&self, key: &str) -> &'static str {
        self.all().iter().find(|choice| choice.key == key).map_or("", |choice| choice.label)
    }

    /// Finds a choice by its key or by the name that the page shows.
    pub fn find(&self, text: &str) -> Option<&'static str> {
        let all = self.all();
        let same = |name: &str| match name.starts_with(|c: char| c.is_ascii_digit()) {
            true => factor(name).is_some() && factor(name) == factor(text),
            false => gist(name).eq(gist(text)),
        };
        let found = all.iter().find(|choice| choice.key == text);
        let found = found.or_else(|| all.iter().find(|it| same(it.key) || same(it.label)));
        match (found, text.to_ascii_lowercase().as_str()) {
            (None, "yes" | "true" | "1") if self.is_switch() => Some("on"),
            (None, "no" | "false" | "0") if self.is_switch() => Some("off"),
            _ => found.map(|choice| choice.key),
        }
    }

    pub fn parse(&self, text: &str) -> Parsed<Value> {
        self.find(text).map(Value::Word).ok_or_else(|| not_one_of(text, &self.keys()))
    }

    pub fn keys(&self) -> Vec<&'static str> {
        self.all().iter().map(|choice| choice.key).collect()
    }
}

/// Choices with the typed value that each stands for. Written with `menu!`.
pub struct Menu<T: 'static> {
    pub choices: &'static [Choice],
    pub values: &'static [T],
}

impl<T: Copy + PartialEq> Menu<T> {
    /// The value of a key that has been checked against these choices.
    pub fn get(&self, key: &str) -> T {
        self.values[self.choices.iter().position(|choice| choice.key == key).unwrap_or(0)]
    }

    pub fn choice_of(&self, value: T) -> Choice {
        self.choices[self.values.iter().position(|other| *other == value).unwrap_or(0)]
    }
}

macro_rules! menu {
    ($($key:literal $label:literal => $value:expr,)+) => {
        $crate::param::Menu {
            choices: &[$($crate::param::Choice::new($key, $label)),+],
            values: &[$($value),+],
        }
    };
}
