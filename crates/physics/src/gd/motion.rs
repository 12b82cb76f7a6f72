//! How each mode's vertical speed changes in a tick, over a flat floor and in a level alike.
//! From gdp's `updateJump` and APT. A speed `v` is against gravity: positive is rising.

use super::constants::*;
use super::setup::{Gravity, Mode, Pace, Size};

/// Of a cube's jump.
pub(super) const ROBOT_JUMP_SHARE: f64 = 0.5;
pub(super) const BALL_JUMP_SHARE: f64 = 0.3;

/// What the portals have set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub mode: Mode,
    pub size: Size,
    pub pace: Pace,
}

impl Motion {
    pub fn jump_speed(&self) -> f64 {
        self.pace.jump * self.size.jump_factor()
    }

    pub fn flap_speed(&self) -> f64 {
        self.size.pick(7.0, 6.8)
    }

    pub fn wave_slope(&self) -> f64 {
        self.size.pick(1.0, 2.0)
    }

    /// The sign is the game's own bug: flipped flight differs from upright flight.
    pub fn is_slow(&self, v: f64, gravity: Gravity) -> bool {
        v < 2.0 * self.pace.gravity * gravity.sign()
    }

    /// A tick of gravity for cube, robot, ball and spider.
    pub fn pull(&self, v: f64) -> f64 {
        let (share, gravity) = match self.mode {
            Mode::Cube => (1.0, self.pace.gravity),
            Mode::Robot => (0.9, self.pace.gravity),
            _ => (0.6, FLYING_GRAVITY),
        };
        rounded(v - share * (UNITS_PER_TICK * gravity))
    }

    pub fn fall(&self, v: f64) -> f64 {
        self.pull(v).max(FASTEST_FALL)
    }

    fn mass(&self) -> f64 {
        self.size.pick(1.0, 0.85)
    }

    /// The fastest fall and rise of ship and UFO.
    fn flight_limits(&self) -> (f64, f64) {
        (-6.4 / self.mass(), 8.0 / self.mass())
    }

    pub fn is_within_flight_limits(&self, v: f64) -> bool {
        let (fastest_fall, fastest_rise) = self.flight_limits();
        fastest_fall < v && v < fastest_rise
    }

    /// A tick of flight for ship, UFO and swing, after any click. A `free` one has no speed limit.
    pub fn fly(&self, v: f64, held: bool, slow: bool, free: bool) -> f64 {
        let (thrust, mass, (fastest_fall, fastest_rise)) = match self.mode {
            Mode::Ship => (ship_thrust(v, held, slow, free), self.mass(), self.flight_limits()),
            Mode::Ufo => (if slow { -0.4 } else { -0.6 }, self.mass(), self.flight_limits()),
            _ => (self.size.pick(-0.4, -0.6), 1.0, (-8.0, 8.0)),
        };
        let v = rounded(v + thrust * (UNITS_PER_TICK * FLYING_GRAVITY) / mass);
        if free { v } else { v.max(rounded(fastest_fall)).min(rounded(fastest_rise)) }
    }
}

fn ship_thrust(v: f64, held: bool, slow: bool, free: bool) -> f64 {
    let (when_held, when_not) = match (free, v > 0.0, slow) {
        (true, true, _) => (-0.32, -0.48),
        (true, false, _) => (0.5, 0.4),
        (false, _, true) => (0.5, -0.32),
        (false, _, false) => (0.4, -0.48),
    };
    if held { when_held } else { when_not }
}

/// A swing's speed after a click, against its new gravity.
pub(super) fn swung(v: f64) -> f64 {
    rounded(-0.8 * v)
}

/// How much faster than it climbed a slope throws the player off its end.
pub(super) fn slope_throw_factor(angle_rad: f64) -> f64 {
    (1.12 / angle_rad).min(1.54)
}
