//! Unknown Horizons: unit speeds as the design page of 2008 proposes them.
//!
//! A unit's "speed" is the ticks that it takes for a straight move of one field, so a larger
//! number is slower. The shipped game has 12 ticks straight and 17 diagonal for every unit on
//! every ground; any other number is a what-if.
//!
//! ```
//! use tickplot_physics::uh::{Cell, Unit};
//!
//! let on_road = Cell::new(&Unit::default(), 0.75, None);
//! assert_eq!((on_road.straight_ticks(), on_road.diagonal_ticks()), (9.0, 13.0));
//! ```

mod cell;
mod route;

pub use cell::{Cell, Override, Rounding, Unit};
pub use route::{START_DELAY_TICKS, Step, StepTime, time_route};

/// The game's normal speed.
pub const TICKS_PER_S: f64 = 16.0;

/// A unit of the shipped game.
#[derive(Debug)]
pub struct ShippedUnit {
    /// Its name in lower case, as in `huker`.
    pub key: &'static str,
    /// A readable name.
    pub name: &'static str,
}

/// The units of the shipped game.
pub static SHIPPED_UNITS: &[ShippedUnit] = table!("uh-units");

/// Keeps float error from deciding exact ties, as it does in the game's own script.
const EPS: f64 = 1e-9;

/// To nearest with halves up, and never to 0, which the game would divide by.
fn whole_ticks(ticks: f64) -> f64 {
    (ticks + 0.5 + EPS).floor().max(1.0)
}
