//! What `gd/level` and `gd/windows` share, and what a page does with a level.

pub(super) mod answers;
pub(super) mod attempt;
pub mod building;
mod clicks;
mod coverage;
mod examples;
pub mod files;
mod marks;
pub(super) mod opened;
pub mod palette;
pub(super) mod params;
mod record;
mod scenery;
pub(super) mod steering;
mod strips;

use crate::prelude::*;
use tickplot_physics::gd::level::Rect;
use tickplot_physics::gd::{Mode, UNITS_PER_BLOCK};

pub(super) static GAME: Game = Game {
    name: super::GAME.name,
    credit: "Rules: camila314's gdp; APT. Hitboxes: OpenGD; pathfinder.",
};

pub(super) static BACKGROUND: Background = Background {
    units: ["ticks", "240 ticks are a second."],
    sources: &[
        "camila314/gdp and aliakigreque/APT, for the collisions of version 2.2.",
        "Open-GD/OpenGD and camila314/pathfinder, for the hitboxes; Wyliemaster/gddocs and gmdkit, for the level format.",
        "We checked the model against replays that players recorded in the game, and measured nothing there ourselves.",
    ],
    assumptions: &[
        "A click acts on a whole tick. Newer versions of the game can take clicks between ticks.",
        "Duals, moving objects and most of what is new in 2.2 are not modelled. The picture marks the place from which that matters.",
        "Real runs have not checked the swing, or a start as anything but a normal cube at 1×.",
    ],
};

fn blocks(units: f64) -> f64 {
    units / UNITS_PER_BLOCK
}

/// Left, bottom, right and top.
fn sides(rect: &Rect) -> [f64; 4] {
    [rect.left, rect.bottom, rect.right, rect.top].map(blocks)
}

/// A box as a closed line.
fn outline([left, bottom, right, top]: [f64; 4]) -> [[f64; 2]; 5] {
    [[left, bottom], [right, bottom], [right, top], [left, top], [left, bottom]]
}

/// Near the colour of its portal in the game.
fn mode_tone(mode: Mode) -> Tone {
    match mode {
        Mode::Cube => Tone::Green,
        Mode::Ship => Tone::Pink,
        Mode::Ball => Tone::Red,
        Mode::Ufo => Tone::Orange,
        Mode::Wave => Tone::Blue,
        Mode::Robot => Tone::Muted,
        Mode::Spider => Tone::Purple,
        Mode::Swing => Tone::Yellow,
    }
}
