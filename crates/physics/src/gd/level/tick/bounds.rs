//! The ground, the corridor and the height limit.

use super::Tick;
use crate::gd::Mode;
use crate::gd::level::{Cause, Corridor, Death};

/// Of the player's centre, without a corridor. A mini may go a little higher.
pub(super) const HEIGHT_LIMIT: f64 = 2700.0;

impl Tick<'_> {
    /// Returns whether the tick goes on to try objects.
    pub(super) fn keep_in_bounds(&mut self) -> bool {
        let half = self.player.mode.body_units(self.player.size) / 2.0;
        let was_out_of_bounds = std::mem::take(&mut self.player.out_of_bounds);
        let goes_on = match self.player.corridor {
            Some(_) if self.player.timers.teleported > 0 => true,
            Some(corridor) => {
                self.keep_in_corridor(corridor, half);
                true
            }
            None => self.keep_above_ground(half),
        };
        if was_out_of_bounds && self.player.out_of_bounds {
            self.player.die(Death::OutOfBounds);
        }
        goes_on
    }

    fn keep_above_ground(&mut self, half: f64) -> bool {
        let player = &mut *self.player;
        if player.y > HEIGHT_LIMIT + player.size.pick(0.0, 6.0) {
            player.out_of_bounds = true;
            if self.level.contents.switches.dynamic_height {
                player.doubt(Cause::Height);
            }
        } else if player.y < half {
            let is_forgiven = !player.is_upright() && player.timers.flip_grace > 0;
            if is_forgiven || (player.is_upright() && !player.boosted) {
                player.push_up_to(half);
                player.land();
                self.gap.floor = Some(0.0);
                return !is_forgiven;
            }
            player.out_of_bounds = !player.is_upright();
        }
        true
    }

    /// Floor and ceiling hold for either gravity, and never kill.
    fn keep_in_corridor(&mut self, corridor: Corridor, half: f64) {
        let player = &mut *self.player;
        let lands = if player.y < corridor.floor + half {
            player.push_up_to(corridor.floor + half);
            self.gap.floor = Some(corridor.floor);
            player.vy() < 0.0 || !matches!(player.mode, Mode::Ship | Mode::Swing)
        } else if player.y > corridor.ceiling - half {
            player.push_down_to(corridor.ceiling - half);
            self.gap.roof = Some(corridor.ceiling);
            player.vy() > 0.0
        } else {
            return;
        };
        if lands {
            player.land();
        }
        player.slopes.was_riding = false;
    }
}
