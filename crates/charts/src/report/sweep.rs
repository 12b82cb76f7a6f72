//! Any answer against any parameter. The samples are run one at a time, so a page stays alive.

use super::Run;
use crate::link::Sweep;
use crate::number::{dusted, highest, lowest, round_step, with_unit};
use crate::outcome::{Answer, Bar, Bars, Cells, Outcome, Panel, Plot};
use crate::param::{Kind, Param, Value, Values};
use crate::{Error, Link, Result};

pub const MAX_SWEEP_SAMPLES: usize = 10_000;
/// Samples times runs times the rows of a run.
pub const MAX_SWEEP_ROWS: usize = 50_000_000;
const DEFAULT_SAMPLES: f64 = 200.0;

pub(super) struct Sweeper {
    param: usize,
    samples: Vec<Value>,
    /// Samples done so far, counted over all runs.
    done: usize,
    total: usize,
    rows_spent: usize,
}

fn samples(param: &Param, range: &[f64], values: &Values) -> Result<Vec<Value>> {
    let number = match &param.kind {
        Kind::Number(number) => number,
        Kind::Choice(choices) => return Ok(choices.keys().into_iter().map(Value::Word).collect()),
        _ => return Ok(Vec::new()),
    };
    let [min, max, slider_step] = number.slider_at(values);
    let (from, to) = (*range.first().unwrap_or(&min), *range.get(1).unwrap_or(&max));
    // A range of the user's own may be much narrower than the slider's step.
    let finest = if number.whole || range.is_empty() { slider_step } else { 1e-9 };
    let fitting = round_step((to - from) / (DEFAULT_SAMPLES - 1.0)).max(finest);
    let step = *range.get(2).unwrap_or(&fitting);
    let count = ((to - from) / step + 1e-9).floor() + 1.0;
    if count > MAX_SWEEP_SAMPLES as f64 {
        let why =
            format!("has {count} samples; the limit is {MAX_SWEEP_SAMPLES}. Use a larger step.");
        return Err(Error::param("sweep", &why));
    }
    let sample = |index: u32| Value::Number(dusted(from + f64::from(index) * step).min(to));
    Ok((0..count as u32).map(sample).collect())
}

fn too_much_work() -> Error {
    let why = format!(
        "needs more than {} million rows (samples × runs × rows). Use fewer samples or shorter runs.",
        MAX_SWEEP_ROWS / 1_000_000
    );
    Error::param("sweep", &why)
}

/// A table with a row for each sample and an empty column for each numeric answer.
fn empty_table(param: &Param, samples: &[Value], own: Outcome) -> Outcome {
    let mut table = Outcome { notes: own.notes, resolved: own.resolved, ..Outcome::default() };
    let unit = param.as_number().map_or("", |number| number.unit);
    if param.as_number().is_some() {
        table.add_numbers(
            param.name,
            param.label,
            unit,
            samples.iter().filter_map(Value::number).collect(),
        );
    } else {
        table.add_words(
            param.name,
            param.label,
            samples.iter().map(|it| it.to_string().into()).collect(),
        );
    }
    for answer in own.answers.iter().filter(|answer| answer.numeric) {
        table.add_numbers(answer.key, answer.label, answer.unit, vec![f64::NAN; samples.len()]);
    }
    let first_answer = table.columns.get(1).map_or("", |column| column.key);
    table.panels.push(if param.as_number().is_some() {
        Panel::Plot(Plot { floats: true, ..Plot::new(param.name, first_answer) })
    } else {
        let bar = |(row, sample)| Bar { row, name: param.describe(sample), note: String::new() };
        let bars = samples.iter().enumerate().map(bar).collect();
        Panel::Bars(Bars { value: first_answer, bars, ..Bars::default() })
    });
    table.answers = own.answers;
    table.answers.insert(0, Answer::new("best", "Best at", unit));
    table.answers[0].names("…");
    table
}

