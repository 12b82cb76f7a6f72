//! The choice between a game's own tick and the formulas of the post about it.

use crate::prelude::*;
use tickplot_physics::Model;

static MODELS: Menu<Model> = menu! {
    "engine" "Engine" => Model::Engine,
    "post" "Post" => Model::Post,
};

pub static MODEL: Param = Param::choice("model", "Model", MODELS.choices)
    .model()
    .help("The engine's own tick, or the post's formulas.");

pub fn model(values: &Values) -> Model {
    MODELS.get(values.word(&MODEL))
}
