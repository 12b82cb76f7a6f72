//! Finishes the runs that take too long for a frame, one after the other.

use super::{Run, Sampler, plot_choice};
use crate::outcome::RunOutcome;
use crate::param::Values;
use crate::{Link, LongRun, Result};

#[derive(Default)]
pub(super) struct LongRuns {
    /// With their indexes.
    runs: Vec<(usize, Box<dyn LongRun>)>,
    done: usize,
}

impl LongRuns {
    /// What a run gives at once. If that is not all, it is taken up.
    pub fn begin(&mut self, link: &Link, index: usize, values: &Values) -> Result<RunOutcome> {
        let Some(run) = link.chart.begin(values)? else { return link.chart.run(values) };
        let outcome = run.outcome();
        self.runs.extend(run.progress().map(|_| (index, run)));
        Ok(outcome)
    }

    pub fn into_sampler(self) -> Option<Box<dyn Sampler>> {
        if self.runs.is_empty() { None } else { Some(Box::new(self)) }
    }
}

impl Sampler for LongRuns {
    fn step(&mut self, link: &Link, runs: &mut [Run]) -> Result<bool> {
        let (index, run) = &mut self.runs[self.done];
        if !run.work()? {
            let outcome = &mut runs[*index].outcome;
            *outcome = run.outcome();
            if let Some(asked) = &link.options.plot {
                plot_choice::apply(asked, outcome)?;
            }
            self.done += 1;
        }
        Ok(self.done < self.runs.len())
    }

    fn progress(&self) -> f64 {
        let current = self.runs.get(self.done).and_then(|(_, run)| run.progress());
        (self.done as f64 + current.unwrap_or_default()) / self.runs.len() as f64
    }
}
