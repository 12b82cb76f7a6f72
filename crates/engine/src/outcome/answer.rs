use crate::Text;
use crate::number::{decimals_to_show, fixed, positive_zero, signed, trimmed};
use crate::wording::with_unit;
use serde::Serialize;

/// What an answer is about, and so whether the length of the run can change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AnswerKind {
    /// It follows from the parameters alone.
    Constant,
    /// A peak, a catch or a stop, which is looked for past the last row.
    Event,
    /// Motion without end, as far as the rows go.
    WithinRun,
}

pub(super) const WITHIN_RUN: &str = "within the run";

/// A figure in the player's terms, such as an end speed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Answer {
    /// Public, as a parameter's name is.
    #[cfg_attr(feature = "javascript", tsify(type = "string"))]
    pub key: Text,
    #[cfg_attr(feature = "javascript", tsify(type = "string"))]
    pub label: Text,
    pub kind: AnswerKind,
    /// Absent when there is none (never caught) or when the answer is a name.
    pub value: Option<f64>,
    #[cfg_attr(feature = "javascript", tsify(type = "string"))]
    pub unit: Text,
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
    /// Nobody has said whether more is better, so a sweep finds the highest and calls it that.
    #[serde(skip)]
    pub has_no_best: bool,
    /// Its absence beats any value, as never hitting a spike does.
    #[serde(skip)]
    pub absence_is_best: bool,
    #[serde(skip)]
    pub decimals: usize,
    /// It has at most so many decimals, and not always that many.
    #[serde(skip)]
    pub is_trimmed: bool,
    /// The row of its event, which may lie past the last one.
    #[serde(skip)]
    pub row: Option<usize>,
}

impl Answer {
    pub fn new(kind: AnswerKind, key: Text, label: Text, unit: Text) -> Self {
        Self {
            key,
            label,
            kind,
            value: None,
            unit,
            text: String::new(),
            detail: if kind == AnswerKind::WithinRun { WITHIN_RUN } else { "" }.into(),
            headline: true,
            numeric: true,
            lower_is_better: false,
            has_no_best: false,
            absence_is_best: false,
            decimals: 0,
            is_trimmed: false,
            row: None,
        }
    }

    pub fn is(&mut self, value: f64, decimals: usize) -> &mut Self {
        self.is_or(Some(value), decimals, "")
    }

    /// A value or, without one, the words that say why.
    pub fn is_or(&mut self, value: Option<f64>, decimals: usize, words: &str) -> &mut Self {
        (self.value, self.decimals) = (value.map(positive_zero), decimals);
        self.text = value.map_or_else(|| words.into(), |value| fixed(value, decimals));
        self
    }

    /// As `is_or`, for a value whose usual size is not known. It gets five digits.
    pub fn is_any_size_or(&mut self, value: Option<f64>, words: &str) -> &mut Self {
        let size = value.filter(|value| *value != 0.0).map_or(1.0, f64::abs);
        let decimals = decimals_to_show(size, 1e4).clamp(2, 9);
        self.is_or(value, decimals, words).is_trimmed = true;
        self.text = value.map_or_else(|| words.into(), |value| trimmed(value, decimals));
        self
    }

    /// With its sign; empty unless both have a value.
    pub fn difference_from(&self, other: &Self) -> String {
        let Some((own, other)) = self.value.zip(other.value) else { return String::new() };
        let text = signed(own - other, self.decimals);
        if self.is_trimmed { crate::number::without_zeros(text) } else { text }
    }

    /// A change, shown with its sign.
    pub fn gains(&mut self, value: f64, decimals: usize) -> &mut Self {
        self.is(value, decimals).text = signed(value, decimals);
        self
    }

    pub fn names(&mut self, name: &str) -> &mut Self {
        (self.text, self.numeric) = (name.into(), false);
        self
    }

    pub fn detail(&mut self, detail: String) -> &mut Self {
        self.detail = match self.kind {
            AnswerKind::WithinRun => format!("{WITHIN_RUN} ({detail})"),
            _ => detail,
        };
        self
    }

    pub fn in_row(&mut self, row: Option<usize>) -> &mut Self {
        self.row = row;
        self
    }

    /// Says when its event happens, as in `on tick 12`.
    pub fn on(&mut self, noun: &str, row: Option<usize>) -> &mut Self {
        self.in_row(row).detail_of(row.map(|row| format!("on {noun} {row}")))
    }

    /// The detail of an answer that has a value.
    pub fn detail_of(&mut self, detail: Option<String>) -> &mut Self {
        match detail {
            Some(detail) => self.detail(detail),
            None => self,
        }
    }

    pub fn lower_is_better(&mut self) -> &mut Self {
        self.lower_is_better = true;
        self
    }

    pub fn headline(&mut self, headline: bool) -> &mut Self {
        self.headline = headline;
        self
    }

    /// How good it is, for a sweep to compare; nothing if it has no rank.
    pub fn merit(&self) -> Option<f64> {
        match self.value {
            Some(value) => Some(if self.lower_is_better { -value } else { value }),
            None => self.absence_is_best.then_some(f64::MAX),
        }
    }

    /// The label for where the detail is not shown.
    pub fn label_in_full(&self) -> String {
        match self.kind {
            AnswerKind::WithinRun => format!("{} {WITHIN_RUN}", self.label),
            _ => self.label.to_string(),
        }
    }

    /// The text with its unit.
    pub fn in_full(&self) -> String {
        with_unit(&self.text, if self.value.is_some() { &self.unit } else { "" })
    }
}
