//! A reader plays a level with its one button.

use super::clicks;
use super::params::{CLICKS, PICK};
use crate::prelude::*;
use tickplot_engine::link::Draft;
use tickplot_physics::gd::level::{Button, Input, Recording};

pub static STEERING: Steering =
    Steering { controls: &[(Device::Button, "jump", "Jump")], write, read: Some(read) };

fn write(draft: &mut Draft, run: usize, _: &Values, moves: &[Move]) {
    let input =
        |it: &Move| if it.value == 0.0 { Input::release(it.tick) } else { Input::press(it.tick) };
    draft.set(CLICKS.name, run, Some(&clicks::spell(&Recording::new(moves.iter().map(input)))));
    draft.set(PICK.name, run, None);
}

fn read(values: &Values) -> Vec<Move> {
    let recording = clicks::read(values.word(&CLICKS)).unwrap_or_default();
    let as_move = |it: &Input| Move {
        tick: it.tick,
        control: 0,
        value: f64::from(it.button == Button::Press),
    };
    recording.inputs().iter().map(as_move).collect()
}
