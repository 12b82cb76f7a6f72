//! A link that has been run: each run's outcome, and what follows from seeing them together.

mod across;
mod best;
mod caveats;
mod compare;
mod cursor;
mod long_runs;
mod measurements;
mod plot_choice;
mod residuals;
mod sample;
mod sheet;
mod sweep;
mod words;

pub use compare::Overtake;
pub use cursor::{Readout, ReadoutLine};
pub use measurements::Measurements;
pub use residuals::{Comparison, Curve, rms};
pub use sheet::{Sheet, SheetCell, SheetColumn, SheetRows, SheetStyle};
pub use sweep::{MAX_SWEEP_ROWS, MAX_SWEEP_SAMPLES};

use crate::color::Color;
use crate::number::without_float_error;
use crate::outcome::{Answer, Panel, RunOutcome};
use crate::param::Values;
use crate::wording::not_one_of;
use crate::{Error, Link, MAX_ROWS, Result, Work};
use across::Crosser;
use long_runs::LongRuns;
use sweep::Sweeper;

/// All of a link's runs, and what follows from seeing them together.
pub struct ChartReport {
    pub link: Link,
    pub runs: Vec<Run>,
    pub overtakes: Vec<Overtake>,
    /// The indexes of the answers and of the columns that the link names.
    pub chosen_answers: Option<Vec<usize>>,
    pub chosen_columns: Option<Vec<usize>>,
    sampler: Option<Box<dyn Sampler>>,
    extras: Option<&'static Extras>,
}

/// Runs a chart many times over, in steps.
trait Sampler: Send + Sync {
    /// Returns whether there is more to do.
    fn step(&mut self, link: &Link, runs: &mut [Run]) -> Result<bool>;
    fn progress(&self) -> f64;
}

/// What a link that is not [plain](Link::is_plain) needs. A module that never names it is spared it.
struct Extras {
    run: fn(&mut LongRuns, &Link, usize, &Values) -> Result<RunOutcome>,
    begin: Begin,
    measure: fn(&Link, &mut Run),
}
type Begin = fn(&Link, &mut [Run], LongRuns) -> Result<Option<Box<dyn Sampler>>>;

fn begin_sampling(
    link: &Link,
    runs: &mut [Run],
    long_runs: LongRuns,
) -> Result<Option<Box<dyn Sampler>>> {
    Ok(Some(match (&link.options.sweep, &link.options.across) {
        (None, None) => return Ok(long_runs.into_sampler()),
        (None, Some(_)) => return Err(Error::param("across", "needs a sweep, for its rows.")),
        (Some(_), _) if !runs[0].outcome.answers.iter().any(|answer| answer.numeric) => {
            return Err(Error::param("sweep", "plots an answer, and this chart has none."));
        }
        (Some(sweep), None) => Box::new(Sweeper::begin(link, sweep, runs)?),
        (Some(down), Some(across)) => Box::new(Crosser::begin(link, [down, across], runs)?),
    }))
}

/// Where each of the keys that a parameter asks for stands among `keys`.
pub(crate) fn find_keys(name: &str, asked: &[String], keys: &[&str]) -> Result<Vec<usize>> {
    let mut found = Vec::new();
    for key in asked {
        let index = keys.iter().position(|known| known.eq_ignore_ascii_case(key.trim()));
        found.push(index.ok_or_else(|| Error::param(name, &not_one_of(key, keys)))?);
    }
    Ok(found)
}

pub struct Run {
    pub label: String,
    pub hidden: bool,
    pub color: Color,
    pub values: Values,
    pub outcome: RunOutcome,
    /// The link's points beside this run.
    pub measurements: Measurements,
}

impl ChartReport {
    /// Runs a link. A sweep or a long run is only begun: the rest is [`Work`].
    pub fn start(link: Link) -> Result<Self> {
        Self::start_with(
            link,
            Some(&Extras {
                run: LongRuns::begin,
                begin: begin_sampling,
                measure: measurements::measure,
            }),
        )
    }

    /// Runs a link that is [plain](Link::is_plain).
    pub fn start_plain(link: Link) -> Result<Self> {
        Self::start_with(link, None)
    }

    /// The same, but a long run is only begun.
    pub fn start_stepping(link: Link) -> Result<Self> {
        let extras = &Extras {
            run: LongRuns::begin,
            begin: |_, _, long_runs| Ok(long_runs.into_sampler()),
            measure: |_, _| (),
        };
        Self::start_with(link, Some(extras))
    }

    fn start_with(mut link: Link, extras: Option<&'static Extras>) -> Result<Self> {
        let all_values: Vec<Values> = (0..link.runs.len()).map(|run| link.values(run)).collect();
        link.chart.check_work(&all_values)?;
        let (mut runs, mut long_runs) = (Vec::new(), LongRuns::default());
        for (index, (spec, values)) in link.runs.iter().zip(all_values).enumerate() {
            let outcome = match extras {
                Some(extras) => (extras.run)(&mut long_runs, &link, index, &values),
                None => link.chart.run(&values),
            };
            let mut outcome = outcome.map_err(|error| error.in_run(index))?;
            outcome.drop_marks_past_the_end();
            if link.is_cut_short(index) {
                outcome.add_note(format!("The first run's time takes over {MAX_ROWS} frames at this rate, so this run is shorter."));
            }
            runs.push(Run {
                label: String::new(),
                hidden: spec.hidden == Some(true),
                color: Color::Blue,
                values,
                outcome,
                measurements: Measurements::default(),
            });
        }
        compare::name_runs(&link, &mut runs);
        compare::color_runs(&link, &mut runs);
        compare::share_columns(&mut runs);
        let sampler =
            extras.map_or(Ok(None), |extras| (extras.begin)(&link, &mut runs, long_runs))?;
        for run in &mut runs {
            if let (Some(asked), None) = (&mut link.options.plot, &link.options.across) {
                *asked = plot_choice::apply(asked, &mut run.outcome)?.into_owned();
            }
        }
        let mut report = Self {
            link,
            runs,
            overtakes: Vec::new(),
            chosen_answers: None,
            chosen_columns: None,
            sampler,
            extras,
        };
        report.check_options()?;
        if report.sampler.is_none() {
            report.finish();
        }
        Ok(report)
    }

