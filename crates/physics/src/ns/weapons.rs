use super::Fps;

/// How the game counts a weapon's interval down, in our model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Twice a frame, and it fires once past zero.
    Weapon,
    /// The same, a frame sooner.
    Pistol,
    /// By the movement code's timer, as leap and blink do.
    Ability,
}

/// A weapon or ability.
#[derive(Debug)]
pub struct Weapon {
    /// A short name, as in `lmg`.
    pub key: &'static str,
    /// Its name in the game.
    pub name: &'static str,
    /// Who has it.
    pub class: &'static str,
    /// The time to draw it, as the post measured.
    pub draw_s: f64,
    /// The time between attacks at 100 fps, as the post measured.
    pub delay_s: Option<f64>,
    interval_ms: Option<u32>,
    rule: Option<Rule>,
}

/// A weapon with a magazine.
#[derive(Debug)]
pub struct Gun {
    weapon: &'static str,
    /// Shots between reloads.
    pub magazine: u32,
    damage: u32,
    projectiles: u32,
    /// The fixed part of a reload, as the post measured.
    pub reload_s: f64,
    /// What each round adds to it.
    pub reload_per_round_s: f64,
    /// The whole reload with no round left, where that differs.
    pub reload_when_empty_s: Option<f64>,
}

struct MeasuredAttacks {
    weapon: &'static str,
    from_fps: u32,
    to_fps: u32,
    frames: u32,
}

/// Every weapon that the post timed.
pub static WEAPONS: &[Weapon] = table!("ns-weapons");
/// Those of them that reload.
pub static GUNS: &[Gun] = table!("ns-guns");
static MEASURED: &[MeasuredAttacks] = table!("ns-measured-attacks");

/// How often a weapon fires at some frame rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttackRate {
    /// Frames from one attack to the next.
    pub frames: u32,
    /// The post measured this; otherwise it is our model's.
    pub measured: bool,
}

impl Weapon {
    /// The weapon with this key.
    pub fn find(key: &str) -> Option<&'static Weapon> {
        WEAPONS.iter().find(|weapon| weapon.key == key)
    }

    /// Its magazine and reload, if it has them.
    pub fn gun(&self) -> Option<&'static Gun> {
        GUNS.iter().find(|gun| gun.weapon == self.key)
    }

    /// The post's measurement where it has one, else our model's count.
    pub fn attack_rate(&self, fps: Fps) -> Option<AttackRate> {
        let mut own = MEASURED.iter().filter(|row| row.weapon == self.key);
        Some(match own.find(|row| (row.from_fps..=row.to_fps).contains(&fps.0)) {
            Some(row) => AttackRate { frames: row.frames, measured: true },
            None => AttackRate { frames: self.modelled_frames(fps)?, measured: false },
        })
    }

    /// Frames between attacks by our model, which meets 423 of the post's 498 measurements.
    pub fn modelled_frames(&self, fps: Fps) -> Option<u32> {
        let interval_ms = self.interval_ms?;
        Some(match self.rule? {
            Rule::Weapon => interval_ms / (2 * fps.msec()) + 1,
            Rule::Pistol => interval_ms / (2 * fps.msec()),
            Rule::Ability => {
                let wait_s = (f64::from(interval_ms) / 1000.0) as f32;
                let next = |timer: &f32| (*timer > 0.0).then(|| fps.count_down(*timer));
                std::iter::successors(Some(wait_s), next).count() as u32
            }
        })
    }
}

impl Gun {
    /// The damage of one shot if every projectile hits, with no armour or upgrades.
    pub fn damage_per_shot(&self) -> u32 {
        self.damage * self.projectiles
    }

    /// The time to refill an empty magazine.
    pub fn full_reload_s(&self) -> f64 {
        self.reload_of_s(self.magazine)
    }

    /// The time to load the rounds that a magazine lacks.
    pub fn reload_of_s(&self, rounds: u32) -> f64 {
        let when_empty = self.reload_when_empty_s.filter(|_| rounds == self.magazine);
        when_empty.unwrap_or(self.reload_s + self.reload_per_round_s * f64::from(rounds))
    }

    /// The time from the first shot to the one that follows `shots_before` others. We assume
    /// that a reload starts one attack delay after the last shot, and that ammunition lasts.
    pub fn shot_time_s(&self, shots_before: u32, rate: AttackRate, fps: Fps) -> f64 {
        let reloads = f64::from(shots_before / self.magazine);
        fps.seconds(shots_before * rate.frames) + reloads * self.full_reload_s()
    }
}
