//! When each key is down, for bars under the plots.

use crate::draw::{TIMELINE_CODE, TimelineCode};
use crate::param::Hold;

#[derive(Clone)]
pub struct Timeline {
    /// The key of the column that counts ticks.
    pub clock: &'static str,
    /// The ticks that were asked for. The rows may end sooner.
    pub length: u32,
    /// Each key's parameter, by its index, and its holds.
    pub lanes: Vec<(usize, Vec<Hold>)>,
    pub(crate) code: &'static TimelineCode,
}

impl Timeline {
    /// There is none without keys.
    pub fn new(clock: &'static str, length: u32, lanes: Vec<(usize, Vec<Hold>)>) -> Option<Self> {
        (!lanes.is_empty()).then_some(Self { clock, length, lanes, code: &TIMELINE_CODE })
    }
}
