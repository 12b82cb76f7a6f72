//! An object that the player can touch.

use super::exactness::Cause;
use super::geometry::{Rect, TurnedBox};
use crate::gd::{Gravity, Mode, Orb, Pad, Size, Speed};

/// A place in [`Level::objects`](super::Level::objects).
pub(super) type ObjectIndex = u32;

/// What an object does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Solid.
    Block,
    /// A block that vanishes where another would kill.
    Breakable,
    /// A solid triangle.
    Slope,
    /// A slope whose surface kills.
    SlopeHazard,
    /// A deadly box, such as a spike.
    Hazard,
    /// A deadly circle.
    Saw,
    /// A jump pad.
    Pad(Pad),
    /// An orb.
    Orb(Orb),
    /// A portal to this mode.
    Mode(Mode),
    /// A portal to this size.
    Size(Size),
    /// A portal to this speed.
    Speed(Speed),
    /// A portal to this direction of gravity.
    Gravity(Gravity),
    /// A portal that always flips gravity.
    GravityToggle,
    /// A portal to another height.
    Teleport,
    /// Not solid, and changes a rule while it is touched.
    Letter(Letter),
    /// Does something that we do not model, as a dual portal does.
    Unmodelled,
}

/// A letter block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letter {
    /// A wave slides on blocks and slopes.
    D,
    /// Cube, robot and spider bump their heads and live.
    H,
    /// A cube that holds on after an orb does not jump on landing.
    J,
    /// Ends a dash.
    S,
}

/// The form of a hitbox within its [`bounds`](Object::bounds).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// All of the bounds.
    Box,
    /// A box that is not at a right angle, about the centre of the bounds.
    Turned(TurnedBox),
    /// The circle that fills the bounds.
    Circle,
    /// Half of the bounds.
    Slope(Slope),
}

/// Which half of its box a slope is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slope {
    /// It is solid below its diagonal. A roof slope is solid above it.
    pub is_floor: bool,
    /// The diagonal rises to the right.
    pub climbs: bool,
    pub(super) rise_over_run: f64,
    pub(super) angle_rad: f64,
    pub(super) angle_cos: f64,
}

impl Slope {
    pub(super) fn new(bounds: &Rect, is_floor: bool, climbs: bool) -> Slope {
        let rise_over_run = bounds.height() / bounds.width();
        let angle_rad = libm::atan(rise_over_run);
        Slope { is_floor, climbs, rise_over_run, angle_rad, angle_cos: libm::cos(angle_rad) }
    }

    /// The two ends of its diagonal, then its square corner.
    pub fn corners(&self, bounds: &Rect) -> [(f64, f64); 3] {
        let Rect { left, bottom, right, top } = *bounds;
        let (left_y, right_y) = if self.climbs { (bottom, top) } else { (top, bottom) };
        let wall_x = if self.has_wall_on_left() { left } else { right };
        [(left, left_y), (right, right_y), (wall_x, if self.is_floor { bottom } else { top })]
    }

    pub(super) fn has_wall_on_left(&self) -> bool {
        self.is_floor != self.climbs
    }

    /// +1 if its surface faces up, and -1 if down.
    pub(super) fn facing(&self) -> f64 {
        if self.is_floor { 1.0 } else { -1.0 }
    }
}

/// An object that the player can touch, placed in a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    /// The game's number for its type.
    pub id: u32,
    /// What people call that type, as in "yellow orb".
    pub name: &'static str,
    /// Its place in the level string, where the header is 0.
    pub record: u32,
    /// What it does.
    pub kind: Kind,
    /// Where it was placed. Some hitboxes are off centre.
    pub x: f64,
    /// Its height above the ground.
    pub y: f64,
    /// The upright box around its hitbox.
    pub bounds: Rect,
    /// The hitbox itself.
    pub shape: Shape,
    /// A block that never kills, and that heads go through.
    pub passable: bool,
    /// Why a run that reaches it is no longer exact.
    pub unmodelled: Option<Cause>,
    /// Of a dash orb: rise over run. Of a teleport portal: how far above it the exit is.
    pub rise: f64,
    /// Where its top points, in degrees clockwise from straight up. It is only for pictures.
    pub heading_deg: f32,
    /// Of a pad.
    pub points_down: bool,
    pub(super) reusable: bool,
    /// Of a mode portal: it sets no corridor.
    pub(super) free_mode: bool,
}

impl Object {
    /// The player's box has to touch this for the object to matter.
    pub(super) fn reach(&self) -> Rect {
        let bounds = &self.bounds;
        if matches!(self.unmodelled, Some(Cause::Tilted | Cause::Skewed)) {
            // Its true outline is unknown, so allow for any angle.
            bounds.grown(bounds.height() / 2.0, bounds.width() / 2.0)
        } else if matches!(self.shape, Shape::Slope(_)) {
            bounds.scaled(2.0, 2.0)
        } else {
            *bounds
        }
    }
}
