use super::{EPS, whole_ticks};
use std::f64::consts::SQRT_2;

/// A kind of unit.
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    /// Ticks for a straight move.
    pub base_ticks: f64,
    /// A factor on those ticks: above 1 slows.
    pub modifier: f64,
    /// Sets its run-up; 0 for a unit that starts at full speed.
    pub length_fields: f64,
}

impl Default for Unit {
    fn default() -> Self {
        Self { base_ticks: 12.0, modifier: 1.0, length_fields: 1.0 }
    }
}

/// A time before and after it goes into the game's table of whole ticks.
#[derive(Clone, Copy, Debug)]
pub struct Rounding {
    /// In ticks.
    pub exact: f64,
    /// What the table stores.
    pub rounded: f64,
}

impl Rounding {
    fn of(exact: f64) -> Self {
        Self { exact, rounded: whole_ticks(exact) }
    }

    /// The distance between the two.
    pub fn error(&self) -> f64 {
        (self.rounded - self.exact).abs()
    }

    /// Whether the error is `threshold` or more. The game's script uses 0.4.
    pub fn warns(&self, threshold: f64) -> bool {
        self.error() >= threshold - EPS
    }
}

/// Ticks typed by hand for one cell.
#[derive(Clone, Copy, Debug)]
pub struct Override {
    /// For a straight move.
    pub straight_ticks: f64,
    /// For a diagonal one; without it, that follows from the straight move.
    pub diagonal_ticks: Option<f64>,
    /// The cell's exact straight time when this was typed.
    pub was: Option<f64>,
}

/// One unit on one ground.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// The calculated straight move.
    pub straight: Rounding,
    /// The calculated diagonal move, from the unrounded straight one.
    pub diagonal: Rounding,
    /// What was typed in their place.
    pub typed: Option<Override>,
}

impl Cell {
    /// Calculates the cell. `ground_modifier` is a factor on ticks.
    pub fn new(unit: &Unit, ground_modifier: f64, typed: Option<Override>) -> Self {
        let exact = (unit.base_ticks * unit.modifier) * ground_modifier;
        Self { straight: Rounding::of(exact), diagonal: Rounding::of(exact * SQRT_2), typed }
    }

    /// The ticks in force for a straight move.
    pub fn straight_ticks(&self) -> f64 {
        self.typed.map_or(self.straight.rounded, |typed| typed.straight_ticks)
    }

    /// The ticks in force for a diagonal move.
    pub fn diagonal_ticks(&self) -> f64 {
        self.typed.map_or(self.diagonal.rounded, |typed| {
            typed.diagonal_ticks.unwrap_or(whole_ticks(typed.straight_ticks * SQRT_2))
        })
    }

    /// Whether the calculation has changed since the override was typed.
    pub fn is_stale(&self) -> bool {
        let was = self.typed.and_then(|typed| typed.was);
        was.is_some_and(|was| (was - self.straight.exact).abs() > 0.001)
    }
}
