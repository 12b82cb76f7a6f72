//! A slope hides the faces of the blocks that it covers, so that the player does not catch on them.

use super::Tick;
use super::blocks::Solid;
use super::slopes::Incline;
use crate::gd::level::object::ObjectIndex;

/// How far a hidden face may stand out of the slope.
const ALLOWANCE: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Top,
    Bottom,
}

#[derive(Default)]
pub(super) struct NearSlopes {
    /// The player has been on the open side of a slope in this tick.
    pub any_faced: bool,
    /// Those that it faced before it rode one.
    found: Vec<ObjectIndex>,
}

impl Tick<'_> {
    pub(super) fn note_near_slope(&mut self, incline: &Incline) {
        self.near_slopes.any_faced = true;
        if self.player.slopes.riding {
            return;
        }
        self.near_slopes.found.push(incline.index);
        let kept = self.player.slopes.kept.and_then(|kept| Incline::of(self.level, kept));
        let is_ramp = |incline: &Incline| incline.slope.is_floor && incline.slope.climbs;
        let replaces = kept.is_none_or(|kept| match is_ramp(&kept) {
            true => incline.object.x > kept.object.x,
            false => !is_ramp(incline) && incline.object.x < kept.object.x,
        });
        if replaces {
            self.player.slopes.kept = Some(incline.index);
        }
    }

    pub(super) fn is_hidden(&self, solid: &Solid, face: Face) -> bool {
        let slopes = &self.player.slopes;
        let hides = |slope, is_ridden| self.hides(slope, is_ridden, solid, face);
        slopes.recent_ride().is_some_and(|ride| hides(ride.slope, true))
            || slopes.kept.is_some_and(|kept| hides(kept, false))
            || self.near_slopes.found.iter().any(|&near| hides(near, false))
    }

    fn hides(&self, slope: ObjectIndex, is_ridden: bool, solid: &Solid, face: Face) -> bool {
        let Some(incline) = Incline::of(self.level, slope) else { return false };
        let (bounds, block) = (&incline.object.bounds, &solid.rect);
        let cover = bounds.scaled(1.2, 1.1);
        if !cover.touches(block) || !cover.touches(&self.body()) {
            return false;
        }
        let block_x = self.level.object(solid.index).x;
        let is_in_line = bounds.left < block_x && block_x < bounds.right;
        if !is_in_line && !solid.is_part_of_slope && self.player.slopes.recent_ride().is_none() {
            return false;
        }
        // At the block's edge where the slope is thinnest.
        let edge = if incline.slope.has_wall_on_left() { block.right } else { block.left };
        let surface = incline.height_at(edge);
        match face {
            Face::Top => (is_ridden || incline.slope.is_floor) && block.top <= surface + ALLOWANCE,
            Face::Bottom => {
                (is_ridden || !incline.slope.is_floor) && block.bottom >= surface - ALLOWANCE
            }
        }
    }
}