impl Sweeper {
    /// Puts an empty table in place of each run's own.
    pub fn begin(link: &Link, runs: &mut [Run]) -> Result<Option<Self>> {
        let Some(Sweep { param, range }) = &link.options.sweep else { return Ok(None) };
        let samples = samples(link.chart.params[*param], range, &runs[0].values)?;
        let total = samples.len() * runs.len();
        let sweeper = Self { param: *param, samples, done: 0, total, rows_spent: 0 };
        let (count, mut estimate) = (sweeper.samples.len(), 0.0);
        for (index, run) in runs.iter_mut().enumerate() {
            let own = std::mem::take(&mut run.outcome);
            // The swept parameter may itself set the length, so try both ends of it.
            let effort =
                |sample| sweeper.run(link, index, sample).map_or(own.effort(), |it| it.effort());
            estimate += (effort(0) + effort(count - 1)) as f64 / 2.0 * count as f64;
            if estimate > MAX_SWEEP_ROWS as f64 {
                return Err(too_much_work());
            }
            run.outcome = empty_table(link.chart.params[*param], &sweeper.samples, own);
        }
        Ok(Some(sweeper))
    }

    fn run(&self, link: &Link, run: usize, sample: usize) -> Result<Outcome> {
        link.run_with(run, self.param, self.samples[sample].clone())
    }

    pub fn progress(&self) -> f64 {
        self.done as f64 / self.total as f64
    }

    /// Returns whether there is more to do. A sample that the chart refuses leaves a gap.
    pub fn step(&mut self, link: &Link, runs: &mut [Run]) -> Result<bool> {
        let (sample, run) = (self.done / runs.len(), self.done % runs.len());
        if let Ok(outcome) = self.run(link, run, sample) {
            self.rows_spent += outcome.effort();
            for column in &mut runs[run].outcome.columns[1..] {
                let value = outcome.answer(column.key).and_then(|answer| answer.value);
                if let (Cells::Numbers(cells), Some(value)) = (&mut column.cells, value) {
                    cells[sample] = value;
                }
            }
        }
        // The estimate can be low; this is the backstop.
        if self.rows_spent > 2 * MAX_SWEEP_ROWS {
            return Err(too_much_work());
        }
        self.done += 1;
        if self.done == self.total {
            for (index, run) in runs.iter_mut().enumerate() {
                let best = self.mark_best(link.chart.params[self.param], &mut run.outcome);
                // The best sample may be one that the game does not allow.
                for note in best
                    .and_then(|best| self.run(link, index, best).ok())
                    .into_iter()
                    .flat_map(|it| it.notes)
                {
                    if run.outcome.notes.iter().all(|own| own.text != note.text) {
                        run.outcome.add_note(format!("At the best value: {}", note.text));
                    }
                }
            }
        }
        Ok(self.done < self.total)
    }

    /// Returns the best sample.
    fn mark_best(&self, param: &Param, table: &mut Outcome) -> Option<usize> {
        let key = table.panels[0].column();
        let mut answer = table.answer(key)?.clone();
        let values = table.numbers(key);
        let Some(row) = (if answer.lower_is_better { lowest(values) } else { highest(values) })
        else {
            table.answers[0].names("nowhere");
            table.add_note(format!("{} has no value anywhere in this sweep.", answer.label));
            return None;
        };
        let reached = answer.is(values[row], answer.decimals).in_full();
        let (sample, best) = (&self.samples[row], &mut table.answers[0]);
        (best.value, best.decimals) = (sample.number(), 2);
        best.text = if best.value.is_some() { sample.to_string() } else { param.describe(sample) };
        best.detail = format!("{} {reached}", answer.label);
        let label = format!("best: {reached} at {}", with_unit(&best.text, best.unit));
        match &mut table.panels[0] {
            Panel::Plot(plot) => plot.mark(row, label),
            Panel::Bars(bars) => bars.bars[row].note = "best".into(),
            Panel::Grid(_) => {}
        }
        Some(row)
    }
}
