use super::{Parsed, Value};
use crate::number;
use crate::wording::not_one_of;
use std::borrow::Cow;

#[derive(Clone, Copy, Debug)]
pub struct Choice<'a> {
    /// Its word in links.
    pub key: &'a str,
    pub label: &'a str,
}

impl<'a> Choice<'a> {
    pub const fn new(key: &'a str, label: &'a str) -> Self {
        Self { key, label }
    }
}

static ON_OFF: &[Choice] = &[Choice::new("on", "On"), Choice::new("off", "Off")];

#[derive(Clone, Copy)]
pub enum Choices<'a> {
    /// `on` or `off`.
    Switch,
    Fixed(&'static [Choice<'static>]),
    /// Read from a game's data.
    From(fn() -> Vec<Choice<'static>>),
    /// Declared by a link. Each is a word and its label.
    Words(&'a [(String, String)]),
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

impl<'a> Choices<'a> {
    /// All but the words of a link.
    fn built_in(&self) -> Cow<'static, [Choice<'static>]> {
        match self {
            Self::Switch => ON_OFF.into(),
            Self::Fixed(choices) => (*choices).into(),
            Self::From(read) => read().into(),
            Self::Words(_) => Cow::Borrowed(&[]),
        }
    }

    pub fn all(&self) -> Cow<'a, [Choice<'a>]> {
        match self {
            Self::Switch => ON_OFF.into(),
            Self::Fixed(choices) => (*choices).into(),
            Self::From(read) => Cow::Owned(read()),
            Self::Words(words) => {
                words.iter().map(|(key, label)| Choice::new(key, label)).collect()
            }
        }
    }

    /// Whether its labels say what they are by themselves, as those of tanks and modes do.
    pub(crate) fn is_of_things(&self) -> bool {
        matches!(self, Self::From(_)) || self.all().len() > 5
    }

    /// Each choice as a value.
    pub fn values(&self) -> Vec<Value> {
        (0..self.all().len()).map(|index| self.value(index)).collect()
    }

    fn value(&self, index: usize) -> Value {
        match self {
            Self::Words(words) => Value::Text(words[index].0.as_str().into()),
            _ => Value::Word(self.built_in()[index].key),
        }
    }

    pub fn label(&self, key: &str) -> &'a str {
        self.all().iter().find(|choice| choice.key == key).expect("the key of a choice").label
    }

    /// Reads a choice by its key or by the name that the page shows.
    pub fn parse(&self, text: &str) -> Parsed<Value> {
        let all = self.all();
        let same = |name: &str| match name.starts_with(|c: char| c.is_ascii_digit()) {
            true => factor(name).is_some() && factor(name) == factor(text),
            false => gist(name).eq(gist(text)),
        };
        let found = all.iter().position(|choice| choice.key == text);
        match (found.or_else(|| all.iter().position(|it| same(it.key) || same(it.label))), self) {
            (Some(index), _) => Ok(self.value(index)),
            (None, Self::Switch) if ["yes", "true", "1"].into_iter().any(same) => Ok(self.value(0)),
            (None, Self::Switch) if ["no", "false", "0"].into_iter().any(same) => Ok(self.value(1)),
            (None, _) => Err(not_one_of(text, &self.keys())),
        }
    }

    pub fn keys(&self) -> Vec<&'a str> {
        self.all().iter().map(|choice| choice.key).collect()
    }
}

/// Choices with the typed value that each stands for. Written with [`menu!`](crate::menu).
pub struct Menu<T: 'static> {
    pub choices: &'static [Choice<'static>],
    pub values: &'static [T],
}

impl<T: Copy + PartialEq> Menu<T> {
    /// Panics on a key that was not checked against these choices.
    pub fn get(&self, key: &str) -> T {
        self.values
            [self.choices.iter().position(|choice| choice.key == key).expect("not on the menu")]
    }

    pub fn choice_of(&self, value: T) -> Choice<'static> {
        self.choices[self.values.iter().position(|other| *other == value).expect("not on the menu")]
    }
}

/// A [`Menu`], from lines of `"key" "Label" => value,`.
#[macro_export]
macro_rules! menu {
    ($($key:literal $label:literal => $value:expr,)+) => {
        $crate::param::Menu {
            choices: &[$($crate::param::Choice::new($key, $label)),+],
            values: &[$($value),+],
        }
    };
}
