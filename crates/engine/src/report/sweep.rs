//! Any answer against any parameter. The samples are run one at a time, so a page stays alive.

use super::best::Best;
use super::caveats::Caveats;
use super::sample::Sample;
use super::{Run, Sampler};
use crate::link::Sweep;
use crate::number::{digits, round_step, without_float_error};
use crate::outcome::{Answer, AnswerKind, Bar, Bars, Cells, Panel, Plot, RunOutcome};
use crate::param::{Choices, Kind, Param, Value, Values};
use crate::{Error, Link, Result};

pub const MAX_SWEEP_SAMPLES: usize = 10_000;
/// Samples times runs times the rows of a run.
pub const MAX_SWEEP_ROWS: usize = 50_000_000;
const DEFAULT_SAMPLES: f64 = 200.0;
/// How many of a slider's places are tried for the best, where they are not whole numbers.
const MOST_REAL_PLACES: usize = 1000;
const LEFT_OUT: &str =
    "Frame rates at which the run would be over the limit of frames are left out.";

pub(super) struct Sweeper {
    param: usize,
    samples: Vec<Value>,
    /// The slider's places, if the samples skip some. They are tried for the best, and get no row.
    places: Option<Places>,
    /// One for each run.
    bests: Vec<Best>,
    caveats: Vec<Caveats>,
    /// Values tried so far, counted over all runs.
    done: usize,
    total: usize,
    rows_left: usize,
}

/// The multiples of `step`, from `first` times it to `last` times it.
struct Places {
    step: f64,
    first: f64,
    last: f64,
    /// How many of them each run can afford to try.
    tried: usize,
    /// For each run, the multiple that those start at.
    starts: Vec<f64>,
}

impl Places {
    fn between(samples: &[Value], param: &Param, sweep: &Sweep, values: &Values) -> Option<Self> {
        let [min, max, step] = param.slider_at(values)?;
        let (from, to) = match sweep.range[..] {
            [] => (min, max),
            [from, to] => (from, to),
            // A step of the user's own says which values count.
            _ => return None,
        };
        let (first, last) = ((from / step - 1e-9).ceil(), (to / step + 1e-9).floor());
        let tried = (last - first + 1.0) as usize;
        (tried > samples.len()).then_some(Self { step, first, last, tried, starts: Vec::new() })
    }

    /// Where not all can be tried, those around the best sample are.
    fn start_around(&self, best: Option<f64>) -> f64 {
        let centre = best.map_or(self.first, |best| (best / self.step).round());
        let latest = self.last + 1.0 - self.tried as f64;
        (centre - (self.tried / 2) as f64).min(latest).max(self.first)
    }
}

/// Without a step in `range`, there are at most `usual`.
pub(super) fn samples(
    param: &Param,
    range: &[f64],
    values: &Values,
    usual: f64,
) -> Result<Vec<Value>> {
    let (number, [min, max, slider_step]) = match (&param.kind, param.slider_at(values)) {
        (Kind::Number(number), Some(slider)) => (number, slider),
        (Kind::Choice(choices), _) => return Ok(choices.values()),
        _ => return Ok(Vec::new()),
    };
    let (from, to) = (*range.first().unwrap_or(&min), *range.get(1).unwrap_or(&max));
    // A range of the user's own may be much narrower than the slider's step.
    let finest = if number.whole || range.is_empty() { slider_step } else { 1e-9 };
    let fitting = round_step((to - from) / (usual - 1.0)).max(finest);
    let step = *range.get(2).unwrap_or(&fitting);
    let count = ((to - from) / step + 1e-9).floor() + 1.0;
    if count > MAX_SWEEP_SAMPLES as f64 {
        let why = format!(
            "has {} samples; the limit is {MAX_SWEEP_SAMPLES}. Use a larger step.",
            digits(count)
        );
        return Err(Error::param("sweep", &why));
    }
    let sample =
        |index: u32| Value::Number(without_float_error(from + f64::from(index) * step).min(to));
    Ok((0..count as u32).map(sample).collect())
}

pub(super) fn too_much_work() -> Error {
    let why = format!(
        "needs more than {} million rows (samples × runs × rows). Use fewer samples or shorter runs.",
        MAX_SWEEP_ROWS / 1_000_000
    );
    Error::param("sweep", &why)
}

