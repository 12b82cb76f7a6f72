//! The spider's jump. The game has further checks for ledges that are partly covered.

use super::bounds::HEIGHT_LIMIT;
use super::slopes::Incline;
use crate::gd::level::object::ObjectIndex;
use crate::gd::level::{Cause, Kind, Level, Player};

/// A surface further behind the spider than this is ignored.
const FURTHEST_BACK: f64 = 10.0;
/// How far a block's far side may fall short of the spider's head.
const HEAD_ALLOWANCE: f64 = 2.0;
/// For so many ticks after a jump, a block that the spider has nearly passed does not kill.
const GRACE_TICKS: u8 = 10;

impl Player {
    pub(super) fn spider_jump(&mut self, level: &Level) {
        let rest_y = self.far_surface(level).unwrap_or_else(|| {
            self.doubt(Cause::Height);
            HEIGHT_LIMIT
        });
        self.y = self.stop_at_hazard(level, rest_y);
        self.flip();
        self.v = -1.0;
        self.controls.held = false;
        self.timers.spider_grace = GRACE_TICKS;
    }

    /// The y at which it would rest against the nearest surface overhead.
    fn far_surface(&self, level: &Level) -> Option<f64> {
        let (up, half) = (self.gravity.sign(), self.half_side());
        let boundary = match (self.corridor, self.is_upright()) {
            (Some(corridor), true) => Some(corridor.ceiling),
            (Some(corridor), false) => Some(corridor.floor),
            (None, true) => None,
            (None, false) => Some(0.0),
        };
        let strip = level.indices_within(self.x()..=self.x() + half + 1.0);
        let faces = strip.filter_map(|index| self.face_overhead(level, index));
        let ahead = faces.filter(|face| up * (face - self.y) - half >= -FURTHEST_BACK);
        let nearest = ahead.chain(boundary).reduce(|a, b| if up * b < up * a { b } else { a });
        nearest.map(|face| face - up * half)
    }

    fn face_overhead(&self, level: &Level, index: ObjectIndex) -> Option<f64> {
        let object = level.object(index);
        let (bottom, top) = (object.bounds.bottom, object.bounds.top);
        let (near, far) = if self.is_upright() { (bottom, top) } else { (top, bottom) };
        if self.gravity.sign() * (far - self.y) < self.half_side() - HEAD_ALLOWANCE {
            return None;
        }
        match Incline::of(level, index) {
            Some(incline) if incline.slope.is_floor != self.is_upright() => {
                Some(incline.height_at(self.x()))
            }
            Some(_) => Some(near),
            None => {
                let is_block = matches!(object.kind, Kind::Block | Kind::Breakable);
                (is_block && !self.used.has(index)).then_some(near)
            }
        }
    }

    /// It cannot jump through a spike, though it can through a saw.
    fn stop_at_hazard(&self, level: &Level, mut rest_y: f64) -> f64 {
        let (up, reach) = (self.gravity.sign(), self.size.pick(4.0, 2.4));
        for object in level.objects_within(self.x() - reach..=self.x() + reach) {
            let is_on_the_way = up * self.y <= up * object.y && up * object.y <= up * rest_y;
            if object.kind == Kind::Hazard && is_on_the_way {
                rest_y = object.y;
            }
        }
        rest_y
    }
}
