mod as_rules;
pub mod attack_rate;
pub mod blink;
mod body;
pub mod bunnyhop;
pub mod fall;
mod flight;
pub mod framerate;
mod frames;
pub mod jetpack;
pub mod jump;
pub mod leap;
pub mod magazine;
mod params;
pub mod reload;
pub mod run;
pub mod strafe;
pub mod weapons;

use crate::prelude::*;

static GAME: Game = Game {
    name: "Natural Selection",
    credit: "Rules: a forum post of 2007; Unknown Worlds' code of NS 3.2.",
};

static BACKGROUND: Background = Background {
    units: ["units", "A marine is 72 units tall."],
    sources: &[
        "A player's forum post of 2007, with measurements made in version 3.2. Our copy does not name its author.",
        "unknownworlds/NS, release 3.2.0, for the movement rules, the speeds and the weapons' intervals.",
    ],
    assumptions: &[
        "The Half-Life engine has its stock settings, and drops the fraction of a millisecond from each frame, as in 2007. Later engines may keep it.",
        "The floor is flat: no walls, slopes, stairs, crouching, water or network delay.",
        "In a replay, a figure's height is one of the engine's usual hulls, and its outline is ours.",
    ],
};

const SPEED_UNIT: &str = "units/s";
