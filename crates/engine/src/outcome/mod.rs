//! What one run of a chart gives: a table, a few answers, and what to draw.

mod ahead;
mod answer;
mod column;
mod panel;
mod replay;
mod scene;
mod staging;
mod timeline;

pub use ahead::{Peak, note_first};
pub use answer::{Answer, AnswerKind};
pub(crate) use column::DASH;
pub use column::{Cells, Column, Name};
pub use column::{column, transpose};
pub use panel::{
    Across, Area, Band, Bar, Bars, Grid, GridCell, Join, Level, Mark, Panel, Place, Plot, Race,
    Stretch, View, World,
};
pub use replay::{Actor, Body, Device, Move, Pose, Replay, Stage, Steering};
pub use scene::{RecordPlace, Shape, Tone};
pub use staging::{Course, Spots, Staging};
pub use timeline::Timeline;

use crate::Text;
use crate::color::Color;
use serde::Serialize;

/// What a run costs before its first row, in rows.
pub const SETTING_UP: usize = 200;

/// What one run gives.
#[derive(Clone, Default)]
pub struct RunOutcome {
    /// The table. The first column is the row's key.
    pub columns: Vec<Column>,
    /// Columns that only the picture needs.
    pub helpers: Vec<Column>,
    /// The same keys in the same order for any values of the chart.
    pub answers: Vec<Answer>,
    pub notes: Vec<Note>,
    /// From the top down, and of the same kinds for any values of the chart.
    pub panels: Vec<Panel>,
    pub staging: Option<Staging>,
    pub replay: Option<Replay>,
    pub timeline: Option<Timeline>,
    /// The colour that it has in the game, which it takes beside other runs if that is free.
    pub color: Option<Color>,
    /// A list that lies along x, and where each of its records is. Other lists' are on the curve.
    pub record_places: Option<(&'static str, Vec<RecordPlace>)>,
    /// The numbers that words such as `auto` came to, by parameter.
    pub resolved: Vec<(&'static str, f64)>,
    /// Ticks that were simulated but are not rows, so that limits can count them.
    pub extra_ticks: usize,
    /// Ticks that were run past the last row, in search of an event.
    pub ticks_ahead: usize,
    /// That search was given up.
    pub reached_horizon: bool,
}

/// Something that the reader should know, such as the rule that a build breaks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Note {
    pub text: String,
    /// A list parameter and the index of the record in it that the reader may drop.
    pub record: Option<(&'static str, usize)>,
    /// The reader may also confirm that record, which works its automatic field out anew.
    pub keepable: bool,
    /// What it says of any sample of a sweep, as a sentence with no full stop.
    #[serde(skip)]
    pub topic: Option<&'static str>,
}

impl Note {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), record: None, keepable: false, topic: None }
    }
}

impl RunOutcome {
    pub fn rows(&self) -> usize {
        self.columns.first().map_or(0, Column::len)
    }

    /// What its rows cost to make, in rows.
    pub(crate) fn effort(&self) -> usize {
        SETTING_UP + self.rows() + self.extra_ticks
    }

    pub fn column(&self, key: &str) -> Option<&Column> {
        self.columns.iter().chain(&self.helpers).find(|column| column.key == key)
    }

    /// A column's numbers; none if it has words. Panics if there is no such column.
    pub fn numbers(&self, key: &str) -> &[f64] {
        self.column(key).unwrap_or_else(|| panic!("there is no column {key}")).numbers()
    }

    /// The first column that a panel or the replay names, and that is not there.
    pub(crate) fn missing_column(&self) -> Option<&str> {
        let replayed = self.replay.iter().flat_map(Replay::columns);
        let mut named = self.panels.iter().flat_map(Panel::columns).chain(replayed);
        named.find(|key| self.column(key).is_none())
    }

    pub fn answer(&self, key: &str) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.key == key)
    }

    /// The number that a parameter's word came to.
    pub fn resolved(&self, name: &str) -> Option<f64> {
        self.resolved.iter().find(|it| it.0 == name).map(|it| it.1)
    }

    pub fn record_place(&self, list: &str, item: usize) -> RecordPlace {
        let places = self.record_places.as_ref().filter(|(name, _)| *name == list);
        places.and_then(|(_, places)| places.get(item).copied()).unwrap_or(RecordPlace::OnCurve)
    }

    /// A row by its key, as in `tick 167`.
    pub fn row_in_words(&self, row: usize) -> String {
        let key = &self.columns[0];
        format!("{} {}", key.label.to_ascii_lowercase(), key.text(row))
    }

    pub fn course(&self) -> Option<&dyn Course> {
        self.staging.as_ref()?.course.as_deref()
    }

    /// The top panel, if it has axes.
    pub fn main_plot(&self) -> Option<&Plot> {
        self.panels.first().and_then(Panel::as_plot)
    }

    pub fn add_numbers(
        &mut self,
        key: impl Into<Text>,
        label: impl Into<Text>,
        unit: impl Into<Text>,
        numbers: Vec<f64>,
    ) -> &mut Column {
        self.add_column(Column::new(key.into(), label.into(), unit.into(), Cells::Numbers(numbers)))
    }

    pub fn add_places(
        &mut self,
        key: impl Into<Text>,
        label: impl Into<Text>,
        unit: impl Into<Text>,
        numbers: Vec<f64>,
    ) -> &mut Column {
        let column = self.add_numbers(key, label, unit, numbers);
        column.is_place = true;
        column
    }

    pub fn add_words(
        &mut self,
        key: impl Into<Text>,
        label: impl Into<Text>,
        words: Vec<Text>,
    ) -> &mut Column {
        self.add_column(Column::new(key.into(), label.into(), "".into(), Cells::Words(words)))
    }

    /// A key column that counts up from `first`.
    pub fn add_count(
        &mut self,
        key: impl Into<Text>,
        label: impl Into<Text>,
        first: u32,
        rows: usize,
    ) -> &mut Column {
        self.add_numbers(key, label, "", (first..first + rows as u32).map(f64::from).collect())
    }

    pub fn add_helper(&mut self, key: impl Into<Text>, numbers: Vec<f64>) -> &mut Column {
        self.helpers.push(Column::new(key.into(), "".into(), "".into(), Cells::Numbers(numbers)));
        let last = self.helpers.len() - 1;
        &mut self.helpers[last]
    }

    fn add_column(&mut self, column: Column) -> &mut Column {
        self.columns.push(column);
        let last = self.columns.len() - 1;
        &mut self.columns[last]
    }

    /// Adds an answer that is absent until it is given a value.
    pub fn add_answer(
        &mut self,
        kind: AnswerKind,
        key: impl Into<Text>,
        label: impl Into<Text>,
        unit: impl Into<Text>,
    ) -> &mut Answer {
        self.answers.push(Answer::new(kind, key.into(), label.into(), unit.into()));
        let last = self.answers.len() - 1;
        &mut self.answers[last]
    }

    pub fn add_note(&mut self, text: String) {
        self.notes.push(Note::new(text));
    }

    /// A note that a sweep repeats for the samples that have it, as `topic`.
    pub fn add_caveat(&mut self, topic: &'static str, text: String) {
        self.notes.push(Note { topic: Some(topic), ..Note::new(text) });
    }

    pub fn add_plot(&mut self, plot: Plot) {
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
