//! Riding a slope, and being thrown off it.

use super::slopes::{DEFLECTION, Incline};
use crate::gd::Mode;
use crate::gd::constants::rounded;
use crate::gd::level::Player;
use crate::gd::level::object::ObjectIndex;
use crate::gd::level::player::FASTEST_LANDING;
use crate::gd::motion::slope_throw_factor;

/// A ride this long gives the whole throw.
const FULL_RIDE_TICKS: u8 = 24;
const LEAST_SHARE_OF_THROW: f64 = 0.4;
/// Of the throw, for fliers and the ball.
const LIGHT_THROW: f64 = 0.75;
/// A slope makes a jump or a flap at most this many times as fast.
const MOST_JUMP_GAIN: f64 = 1.4;

/// What the player remembers of slopes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slopes {
    pub(super) riding: bool,
    /// In the tick before.
    pub(super) was_riding: bool,
    /// Forgotten after two ticks without a ride.
    pub(super) last: Option<Ride>,
    /// Since the ride started, up to a full one.
    ride_ticks: u8,
    /// A slope that goes on hiding blocks while any slope is close.
    pub(super) kept: Option<ObjectIndex>,
}

/// The last contact with a slope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ride {
    pub slope: ObjectIndex,
    pub is_floor: bool,
    pub underfoot: bool,
    pub angle_cos: f64,
    /// Clockwise.
    pub angle_deg: f64,
    pub y: f64,
    pub climbing_speed: f64,
    /// The speed off its end, against gravity.
    pub throw: f64,
    /// How much higher than on a block the player stood.
    extra_height: f64,
}

impl Slopes {
    pub(super) fn begin_tick(&mut self) {
        self.was_riding = self.riding;
        self.riding = false;
    }

    pub(super) fn end_tick(&mut self, any_slope_faced: bool) {
        if self.riding || self.was_riding {
            self.ride_ticks = (self.ride_ticks + 1).min(FULL_RIDE_TICKS);
        } else {
            (self.last, self.ride_ticks) = (None, 0);
        }
        if !any_slope_faced {
            self.kept = None;
        }
    }

    /// Ends it without a throw.
    pub(super) fn drop_ride(&mut self) {
        (self.riding, self.was_riding) = (false, false);
    }

    /// The last contact, if the player was riding in the tick before.
    pub(super) fn previous_ride(&self) -> Option<Ride> {
        if self.was_riding { self.last } else { None }
    }

    /// The last contact, if it was in this tick or the one before.
    pub(super) fn recent_ride(&self) -> Option<&Ride> {
        if self.riding || self.was_riding { self.last.as_ref() } else { None }
    }

    pub(super) fn extra_margin(&self) -> f64 {
        self.previous_ride().map_or(0.0, |ride| ride.extra_height)
    }

    fn throw(&self) -> f64 {
        self.recent_ride().map_or(0.0, |ride| ride.throw)
    }

    fn share_of_throw(&self) -> f64 {
        (f64::from(self.ride_ticks) / f64::from(FULL_RIDE_TICKS)).max(LEAST_SHARE_OF_THROW)
    }
}

impl Player {
    pub(super) fn ride(&mut self, incline: &Incline, rest_y: f64, half: f64) {
        let slope = incline.slope;
        let (underfoot, downhill) = (incline.is_underfoot(self), incline.is_downhill(self));
        let climbing_speed = incline.climbing_speed(self);
        let direction = if downhill { -1.0 } else { 1.0 };
        let weight = if self.flies_or_rolls() { LIGHT_THROW } else { 1.0 };
        let ride = Ride {
            slope: incline.index,
            is_floor: slope.is_floor,
            underfoot,
            angle_cos: slope.angle_cos,
            angle_deg: if slope.climbs { -slope.angle_rad } else { slope.angle_rad }.to_degrees(),
            y: rest_y,
            climbing_speed,
            throw: direction * weight * slope_throw_factor(slope.angle_rad) * climbing_speed,
            extra_height: half / slope.angle_cos - half,
        };
        self.push_to_surface(incline, rest_y);
        if !self.slopes.was_riding {
            self.slopes.ride_ticks = 0;
        }
        self.slopes.riding = true;
        self.slopes.last = Some(ride);
        self.slopes.kept = Some(incline.index);
        if underfoot {
            self.stand_on_slope(downhill);
        } else {
            self.slide_under_slope(downhill);
        }
        self.lean_with_slope(ride.angle_deg);
    }

    fn stand_on_slope(&mut self, downhill: bool) {
        let v = self.v;
        if self.mode.flies() && self.controls.held && !downhill {
            self.v = v.max(DEFLECTION);
        } else {
            self.land();
            if v > FASTEST_LANDING {
                self.v = v;
            }
        }
    }

    fn slide_under_slope(&mut self, downhill: bool) {
        let sinks = downhill && !self.controls.held;
        if !(sinks && self.flies_or_rolls() && self.slopes.was_riding) {
            (self.v, self.grounded) = (self.v.min(0.0), false);
        }
        if sinks && self.mode.flies() {
            self.v = self.v.min(-DEFLECTION);
        }
    }

    pub(super) fn leave_slope(&mut self) {
        if self.slopes.riding {
            return;
        }
        let Some(ride) = self.slopes.previous_ride() else { return };
        // Speeds away from the surface.
        let away = if ride.is_floor { self.gravity.sign() } else { -self.gravity.sign() };
        let (throw, speed) = (away * ride.throw, away * self.v);
        let share = self.slopes.share_of_throw();
        let is_idle = !(self.boosted || self.controls.held || self.controls.fresh);
        if throw > 0.0 && speed < throw && (self.flies_or_rolls() || !self.boosted) {
            if speed < throw * share {
                self.launch(rounded(ride.throw * share));
                self.free = true;
                self.start_backspin();
            }
        } else if ride.throw < 0.0 && ride.underfoot && is_idle {
            (self.v, self.grounded) = (rounded(-ride.climbing_speed), false);
            self.start_spin();
        }
        self.slopes.last = Some(Ride { throw: 0.0, ..ride });
    }

    pub(super) fn jump_off_slope(&self, jump: f64) -> f64 {
        let throw = self.slopes.throw();
        if throw <= 0.0 {
            return jump;
        }
        let share = if self.mode == Mode::Ball { 1.0 } else { self.slopes.share_of_throw() };
        rounded((jump + throw * share / 4.0).min(MOST_JUMP_GAIN * jump))
    }

    pub(super) fn flap_off_slope(&self, flap: f64) -> f64 {
        let throw = self.slopes.throw();
        if self.gravity.sign() * throw <= 0.0 {
            return flap;
        }
        (flap + throw / 2.0).min(MOST_JUMP_GAIN * flap)
    }
}
