pub mod motion;

use crate::prelude::*;

static GAME: Game =
    Game { name: "Your game", credit: "A model of one axis: acceleration, drag and a cap." };

static BACKGROUND: Background =
    Background { sources: &["Your own measurements."], assumptions: &[] };
