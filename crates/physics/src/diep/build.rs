use super::{Tank, constants::*};
use std::fmt;

/// The eight stats, in the order in which players write a build.
pub const STATS: [&str; 8] = [
    "Health Regen",
    "Max Health",
    "Body Damage",
    "Bullet Speed",
    "Bullet Penetration",
    "Bullet Damage",
    "Reload",
    "Movement Speed",
];

/// The stat points that a tank has earned at a level.
pub fn points_at(level: u32) -> u32 {
    if level <= 28 { level.saturating_sub(1) } else { level / 3 + 18 }
}

/// Where the cursor points while the tank fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fire {
    /// The way that the keys push.
    Front,
    /// The opposite way.
    Back,
    /// Nothing fires.
    Off,
}

/// A tank with the two stats that move it.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    /// The tank.
    pub tank: &'static Tank,
    /// 1 to 45.
    pub level: u32,
    /// Points in Movement Speed.
    pub move_points: u32,
    /// Points in Reload.
    pub reload_points: u32,
}

/// Barrels that always fire on the same ticks.
#[derive(Clone, Copy, Debug)]
pub struct Volley {
    /// The tick of its first shot.
    pub first_tick: u32,
    /// Ticks from one shot to the next.
    pub period_ticks: u32,
    /// The speed that it adds; negative when it brakes.
    pub kick_du_per_tick: f64,
}

/// Why the game would not allow a build.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub enum BrokenRule {
    Locked { tank: &'static Tank },
    OverCap { stat: &'static str, points: u32, cap: u32 },
    TooManyPoints { spent: u32, level: u32 },
}

impl fmt::Display for BrokenRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Locked { tank } => write!(f, "{} unlocks at level {}", tank.name, tank.level),
            Self::OverCap { stat, points, cap } => {
                write!(f, "{stat} has {points} points, and this tank's cap is {cap}")
            }
            Self::TooManyPoints { spent, level } => {
                write!(f, "it spends {spent} points, and level {level} gives {}", points_at(*level))
            }
        }
    }
}

impl Build {
    /// The speed that a held movement key adds each tick.
    pub fn acceleration_du_per_tick2(&self) -> f64 {
        BASE_ACCELERATION_DU_PER_TICK2 * libm::pow(GAIN_PER_MOVE_POINT, self.move_points.into())
            / libm::pow(LOSS_PER_LEVEL, f64::from(self.level) - 1.0)
    }

    /// The speed that the keys alone approach, in du/tick.
    pub fn top_speed(&self) -> f64 {
        GLIDE_TICKS * self.acceleration_du_per_tick2()
    }

    /// The mean speed that firing alone approaches, in du/tick; negative when it brakes.
    pub fn recoil_speed(&self, fire: Fire) -> f64 {
        self.volleys(fire).iter().fold(0.0, |sum, volley| {
            sum + GLIDE_TICKS * volley.kick_du_per_tick / f64::from(volley.period_ticks)
        })
    }

    /// The mean speed in the long run with keys and fire held, in du/tick.
    pub fn end_speed(&self, fire: Fire) -> f64 {
        self.top_speed() + self.recoil_speed(fire)
    }

    /// The way of firing that gives the highest end speed.
    pub fn best_fire(&self) -> Fire {
        match self.recoil_speed(Fire::Front) {
            gain if gain > 1e-9 => Fire::Front,
            gain if gain < -1e-9 => Fire::Back,
            _ => Fire::Off,
        }
    }

    /// Its volleys, without those whose barrels cancel.
    pub fn volleys(&self, fire: Fire) -> Vec<Volley> {
        let mut volleys: Vec<Volley> = Vec::new();
        for barrel in
            self.tank.barrels().iter().filter(|barrel| !barrel.spawner && fire != Fire::Off)
        {
            let first_tick = barrel.first_tick(self.reload_points);
            let period_ticks = barrel.period_ticks(self.reload_points);
            let kick = barrel.push_du_per_tick(fire);
            let together =
                |it: &&mut Volley| (it.first_tick, it.period_ticks) == (first_tick, period_ticks);
            match volleys.iter_mut().find(together) {
                Some(volley) => volley.kick_du_per_tick += kick,
                None => volleys.push(Volley { first_tick, period_ticks, kick_du_per_tick: kick }),
            }
        }
        volleys.retain(|volley| volley.kick_du_per_tick.abs() > 1e-9);
        volleys
    }

    /// The rules that it breaks, given the points in the first six of [`STATS`].
    pub fn broken_rules(&self, other_points: [u32; 6]) -> Vec<BrokenRule> {
        let points = [&other_points[..], &[self.reload_points, self.move_points]].concat();
        let mut broken = Vec::new();
        if self.level < self.tank.level {
            broken.push(BrokenRule::Locked { tank: self.tank });
        }
        for ((stat, &points), &cap) in STATS.into_iter().zip(&points).zip(self.tank.caps) {
            if points > cap {
                broken.push(BrokenRule::OverCap { stat, points, cap });
            }
        }
        let spent = points.iter().sum();
        if spent > points_at(self.level) {
            broken.push(BrokenRule::TooManyPoints { spent, level: self.level });
        }
        broken
    }
}
