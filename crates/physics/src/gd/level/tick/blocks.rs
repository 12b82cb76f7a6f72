//! Blocks. A cube sinks 10.5 units into a wall or a roof before its inner box gets there and it dies.

use super::Tick;
use super::hiding::Face;
use crate::gd::Mode;
use crate::gd::level::grid::Layer;
use crate::gd::level::object::ObjectIndex;
use crate::gd::level::{Cause, Death, Kind, Rect};

/// How deep in a block the player is still lifted out of it.
const MARGIN: f64 = 10.0;
const FLYING_MARGIN: f64 = 6.0;
/// Of the player's height. A level may have the game crush the player in a narrower gap.
const CRUSHING_GAP: f64 = 0.7;

/// A block, or the wall or base of a slope.
#[derive(Clone, Copy)]
pub(super) struct Solid {
    pub index: ObjectIndex,
    pub rect: Rect,
    pub is_part_of_slope: bool,
}

/// The surfaces that have moved the player in this tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub floor: Option<f64>,
    pub roof: Option<f64>,
}

impl Tick<'_> {
    /// The game tries blocks last to first.
    pub(super) fn hit_blocks(&mut self) {
        let mut end = ObjectIndex::MAX;
        while let Some(index) = self.level.grid.previous(Layer::Blocks, &self.body(), end) {
            let block = self.level.object(index);
            let is_broken = block.kind == Kind::Breakable && self.player.used.has(index);
            if !is_broken {
                self.hit_solid(&Solid { index, rect: block.bounds, is_part_of_slope: false });
            }
            end = index;
        }
        self.note_squeeze();
    }

    pub(super) fn hit_solid(&mut self, solid: &Solid) {
        if !self.body().touches(&solid.rect) {
            return;
        }
        // Where it was before the move counts too, so a fast fall still catches a corner.
        let (y, margin) = (self.player.y, self.margin());
        let clears_top = y.max(self.y_before) - self.half + margin >= solid.rect.top;
        let clears_bottom = y.min(self.y_before) + self.half - margin <= solid.rect.bottom;
        let (upright, can_bump) = (self.player.is_upright(), self.can_bump(solid));
        if self.player.mode == Mode::Wave && self.player.timers.d_block == 0 {
            self.crash(solid);
        } else if clears_top && (upright || can_bump) {
            self.meet_face(solid, Face::Top);
        } else if clears_bottom && (!upright || can_bump) {
            self.meet_face(solid, Face::Bottom);
        } else {
            self.crash(solid);
        }
    }

    fn margin(&self) -> f64 {
        let margin = if self.player.mode.flies() { FLYING_MARGIN } else { MARGIN };
        margin + self.player.slopes.extra_margin()
    }

    /// Whether this stops the player's head, and does not kill.
    fn can_bump(&self, solid: &Solid) -> bool {
        let object = self.level.object(solid.index);
        let breaks_through = self.player.mode == Mode::Ufo && object.kind == Kind::Breakable;
        self.player.survives_head_hits() && !object.passable && !breaks_through
    }

    fn is_overhead(&self, solid: &Solid) -> bool {
        let (y, margin) = (self.player.y, self.margin());
        match self.player.is_upright() {
            true => y.min(self.y_before) - self.half + margin <= solid.rect.bottom,
            false => y.max(self.y_before) + self.half - margin >= solid.rect.top,
        }
    }

    fn meet_face(&mut self, solid: &Solid, face: Face) {
        let vy = self.player.vy();
        let is_leaving = if face == Face::Top { vy > 0.0 } else { vy < 0.0 };
        if (is_leaving && !self.player.slopes.was_riding) || self.is_hidden(solid, face) {
            return;
        }
        if self.is_overhead(solid) {
            self.player.v = 0.0;
        } else {
            self.player.land();
        }
        self.rest_against(solid, face);
        if self.player.mode == Mode::Cube {
            if !solid.is_part_of_slope {
                self.snap_to_stair(solid.index);
            }
            if self.player.timers.j_block > 0 && self.player.controls.fired_since_press {
                self.player.controls.held = false;
            }
        }
    }

    fn rest_against(&mut self, solid: &Solid, face: Face) {
        match face {
            Face::Top => {
                self.player.push_up_to(solid.rect.top + self.half);
                self.gap.floor = Some(solid.rect.top);
            }
            Face::Bottom => {
                self.player.push_down_to(solid.rect.bottom - self.half);
                self.gap.roof = Some(solid.rect.bottom);
            }
        }
        self.half = self.player.half_side();
    }

    fn crash(&mut self, solid: &Solid) {
        let (object, inner) = (self.level.object(solid.index), self.player.inner_box());
        if object.passable || !inner.touches(&solid.rect) {
            return;
        }
        let timers = self.player.timers;
        let is_spider = self.player.mode == Mode::Spider;
        if timers.flip_grace > 0 && self.is_overhead(solid) {
            self.rest_against(
                solid,
                if self.player.is_upright() { Face::Bottom } else { Face::Top },
            );
            self.player.land();
        } else if is_spider && timers.spider_grace > 0 && solid.rect.right < inner.right {
            // It has jumped past the block's end.
        } else if object.kind == Kind::Breakable {
            self.player.use_up(solid.index);
        } else {
            self.player.die(Death::Crash(solid.index));
        }
    }

    fn note_squeeze(&mut self) {
        if self.level.contents.switches.squeezes
            && let Gap { floor: Some(floor), roof: Some(roof) } = self.gap
            && roof - floor < CRUSHING_GAP * 2.0 * self.half
        {
            self.player.doubt(Cause::Squeezed);
        }
    }
}
