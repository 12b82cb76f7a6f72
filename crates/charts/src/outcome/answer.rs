use crate::number::{fixed, signed, with_unit};
use serde::Serialize;

/// A figure in the player's terms, such as an end speed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Answer {
    /// Public, as a parameter's name is.
    pub key: &'static str,
    pub label: &'static str,
    /// Absent when there is none (never caught) or when the answer is a name.
    pub value: Option<f64>,
    pub unit: &'static str,
    /// The value as it is shown, or words in its place.
    pub text: String,
    /// A few words more.
    pub detail: String,
    /// It is one of the few that stand above the chart.
    pub headline: bool,
    /// It is a number whenever it is there, so it can be swept and solved for.
    pub numeric: bool,
    #[serde(skip)]
    pub lower_is_better: bool,
    #[serde(skip)]
    pub decimals: usize,
}

impl Answer {
    pub(crate) fn new(key: &'static str, label: &'static str, unit: &'static str) -> Self {
        Self {
            key,
            label,
            value: None,
            unit,
            text: String::new(),
            detail: String::new(),
            headline: true,
            numeric: true,
            lower_is_better: false,
            decimals: 0,
        }
    }

    pub(crate) fn is(&mut self, value: f64, decimals: usize) -> &mut Self {
        self.is_or(Some(value), decimals, "")
    }

    /// A value or, without one, the words that say why.
    pub(crate) fn is_or(&mut self, value: Option<f64>, decimals: usize, words: &str) -> &mut Self {
        (self.value, self.decimals) = (value.map(|value| value + 0.0), decimals);
        self.text = value.map_or_else(|| words.into(), |value| fixed(value, decimals));
        self
    }

    /// A change, shown with its sign.
    pub(crate) fn gains(&mut self, value: f64, decimals: usize) -> &mut Self {
        self.is(value, decimals).text = signed(value, decimals);
        self
    }

    pub(crate) fn names(&mut self, name: &str) -> &mut Self {
        (self.text, self.numeric) = (name.into(), false);
        self
    }

    pub(crate) fn detail(&mut self, detail: String) -> &mut Self {
        self.detail = detail;
        self
    }

    /// The detail of an answer that has a value.
    pub(crate) fn detail_of(&mut self, detail: Option<String>) -> &mut Self {
        self.detail(detail.unwrap_or_default())
    }

    pub(crate) fn lower_is_better(&mut self) -> &mut Self {
        self.lower_is_better = true;
        self
    }

    pub(crate) fn headline(&mut self, headline: bool) -> &mut Self {
        self.headline = headline;
        self
    }

    /// The text with its unit.
    pub fn in_full(&self) -> String {
        with_unit(&self.text, if self.value.is_some() { self.unit } else { "" })
    }
}