    /// The caption, or the chart's question.
    pub fn title(&self) -> &str {
        self.link.options.title.as_deref().unwrap_or(self.link.chart.title())
    }

    /// The runs that are not hidden, with their indexes.
    pub fn shown(&self) -> Vec<(usize, &Run)> {
        self.runs.iter().enumerate().filter(|(_, run)| !run.hidden).collect()
    }

    /// The run whose panels, world and units the picture takes.
    pub fn first_shown(&self) -> &Run {
        self.runs.iter().find(|run| !run.hidden).unwrap_or(&self.runs[0])
    }

    pub fn shown_or_first(&self, run: usize) -> &Run {
        self.runs.get(run).filter(|run| !run.hidden).unwrap_or(self.first_shown())
    }

    /// The indexes of the answers to show: the link's, or else those that some run puts first.
    pub fn shown_answers(&self) -> Vec<usize> {
        let is_headline =
            |index: &usize| self.runs.iter().any(|run| run.outcome.answers[*index].headline);
        let headlines = || (0..self.runs[0].outcome.answers.len()).filter(is_headline).collect();
        self.chosen_answers.clone().unwrap_or_else(headlines)
    }

    /// The range of x to show, unless it misses every run.
    pub fn zoom(&self) -> Option<[f64; 2]> {
        self.link.options.zoom.filter(|[from, to]| {
            self.runs.iter().any(|Run { outcome, .. }| match &outcome.panels[0] {
                _ if outcome.course().is_some() => true,
                Panel::Plot(plot) => {
                    let xs = outcome.numbers(&plot.x);
                    xs.iter().any(|x| x <= to) && xs.iter().any(|x| x >= from)
                }
                Panel::Bars(bars) => from.ceil().max(1.0) <= to.min(bars.bars.len() as f64),
                Panel::Grid(_) => false,
            })
        })
    }

    /// A value for the chart's length that shows an answer's event, if the rows end before it.
    pub fn length_to_show(&self, run: &Run, answer: &Answer) -> Option<f64> {
        let unseen = run.outcome.rows()..=MAX_ROWS as usize;
        let row =
            answer.row.filter(|row| unseen.contains(row) && self.link.options.sweep.is_none())?;
        // A length's step is one row. A tenth more shows what follows the event.
        let rows = (row + row / 10).min(*unseen.end());
        Some(without_float_error(rows as f64 * self.link.chart.length()?.as_number()?.step))
    }

    /// What the reader should know about the chart as a whole.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.runs.iter().all(|run| run.hidden) {
            remarks.push("Every run is hidden.".into());
        }
        if self.link.options.zoom.is_some() && self.zoom().is_none() {
            remarks.push("The zoom lies outside the chart, so all of it is shown.".into());
        }
        remarks.extend(self.first_shown().measurements.remark());
        remarks
    }

    fn check_options(&mut self) -> Result<()> {
        let (options, outcome) = (&self.link.options, &self.runs[0].outcome);
        if !options.points().is_empty() && outcome.main_plot().is_none() {
            return Err(Error::param("measured", "needs a curve, and this chart has none."));
        }
        if let Some(asked) = &options.display.answers {
            let keys: Vec<&str> = outcome.answers.iter().map(|it| &*it.key).collect();
            self.chosen_answers = Some(find_keys("answers", asked, &keys)?);
        }
        if let Some(asked) = &options.display.columns {
            let keys: Vec<&str> = outcome.columns.iter().map(|it| &*it.key).collect();
            self.chosen_columns = Some(find_keys("columns", asked, &keys)?);
        }
        Ok(())
    }

    fn finish(&mut self) {
        self.overtakes = compare::overtakes(&self.link.chart, &self.shown());
        if let Some(extras) = self.extras {
            self.runs.iter_mut().for_each(|run| (extras.measure)(&self.link, run));
        }
    }
}

impl Work for ChartReport {
    fn work(&mut self) -> Result<bool> {
        let Some(sampler) = &mut self.sampler else { return Ok(false) };
        let goes_on = sampler.step(&self.link, &mut self.runs)?;
        if !goes_on {
            self.sampler = None;
            self.finish();
        }
        Ok(goes_on)
    }

    fn progress(&self) -> Option<f64> {
        Some(self.sampler.as_ref()?.progress())
    }
}

/// Runs one set of values, with the link's choice of column as the main plot.
pub(crate) fn plotted(link: &Link, values: &Values) -> Result<RunOutcome> {
    let mut outcome = link.chart.run(values)?;
    if let Some(asked) = &link.options.plot {
        plot_choice::apply(asked, &mut outcome)?;
    }
    Ok(outcome)
}
