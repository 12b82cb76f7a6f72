//! Wheelless: a model of the ship stats in Ylium Studio's design post.
//!
//! We have no code or recording of the game. [`Model::Post`](crate::Model::Post) does what the
//! post promises; [`Model::Engine`](crate::Model::Engine) feeds the post's force to Box2D's step.
//! What the post leaves open is in [`Assumptions`]. Units are metres, seconds and degrees.
//!
//! ```
//! use tickplot_physics::wheelless::{Setup, Stats};
//!
//! // The post promises 50 m/s after 2 s. Drag leaves the ship at 39.
//! let ship = Setup { stats: Stats { top_speed: 50.0, ..Stats::default() }, ..Setup::default() };
//! assert_eq!(ship.run().nth(100).unwrap().speed().round(), 39.0);
//! ```

mod setup;
mod tick;

pub use setup::{Action, Assumptions, Event, Setup, Stats};
pub use tick::{Drive, Run, Ship, State};

/// Unity's default fixed step; the post gives none.
pub const TICK_S: f64 = 0.02;

const EPS: f64 = 1e-9;

/// A time as the nearest whole number of ticks.
pub fn ticks(seconds: f64) -> u32 {
    (seconds / TICK_S + 0.5 + EPS) as u32
}

/// The same angle above -180 and up to 180, so that an exact about-turn goes anticlockwise.
pub fn wrap_deg(angle_deg: f64) -> f64 {
    angle_deg - 360.0 * ((angle_deg - 180.0 - EPS) / 360.0).ceil()
}
