//! Plays back the ticks on which keys are down.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{InputKind, MOST_INPUTS, Program, Setting};

/// Ticks on which a key is down, ends included. Holds may overlap, and come in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub from: u32,
    /// `None` is for ever.
    pub to: Option<u32>,
}

/// Gives the keys that are down, for ticks that never go back.
pub(crate) struct Playback {
    /// The tick, the key, and whether a hold starts there or is over.
    changes: BinaryHeap<Reverse<(usize, u8, bool)>>,
    open_holds: [i32; MOST_INPUTS],
    down: u64,
}

impl Playback {
    pub fn new(program: &Program, settings: &[Setting]) -> Playback {
        let mut changes = BinaryHeap::new();
        let mut key = 0;
        for (input, setting) in program.inputs.iter().zip(settings) {
            if !matches!(input.kind, InputKind::Key(_)) {
                continue;
            }
            if let Setting::Key(holds) = setting {
                for hold in holds {
                    let start = hold.from.max(1) as usize;
                    let over = hold.to.map_or(usize::MAX, |to| (to as usize).saturating_add(1));
                    changes.push(Reverse((start, key, true)));
                    changes.push(Reverse((over.max(start), key, false)));
                }
            }
            key += 1;
        }
        Playback { changes, open_holds: [0; MOST_INPUTS], down: 0 }
    }

    /// Bit i is the i-th key.
    pub fn down_on(&mut self, tick: usize) -> u64 {
        while self.next_change() <= tick
            && let Some(Reverse((_, key, starts))) = self.changes.pop()
        {
            let open = &mut self.open_holds[usize::from(key)];
            *open += if starts { 1 } else { -1 };
            self.down = self.down & !(1 << key) | u64::from(*open > 0) << key;
        }
        self.down
    }

    /// The keys stay as they are until this tick.
    pub fn next_change(&self) -> usize {
        self.changes.peek().map_or(usize::MAX, |change| change.0.0)
    }
}
