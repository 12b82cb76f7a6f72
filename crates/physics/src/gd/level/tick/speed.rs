//! The vertical speed of each mode, and the move that follows from it.

use crate::gd::constants::{ROBOT_BOOST_TICKS, UNITS_PER_TICK, rounded};
use crate::gd::level::GROUND_Y;
use crate::gd::level::{Level, Player};
use crate::gd::motion::{BALL_JUMP_SHARE, Motion, ROBOT_JUMP_SHARE, swung};
use crate::gd::{Gravity, Mode, Speed};

impl Player {
    pub(super) fn change_speed(&mut self, level: &Level) {
        let motion = self.motion();
        if self.mode.flies() {
            self.fly(level, &motion);
        } else if self.wants_to_jump() {
            self.jump(level);
        } else if self.boosted {
            self.rise(level, &motion);
        } else {
            self.fall(level, &motion);
        }
        if self.dash.is_some() {
            self.v = 0.0;
        }
    }

    pub(super) fn move_on(&mut self) {
        let dx = units_per_tick(self.speed);
        let dy = match (self.dash, self.mode) {
            (Some(slope), _) => f64::from(dx) * slope,
            (None, Mode::Wave) => f64::from(dx) * self.wave_direction(),
            (None, _) => UNITS_PER_TICK * self.vy(),
        };
        self.x += dx;
        self.y = f64::from((self.y + GROUND_Y) as f32 + dy as f32) - GROUND_Y;
    }

    /// The speed of the coming move, up the screen, or 0 if a surface is known to be in the way.
    pub(in crate::gd::level) fn coming_vy(&self) -> f64 {
        let vy = match (self.dash, self.mode) {
            (None, Mode::Wave) => {
                f64::from(units_per_tick(self.speed)) * self.wave_direction() / UNITS_PER_TICK
            }
            _ => self.vy(),
        };
        let is_blocked = if vy < 0.0 { self.pushed.up } else { self.pushed.down };
        if is_blocked { 0.0 } else { crate::positive_zero(vy) }
    }

    pub(super) fn jump(&mut self, level: &Level) {
        let speed = self.motion().jump_speed();
        match self.mode {
            Mode::Spider => return self.spider_jump(level),
            Mode::Robot => {
                self.launch(self.jump_off_slope(rounded(ROBOT_JUMP_SHARE * speed)));
                self.robot_boost_ticks = ROBOT_BOOST_TICKS;
            }
            Mode::Ball => {
                let speed = self.jump_off_slope(rounded(speed));
                self.flip();
                self.launch(-BALL_JUMP_SHARE * speed);
                self.controls.held = false;
            }
            _ => self.launch(self.jump_off_slope(rounded(speed))),
        }
        self.controls.fresh = false;
    }

    fn wants_to_jump(&self) -> bool {
        let asks = self.controls.held && (self.controls.fresh || self.mode != Mode::Robot);
        asks && self.grounded && self.dash.is_none()
    }

    fn rise(&mut self, level: &Level, motion: &Motion) {
        if self.controls.held && self.robot_boost_ticks > 0 {
            self.robot_boost_ticks -= 1;
        } else {
            self.v = motion.pull(self.v);
        }
        self.boosted = !self.is_slow(level, motion);
    }

    /// Flipped, a player is slow only once it is falling, so it can jump well past an edge.
    fn fall(&mut self, level: &Level, motion: &Motion) {
        self.grounded &= !self.is_slow(level, motion);
        self.v = motion.fall(self.v);
        self.tumble();
    }

    fn fly(&mut self, level: &Level, motion: &Motion) {
        self.free &= !motion.is_within_flight_limits(self.v);
        if self.mode == Mode::Wave {
            // It moves by `wave_direction`. This speed shows only on leaving the mode.
            let speed = rounded(motion.pace.units_per_frame);
            self.v = if self.controls.held { speed } else { -speed };
        } else {
            if self.mode != Mode::Ship && self.controls.is_unspent() {
                self.flap_or_swing(motion);
            }
            let slow = self.is_slow(level, motion);
            self.v = motion.fly(self.v, self.controls.held, slow, self.free);
        }
        self.boosted &= !self.is_slow(level, motion);
    }

    fn flap_or_swing(&mut self, motion: &Motion) {
        self.controls.fresh = false;
        if self.mode == Mode::Swing {
            let v = swung(self.v);
            self.flip();
            self.v = v;
        } else if self.v < motion.flap_speed() {
            self.v = self.flap_off_slope(motion.flap_speed());
        }
    }

    fn is_slow(&self, level: &Level, motion: &Motion) -> bool {
        let as_upright = level.contents.switches.flipped_like_upright || self.mode == Mode::Swing;
        motion.is_slow(self.v, if as_upright { Gravity::Down } else { self.gravity })
    }

    /// Rise over run.
    fn wave_direction(&self) -> f64 {
        let slope = self.gravity.sign() * self.motion().wave_slope();
        if self.controls.held { slope } else { -slope }
    }
}

/// `Speed::units_per_tick` as the game works it out, in 32 bits.
fn units_per_tick(speed: Speed) -> f32 {
    match speed {
        Speed::Half => 1.046_500_3,
        Speed::Normal => 1.298_250_4,
        Speed::Double => 1.614_250_5,
        Speed::Triple => 1.950_000_5,
        Speed::Quadruple => 2.400_000_8,
    }
}
