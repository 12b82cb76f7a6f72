//! Natural Selection 3.2: movement, frame rate and weapons, on the Half-Life engine of 2007.
//!
//! Distances are in units and speeds in units a second. The rules follow the game's movement code
//! (unknownworlds/NS), with the engine's stock settings assumed; [`post`] has the formulas of the
//! forum post of 2007.
//!
//! ```
//! use tickplot_physics::ns::{Class, Input, Player, Setup};
//!
//! // A running skulk that leaps at 45 degrees goes 998 units.
//! let skulk = Setup::new(Class::Skulk, 290.0);
//! let leap = Input { forward: true, ability: true, pitch_deg: 45.0, ..Input::default() };
//! let flight = Player::new(skulk, 290.0).fly(leap, 0.0);
//! assert_eq!(flight.states.last().unwrap().position[0].round(), 998.0);
//! ```

mod classes;
mod clock;
mod constants;
mod flight;
pub mod post;
mod tick;
mod weapons;

pub use classes::{Class, LOADOUTS, Loadout};
pub use clock::{Fps, TROUGHS, Trough};
pub use constants::*;
pub use flight::{Descent, Flight, fall_damage};
pub use tick::{Input, Player, Setup, State};
pub use weapons::{AttackRate, GUNS, Gun, Rule, WEAPONS, Weapon};
