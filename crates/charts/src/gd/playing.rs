//! `gd/jump` in motion: its player in a replay, and a reader's presses as its events.

use super::icons::Icon;
use super::params::{ACTIONS, EVENTS, SPEED, SPEEDS};
use crate::prelude::*;
use tickplot_engine::link::Draft;
use tickplot_engine::number::rounded_down;
use tickplot_physics::gd::{Action, Mode, Setup, State, TICKS_PER_S};

/// A cube turns half round in a jump on the flat.
const CUBE_DEG_PER_TICK: f64 = 180.0 / 103.0;
const BALL_DEG_PER_TICK: f64 = 2.5;

static STEERING: Steering =
    Steering { controls: &[(Device::Button, "jump", "Jump")], write, read: None };

/// Only its look: this chart has nothing that the angle could touch.
fn angle_deg(mode: Mode, states: &[State], row: usize) -> f64 {
    let (now, before) = (&states[row], &states[row.saturating_sub(1)]);
    let slope = (now.y_blocks - before.y_blocks) / (now.x_blocks - before.x_blocks).max(1e-9);
    let in_air = states[1..=row].iter().rev().take_while(|state| !state.touched_ground).count();
    match mode {
        Mode::Cube => now.gravity.sign() * in_air as f64 * CUBE_DEG_PER_TICK,
        Mode::Ball => now.gravity.sign() * row as f64 * BALL_DEG_PER_TICK,
        // Near enough to the arc tangent.
        Mode::Ship | Mode::Wave | Mode::Swing => -90.0 * slope / (1.0 + slope.abs()),
        _ => 0.0,
    }
}

pub fn replay(setup: &Setup, states: Vec<State>) -> Option<Replay> {
    let (mode, size, half) = (setup.mode, setup.size, setup.body_blocks() / 2.0);
    let body = Body::new(move |&Pose { row, at, .. }| {
        let (gravity, angle_deg) = (states[row].gravity, angle_deg(mode, &states, row));
        Icon { mode, size, gravity, angle_deg, centre: [at[0], at[1] + half] }.shapes()
    });
    Some(Replay::of(("tick", 1.0 / TICKS_PER_S), Actor::new("x", body)).steered(&STEERING))
}

/// The link's pads, orbs and spikes stay where they are.
fn write(draft: &mut Draft, run: usize, values: &Values, moves: &[Move]) {
    let is_input = |it| matches!(it, Some(Action::Jump | Action::Hold | Action::Release));
    let records = values.get(&EVENTS).records().iter();
    let objects = records.filter(|it| !is_input(ACTIONS.get(it[0].text())));
    let mut events: Vec<String> = objects.map(|it| format!("{}@{}", it[0], it[1])).collect();
    let pace = SPEEDS.get(values.word(&SPEED)).blocks_per_tick();
    for Move { tick, value, .. } in moves {
        let key = if *value == 0.0 { "release" } else { "hold" };
        let x = rounded_down(f64::from(*tick) * pace - 1e-6, 2).max(0.0);
        events.push(format!("{key}@{}", trimmed(x, 2)));
    }
    draft.set_list(EVENTS.name, run, &events);
}
