use super::{Action, Assumptions, EPS, Setup, Stats, TICK_S, ticks, wrap_deg};
use crate::{Model, sin_cos_deg};

/// What drove the ship in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Drive {
    /// No tick has run yet.
    Start,
    Thrust,
    Coast,
    Boost,
    Pad,
    Turbo,
}

/// The ship after a tick.
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// Ticks run so far.
    pub tick: u32,
    /// In metres.
    pub position: [f64; 2],
    /// In m/s.
    pub velocity: [f64; 2],
    /// The direction of the nose. It keeps counting past 180.
    pub heading_deg: f64,
    /// The share of full thrust, 0 to 1.
    pub ramp: f64,
    /// The post's force in this tick, before any scale.
    pub force: f64,
    /// Fuel in the tank.
    pub fuel: f64,
    /// What drove it.
    pub drive: Drive,
    /// Whether it was off the road.
    pub on_dirt: bool,
    /// The direction of the cursor during the tick.
    pub aim_deg: f64,
    /// The speed that it only approaches from here on, along its nose. There is none while a
    /// recorded event, a turn, the ramp or the end of a boost is still to come.
    pub final_speed: Option<f64>,
}

impl State {
    /// In m/s.
    pub fn speed(&self) -> f64 {
        let [x, y] = self.velocity;
        (x * x + y * y).sqrt()
    }

    /// The angle from the direction of travel to the nose.
    pub fn drift_deg(&self) -> f64 {
        let travel_deg = libm::atan2(self.velocity[1], self.velocity[0]).to_degrees();
        if self.speed() < EPS { 0.0 } else { wrap_deg(self.heading_deg - travel_deg) }
    }
}

/// A ship's states from tick 0, without end, as a setup's events are played back.
#[derive(Clone, Debug)]
pub struct Run {
    ship: Ship,
    /// Each action with its tick; the next one is last.
    events: Vec<(u32, Action)>,
}

/// A ship that moves one tick at a time.
#[derive(Clone, Copy, Debug)]
pub struct Ship {
    model: Model,
    stats: Stats,
    assumed: Assumptions,
    /// Where it is now.
    pub state: State,
    nose: [f64; 2],
    thrust_on: bool,
    boost_key_down: bool,
    pad_ticks_left: u32,
    turbo_ticks_left: u32,
    cooldown_ticks_left: u32,
}

impl Setup {
    /// Runs the ship.
    pub fn run(&self) -> Run {
        let listed = self.events.iter().map(|event| (ticks(event.at_s), event.action));
        let events = crate::event_stack(listed, |(tick, _)| f64::from(*tick));
        Run { ship: self.ship(), events }
    }

    /// The ship before tick 1. It knows nothing of the setup's events.
    pub fn ship(&self) -> Ship {
        Ship {
            model: self.model,
            stats: self.stats,
            assumed: self.assumed,
            state: State {
                tick: 0,
                position: [0.0; 2],
                velocity: [self.start_speed, 0.0],
                heading_deg: 0.0,
                ramp: (self.start_speed / self.stats.top_speed).min(1.0),
                force: 0.0,
                fuel: self.start_fuel.min(self.assumed.tank),
                drive: Drive::Start,
                on_dirt: false,
                aim_deg: 0.0,
                final_speed: None,
            },
            nose: [1.0, 0.0],
            thrust_on: true,
            boost_key_down: false,
            pad_ticks_left: 0,
            turbo_ticks_left: 0,
            cooldown_ticks_left: 0,
        }
    }
}

impl Iterator for Run {
    type Item = State;

    fn next(&mut self) -> Option<State> {
        let state = self.ship.state;
        let final_speed = state.final_speed.filter(|_| self.events.is_empty());
        let due = std::iter::from_fn(|| self.events.pop_if(|(tick, _)| *tick == state.tick));
        self.ship.step(due.map(|(_, action)| action));
        Some(State { final_speed, ..state })
    }
}

