//! Follows a run past its last row, so that an answer about an event does not depend on the length.

use super::RunOutcome;
use crate::param::Values;

/// The first greatest of the values that it has seen.
#[derive(Clone, Copy)]
pub struct Peak {
    pub row: usize,
    pub value: f64,
}

impl Peak {
    pub const NONE: Self = Self { row: 0, value: f64::NEG_INFINITY };

    pub fn see(&mut self, row: usize, value: f64) {
        if value > self.value {
            *self = Self { row, value };
        }
    }
}

/// Notes the first row in which something holds.
pub fn note_first(first: &mut Option<usize>, row: usize, holds: bool) {
    if holds && first.is_none() {
        *first = Some(row);
    }
}

impl RunOutcome {
    /// Shows `watch` the states of the `rows` and then those of the `rest`, until it returns true:
    /// its events have come, or cannot. It sees the same states whatever the number of rows.
    pub fn follow<State>(
        &mut self,
        values: &Values,
        rows: &[State],
        rest: &mut dyn Iterator<Item = State>,
        watch: &mut dyn FnMut(usize, &State) -> bool,
    ) {
        if !values.wants_answers() || rows.iter().enumerate().any(|(row, state)| watch(row, state))
        {
            return;
        }
        for (row, state) in (rows.len()..values.horizon).zip(rest) {
            self.ticks_ahead += 1;
            if watch(row, &state) {
                return;
            }
        }
        self.reached_horizon = true;
        self.add_note(format!("The answers look no further than {} ticks.", values.horizon));
    }
}
