//! What becomes of the player: the peak, the first landing and the death, past the last row too.

use crate::prelude::*;
use tickplot_physics::gd::{Mode, Setup, State, TICKS_PER_S};

/// No pad, orb or slope lifts a player for this long.
const LONGEST_RISE_TICKS: usize = 2 * TICKS_PER_S as usize;
/// A held cube's jumps are all alike from the second on.
const LANDINGS_TO_REPEAT: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Death {
    Spike,
    HeadFirst,
}

/// It speaks only of the living player.
pub struct Fate {
    pub peak: Peak,
    /// The row and the x of the first landing.
    pub landing: Option<(usize, f64)>,
    /// The ticks off both surfaces, up to that landing.
    pub air_ticks: usize,
    pub death: Option<(Death, State)>,
    /// The player rises without end.
    pub escapes: bool,
}

/// The tick by which every event has acted and every spike is behind.
pub fn last_event_tick(setup: &Setup, spikes: &[f64]) -> usize {
    let ends = setup.events.iter().map(|it| it.x_blocks).chain(spikes.iter().map(|x| x + 1.0));
    (ends.fold(0.0, f64::max) / setup.speed.blocks_per_tick()).ceil() as usize
}

/// `spikes` must be in rising order.
fn death_in(setup: &Setup, spikes: &[f64], state: &State) -> Option<Death> {
    let near = &spikes[spikes.partition_point(|spike| *spike < state.x_blocks - 2.0)..];
    let mut beside = near.iter().take_while(|spike| **spike < state.x_blocks + 1.0);
    if beside.any(|spike| setup.touches_spike(state.x_blocks, state.y_blocks, *spike)) {
        return Some(Death::Spike);
    }
    (state.hit_head && matches!(setup.mode, Mode::Cube | Mode::Robot)).then_some(Death::HeadFirst)
}

impl Fate {
    /// Follows the `rows`, and then the `rest`, until nothing new can happen.
    pub fn follow(
        out: &mut RunOutcome,
        values: &Values,
        (setup, spikes): (&Setup, &[f64]),
        rows: &[State],
        rest: &mut dyn Iterator<Item = State>,
    ) -> Self {
        let mut fate =
            Self { peak: Peak::NONE, landing: None, air_ticks: 0, death: None, escapes: false };
        // A spike's hitbox can be touched a little past its cell.
        let quiet_from = last_event_tick(setup, spikes) + 8;
        let top = setup.top_blocks();
        let on_surface = |state: &State| state.y_blocks == 0.0 || state.y_blocks == top;
        let (mut before, mut quiet_landings, mut quiet_rise_ticks) = (rows[0], 0, 0);
        out.follow(values, rows, rest, &mut |row, state| {
            fate.peak.see(row, state.y_blocks);
            fate.death = death_in(setup, spikes, state).map(|death| (death, *state));
            if fate.death.is_some() {
                return true;
            }
            if fate.landing.is_none() {
                fate.air_ticks +=
                    usize::from(row > 0 && !(on_surface(&before) && on_surface(state)));
                fate.landing = state.landed_at_blocks.map(|x| (row, x));
            }
            let rests = state.y_blocks == before.y_blocks && (before.vy, state.vy) == (0.0, 0.0);
            let rises = state.y_blocks > before.y_blocks;
            before = *state;
            if row < quiet_from {
                return false;
            }
            quiet_landings += usize::from(state.landed_at_blocks.is_some());
            quiet_rise_ticks = if rises { quiet_rise_ticks + 1 } else { 0 };
            fate.escapes = top.is_infinite() && quiet_rise_ticks > LONGEST_RISE_TICKS;
            rests || fate.escapes || quiet_landings == LANDINGS_TO_REPEAT
        });
        fate
    }
}
