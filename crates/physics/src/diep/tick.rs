use super::{Build, Fire, Volley, constants::*};

/// What the player does during a run.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    /// The speed before the first tick.
    pub start_du_per_tick: f64,
    /// The last tick with the movement key held: 0 for never held, `u32::MAX` for never let go.
    pub drive_until: u32,
    /// Where the cursor points.
    pub fire: Fire,
    /// The last tick with fire held.
    pub fire_until: u32,
}

impl Input {
    /// Keys and fire held for good, from rest.
    pub fn held(fire: Fire) -> Self {
        Self { start_du_per_tick: 0.0, drive_until: u32::MAX, fire, fire_until: u32::MAX }
    }
}

/// A tank after a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct State {
    /// Ticks run so far.
    pub tick: u32,
    /// The distance covered in this tick.
    pub speed_du_per_tick: f64,
    /// The distance covered in all.
    pub distance_du: f64,
    /// The speed that this tick's shots added.
    pub kick_du_per_tick: f64,
}

/// What is held down in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keys {
    /// The movement key.
    pub drive: bool,
    /// The fire button.
    pub fire: bool,
}

/// A tank that moves one tick at a time.
#[derive(Clone, Debug)]
pub struct Player {
    /// Where it is now.
    pub state: State,
    acceleration: f64,
    /// Each volley with the tick of its next shot.
    volleys: Vec<(u32, Volley)>,
    /// No volley is due before this tick, which saves most ticks a look at them.
    quiet_until: u32,
}

/// A tank's states from tick 0, without end, as an [`Input`] is played back.
#[derive(Clone, Debug)]
pub struct Run {
    player: Player,
    input: Input,
}

impl Build {
    /// Runs this build, with all barrels loaded at the start.
    ///
    /// ```
    /// use tickplot_physics::diep::{Build, Fire, Input, Tank};
    ///
    /// let tank = Tank::find("basic").unwrap();
    /// let new_tank = Build { tank, level: 1, move_points: 0, reload_points: 0 };
    /// let mut run = new_tank.run(Input::held(Fire::Off));
    /// let at_90_percent = run.find(|state| state.speed_du_per_tick >= 0.9 * 25.5).unwrap();
    /// assert_eq!(at_90_percent.tick, 22);
    /// ```
    pub fn run(&self, input: Input) -> Run {
        Run { player: self.player(input.fire, input.start_du_per_tick), input }
    }

    /// A tank of this build with its cursor at `aim`, and all barrels loaded.
    pub fn player(&self, aim: Fire, speed_du_per_tick: f64) -> Player {
        Player {
            state: State { speed_du_per_tick, ..State::default() },
            acceleration: self.acceleration_du_per_tick2(),
            volleys: self.volleys(aim).iter().map(|it| (it.first_tick, *it)).collect(),
            quiet_until: 0,
        }
    }
}

impl Player {
    /// Runs one tick.
    #[inline(always)]
    pub fn step(&mut self, keys: Keys) -> State {
        let tick = self.state.tick + 1;
        let mut speed = SPEED_KEPT_PER_TICK * self.state.speed_du_per_tick;
        if keys.drive {
            speed += self.acceleration;
        }
        let kick = match keys.fire {
            true if tick < self.quiet_until => 0.0,
            true => self.fire(tick),
            false => self.hold_fire(tick),
        };
        speed += kick;
        if speed.abs() < STOP_BELOW_DU_PER_TICK {
            speed = 0.0;
        }
        let distance_du = self.state.distance_du + speed;
        self.state = State { tick, speed_du_per_tick: speed, distance_du, kick_du_per_tick: kick };
        self.state
    }

    fn fire(&mut self, tick: u32) -> f64 {
        let mut kick = 0.0;
        self.quiet_until = u32::MAX;
        for (due, volley) in &mut self.volleys {
            if *due == tick {
                *due += volley.period_ticks;
                kick += volley.kick_du_per_tick;
            }
            self.quiet_until = self.quiet_until.min(*due);
        }
        kick
    }

    /// We assume that a barrel waits its delay after each new press, as it does after the first.
    fn hold_fire(&mut self, tick: u32) -> f64 {
        for (due, volley) in &mut self.volleys {
            *due = (*due).max(tick + volley.first_tick);
        }
        0.0
    }
}

impl Iterator for Run {
    type Item = State;

    #[inline(always)]
    fn next(&mut self) -> Option<State> {
        let state = self.player.state;
        let holds = |until: u32| state.tick < until;
        self.player.step(Keys {
            drive: holds(self.input.drive_until),
            fire: holds(self.input.fire_until),
        });
        Some(state)
    }
}