impl Ship {
    /// Runs one tick, which starts with these actions.
    pub fn step(&mut self, actions: impl IntoIterator<Item = Action>) -> State {
        actions.into_iter().for_each(|action| self.apply(action));
        self.choose_drive();
        let turned_deg = self.turn();
        self.ramp_thrust(turned_deg);
        self.accelerate();
        self.advance();
        self.burn_or_charge();
        self.state.final_speed = self.final_speed(turned_deg);
        self.state
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Boost | Action::Release => self.boost_key_down = action == Action::Boost,
            Action::Dirt | Action::Road => self.state.on_dirt = action == Action::Dirt,
            Action::Thrust | Action::Coast => self.thrust_on = action == Action::Thrust,
            Action::Pad => self.pad_ticks_left = ticks(self.assumed.pad_s),
            Action::Turbo => self.turbo_ticks_left = ticks(self.assumed.turbo_s),
            Action::Aim(angle_deg) => self.state.aim_deg = angle_deg,
        }
    }

    fn choose_drive(&mut self) {
        // A boost that runs dry needs a new press.
        self.boost_key_down &= self.state.fuel > EPS;
        self.state.drive = match () {
            () if self.turbo_ticks_left > 0 => Drive::Turbo,
            () if self.pad_ticks_left > 0 => Drive::Pad,
            () if self.boost_key_down => Drive::Boost,
            () if self.thrust_on => Drive::Thrust,
            () => Drive::Coast,
        };
        self.turbo_ticks_left = self.turbo_ticks_left.saturating_sub(1);
        self.pad_ticks_left = self.pad_ticks_left.saturating_sub(1);
    }

    fn turn(&mut self) -> f64 {
        let limit = self.assumed.torque_deg_per_frame * self.assumed.fps * TICK_S;
        let turn = wrap_deg(self.state.aim_deg - self.state.heading_deg).max(-limit).min(limit);
        if turn != 0.0 {
            self.state.heading_deg += turn;
            let (sin, cos) = sin_cos_deg(self.state.heading_deg);
            self.nose = [cos, sin];
        }
        turn.abs()
    }

    fn ramp_thrust(&mut self, turned_deg: f64) {
        let direction = if self.state.drive == Drive::Coast { -1.0 } else { 1.0 };
        let ramp = self.state.ramp + direction * TICK_S / self.stats.acceleration_s;
        self.state.ramp = (ramp - self.assumed.scrub * turned_deg / 90.0).clamp(0.0, 1.0);
    }

    fn target_speed(&self) -> f64 {
        let drive = match self.state.drive {
            Drive::Turbo => self.assumed.turbo,
            Drive::Boost | Drive::Pad => {
                self.assumed.boost + self.assumed.mass_boost * self.stats.heaviness()
            }
            _ => 1.0,
        };
        let ground = if self.state.on_dirt { self.assumed.kept_on_dirt() } else { 1.0 };
        self.stats.top_speed * drive * ground
    }

    fn accelerate(&mut self) {
        let (target, state) = (self.target_speed(), &mut self.state);
        let share = if state.drive == Drive::Coast { 0.0 } else { state.ramp };
        state.force = share * self.stats.thrust(target);
        if self.model == Model::Post {
            state.velocity = self.nose.map(|axis| state.ramp * target * axis);
            return;
        }
        let push = self.assumed.force_scale * share * self.stats.thrust(target) / self.stats.mass;
        // Box2D's step. Neither 1 - h * drag nor an exponential gives its numbers.
        for (velocity, nose) in state.velocity.iter_mut().zip(self.nose) {
            *velocity = (*velocity + TICK_S * push * nose) / (1.0 + TICK_S * self.stats.handle);
        }
        let speed = state.speed();
        if speed > self.assumed.speed_cap {
            state.velocity = state.velocity.map(|axis| axis * self.assumed.speed_cap / speed);
        }
    }

    fn final_speed(&self, turned_deg: f64) -> Option<f64> {
        let share = if self.state.drive == Drive::Coast { 0.0 } else { 1.0 };
        let lasts = match self.state.drive {
            Drive::Thrust | Drive::Coast => true,
            Drive::Boost => self.burn_per_s() == 0.0,
            _ => false,
        };
        if !(lasts && turned_deg < EPS && self.state.ramp == share) {
            return None;
        }
        let target = share * self.target_speed();
        if self.model == Model::Post {
            return Some(target);
        }
        let force = self.assumed.force_scale * self.stats.thrust(target);
        Some((force / (self.stats.mass * self.stats.handle)).min(self.assumed.speed_cap))
    }

    fn burn_per_s(&self) -> f64 {
        self.assumed.burn_per_s * (1.0 + self.assumed.mass_burn * self.stats.heaviness())
    }

    fn advance(&mut self) {
        for (position, velocity) in self.state.position.iter_mut().zip(self.state.velocity) {
            *position += TICK_S * velocity;
        }
        self.state.tick += 1;
    }

    fn burn_or_charge(&mut self) {
        let (burn, assumed, state) = (self.burn_per_s(), &self.assumed, &mut self.state);
        if state.drive == Drive::Boost {
            state.fuel = (state.fuel - burn * TICK_S).max(0.0);
            self.cooldown_ticks_left = ticks(assumed.cooldown_s);
        } else if self.cooldown_ticks_left > 0 {
            self.cooldown_ticks_left -= 1;
        } else {
            let charge = assumed.charge_per_m * state.speed() * TICK_S;
            state.fuel = (state.fuel + charge).min(assumed.tank);
        }
    }
}
