//! Geometry Dash's levels.

mod exactness;
mod mechanics;
mod reading;
mod reference_runs;
mod strategies;
mod windows;

use tickplot_physics::gd::level::{Frame, Input, Level, Player, Recording};

/// A level 900 units long, with these settings and objects.
fn level(settings: &str, objects: &str) -> Level {
    Level::parse(&format!("{settings};{objects};1,18,2,900;")).unwrap()
}

/// Presses and releases in turn, at these ticks.
fn clicks(ticks: &[u32]) -> Recording {
    let makers = [Input::press, Input::release].into_iter().cycle();
    Recording::new(ticks.iter().zip(makers).map(|(&tick, make)| make(tick)))
}

fn frames(level: &Level, ticks: &[u32]) -> Vec<Frame> {
    level.run(&clicks(ticks)).collect()
}

fn last(level: &Level, ticks: &[u32]) -> Player {
    level.run(&clicks(ticks)).play_out()
}
