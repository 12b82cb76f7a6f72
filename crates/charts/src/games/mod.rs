//! One folder for each game, and in it one file for each chart.

pub mod custom;
pub mod diep;
pub mod gd;
pub mod ns;
pub mod uh;
pub mod wheelless;

use crate::param::{Menu, Param, Values};
use tickplot_physics::Model;

static MODELS: Menu<Model> = menu! {
    "engine" "Engine" => Model::Engine,
    "post" "Post" => Model::Post,
};

/// The explorer offers to overlay the choices of a parameter with this name.
pub static MODEL: Param = Param::choice("model", "Model", MODELS.choices)
    .help("The engine's own tick, or the post's formulas.");

fn model(values: &Values) -> Model {
    MODELS.get(values.word(&MODEL))
}

/// What every chart's file starts with.
mod prelude {
    pub(crate) use crate::catalogue::{Chart, Game, Guide};
    pub(crate) use crate::number::{counted, fixed, highest, lowest, signed, trimmed};
    pub(crate) use crate::outcome::{AnswerKind::*, *};
    pub(crate) use crate::param::*;
    pub(crate) use crate::{Error, MAX_ROWS, Result};
}