/// A sweep's own key for a column or an answer, which a user's answer may already have.
fn free_key(key: &str, own: &RunOutcome) -> String {
    if own.answer(key).is_some() { format!("sweep-{key}") } else { key.into() }
}

/// What takes the place of a run's `own` outcome: a table with only its key column so far.
pub(super) fn table_of(param: &Param, samples: &[Value], own: &RunOutcome) -> RunOutcome {
    let mut table = RunOutcome {
        // The others come from the samples.
        notes: own.notes.iter().filter(|note| note.topic.is_none()).cloned().collect(),
        color: own.color,
        resolved: own.resolved.clone(),
        ..RunOutcome::default()
    };
    let (name, label) = (free_key(param.name, own), param.label.to_string());
    let Kind::Choice(choices) = param.kind else {
        let numbers = samples.iter().filter_map(Value::number).collect();
        table.add_numbers(name, label, param.unit().to_string(), numbers);
        return table;
    };
    let column =
        table.add_words(name, label, samples.iter().map(|it| it.to_string().into()).collect());
    column.names =
        choices.all().iter().map(|it| (it.label.to_string().into(), "".into())).collect();
    column.names_articles = matches!(choices, Choices::From(_));
    table
}

/// A table with a row for each sample and an empty column for each numeric answer.
fn empty_table(param: &Param, samples: &[Value], own: &RunOutcome) -> RunOutcome {
    let mut table = table_of(param, samples, own);
    let (name, unit) = (table.columns[0].key.clone(), param.unit().to_string());
    for answer in own.answers.iter().filter(|answer| answer.numeric) {
        let (key, label, unit) = (answer.key.clone(), answer.label.clone(), answer.unit.clone());
        let column = table.add_numbers(key, label, unit, vec![f64::NAN; samples.len()]);
        column.within_run = answer.kind == AnswerKind::WithinRun;
        column.decimals = answer.value.map(|_| answer.decimals);
    }
    let first_answer = table.columns.get(1).map(|column| column.key.clone()).unwrap_or_default();
    table.panels.push(if param.as_number().is_some() {
        Panel::Plot(Plot { floats: true, ..Plot::new(name, first_answer) })
    } else {
        let bar = |(row, sample)| Bar { row, name: param.describe(sample), note: String::new() };
        let bars = samples.iter().enumerate().map(bar).collect();
        Panel::Bars(Bars { value: first_answer, bars, ..Bars::default() })
    });
    let label = if own.answers.iter().any(|it| it.has_no_best) { "Highest at" } else { "Best at" };
    table.add_answer(AnswerKind::Constant, free_key("best", own), label, unit).names("…");
    // These will be the best value's answers.
    for answer in &own.answers {
        let waiting =
            Answer { value: None, text: "…".into(), detail: String::new(), ..answer.clone() };
        table.answers.push(waiting);
    }
    table
}

/// What the samples will cost one run, in the rows that the link itself asks for.
fn estimate(link: &Link, run: usize, param: usize, samples: &[Value], own: &RunOutcome) -> f64 {
    /// To try a heavier run twice more would delay a refusal.
    const MOST_TO_TRY: usize = 1_000_000;
    if own.effort() > MOST_TO_TRY {
        return own.effort() as f64 * samples.len() as f64;
    }
    // The swept parameter may itself set the length, so try both ends of it.
    let effort = |sample: &Value| {
        let mut written = link.written(run);
        written[param] = Some(sample.clone());
        let values = Values::new(&link.chart, &written).for_rows_only();
        let tried = || link.chart.run(&values).map_or(own.effort(), |it| it.effort());
        link.chart.most_effort(&values).unwrap_or_else(tried)
    };
    (effort(&samples[0]) + effort(&samples[samples.len() - 1])) as f64 / 2.0 * samples.len() as f64
}

