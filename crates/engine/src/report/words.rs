//! A report in words: for captions, and for readers who cannot see the picture.

use super::{ChartReport, Overtake};
use crate::number::readable;
use crate::outcome::{AnswerKind, Panel, RunOutcome};
use crate::series::{highest, lowest};
use crate::wording::with_unit;

impl ChartReport {
    /// The main values that all runs share, and any other that the link gives.
    pub fn settings(&self) -> Vec<String> {
        self.settings_but(&|_| false)
    }

    /// The same without the parameters at some indexes.
    pub(crate) fn settings_but(&self, is_left_out: &dyn Fn(usize) -> bool) -> Vec<String> {
        let options = &self.link.options;
        let (chart, first) = (&self.link.chart, &self.runs[0].values);
        let mut settings = Vec::new();
        for (index, (param, value)) in chart.params().zip(first.all()).enumerate() {
            let given = self.link.runs[0].given[index].is_some()
                && param.fixed_default().as_ref() != Some(value);
            let main = chart.is_main(index) && param.applies.is_none_or(|applies| applies(first));
            let swept = options.sweep.iter().chain(&options.across).any(|it| it.param == index);
            // A default that follows from other values changes from sample to sample.
            let follows = options.sweep.is_some() && !given && param.fixed_default().is_none();
            let shared = self.runs.iter().all(|run| run.values.all()[index] == *value);
            if (given || (main && param.is_worth_saying(value)))
                && shared
                && !swept
                && !param.is_document
                && !is_left_out(index)
            {
                settings.push(match follows {
                    true => format!("default {}", param.label),
                    false => param.describe(value),
                });
            }
        }
        settings
    }

    /// The shown runs' notes, each once.
    pub fn notes(&self) -> Vec<&str> {
        self.notes_of(false)
    }

    /// A table also has the hidden runs.
    pub fn table_notes(&self) -> Vec<&str> {
        self.notes_of(true)
    }

    fn notes_of(&self, hidden_too: bool) -> Vec<&str> {
        let mut notes = Vec::new();
        let runs = self.runs.iter().filter(|run| hidden_too || !run.hidden);
        for note in runs.flat_map(|run| &run.outcome.notes) {
            if !notes.contains(&note.text.as_str()) {
                notes.push(&note.text);
            }
        }
        notes
    }

    pub fn credit(&self) -> String {
        format!("Made with Tickplot. {}", self.link.chart.credit()).trim_end().into()
    }

    /// A line for each shown run, with its answers.
    pub fn answers_in_words(&self) -> Vec<String> {
        let line = |(_, run): &(usize, &super::Run)| {
            let headlines = self.shown_answers().into_iter().map(|at| &run.outcome.answers[at]);
            let answers: Vec<String> =
                headlines.map(|it| format!("{}: {}", it.label_in_full(), it.in_full())).collect();
            let name =
                if self.runs.len() > 1 { format!("{} — ", run.label) } else { String::new() };
            name + &answers.join(" · ")
        };
        self.shown().iter().map(line).collect()
    }

    /// The label of an answer that stands over all runs' values of it.
    pub fn answer_label(&self, index: usize) -> String {
        let mut answers = self.runs.iter().map(|run| &run.outcome.answers[index]);
        let first = &self.runs[0].outcome.answers[index];
        answers.find(|it| it.kind == AnswerKind::WithinRun).unwrap_or(first).label_in_full()
    }

    pub fn overtake_in_words(&self, overtake: &Overtake, with_names: bool) -> String {
        let leader = &self.runs[overtake.leader];
        let key = &leader.outcome.columns[0];
        let passed = &self.runs[overtake.passed].label;
        let who = if with_names {
            format!("{} overtakes {passed}", leader.label)
        } else {
            "overtakes".into()
        };
        let when = with_unit(&key.text(overtake.row), &key.unit);
        format!("{who} at {} {when}", key.label.to_ascii_lowercase())
    }

    /// What the picture shows.
    pub fn summary(&self) -> String {
        let mut text = String::new();
        for (_, run) in self.shown() {
            if self.runs.len() > 1 {
                text += &format!("{}: ", run.label);
            }
            text += &panel_in_words(&run.outcome).unwrap_or_else(|| "No values. ".into());
        }
        for overtake in &self.overtakes {
            text += &format!("{}. ", self.overtake_in_words(overtake, true));
        }
        text.trim_end().into()
    }
}

fn panel_in_words(outcome: &RunOutcome) -> Option<String> {
    Some(match &outcome.panels[0] {
        Panel::Plot(plot) => {
            let (x, y) = (outcome.column(&plot.x)?, outcome.column(&plot.y)?);
            let ((factor, unit), ys) = (y.shown_in(), y.numbers());
            let [low, high] = [lowest(ys)?, highest(ys)?].map(|row| readable(ys[row] * factor));
            let marks = plot.marks.iter().filter(|mark| !mark.label.is_empty()).take(6);
            let marks: String = marks.map(|mark| format!(" Marked: {}.", mark.label)).collect();
            format!(
                "{} against {}, between {low} and {}.{marks} ",
                y.label,
                x.label,
                with_unit(&high, unit)
            )
        }
        Panel::Bars(bars) => {
            let column = outcome.column(&bars.value)?;
            let first = bars
                .bars
                .iter()
                .take(5)
                .map(|bar| format!("{} {}", bar.name, column.text_in_full(bar.row)));
            format!(
                "{} bars of {}, starting with {}. ",
                bars.bars.len(),
                column.label,
                first.collect::<Vec<_>>().join(", ")
            )
        }
        Panel::Grid(grid) => {
            format!("A grid of {} rows: {}. ", grid.rows.len(), grid.headings.join(", "))
        }
    })
}
