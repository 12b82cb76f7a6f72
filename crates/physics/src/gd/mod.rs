//! Geometry Dash 2.2: the player's path over a flat floor, in all eight modes.
//!
//! [`Setup::engine`] follows the game's 240 Hz tick, as the community has decompiled it
//! (camila314/gdp and pathfinder, aliakigreque/APT). [`Setup::post`] follows the continuous cube
//! of P1kachu's "The Physics of Geometry Dash". In both, x is how far the player's centre has
//! come, and y its height above where it rests on the floor. [`level`] plays whole levels.
//!
//! ```
//! use tickplot_physics::gd::{click_window, Size, Speed};
//!
//! // The triple spike leaves 11 ticks to click in.
//! let window = click_window(Speed::Normal, Size::Normal, 10.0, 3).unwrap();
//! assert_eq!(window.ticks, 11);
//! ```

mod boosts;
mod constants;
pub mod level;
mod motion;
mod post;
mod setup;
mod spikes;
mod tick;

pub use constants::*;
pub use post::PostRun;
pub use setup::{Action, Event, Gravity, Mode, Orb, Pad, Setup, Size, Speed, State};
pub use spikes::{ClickWindow, click_window, jump_arc};
pub use tick::{EngineRun, Player};
