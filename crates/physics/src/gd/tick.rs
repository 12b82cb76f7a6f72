use super::boosts::{orb_speed, pad_speed};
use super::constants::*;
use super::motion::*;
use super::setup::{Action, Event, Gravity, Mode, Orb, Pad, Setup, State};

/// Nearer to a surface than this many units is on it.
const TOUCHING: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Default)]
struct Button {
    held: bool,
    /// Pressed, and not yet used up by a jump.
    fresh: bool,
    pressed_this_tick: bool,
    lets_go_next_tick: bool,
}

/// The player's states in the engine, from tick 0, without end, as a setup's events are played back.
#[derive(Clone, Debug)]
pub struct EngineRun {
    player: Player,
    /// The next one is last.
    events: Vec<Event>,
}

/// A player that moves one tick at a time. Lengths inside are in units.
#[derive(Clone, Copy, Debug)]
pub struct Player {
    motion: Motion,
    dx: f64,
    top: f64,
    slope: f64,
    dash_slope: f64,
    tick: u32,
    y: f64,
    /// Against gravity: positive is rising, as the player feels it.
    v: f64,
    gravity: Gravity,
    grounded: bool,
    button: Button,
    boost_ticks_left: u32,
    dashing: bool,
    /// A red pad, or a red or black orb, lifts a flier's speed limit for a while.
    free: bool,
}

impl Setup {
    /// Runs the game's own tick.
    pub fn engine(&self) -> EngineRun {
        EngineRun { player: self.player(), events: self.event_stack() }
    }

    /// The speed up the screen that a press, pad or orb gives a player on the floor, before any
    /// gravity. A press gives none where it only pushes, or moves the player at once.
    pub fn engine_launch_speed(&self, action: Action) -> Option<f64> {
        let mut player = self.player();
        let jump = player.motion.jump_speed();
        player.apply(action);
        match (action, self.mode) {
            (Action::Pad(_) | Action::Orb(_), _) => Some(player.vy()),
            (_, Mode::Cube) => Some(rounded(jump)),
            (_, Mode::Robot) => Some(rounded(ROBOT_JUMP_SHARE * jump)),
            (_, Mode::Ball) => Some(BALL_JUMP_SHARE * rounded(jump)),
            (_, Mode::Ufo) => Some(player.motion.flap_speed()),
            _ => None,
        }
    }

    /// The player before tick 0. It knows nothing of the setup's events.
    pub fn player(&self) -> Player {
        Player {
            motion: Motion { mode: self.mode, size: self.size, pace: self.speed.pace() },
            dx: self.speed.units_per_tick(),
            top: self.top_units(),
            slope: self.slope,
            dash_slope: self.dash_slope(),
            tick: 0,
            y: self.height_blocks * UNITS_PER_BLOCK,
            v: 0.0,
            gravity: self.gravity,
            grounded: false,
            button: Button::default(),
            boost_ticks_left: 0,
            dashing: false,
            free: false,
        }
    }
}

impl Iterator for EngineRun {
    type Item = State;

    fn next(&mut self) -> Option<State> {
        let x_blocks = self.player.next_x_blocks();
        let reached = std::iter::from_fn(|| self.events.pop_if(|event| event.x_blocks <= x_blocks));
        Some(self.player.step(reached.map(|event| event.action)))
    }
}

impl Player {
    /// Where its centre will be in the next tick.
    pub fn next_x_blocks(&self) -> f64 {
        f64::from(self.tick) * self.dx / UNITS_PER_BLOCK
    }

    /// Runs one tick, in which these actions happen.
    pub fn step(&mut self, actions: impl IntoIterator<Item = Action>) -> State {
        let (tick, x_blocks) = (self.tick, self.next_x_blocks());
        let was_in_air = self.y != self.ground();
        let hit_head = self.move_and_collide();
        if tick == 0 && self.slope > 0.0 {
            self.leave_slope();
        }
        let touched_ground = self.grounded;
        let landed_at_blocks = (was_in_air && touched_ground).then_some(x_blocks);
        self.apply_all(actions);
        if !self.dashing {
            self.change_speed();
        }
        self.stop_at_surfaces();
        self.tick += 1;
        let (y_blocks, vy) = (self.y / UNITS_PER_BLOCK, crate::positive_zero(self.vy()));
        State {
            tick,
            x_blocks,
            y_blocks,
            vy,
            gravity: self.gravity,
            touched_ground,
            landed_at_blocks,
            hit_head,
        }
    }

    fn vy(&self) -> f64 {
        self.gravity.sign() * self.v
    }

    /// The surface that gravity pulls toward.
    fn ground(&self) -> f64 {
        if self.gravity == Gravity::Down { 0.0 } else { self.top }
    }

    /// Returns whether the player hit its head.
    fn move_and_collide(&mut self) -> bool {
        self.y += if self.dashing { self.dx * self.dash_slope } else { UNITS_PER_TICK * self.vy() };
        if self.y < TOUCHING {
            self.y = 0.0;
        } else if self.y > self.top - TOUCHING {
            self.y = self.top;
        }
        let was_rising = self.v > 0.0;
        self.stop_at_surfaces();
        self.grounded = self.y == self.ground() && self.v <= 0.0;
        was_rising && self.v == 0.0
    }

