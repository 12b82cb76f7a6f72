mod params;
pub mod route;
pub mod table;

use crate::prelude::*;

static GAME: Game = Game {
    name: "Unknown Horizons",
    credit: "Rules: the Unknown Horizons design wiki (totycro, dauerflucher).",
};

static BACKGROUND: Background = Background {
    units: ["fields", "A field is a tile of the map, and 16 ticks are a second."],
    sources: &[
        "\"DD/Units/Speed of units\" in the game's design wiki, with questions by totycro and suggestions by dauerflucher (2008).",
        "unknown-horizons/unknown-horizons, for the movement code and the recalculation script of 2008.",
    ],
    assumptions: &[
        "The game never finished the proposal: every unit takes 12 ticks straight and 17 diagonal, on every ground. Any other number here is a what-if.",
        "The default grounds and units are our examples.",
    ],
};