impl Sweeper {
    /// Puts an empty table in place of each run's own.
    pub fn begin(link: &Link, sweep: &Sweep, runs: &mut [Run]) -> Result<Self> {
        let param = &link.chart.param(sweep.param);
        let samples = samples(param, &sweep.range, &runs[0].values, DEFAULT_SAMPLES)?;
        let (mut bests, mut rows) = (Vec::new(), 0.0);
        for (index, run) in runs.iter_mut().enumerate() {
            rows += estimate(link, index, sweep.param, &samples, &run.outcome);
            if rows > MAX_SWEEP_ROWS as f64 {
                return Err(too_much_work());
            }
            let table = empty_table(param, &samples, &run.outcome);
            bests.push(Best::new(std::mem::replace(&mut run.outcome, table).answers));
        }
        let mut places = Places::between(&samples, param, sweep, &runs[0].values);
        if let Some(places) = &mut places {
            let whole = param.as_number().is_some_and(|number| number.whole);
            let affordable = (MAX_SWEEP_ROWS as f64 / rows * samples.len() as f64) as usize;
            let most = affordable.min(if whole { MAX_SWEEP_SAMPLES } else { MOST_REAL_PLACES });
            if whole && places.tried > most {
                let why = format!(
                    "Of the values between samples, at most {most} around the best were tried."
                );
                runs[0].outcome.add_note(why);
            }
            places.tried = places.tried.min(most);
        }
        let total = (samples.len() + places.as_ref().map_or(0, |it| it.tried)) * runs.len();
        // The estimate can be low, so there is a backstop. A frame rate has none: the limit counts
        // the link's own frames, which the estimate knows, and equal times may take more.
        let is_rate = |it: Param| it.as_number().and_then(|it| it.frames_at) == Some(param.name);
        let rows_left =
            if link.chart.params().any(is_rate) { usize::MAX } else { 2 * MAX_SWEEP_ROWS };
        let caveats = vec![Caveats::default(); runs.len()];
        Ok(Self { param: sweep.param, samples, places, bests, caveats, done: 0, total, rows_left })
    }

    /// The value that a run tries in its nth turn.
    fn value(&mut self, run: usize, turn: usize) -> Value {
        match (&mut self.places, turn.checked_sub(self.samples.len())) {
            (Some(places), Some(place)) => {
                if place == 0 {
                    places.starts.push(places.start_around(self.bests[run].number()));
                }
                Value::Number(without_float_error(
                    (places.starts[run] + place as f64) * places.step,
                ))
            }
            _ => self.samples[turn].clone(),
        }
    }
}

impl Sampler for Sweeper {
    fn progress(&self) -> f64 {
        self.done as f64 / self.total as f64
    }

    /// Tries one value on one run.
    fn step(&mut self, link: &Link, runs: &mut [Run]) -> Result<bool> {
        let (turn, run) = (self.done / runs.len(), self.done % runs.len());
        let value = self.value(run, turn);
        let (values, table) =
            (link.values_with(run, &[(self.param, value.clone())]), &mut runs[run].outcome);
        if values.is_none() && table.notes.iter().all(|note| note.text != LEFT_OUT) {
            table.add_note(LEFT_OUT.into());
        }
        let tried = values.map(|values| Sample::run(link, values, self.total));
        if let Some(sample) = tried.as_ref().filter(|_| turn < self.samples.len()) {
            self.rows_left = self.rows_left.checked_sub(sample.effort).ok_or_else(too_much_work)?;
            let name = || link.chart.param(self.param).describe(&value);
            self.caveats[run].see(&sample.outcome, &name);
        }
        let outcome = tried.and_then(|sample| sample.outcome.ok());
        if let Some(outcome) = outcome.as_ref().filter(|_| turn < self.samples.len()) {
            for column in &mut table.columns[1..] {
                let answer = outcome.answer(&column.key);
                column.within_run |= answer.is_some_and(|it| it.kind == AnswerKind::WithinRun);
                if let Cells::Numbers(cells) = &mut column.cells {
                    cells[turn] = answer.and_then(|it| it.value).unwrap_or(f64::NAN);
                }
            }
        }
        self.bests[run].see(&value, outcome, table.panels[0].column());
        self.done += 1;
        if self.done == self.total {
            for ((best, caveats), run) in self.bests.drain(..).zip(&self.caveats).zip(runs) {
                best.tell(run, (self.param, &link.chart.param(self.param)), &self.samples);
                caveats.tell(&mut run.outcome);
            }
        }
        Ok(self.done < self.total)
    }
}
