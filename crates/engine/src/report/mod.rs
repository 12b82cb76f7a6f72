//! A link that has been run: each run's outcome, and what follows from seeing them together.

mod best;
mod compare;
mod cursor;
mod measurements;
mod plot_choice;
mod residuals;
mod sweep;
mod words;

pub use compare::Overtake;
pub use cursor::{Readout, ReadoutLine};
pub use measurements::Measurements;
pub use residuals::{Comparison, Curve, rms};
pub use sweep::{MAX_SWEEP_ROWS, MAX_SWEEP_SAMPLES};

use crate::number::without_float_error;
use crate::outcome::{Answer, Panel, RunOutcome};
use crate::param::Values;
use crate::{Error, Link, MAX_ROWS, Result, Work};
use sweep::Sweeper;

/// All of a link's runs, and what follows from seeing them together.
pub struct ChartReport {
    pub link: Link,
    pub runs: Vec<Run>,
    pub overtakes: Vec<Overtake>,
    sweeper: Option<Sweeper>,
}

pub struct Run {
    pub label: String,
    pub hidden: bool,
    pub values: Values,
    pub outcome: RunOutcome,
    /// The link's points beside this run.
    pub measurements: Measurements,
}

impl ChartReport {
    /// Runs a link. A sweep is only begun: the rest is [`Work`].
    pub fn start(mut link: Link) -> Result<Self> {
        let mut runs = Vec::new();
        for (index, spec) in link.runs.iter().enumerate() {
            let values = link.values(index);
            let mut outcome = link.chart.run(&values).map_err(|error| error.in_run(index))?;
            outcome.drop_marks_past_the_end();
            if link.is_cut_short(index) {
                outcome.add_note(format!("The first run's time takes over {MAX_ROWS} frames at this rate, so this run is shorter."));
            }
            runs.push(Run {
                label: String::new(),
                hidden: spec.hidden == Some(true),
                values,
                outcome,
                measurements: Measurements::default(),
            });
        }
        compare::name_runs(&link, &mut runs);
        let sweeper = Sweeper::begin(&link, &mut runs)?;
        for run in &mut runs {
            if let Some(asked) = &mut link.options.plot {
                *asked = plot_choice::apply(asked, &mut run.outcome)?.into_owned();
            }
            run.measurements = Measurements::place(&link.options, &run.outcome);
        }
        let mut report = Self { link, runs, overtakes: Vec::new(), sweeper };
        report.check_options()?;
        if report.sweeper.is_none() {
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

    /// The range of x to show, unless it misses every run.
    pub fn zoom(&self) -> Option<[f64; 2]> {
        self.link.options.zoom.filter(|[from, to]| {
            self.runs.iter().any(|Run { outcome, .. }| match &outcome.panels[0] {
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

    fn check_options(&self) -> Result<()> {
        let (options, outcome) = (&self.link.options, &self.runs[0].outcome);
        if !options.points().is_empty() && outcome.main_plot().is_none() {
            return Err(Error::param("measured", "needs a curve, and this chart has none."));
        }
        Ok(())
    }

    fn finish(&mut self) {
        self.overtakes = compare::overtakes(&self.link.chart, &self.shown());
        for run in &mut self.runs {
            run.measurements.compare(&run.outcome);
        }
    }
}

impl Work for ChartReport {
    fn work(&mut self) -> Result<bool> {
        let Some(sweeper) = &mut self.sweeper else { return Ok(false) };
        if !sweeper.step(&self.link, &mut self.runs)? {
            self.sweeper = None;
            self.finish();
        }
        Ok(self.sweeper.is_some())
    }

    fn progress(&self) -> Option<f64> {
        self.sweeper.as_ref().map(Sweeper::progress)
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
