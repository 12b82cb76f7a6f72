//! One moment across all runs. A cursor is a row of the longest run that is shown.

use super::{ChartReport, Run};
use crate::series::nearest;
use crate::wording::with_unit;
use serde::Serialize;

/// The values under the crosshair.
#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Readout {
    pub heading: String,
    pub lines: Vec<ReadoutLine>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct ReadoutLine {
    /// The run, where there are several.
    pub run: Option<usize>,
    pub label: String,
    pub text: String,
}

impl Run {
    /// The column by which runs line up: the x axis or, in a world, the clock.
    fn timeline_key(&self) -> Option<&str> {
        match (self.outcome.main_plot(), &self.outcome.replay) {
            (Some(plot), Some(replay)) if plot.goes_by_clock() => Some(&replay.clock.0),
            (Some(plot), _) => Some(&plot.x),
            (None, _) => None,
        }
    }

    /// Rises from row to row; empty if the chart has no curve.
    pub fn timeline(&self) -> &[f64] {
        self.timeline_key().map_or(&[], |key| self.outcome.numbers(key))
    }

    /// The real time of a row in a replay.
    pub fn seconds_at(&self, row: usize) -> Option<f64> {
        let (key, factor) = &self.outcome.replay.as_ref()?.clock;
        Some(self.outcome.numbers(key).get(row)? * factor)
    }

    /// The last row that has happened by this time.
    pub fn row_at_seconds(&self, seconds: f64) -> usize {
        let Some(replay) = &self.outcome.replay else { return 0 };
        let (key, factor) = &replay.clock;
        self.outcome
            .numbers(key)
            .partition_point(|it| it * factor <= seconds + 1e-9)
            .saturating_sub(1)
    }
}

impl ChartReport {
    /// The run whose rows the cursor counts.
    pub fn longest(&self) -> &Run {
        let end = |run: &Run| run.timeline().last().copied().unwrap_or_default();
        let shown = self.runs.iter().filter(|run| !run.hidden);
        shown.fold(self.first_shown(), |best, run| if end(run) > end(best) { run } else { best })
    }

    /// A run's row at the cursor, unless it has ended by then.
    pub fn row_beside(&self, run: &Run, cursor: usize) -> Option<usize> {
        let (at, timeline) = (*self.longest().timeline().get(cursor)?, run.timeline());
        let covered = *timeline.first()? - 1e-9..=*timeline.last()? + 1e-9;
        covered.contains(&at).then(|| nearest(timeline, at))
    }

    /// Every column of a single run, or the plotted ones of several.
    pub fn read(&self, cursor: usize) -> Option<Readout> {
        let (longest, shown) = (self.longest(), self.shown());
        longest.timeline().get(cursor)?;
        let key = &longest.outcome.columns[0];
        let mut heading = format!("{} {}", key.label, key.text_in_full(cursor));
        let mut lines = Vec::new();
        if let [(_, only)] = shown[..] {
            for column in &only.outcome.columns[1..] {
                lines.push(ReadoutLine {
                    run: None,
                    label: column.label.to_string(),
                    text: column.text_in_full(cursor),
                });
            }
            return Some(Readout { heading, lines });
        }
        let along = longest.outcome.column(longest.timeline_key()?)?;
        if along.key != key.key {
            heading = format!("{} {}", along.label, with_unit(&along.text(cursor), &along.unit));
        }
        for (index, run) in shown {
            let plot = run.outcome.main_plot()?;
            let cell = |key: &str, row| {
                run.outcome.column(key).map_or(String::new(), |it| it.text_in_full(row))
            };
            let text = match self.row_beside(run, cursor) {
                Some(row) if plot.goes_by_clock() => {
                    format!("{}, {}", cell(&plot.x, row), cell(&plot.y, row))
                }
                Some(row) => cell(&plot.y, row),
                None => "not running".into(),
            };
            lines.push(ReadoutLine { run: Some(index), label: run.label.clone(), text });
        }
        Some(Readout { heading, lines })
    }
}
