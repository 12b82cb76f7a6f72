pub mod motion;

use super::prelude::*;

static GAME: Game = Game {
    name: "Your game",
    credit: "A model of one axis: acceleration, drag and a cap.",
    sources: &["Your own measurements."],
    assumptions: &[],
};
