use super::{Fallback, Param, Record};
use crate::chart::Chart;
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

    /// Panics if it is no number, which its parameter or field should have ruled out.
    pub fn sure_number(&self) -> f64 {
        self.number().expect("not a number")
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
            Self::Number(number) => f.write_str(&crate::number::digits(*number)),
            _ => f.write_str(self.text()),
        }
    }
}

/// A value for every parameter of a chart: what one run is made from. Asking for a parameter or a
/// choice that the chart does not have is a fault in its code, and panics.
#[derive(Clone)]
pub struct Values {
    chart: Chart,
    values: Vec<Value>,
    /// How many ticks a run may take to find its events; 0 where only its rows are wanted.
    pub(crate) horizon: usize,
}

impl Values {
    /// Fills in the defaults of the values that are not given.
    pub fn new(chart: &Chart, given: &[Option<Value>]) -> Self {
        let given = |index: usize| given.get(index).and_then(Option::as_ref);
        let values = Vec::with_capacity(chart.param_count());
        let mut all = Self { chart: chart.clone(), values, horizon: crate::HORIZON };
        for (index, param) in chart.params().enumerate() {
            let value = given(index).cloned().or_else(|| param.fixed_default());
            all.values.push(value.unwrap_or(Value::Empty));
        }
        for (index, param) in chart.params().enumerate() {
            if let (None, Fallback::Derived(_, derive)) = (given(index), param.default) {
                all.values[index] = derive(&all);
            }
        }
        all
    }

    /// A fit runs a chart thousands of times, for its rows alone.
    pub fn for_rows_only(self) -> Self {
        Self { horizon: 0, ..self }
    }

    pub fn wants_answers(&self) -> bool {
        self.horizon > 0
    }

    /// In the order of the chart's parameters.
    pub fn all(&self) -> &[Value] {
        &self.values
    }

    fn find(&self, param: &Param) -> Option<&Value> {
        let index =
            (0..self.values.len()).find(|index| self.chart.param_name(*index) == param.name);
        index.map(|index| &self.values[index])
    }

    pub fn get(&self, param: &Param) -> &Value {
        self.find(param).unwrap_or_else(|| panic!("{} has no {}", self.chart.id(), param.name))
    }

    /// For code that several charts share: the default of a parameter that this one says it `omits`.
    pub fn get_or_default(&self, param: &Param, omits: &[&Param]) -> Value {
        if !omits.iter().any(|omitted| omitted.name == param.name) {
            return self.get(param).clone();
        }
        debug_assert!(self.find(param).is_none(), "{} does have {}", self.chart.id(), param.name);
        param.fixed_default().unwrap_or(Value::Empty)
    }

    /// `None` where the parameter's word stands in place of a number.
    pub fn maybe(&self, param: &Param) -> Option<f64> {
        debug_assert!(param.as_number().is_some(), "{} is no number", param.name);
        self.get(param).number()
    }

    pub fn number(&self, param: &Param) -> f64 {
        self.get(param).sure_number()
    }

    pub fn whole(&self, param: &Param) -> u32 {
        self.number(param) as u32
    }

    /// The key of a choice.
    pub fn word(&self, param: &Param) -> &str {
        self.get(param).text()
    }

    /// Whether a choice is the one with this key.
    pub fn is(&self, param: &Param, key: &str) -> bool {
        debug_assert!(
            param.parse(key).is_ok_and(|it| it.text() == key),
            "{} has no {key}",
            param.name
        );
        self.word(param) == key
    }

    pub fn on(&self, param: &Param) -> bool {
        self.is(param, "on")
    }
}
