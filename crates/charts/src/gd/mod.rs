mod as_rules;
pub mod boosts;
mod fate;
mod icons;
pub mod jump;
pub mod level;
pub mod levels;
mod params;
mod playing;
pub mod timing;
pub mod windows;
mod world;

use crate::prelude::*;

static GAME: Game =
    Game { name: "Geometry Dash", credit: "Rules: P1kachu; camila314's gdp and pathfinder; APT." };

static BACKGROUND: Background = Background {
    units: ["ticks", "240 ticks are a second."],
    sources: &[
        "\"The Physics of Geometry Dash. Part 1: Cube\" by P1kachu (2017), for the post's model.",
        "camila314/gdp, camila314/pathfinder, aliakigreque/APT and Open-GD/OpenGD, for the tick of version 2.2.",
        "All of it is community work, and we measured nothing in the game.",
    ],
    assumptions: &[
        "A click acts on a whole tick. Newer versions of the game can take clicks between ticks.",
    ],
};
