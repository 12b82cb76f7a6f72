//! Portals.

use super::Tick;
use super::timers::THROUGH_NEXT_TICK;
use crate::gd::Mode;
use crate::gd::level::object::ObjectIndex;
use crate::gd::level::player::GRACE_TICKS;
use crate::gd::level::{Corridor, Kind, Player};

impl Tick<'_> {
    pub(super) fn enter_portal(&mut self, index: ObjectIndex) {
        let (portal, player) = (self.level.object(index), &mut *self.player);
        match portal.kind {
            Kind::Gravity(gravity) if gravity == player.gravity => {}
            Kind::Gravity(_) | Kind::GravityToggle => player.flip(),
            Kind::Mode(mode) => {
                player.change_mode(mode);
                player.corridor = Corridor::around(portal.y, mode).filter(|_| !portal.free_mode);
            }
            Kind::Size(size) => player.size = size,
            Kind::Speed(speed) => self.next_speed = speed,
            Kind::Teleport => {
                player.y = portal.y + portal.rise;
                player.timers.teleported = THROUGH_NEXT_TICK;
            }
            _ => return,
        }
        player.use_up(index);
    }
}

impl Player {
    fn change_mode(&mut self, mode: Mode) {
        let before = std::mem::replace(&mut self.mode, mode);
        if before == mode {
            return;
        }
        // So from ship to UFO, a quarter is left.
        for side in [before, mode] {
            if side.flies() {
                (self.v, self.grounded) = (self.v / 2.0, false);
            }
        }
        self.robot_boost_ticks = 0;
        self.timers.mode_grace = GRACE_TICKS;
        self.reset_angle(before);
    }
}
