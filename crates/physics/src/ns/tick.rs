use super::{Class, Fps, constants::*};
use crate::sin_cos_deg;

/// The player and the server's settings.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    /// What the player is.
    pub class: Class,
    /// Its running speed; see [`Class::base_speed`].
    pub base_speed: f64,
    /// The adrenaline upgrade, 0 to 3.
    pub adrenaline: u32,
    /// The player's frame rate.
    pub fps: Fps,
    /// `sv_gravity`.
    pub gravity: f64,
    /// `sv_friction`.
    pub friction: f64,
}

impl Setup {
    /// A player at 100 fps on a server with the game's settings.
    pub fn new(class: Class, base_speed: f64) -> Self {
        Self { class, base_speed, adrenaline: 0, fps: Fps(100), gravity: 800.0, friction: 4.0 }
    }
}

/// The keys that are held in a frame, and the aim.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    /// The forward key.
    pub forward: bool,
    /// The jump key, which also fires a jetpack.
    pub jump: bool,
    /// A skulk's leap or a fade's blink.
    pub ability: bool,
    /// The horizontal unit vector that the player faces.
    pub facing: [f64; 2],
    /// The aim above the horizon.
    pub pitch_deg: f64,
}

impl Default for Input {
    fn default() -> Self {
        Self { forward: false, jump: false, ability: false, facing: [1.0, 0.0], pitch_deg: 0.0 }
    }
}

/// The player after a frame.
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// x, y, and the height z of the feet above the take-off floor.
    pub position: [f64; 3],
    /// As the game's speed display reads.
    pub velocity: [f64; 3],
    /// An alien's energy or a jetpack's fuel, 0 to 1.
    pub energy: f64,
    /// Whether the frame ended on the ground.
    pub grounded: bool,
    /// The downward speed that counts if this frame is a landing.
    pub fall_speed: f64,
}

impl State {
    /// The speed in all three directions together.
    pub fn speed(&self) -> f64 {
        let [x, y, z] = self.velocity;
        (x * x + y * y + z * z).sqrt()
    }

    /// The speed along the ground.
    pub fn horizontal_speed(&self) -> f64 {
        let [x, y, _] = self.velocity;
        (x * x + y * y).sqrt()
    }
}

struct Ability {
    impulse: f64,
    cost: f64,
    wait_s: f32,
}

const LEAP: Ability = Ability { impulse: 500.0, cost: 0.25, wait_s: 0.5 };
const BLINK: Ability = Ability { impulse: 225.0, cost: 0.04, wait_s: 0.05 };

/// A player over a flat floor.
#[derive(Clone, Debug)]
pub struct Player {
    setup: Setup,
    dt: f64,
    /// Where it is now.
    pub state: State,
    /// The height of the floor under it.
    pub floor: f64,
    timer_s: f32,
    jump_was_held: bool,
    leapt_last_frame: bool,
}

impl Player {
    /// On the floor, with full energy, moving along x.
    pub fn new(setup: Setup, speed: f64) -> Self {
        let (position, velocity) = ([0.0; 3], [speed, 0.0, 0.0]);
        Self {
            setup,
            dt: setup.fps.dt_s(),
            state: State { position, velocity, energy: 1.0, grounded: true, fall_speed: 0.0 },
            floor: 0.0,
            timer_s: 0.0,
            jump_was_held: false,
            leapt_last_frame: false,
        }
    }

    /// Runs one frame.
    pub fn step(&mut self, input: &Input) -> State {
        self.note_fall();
        let thrusting = self.setup.class == Class::Jetpack && self.fire_jetpack(input);
        match self.setup.class {
            Class::Skulk => self.use_ability(&LEAP, input),
            Class::Fade => self.use_ability(&BLINK, input),
            _ => {}
        }
        self.apply_half_gravity();
        if input.jump && !self.jump_was_held && self.state.grounded {
            self.jump();
        }
        self.jump_was_held = input.jump;
        if self.state.grounded {
            self.walk(input);
        } else {
            self.steer_in_air(input, thrusting);
        }
        self.advance();
        self.test_ground();
        self.apply_half_gravity();
        if self.state.grounded {
            self.land();
        }
        self.state
    }

    /// The direction that lies `angle_deg` anticlockwise from the velocity or, given none, at
    /// the angle that gains the most speed in the air.
    pub fn strafe_facing(&self, angle_deg: Option<f64>) -> [f64; 2] {
        let speed = self.state.horizontal_speed();
        if speed == 0.0 {
            return [1.0, 0.0];
        }
        let (sin, cos) = angle_deg.map(sin_cos_deg).unwrap_or_else(|| {
            let gain = ACCELERATE * self.setup.base_speed * self.dt;
            let cos = ((AIR_TARGET_SPEED - gain).max(0.0) / speed).min(1.0);
            ((1.0 - cos * cos).sqrt(), cos)
        });
        let [x, y, _] = self.state.velocity.map(|axis| axis / speed);
        [x * cos - y * sin, x * sin + y * cos]
    }

