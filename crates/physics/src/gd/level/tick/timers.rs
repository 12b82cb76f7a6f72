//! Rules that hold for a few ticks, among them those of the letter blocks.

use crate::gd::level::object::Letter;
use crate::gd::level::player::Player;

/// This tick and the next.
pub(super) const THROUGH_NEXT_TICK: u8 = 2;

/// The ticks that each has left, counting the present one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timers {
    pub flip_grace: u8,
    pub mode_grace: u8,
    pub spider_grace: u8,
    pub teleported: u8,
    pub d_block: u8,
    pub h_block: u8,
    pub j_block: u8,
    pub s_block: u8,
}

impl Timers {
    pub(super) fn count_down(&mut self) {
        self.flip_grace = self.flip_grace.saturating_sub(1);
        self.mode_grace = self.mode_grace.saturating_sub(1);
        self.spider_grace = self.spider_grace.saturating_sub(1);
        self.teleported = self.teleported.saturating_sub(1);
        self.d_block = self.d_block.saturating_sub(1);
        self.h_block = self.h_block.saturating_sub(1);
        self.j_block = self.j_block.saturating_sub(1);
        self.s_block = self.s_block.saturating_sub(1);
    }
}

impl Player {
    pub(super) fn touch_letter(&mut self, letter: Letter) {
        match letter {
            Letter::D => self.timers.d_block = THROUGH_NEXT_TICK,
            Letter::H => self.timers.h_block = THROUGH_NEXT_TICK,
            Letter::J => self.timers.j_block = THROUGH_NEXT_TICK,
            Letter::S => self.timers.s_block = THROUGH_NEXT_TICK,
        }
    }

    pub(super) fn obey_s_block(&mut self) {
        if self.timers.s_block > 0 && self.dash.take().is_some() {
            self.controls.held = false;
        }
    }
}
