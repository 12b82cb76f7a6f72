//! Pads.

use super::Tick;
use crate::gd::Pad;
use crate::gd::boosts::pad_speed;
use crate::gd::level::object::ObjectIndex;

impl Tick<'_> {
    pub(super) fn touch_pad(&mut self, index: ObjectIndex, pad: Pad) {
        let player = &mut *self.player;
        // A blue pad works only on a player whose gravity pulls into it.
        if pad == Pad::Blue && self.level.object(index).points_down == player.is_upright() {
            return;
        }
        player.use_up(index);
        player.slopes.drop_ride();
        player.launch(pad_speed(pad, player.mode, player.size));
        if self.level.contents.switches.pads_end_boost {
            player.robot_boost_ticks = 0;
        }
        if pad == Pad::Blue {
            player.flip();
            player.controls.fired_since_press = true;
        } else {
            player.free = pad == Pad::Red;
        }
    }
}
