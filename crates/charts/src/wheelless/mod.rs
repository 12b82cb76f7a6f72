mod as_rules;
mod body;
mod params;
pub mod sprint;
mod steering;
pub mod turn;

use crate::prelude::*;
use tickplot_physics::wheelless::{Drive, Setup, State, TICK_S, ticks};

static GAME: Game =
    Game { name: "Wheelless", credit: "A model of Ylium Studio's design post on ship stats." };

static BACKGROUND: Background = Background {
    units: [""; 2],
    sources: &[
        "\"Devblog #2 - Design post: Ship stats\" by Ylium Studio, on IndieDB. It describes the 2D alpha.",
        "Box2D, the engine behind Unity's Rigidbody2D, for the step of drag.",
        "We have no code or recording of the game. These charts are a model of the post, and are not frame-exact.",
    ],
    assumptions: &[
        "A tick is 0.02 s, Unity's default. Each control that is marked as assumed has a value of ours.",
        "The stats are final: they already hold the effects of mass and equipment. There are no collisions or brakes.",
    ],
};

static DRIVES: Menu<Drive> = menu! {
    "start" "" => Drive::Start,
    "thrust" "" => Drive::Thrust,
    "coast" "" => Drive::Coast,
    "boost" "" => Drive::Boost,
    "pad" "" => Drive::Pad,
    "turbo" "" => Drive::Turbo,
};

const CLOCK: (&str, f64) = ("time", 1.0);

/// Divides, because 35 × 0.02 is not the float nearest to 0.7.
fn seconds(tick: usize) -> f64 {
    tick as f64 / (1.0 / TICK_S)
}

/// Runs the ship, and starts an outcome with the `tick` and `time` columns. `watch` is as in `follow`.
fn simulate(
    values: &Values,
    setup: &Setup,
    watch: &mut dyn FnMut(usize, &State) -> bool,
) -> (RunOutcome, Vec<State>) {
    let rows = ticks(values.number(&params::TIME)) as usize + 1;
    let mut out = RunOutcome {
        resolved: vec![(params::START.name, setup.start_speed)],
        ..RunOutcome::default()
    };
    out.add_count("tick", "Tick", 0, rows);
    out.add_numbers("time", "Time", "s", (0..rows).map(seconds).collect()).measured_in =
        vec![(1.0 / TICK_S, "ticks")];
    if setup.start_fuel > setup.assumed.tank {
        out.add_note(format!("The tank holds only {} of that fuel.", digits(setup.assumed.tank)));
    }
    let mut run = setup.run();
    let states: Vec<State> = run.by_ref().take(rows).collect();
    out.follow(values, &states, &mut run, watch);
    (out, states)
}

/// Speed against time, shaded wherever the ship does more than thrust along the road.
fn speed_plot(setup: &Setup, states: &[State]) -> Plot {
    let mut plot = Plot::new("time", "speed");
    plot.level(setup.stats.top_speed, format!("Top Speed {}", digits(setup.stats.top_speed)));
    // The ground's bands stand by themselves, since runs share them even where their boosts differ.
    for (span, on_dirt) in stretches(states, |state| state.on_dirt) {
        if on_dirt {
            plot.band(span, "dirt", Tone::Yellow);
        }
    }
    for (span, drive) in stretches(states, |state| state.drive) {
        let tone = match drive {
            Drive::Thrust => continue,
            Drive::Coast => Tone::Muted,
            Drive::Turbo => Tone::Pink,
            _ => Tone::Green,
        };
        plot.band(span, DRIVES.choice_of(drive).key, tone);
    }
    plot
}

/// The spans of time in which something stays the same, with its value.
fn stretches<T: PartialEq>(states: &[State], read: fn(&State) -> T) -> Vec<([f64; 2], T)> {
    let mut start = 0;
    let stretch = |same: &[State]| {
        start += same.len();
        ([start - same.len(), start].map(seconds), read(&same[0]))
    };
    states[1..].chunk_by(|a, b| read(a) == read(b)).map(stretch).collect()
}
