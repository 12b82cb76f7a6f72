//! What the charts that run frame by frame share.

use super::{params::*, *};
use tickplot_physics::ns::{AIR_CAP, Input, JUMP_CAP, Player, Setup, State};

/// The state before frame 1 and after each of the link's frames. `watch` is as in `follow`.
pub fn simulate(
    out: &mut RunOutcome,
    values: &Values,
    mut player: Player,
    input: &dyn Fn(usize, &Player) -> Input,
    watch: &mut dyn FnMut(usize, &State) -> bool,
) -> Vec<State> {
    let rows = values.whole(&FRAMES) as usize + 1;
    let mut states = Vec::with_capacity(rows);
    states.push(player.state);
    let mut frames = (1..).map(|frame| player.step(&input(frame, &player)));
    states.extend(frames.by_ref().take(rows - 1));
    out.follow(values, &states, &mut frames, watch);
    states
}

/// The `frame` and `time` columns, and a replay along the column `along`.
pub fn add_clock(out: &mut RunOutcome, setup: &Setup, rows: usize, along: &'static str) {
    out.add_count("frame", "Frame", 0, rows);
    out.add_numbers(
        "time",
        "Time",
        "s",
        (0..rows as u32).map(|frame| setup.fps.seconds(frame)).collect(),
    )
    .measured_in = vec![(setup.fps.0.into(), "frames")];
    out.replay = body::replay(setup.class, along);
}

/// The clock and the `x`, `z`, `vx` and `vz` columns.
pub fn add_path(out: &mut RunOutcome, setup: &Setup, states: &[State]) {
    add_clock(out, setup, states.len(), "x");
    out.replay.iter_mut().for_each(|replay| replay.actors[0].up = Some("z"));
    out.add_places("x", "Distance", "units", column(states, |it| it.position[0]));
    out.add_places("z", "Height", "units", column(states, |it| it.position[2]));
    out.add_numbers("vx", "Forward speed", SPEED_UNIT, column(states, |it| it.velocity[0]));
    out.add_numbers("vz", "Upward speed", SPEED_UNIT, column(states, |it| it.velocity[2]));
}

/// A speed against time, with the caps that apply to it.
pub fn speed_plot(setup: &Setup, key: &'static str) -> Plot {
    let mut plot = Plot::new("time", key);
    for (name, factor) in [("air cap", AIR_CAP), ("jump cap", JUMP_CAP)] {
        let speed = factor * setup.base_speed;
        plot.level(speed, format!("{name} {}", trimmed(speed, 0)));
    }
    plot
}

/// The stretch of time in which the key is held.
pub fn shade_held(plot: &mut Plot, values: &Values, setup: &Setup, label: &str) {
    plot.band([0.0, setup.fps.seconds(values.whole(&HOLD))], label, Tone::Run);
}

/// An answer that is the real time of a row.
pub fn add_time<'a>(
    out: &'a mut RunOutcome,
    (key, label): (&'static str, &'static str),
    setup: &Setup,
    frames: Option<usize>,
    words: &str,
) -> &'a mut Answer {
    out.add_answer(Event, key, label, "s")
        .is_or(frames.map(|frames| setup.fps.seconds(frames as u32)), 2, words)
        .detail_of(frames.map(|frames| counted(frames, "frame")))
        .in_row(frames)
}

/// The distance at the last row, which goes on growing with the run.
pub fn add_distance<'a>(
    out: &'a mut RunOutcome,
    setup: &Setup,
    states: &[State],
    decimals: usize,
) -> &'a mut Answer {
    let last = states.len() - 1;
    out.add_answer(WithinRun, "distance", "Distance", "units")
        .is(states[last].position[0], decimals)
        .detail(format!("{} s", trimmed(setup.fps.seconds(last as u32), 2)))
}
