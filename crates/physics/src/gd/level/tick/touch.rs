//! Whether the player touches an object.

use super::Tick;
use crate::gd::level::geometry::{Turn, TurnedBox};
use crate::gd::level::{Object, Shape};

impl Tick<'_> {
    pub(super) fn touches(&self, object: &Object) -> bool {
        self.body().touches(&object.bounds)
            && match &object.shape {
                Shape::Box | Shape::Slope(_) => true,
                Shape::Turned(turned) => self.touches_turned(object, turned),
                Shape::Circle => self.touches_circle(object),
            }
    }

    /// Only here does the player's own angle count.
    fn touches_turned(&self, object: &Object, turned: &TurnedBox) -> bool {
        let player = &*self.player;
        let half = player.mode.hitbox_units(self.size_before) / 2.0;
        let turn = Turn::degrees(player.rotation.angle_deg);
        let square = TurnedBox { half_width: half, half_height: half, turn };
        let (x, y) = object.bounds.centre();
        square.touches(turned, (x - player.x(), y - player.y))
    }

    fn touches_circle(&self, object: &Object) -> bool {
        let radius = object.bounds.width() / 2.0;
        let (dx, dy) = ((object.x - self.player.x()).abs(), (object.y - self.player.y).abs());
        if self.level.contents.switches.round_against_saws {
            return dx * dx + dy * dy <= (radius + self.half) * (radius + self.half);
        }
        // The game tries only the corners, so a saw can dip into a side.
        let (past_x, past_y) = (dx - self.half, dy - self.half);
        let holds_centre = past_x <= 0.0 && past_y <= 0.0;
        holds_centre || past_x * past_x + past_y * past_y < radius * radius
    }
}
