//! diep.io: a tank's movement and recoil along one line.
//!
//! Distances are in diep units (du) and + is the way that the movement keys push. The rules are
//! from u/Aznatf's "Motion Mechanics" posts, and the barrels from abcxff/diepcustom.
//!
//! ```
//! use tickplot_physics::diep::{Build, Fire, Tank, GU_PER_S};
//!
//! let tank = Tank::find("booster").unwrap();
//! let booster = Build { tank, level: 45, move_points: 7, reload_points: 7 };
//! let end_speed = booster.end_speed(booster.best_fire()) * GU_PER_S;
//! assert_eq!(booster.best_fire(), Fire::Front);
//! assert!((end_speed - 16.15).abs() < 0.005);
//! ```

mod build;
mod constants;
mod tanks;
mod tick;

pub use build::{BrokenRule, Build, Fire, STATS, Volley, points_at};
pub use constants::*;
pub use tanks::{Barrel, TANKS, Tank};
pub use tick::{Input, Keys, Player, Run, State};
