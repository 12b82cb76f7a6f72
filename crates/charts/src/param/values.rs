use super::{Fallback, Param, Record};
use std::{fmt, sync::Arc};

/// A checked value of a parameter or of a record's field.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Empty,
    Number(f64),
    /// A choice's key, or a word in place of a number.
    Word(&'static str),
    Text(Arc<str>),
    List(Arc<Vec<Record>>),
}

impl Value {
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// A word or text; empty for anything else.
    pub fn text(&self) -> &str {
        match self {
            Self::Word(word) => word,
            Self::Text(text) => text,
            _ => "",
        }
    }

    pub fn records(&self) -> &[Record] {
        if let Self::List(records) = self { records } else { &[] }
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            _ => f.write_str(self.text()),
        }
    }
}

/// A value for every parameter of a chart: what one run is made from.
#[derive(Clone)]
pub struct Values {
    params: &'static [&'static Param],
    values: Vec<Value>,
    /// How many ticks a run may take to find its events; 0 where only its rows are wanted.
    pub(crate) horizon: usize,
}

impl Values {
    /// Fills in the defaults of the values that are not given.
    pub fn new(params: &'static [&'static Param], given: &[Option<Value>]) -> Self {
        let given = |index: usize| given.get(index).and_then(Option::as_ref);
        let mut all =
            Self { params, values: Vec::with_capacity(params.len()), horizon: crate::HORIZON };
        for (index, param) in params.iter().enumerate() {
            let value = given(index).cloned().or_else(|| param.fixed_default());
            all.values.push(value.unwrap_or(Value::Empty));
        }
        for (index, param) in params.iter().enumerate() {
            if let (None, Fallback::Derived(_, derive)) = (given(index), param.default) {
                all.values[index] = derive(&all);
            }
        }
        all
    }

    /// A fit runs a chart thousands of times, for its rows alone.
    pub(crate) fn for_rows_only(self) -> Self {
        Self { horizon: 0, ..self }
    }

    pub(crate) fn wants_answers(&self) -> bool {
        self.horizon > 0
    }

    /// In the order of the chart's parameters.
    pub fn all(&self) -> &[Value] {
        &self.values
    }

    /// A parameter that this chart lacks has its default.
    pub fn get(&self, param: &Param) -> Value {
        match self.params.iter().position(|own| own.name == param.name) {
            Some(index) => self.values[index].clone(),
            None => param.fixed_default().unwrap_or(Value::Empty),
        }
    }

    /// `None` where the parameter's word stands in place of a number.
    pub fn maybe(&self, param: &Param) -> Option<f64> {
        self.get(param).number()
    }

    pub fn number(&self, param: &Param) -> f64 {
        self.maybe(param).unwrap_or_default()
    }

    pub fn whole(&self, param: &Param) -> u32 {
        self.number(param) as u32
    }

    pub fn word(&self, param: &Param) -> &'static str {
        if let Value::Word(word) = self.get(param) { word } else { "" }
    }

    pub fn on(&self, param: &Param) -> bool {
        self.word(param) == "on"
    }
}
