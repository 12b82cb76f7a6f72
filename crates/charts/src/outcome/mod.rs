//! What one run of a chart gives: a table, a few answers, and what to draw.

mod ahead;
mod answer;
mod column;
mod panel;
mod scene;

pub(crate) use ahead::{Peak, note_first};
pub use answer::{Answer, AnswerKind};
pub use column::{Cells, Column};
pub(crate) use column::{column, transpose};
pub use panel::{
    Area, Band, Bar, Bars, Grid, GridCell, Join, Level, Mark, Panel, Place, Plot, Race,
};
pub use scene::{Actor, Body, Replay, Shape, Tone};

use serde::Serialize;

#[derive(Clone, Default)]
pub struct Outcome {
    /// The table. The first column is the row's key.
    pub columns: Vec<Column>,
    /// Columns that only the picture needs.
    pub helpers: Vec<Column>,
    /// The same keys in the same order for any values of the chart.
    pub answers: Vec<Answer>,
    pub notes: Vec<Note>,
    /// From the top down, and of the same kinds for any values of the chart.
    pub panels: Vec<Panel>,
    pub replay: Option<Replay>,
    /// The numbers that words such as `auto` came to, by parameter.
    pub resolved: Vec<(&'static str, f64)>,
    /// Ticks that were simulated but are not rows, so that limits can count them.
    pub unseen_rows: usize,
    /// Ticks that were run past the last row, in search of an event.
    pub ticks_ahead: usize,
    /// That search was given up.
    pub reached_horizon: bool,
}

/// Something that the reader should know, such as the rule that a build breaks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    pub text: String,
    /// A list parameter and the index of the record in it that the reader may drop.
    pub record: Option<(&'static str, usize)>,
    /// The reader may also confirm that record, which stamps it anew.
    pub keepable: bool,
}

impl Note {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), record: None, keepable: false }
    }
}

impl Outcome {
    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, Column::len)
    }

    /// What its rows cost to make, in rows.
    pub(crate) fn effort(&self) -> usize {
        const SETTING_UP: usize = 200;
        SETTING_UP + self.rows() + self.unseen_rows
    }

    pub fn column(&self, key: &str) -> Option<&Column> {
        self.columns.iter().chain(&self.helpers).find(|column| column.key == key)
    }

    /// A column's numbers; none if it has words or does not exist.
    pub fn numbers(&self, key: &str) -> &[f64] {
        self.column(key).map_or(&[], Column::numbers)
    }

    pub fn answer(&self, key: &str) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.key == key)
    }

    /// The number that a parameter's word came to.
    pub fn resolved(&self, name: &str) -> Option<f64> {
        self.resolved.iter().find(|it| it.0 == name).map(|it| it.1)
    }

    /// The top panel, if it has axes.
    pub fn main_plot(&self) -> Option<&Plot> {
        self.panels.first().and_then(Panel::as_plot)
    }

    pub(crate) fn add_numbers(
        &mut self,
        key: &'static str,
        label: &'static str,
        unit: &'static str,
        numbers: Vec<f64>,
    ) -> &mut Column {
        self.add_column(Column::new(key, label, unit, Cells::Numbers(numbers)))
    }

    pub(crate) fn add_places(
        &mut self,
        key: &'static str,
        label: &'static str,
        unit: &'static str,
        numbers: Vec<f64>,
    ) -> &mut Column {
        let column = self.add_numbers(key, label, unit, numbers);
        column.is_place = true;
        column
    }

    pub(crate) fn add_words(
        &mut self,
        key: &'static str,
        label: &'static str,
        words: Vec<std::borrow::Cow<'static, str>>,
    ) {
        self.add_column(Column::new(key, label, "", Cells::Words(words)));
    }

    /// A key column that counts up from `first`.
    pub(crate) fn add_count(
        &mut self,
        key: &'static str,
        label: &'static str,
        first: u32,
        rows: usize,
    ) -> &mut Column {
        self.add_numbers(key, label, "", (first..first + rows as u32).map(f64::from).collect())
    }

    pub(crate) fn add_helper(&mut self, key: &'static str, numbers: Vec<f64>) {
        self.helpers.push(Column::new(key, "", "", Cells::Numbers(numbers)));
    }

    fn add_column(&mut self, column: Column) -> &mut Column {
        self.columns.push(column);
        let last = self.columns.len() - 1;
        &mut self.columns[last]
    }

    /// Adds an answer that is absent until it is given a value.
    pub(crate) fn add_answer(
        &mut self,
        kind: AnswerKind,
        key: &'static str,
        label: &'static str,
        unit: &'static str,
    ) -> &mut Answer {
        self.answers.push(Answer::new(kind, key, label, unit));
        let last = self.answers.len() - 1;
        &mut self.answers[last]
    }

    pub(crate) fn add_note(&mut self, text: String) {
        self.notes.push(Note::new(text));
    }

    pub(crate) fn add_plot(&mut self, plot: Plot) {
        self.panels.push(Panel::Plot(plot));
    }

    /// An event that comes after the last row has no place on the curve.
    pub(crate) fn drop_marks_past_the_end(&mut self) {
        let rows = self.rows();
        for panel in &mut self.panels {
            if let Panel::Plot(plot) = panel {
                plot.marks.retain(|mark| !matches!(mark.place, Place::Row(row) if row >= rows));
            }
        }
    }
}
