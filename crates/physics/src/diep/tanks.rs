use super::{Fire, constants::*};

/// One of the tanks on the upgrade tree.
#[derive(Debug, PartialEq)]
pub struct Tank {
    /// The game's number for it.
    pub id: u32,
    /// Its name in lower case with hyphens, as in `penta-shot`.
    pub key: &'static str,
    /// Its name in the game.
    pub name: &'static str,
    /// The level that unlocks it.
    pub level: u32,
    /// The keys of the tanks that it upgrades from.
    pub from: &'static [&'static str],
    /// The most points in each of [`STATS`](super::STATS).
    pub caps: &'static [u32],
    /// Auto turrets, which we take to be silent.
    pub turrets: u32,
}

/// One barrel of a tank.
#[derive(Debug, PartialEq)]
pub struct Barrel {
    tank: &'static str,
    /// Its angle from the cursor.
    pub angle_deg: f64,
    angle_cos: f64,
    /// Its recoil factor; the Basic Tank's is 1.
    pub recoil: f64,
    /// Its reload multiplier; the Basic Tank's is 1.
    pub reload: f64,
    /// The wait before its first shot, as a share of its reload time.
    pub delay: f64,
    /// It makes drones or minions. We take those to be all out, so it never kicks.
    pub spawner: bool,
}

/// Every tank, by id.
pub static TANKS: &[Tank] = table!("diep-tanks");
#[allow(clippy::approx_constant, reason = "the cosine of 45°")]
static BARRELS: &[Barrel] = table!("diep-barrels");

impl Tank {
    /// The tank with this key.
    pub fn find(key: &str) -> Option<&'static Tank> {
        TANKS.iter().find(|tank| tank.key == key)
    }

    /// Its barrels, in the game's order.
    pub fn barrels(&self) -> &'static [Barrel] {
        let own = |barrel: &Barrel| barrel.tank == self.key;
        let rest = &BARRELS[BARRELS.iter().position(own).unwrap_or(BARRELS.len())..];
        &rest[..rest.iter().take_while(|barrel| own(barrel)).count()]
    }

    /// The most points in Reload.
    pub fn max_reload(&self) -> u32 {
        self.caps[6]
    }

    /// The most points in Movement Speed.
    pub fn max_move(&self) -> u32 {
        self.caps[7]
    }

    /// Whether it has drones or turrets, whose recoil the model leaves out.
    pub fn has_unmodelled_recoil(&self) -> bool {
        self.turrets > 0 || self.barrels().iter().any(|barrel| barrel.spawner)
    }

    /// This tank or, while it is locked, the one that a player has on the way to it.
    pub fn on_the_way_at(&'static self, level: u32) -> &'static Tank {
        match self.from.first().and_then(|key| Tank::find(key)) {
            Some(earlier) if self.level > level => earlier.on_the_way_at(level),
            _ => self,
        }
    }
}

impl Barrel {
    /// The cosine and the sine of its angle.
    pub fn direction(&self) -> [f64; 2] {
        let sin = (1.0 - self.angle_cos * self.angle_cos).sqrt();
        let is_on_left = (0.0..180.0).contains(&self.angle_deg) || self.angle_deg < -180.0;
        [self.angle_cos, if is_on_left { sin } else { -sin }]
    }

    /// The speed that one shot adds, against the barrel's direction.
    pub fn kick_du_per_tick(&self) -> f64 {
        KICK_PER_RECOIL_DU_PER_TICK * self.recoil
    }

    /// The part of that which is along the way of travel; negative when it brakes.
    pub fn push_du_per_tick(&self, fire: Fire) -> f64 {
        let facing = match fire {
            Fire::Front if !self.spawner => 1.0,
            Fire::Back if !self.spawner => -1.0,
            _ => return 0.0,
        };
        -facing * self.kick_du_per_tick() * self.angle_cos
    }

    /// How far one shot pushes a standing tank.
    pub fn shot_du(&self) -> f64 {
        GLIDE_TICKS * self.kick_du_per_tick()
    }

    /// Ticks from one shot to the next.
    pub fn period_ticks(&self, reload_points: u32) -> u32 {
        self.reload_ticks(reload_points).ceil() as u32
    }

    /// The tick of its first shot, when fire is held from tick 1.
    pub fn first_tick(&self, reload_points: u32) -> u32 {
        1 + (self.reload_ticks(reload_points) * self.delay).ceil() as u32
    }

    fn reload_ticks(&self, reload_points: u32) -> f64 {
        BASE_RELOAD_TICKS * libm::pow(RELOAD_KEPT_PER_POINT, reload_points.into()) * self.reload
    }
}