    fn stop_at_surfaces(&mut self) {
        if (self.y == 0.0 && self.vy() < 0.0) || (self.y == self.top && self.vy() > 0.0) {
            self.v = 0.0;
        }
    }

    /// From gd-sim's `Slope.cpp`, for a ride of 0.1 s or more.
    fn leave_slope(&mut self) {
        let factor = slope_throw_factor(libm::atan(self.slope));
        self.v = rounded(factor * self.slope * self.motion.pace.units_per_frame);
        self.grounded = false;
    }

    fn apply_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.button.pressed_this_tick = false;
        if self.button.lets_go_next_tick {
            self.button.lets_go_next_tick = false;
            self.let_go();
        }
        for action in actions {
            if !self.dashing || action.acts_in_a_dash() {
                self.apply(action);
            }
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Jump | Action::Hold => {
                let lets_go_next_tick = self.button.lets_go_next_tick || action == Action::Jump;
                self.button =
                    Button { held: true, fresh: true, pressed_this_tick: true, lets_go_next_tick };
            }
            Action::Release => {
                self.let_go();
                self.dashing = false;
            }
            Action::Flip => self.flip(),
            Action::Pad(pad) => {
                self.launch(pad_speed(pad, self.motion.mode, self.motion.size));
                self.free = pad == Pad::Red;
                if pad == Pad::Blue {
                    self.flip();
                }
            }
            Action::Orb(orb) => {
                let Motion { mode, size, pace } = self.motion;
                self.launch(orb_speed(orb, mode, size, pace.jump));
                self.free |= matches!(orb, Orb::Red | Orb::Black);
                self.dashing = matches!(orb, Orb::Dash | Orb::PinkDash);
                match orb {
                    Orb::Blue => self.flip(),
                    Orb::Green | Orb::PinkDash => self.gravity.flip(),
                    _ => {}
                }
            }
        }
    }

    fn let_go(&mut self) {
        (self.button.held, self.button.fresh, self.boost_ticks_left) = (false, false, 0);
    }

    fn launch(&mut self, speed: f64) {
        (self.v, self.grounded, self.boost_ticks_left) = (speed, false, 0);
    }

    fn flip(&mut self) {
        self.gravity.flip();
        (self.v, self.grounded) = (-self.v / 2.0, false);
    }

    fn change_speed(&mut self) {
        let jump = self.motion.jump_speed();
        // A fresh press jumps before this tick's gravity; an older one jumps in its place.
        let gravity_follows = self.button.pressed_this_tick;
        match self.motion.mode {
            Mode::Cube if self.grounded && self.button.held => {
                self.v = rounded(jump);
                if gravity_follows {
                    self.fall();
                }
            }
            Mode::Cube => self.fall(),
            Mode::Ball if self.grounded && self.button.fresh => {
                self.button.fresh = false;
                self.gravity.flip();
                self.v = -BALL_JUMP_SHARE * rounded(jump);
                if gravity_follows {
                    self.fall();
                }
            }
            Mode::Spider if self.grounded && self.button.fresh && self.top.is_finite() => {
                self.button.fresh = false;
                self.gravity.flip();
                (self.y, self.v) = (self.ground(), 0.0);
            }
            Mode::Ball | Mode::Spider => self.fall(),
            Mode::Robot if self.grounded && self.button.fresh => {
                self.button.fresh = false;
                (self.v, self.boost_ticks_left) =
                    (rounded(ROBOT_JUMP_SHARE * jump), ROBOT_BOOST_TICKS);
                if gravity_follows {
                    self.boost_or_fall();
                }
            }
            Mode::Robot => self.boost_or_fall(),
            Mode::Ship | Mode::Ufo | Mode::Swing => self.fly(),
            Mode::Wave => {
                let speed = self.motion.wave_slope() * self.dx / UNITS_PER_TICK;
                self.v = if self.button.held { speed } else { -speed };
            }
        }
    }

    fn fall(&mut self) {
        self.v = self.motion.fall(self.v);
    }

    fn boost_or_fall(&mut self) {
        if self.button.held && self.boost_ticks_left > 0 {
            self.boost_ticks_left -= 1;
        } else {
            self.fall();
        }
    }

    fn fly(&mut self) {
        let motion = &self.motion;
        self.free &= !motion.is_within_flight_limits(self.v);
        let clicked = motion.mode != Mode::Ship && std::mem::take(&mut self.button.fresh);
        if clicked && motion.mode == Mode::Ufo {
            self.v = self.v.max(motion.flap_speed());
        } else if clicked {
            self.gravity.flip();
            self.v = swung(self.v);
        }
        let slow = motion.is_slow(self.v, self.gravity);
        self.v = motion.fly(self.v, self.button.held, slow, self.free);
    }
}