    fn test_ground(&mut self) {
        let state = &mut self.state;
        state.grounded =
            state.velocity[2] <= LIFT_OFF_SPEED && state.position[2] - self.floor < GROUND_SNAP;
        if state.grounded {
            state.position[2] = self.floor;
        }
    }

    fn note_fall(&mut self) {
        if self.state.grounded {
            self.state.fall_speed = 0.0;
        }
        self.test_ground();
        if !self.state.grounded {
            self.state.fall_speed = -self.state.velocity[2];
        }
    }

    fn gain_energy(&mut self, per_s: f64) {
        self.state.energy = (self.state.energy + per_s * self.dt).clamp(0.0, 1.0);
    }

    fn scale_velocity(&mut self, factor: f64) {
        self.state.velocity = self.state.velocity.map(|axis| axis * factor);
    }

    fn add_along(&mut self, facing: [f64; 2], speed: f64) {
        self.state.velocity[0] += speed * facing[0];
        self.state.velocity[1] += speed * facing[1];
    }

    fn fire_jetpack(&mut self, input: &Input) -> bool {
        let thrusting = input.jump && self.state.energy > 0.1;
        if thrusting {
            let lightness = (self.setup.base_speed - 150.0) / 70.0;
            self.state.velocity[2] += 1250.0 * self.dt * (0.6 + 0.4 * lightness);
            if input.forward {
                // Per frame, not per second: a higher frame rate pushes harder.
                self.add_along(input.facing, 12.0);
            }
        }
        self.gain_energy(if thrusting { -0.15 } else { 0.1 });
        thrusting
    }

    fn use_ability(&mut self, ability: &Ability, input: &Input) {
        let drain = if std::mem::take(&mut self.leapt_last_frame) { 0.224 } else { 0.0 };
        self.gain_energy(0.08 * (1.0 + 0.33 * f64::from(self.setup.adrenaline)) - drain);
        if !(input.ability && self.timer_s == 0.0 && self.state.energy >= ability.cost) {
            self.timer_s = self.setup.fps.count_down(self.timer_s);
            return;
        }
        self.state.energy -= ability.cost;
        self.timer_s = ability.wait_s;
        self.leapt_last_frame = self.setup.class == Class::Skulk;
        if self.state.grounded {
            self.jump();
        }
        let (sin, cos) = sin_cos_deg(input.pitch_deg);
        self.add_along(input.facing, ability.impulse * cos);
        self.state.velocity[2] += ability.impulse * sin;
    }

    fn apply_half_gravity(&mut self) {
        self.state.velocity[2] -= self.setup.gravity * self.dt / 2.0;
        self.state.velocity =
            self.state.velocity.map(|it| it.clamp(-MAX_AXIS_SPEED, MAX_AXIS_SPEED));
    }

    fn jump(&mut self) {
        let (speed, cap) = (self.state.speed(), JUMP_CAP * self.setup.base_speed);
        if speed > cap {
            self.scale_velocity(cap / speed);
        }
        self.state.velocity[2] = JUMP_SPEED_SQUARED.sqrt() - self.setup.gravity * self.dt / 2.0;
        self.state.grounded = false;
    }

    fn push(&mut self, input: &Input, target_speed: f64, rate: f64) {
        let [x, y, _] = self.state.velocity;
        let short_by = target_speed - (x * input.facing[0] + y * input.facing[1]);
        if input.forward && short_by > 0.0 {
            self.add_along(input.facing, short_by.min(rate * self.setup.base_speed * self.dt));
        }
    }

    fn walk(&mut self, input: &Input) {
        self.state.velocity[2] = 0.0;
        let speed = self.state.horizontal_speed();
        if speed >= 0.1 {
            let lost = speed.max(STOP_SPEED) * self.setup.friction * self.dt;
            self.scale_velocity((speed - lost).max(0.0) / speed);
        }
        self.push(input, self.setup.base_speed, ACCELERATE);
        if self.state.horizontal_speed() < 1.0 {
            self.state.velocity = [0.0; 3];
        }
    }

    fn steer_in_air(&mut self, input: &Input, thrusting: bool) {
        let (speed, cap) = (self.state.horizontal_speed(), AIR_CAP * self.setup.base_speed);
        if speed > cap {
            self.scale_velocity(cap / speed);
        }
        self.push(input, AIR_TARGET_SPEED, if thrusting { JETPACK_ACCELERATE } else { ACCELERATE });
    }

    fn advance(&mut self) {
        let State { position, velocity, .. } = &mut self.state;
        for axis in 0..3 {
            position[axis] += velocity[axis] * self.dt;
        }
        if position[2] < self.floor {
            (position[2], velocity[2]) = (self.floor, 0.0);
        }
    }

    fn land(&mut self) {
        self.state.velocity[2] = 0.0;
        if self.setup.class.is_marine() && self.state.fall_speed > self.setup.base_speed {
            self.scale_velocity(HARD_LANDING_KEPT);
        }
    }
}
