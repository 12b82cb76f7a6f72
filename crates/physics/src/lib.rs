//! The movement rules of five games, one tick at a time.
//!
//! Each game is a module of plain structs with units in their names. A run is an iterator of
//! states, whose first item is the state before any tick. Results have the same digits on every
//! target: powers and trigonometry go through `libm`.
//!
//! How high does Geometry Dash's cube jump?
//!
//! ```
//! use tickplot_physics::gd::{Action, Event, Setup};
//!
//! let jump = Setup { events: vec![Event { action: Action::Jump, x_blocks: 0.0 }], ..Setup::default() };
//! let peak = jump.engine().take(120).map(|state| state.y_blocks).fold(0.0, f64::max);
//! assert!((peak - 2.128).abs() < 0.001);
//! ```
#![warn(missing_docs)]

/// The rows of a file in `data/`, as compiled by `build.rs`.
macro_rules! table {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}

pub mod custom;
pub mod diep;
pub mod gd;
pub mod ns;
pub mod uh;
pub mod wheelless;

/// Which rules to follow, where a game's own differ from those of the post about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Model {
    /// The game's or its physics engine's own tick.
    #[default]
    Engine,
    /// The formulas of the post.
    Post,
}

/// The sine and cosine of an angle in degrees.
pub fn sin_cos_deg(angle_deg: f64) -> (f64, f64) {
    libm::sincos(angle_deg.to_radians())
}

/// Turns -0 into 0, which nobody wants to read.
fn positive_zero(value: f64) -> f64 {
    value + 0.0
}

/// Events with the next one last, to pop. Of two that are due together, the earlier listed is next.
fn event_stack<Event>(
    listed: impl DoubleEndedIterator<Item = Event>,
    due: fn(&Event) -> f64,
) -> Vec<Event> {
    let mut stack = Vec::new();
    for event in listed.rev() {
        stack.insert(stack.partition_point(|later| due(later) >= due(&event)), event);
    }
    stack
}
