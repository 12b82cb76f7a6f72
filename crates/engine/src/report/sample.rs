//! One of the many runs of a sweep or a grid.

use super::MAX_SWEEP_ROWS;
use crate::outcome::{AnswerKind, RunOutcome};
use crate::param::Values;
use crate::{HORIZON, Link, Result};

pub(super) struct Sample {
    /// The chart may refuse these values, and take the others.
    pub outcome: Result<RunOutcome>,
    /// What it cost, in rows.
    pub effort: usize,
}

impl Sample {
    /// Looking ahead has a budget that the `total` samples share. What it does not find within that
    /// is a gap.
    pub fn run(link: &Link, mut values: Values, total: usize) -> Self {
        values.horizon = HORIZON.min(4 * MAX_SWEEP_ROWS / total);
        let mut outcome = link.chart.run(&values);
        let is_cut_short = |it: &&mut RunOutcome| it.reached_horizon && values.horizon < HORIZON;
        for outcome in outcome.iter_mut().filter(is_cut_short) {
            for answer in outcome.answers.iter_mut().filter(|it| it.kind == AnswerKind::Event) {
                answer.is_or(None, 0, "too far off").absence_is_best = false;
            }
        }
        let if_refused = |_| link.chart.most_effort(&values).unwrap_or_default();
        Self { effort: outcome.as_ref().map_or_else(if_refused, RunOutcome::effort), outcome }
    }
}
