mod as_rules;
mod body;
pub mod chase;
pub mod levels;
mod params;
mod pursuit;
pub mod ranking;
pub mod recoil;
pub mod speed;
mod split;

use crate::prelude::*;
use tickplot_engine::Text;
use tickplot_physics::diep::{GU_PER_S, TICKS_PER_S};

static GAME: Game =
    Game { name: "diep.io", credit: "Rules: u/Aznatf and u/cx_diep. Barrels: diepcustom." };

static BACKGROUND: Background = Background {
    units: ["gu", "A gu (50 du) is a grid square; 25 ticks are a second."],
    sources: &[
        "\"Motion Mechanics\" #1 and #2 by u/Aznatf, who credits u/cx_diep for the speed equation.",
        "abcxff/diepcustom, a fan-made server, for the barrels and the reload formula.",
        "CleverYeti/diep-wiki-website for Auto Tank and Glider.",
        "The real server is closed, and we measured nothing in the live game.",
    ],
    assumptions: &[
        "Each reload point multiplies the reload time by 0.914, as in diepcustom. The posts give no formula.",
        "Shots do not scatter. Scatter would cost most barrels 0.13% of their recoil, and Machine Gun 1.1%.",
        "Drones and minions are all out and auto turrets are silent, so neither kicks.",
        "There are no collisions, walls or network delay, and the cursor stays where it is.",
        "In a replay, the barrels point and fire as in the model. Their lengths, and the shots' flight, are only our drawing.",
    ],
};

/// After this many ticks, nothing that a float can show is left of an earlier speed.
const SETTLING_TICKS: usize = 400;

const CLOCK: (&str, f64) = ("tick", 1.0 / TICKS_PER_S);

fn add_ticks(out: &mut RunOutcome, rows: usize) {
    out.add_count("tick", "Tick", 0, rows).also_in(CLOCK.1, "s");
}

fn add_speeds(
    out: &mut RunOutcome,
    key: impl Into<Text>,
    label: impl Into<Text>,
    du_per_tick: Vec<f64>,
) {
    let column = out.add_numbers(key, label, "du/tick", du_per_tick);
    column.also_in(GU_PER_S, "gu/s");
    column.decimals = Some(2);
}

/// The `top`, `recoil` and `speed` columns of the charts that list end speeds.
fn add_end_speeds(out: &mut RunOutcome, [top, recoil]: [Vec<f64>; 2]) {
    let speed = top.iter().zip(&recoil).map(|(top, recoil)| top + recoil).collect();
    add_speeds(out, "top", "Keys alone", top);
    add_speeds(out, "recoil", "Recoil", recoil);
    add_speeds(out, "speed", "End speed", speed);
}

/// A speed as players quote it.
fn gu_per_s(du_per_tick: f64) -> String {
    fixed(du_per_tick * GU_PER_S, 2)
}

fn seconds(tick: usize) -> f64 {
    tick as f64 / TICKS_PER_S
}
