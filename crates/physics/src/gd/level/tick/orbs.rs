//! Orbs.

use super::Tick;
use super::used::FewObjects;
use crate::gd::boosts::orb_speed;
use crate::gd::level::object::ObjectIndex;
use crate::gd::level::{Kind, Level, Player};
use crate::gd::{Mode, Orb};

/// An orb can be clicked for a tick after the player has left it. A press fires only the first,
/// so a few of each tick are enough.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TouchedOrbs {
    older: FewObjects<4>,
    newer: FewObjects<4>,
}

impl TouchedOrbs {
    pub(super) fn age(&mut self) {
        self.older = std::mem::take(&mut self.newer);
    }
}

impl Tick<'_> {
    pub(super) fn touch_orb(&mut self, index: ObjectIndex) {
        let player = &mut *self.player;
        player.touched_orbs.newer.add(index);
        if self.buffering && !player.mode.flies() && player.dash.is_none() {
            self.buffering = false;
            player.fire_orb(self.level, index);
        }
    }
}

impl Player {
    pub(super) fn orb_in_reach(&self) -> Option<ObjectIndex> {
        let TouchedOrbs { older, newer } = &self.touched_orbs;
        older.as_slice().iter().chain(newer.as_slice()).copied().find(|&orb| !self.used.has(orb))
    }

    pub(super) fn fire_orb(&mut self, level: &Level, index: ObjectIndex) {
        let object = level.object(index);
        let Kind::Orb(orb) = object.kind else { return };
        if !object.reusable {
            self.use_up(index);
        }
        self.controls.fired_since_press = true;
        if matches!(orb, Orb::Green | Orb::PinkDash) {
            self.flip();
        }
        let speed = orb_speed(orb, self.mode, self.size, self.speed.pace().jump);
        match orb {
            Orb::Dash | Orb::PinkDash => {
                (self.v, self.dash) = (speed, Some(object.rise));
                return;
            }
            Orb::Black => {
                self.v = speed;
                self.start_spin();
            }
            _ => self.launch(speed),
        }
        if orb == Orb::Blue {
            self.flip();
        }
        self.free |= matches!(orb, Orb::Red | Orb::Black);
        self.controls.fresh = false;
        self.controls.held &= match self.mode {
            Mode::Ball | Mode::Swing => false,
            Mode::Spider => orb == Orb::Black,
            _ => true,
        };
    }
}
