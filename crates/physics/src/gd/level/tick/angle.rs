//! The player's own angle, in degrees clockwise. It matters only against objects that are not at
//! a right angle. The game's ball also rolls, which we leave out.

use crate::gd::level::Player;
use crate::gd::level::geometry::{nearest_multiple, shorter_way};
use crate::gd::{Mode, Speed};

/// A cube that falls faster than this starts to spin.
const TUMBLING_SPEED: f64 = -0.25;
/// A fall this fast is no longer part of the last landing.
const FALLING_SPEED: f64 = -4.0;
/// A tenth of a radian.
const UFO_TILT_DEG: f64 = 5.73;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rotation {
    pub angle_deg: f64,
    spin_deg_per_tick: f64,
    /// It has landed, and has neither been thrown nor fallen far since.
    settling: bool,
}

impl Rotation {
    pub fn settle(&mut self) {
        (self.spin_deg_per_tick, self.settling) = (0.0, true);
    }

    /// Moves this share of the shorter way.
    fn ease(&mut self, target_deg: f64, share: f64) {
        self.angle_deg += share * shorter_way(target_deg - self.angle_deg);
    }
}

impl Player {
    pub(in crate::gd::level) fn start_spin(&mut self) {
        self.rotation.settling = false;
        self.spin(1.0);
    }

    /// Off the end of a slope.
    pub(super) fn start_backspin(&mut self) {
        self.spin(-0.5);
    }

    fn spin(&mut self, share: f64) {
        if self.mode == Mode::Cube && self.dash.is_none() {
            let half_turn_ticks = self.size.pick(104.0, 80.0);
            self.rotation.spin_deg_per_tick = share * self.gravity.sign() * 180.0 / half_turn_ticks;
        }
    }

    /// After a tick of falling.
    pub(super) fn tumble(&mut self) {
        let is_spinning = self.rotation.spin_deg_per_tick != 0.0;
        if self.v < TUMBLING_SPEED && !is_spinning && !self.slopes.riding {
            self.spin(1.0);
        }
        self.rotation.settling &= self.v >= FALLING_SPEED;
    }

    pub(super) fn reset_angle(&mut self, mode_before: Mode) {
        self.rotation.spin_deg_per_tick = 0.0;
        if mode_before.flies() || !matches!(self.mode, Mode::Cube | Mode::Ball) {
            self.rotation.angle_deg = 0.0;
        } else if mode_before == Mode::Ball {
            self.rotation.angle_deg = if self.is_upright() { 0.0 } else { 180.0 };
        }
        if mode_before.flies() {
            self.start_spin();
        }
    }

    pub(super) fn lean_with_slope(&mut self, slope_deg: f64) {
        let share = 0.04375 * turning_rate(self.speed);
        let rotation = &mut self.rotation;
        match self.mode {
            Mode::Ball => {}
            Mode::Cube => {
                let side_down = nearest_multiple(rotation.angle_deg - slope_deg, 90.0);
                rotation.ease(slope_deg + side_down, share);
            }
            Mode::Ship => rotation.ease(slope_deg, share / 2.0),
            _ => rotation.ease(slope_deg, share),
        }
    }

    pub(super) fn turn(&mut self, x_before: f64, y_before: f64) {
        match self.slopes.recent_ride() {
            _ if self.dash.is_some() => {}
            Some(ride) if self.slopes.riding => self.lean_with_slope(ride.angle_deg),
            _ if self.mode.flies() => self.point_along(self.x() - x_before, self.y - y_before),
            _ => self.come_level(),
        }
        self.rotation.angle_deg += self.rotation.spin_deg_per_tick;
    }

    fn point_along(&mut self, dx: f64, dy: f64) {
        let heading_deg = -libm::atan2(dy, dx).to_degrees();
        let up = self.gravity.sign();
        let (target_deg, share) = match self.mode {
            Mode::Ufo => (up * (up * -0.4 * heading_deg).max(-UFO_TILT_DEG), 0.0175),
            Mode::Wave => (heading_deg, self.size.pick(0.0625, 0.1)),
            _ => (heading_deg, 0.0375),
        };
        self.rotation.ease(target_deg, share);
    }

    fn come_level(&mut self) {
        let rotation = &mut self.rotation;
        if !rotation.settling || self.v < TUMBLING_SPEED || self.slopes.was_riding {
            return;
        }
        let level_deg = match self.mode {
            Mode::Ball => return,
            Mode::Cube => nearest_multiple(rotation.angle_deg, 90.0),
            _ => 0.0,
        };
        rotation.spin_deg_per_tick = 0.0;
        rotation.ease(level_deg, 0.13125 * turning_rate(self.speed));
    }
}

/// The game's own number for each speed portal.
fn turning_rate(speed: Speed) -> f64 {
    match speed {
        Speed::Half => 0.7,
        Speed::Normal => 0.9,
        Speed::Double => 1.1,
        Speed::Triple => 1.3,
        Speed::Quadruple => 1.6,
    }
}
