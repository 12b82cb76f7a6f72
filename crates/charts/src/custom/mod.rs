pub mod motion;
pub mod rules;

use crate::prelude::*;
use tickplot_engine::number::{round_step, without_float_error};

static GAME: Game =
    Game { name: "Your game", credit: "A model of one axis: acceleration, drag and a cap." };

/// Games' units differ by powers of ten, so a slider reaches a few times its own value.
fn around(values: &Values, param: &Param) -> Slider {
    let (value, [least, most]) = (values.number(param), param.as_number().expect("a number").typed);
    let reach = if value == 0.0 { 20.0 } else { round_step(2.0 * value.abs()).clamp(1e-6, most) };
    [least.max(-reach), reach, without_float_error(reach / 200.0)]
}
