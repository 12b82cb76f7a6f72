//! Whole levels: blocks, slopes, spikes, saws, pads, orbs and portals, in all eight modes.
//!
//! The rules are the game's own (version 2.2, classic levels), as decompiled in camila314/gdp and
//! ported in aliakigreque/APT, unless a comment says that we assume one. Lengths are in units, 30
//! to a block. A position is a centre, and the ground is at y = 0.
//!
//! Duals and moving objects are not modelled: [`Player::inexact`] says where a run meets one.
//!
//! How tight is a triple spike?
//!
//! ```
//! use tickplot_physics::gd::level::{Input, Level, Recording, WindowRules, Windows};
//!
//! let level = Level::parse("kA4,0;1,8,2,315,3,15;1,8,2,345,3,15;1,8,2,375,3,15;").unwrap();
//! let clicks = Recording::new([Input::press(215), Input::release(220)]);
//! let windows = Windows::new(&level, clicks, WindowRules::default());
//! assert_eq!(windows.window(&level, 0).unwrap().ticks(), 11);
//! ```

mod exactness;
mod geometry;
mod grid;
mod layout;
mod object;
mod player;
mod read;
mod recording;
mod tick;
mod windows;

pub use exactness::{Cause, Inexact};
pub use geometry::{Rect, TurnedBox};
pub use layout::{Level, Start};
pub use object::{Kind, Letter, Object, Shape, Slope};
pub use player::{Corridor, Death, End, Player};
pub use read::{LONGEST_LEVEL_UNITS, LevelError, Reader};
pub use recording::{Button, Frame, Input, Recording, Run};
pub use windows::{Click, Horizon, NoWindow, Search, Side, Window, WindowRules, Windows};

/// The game's own y of the ground, where ours is 0. It matters to how a 32-bit y rounds.
pub const GROUND_Y: f64 = 90.0;
