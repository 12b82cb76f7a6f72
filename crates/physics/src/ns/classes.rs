/// What the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Class {
    Marine,
    Heavy,
    Jetpack,
    Skulk,
    Gorge,
    /// Only its running is modelled: its gravity and flapping differ.
    Lerk,
    Fade,
    Onos,
}

/// What a marine carries, and the base speed that leaves each kind of marine.
#[derive(Debug)]
pub struct Loadout {
    /// A short name, as in `lmg-full-knife`.
    pub key: &'static str,
    /// A readable name.
    pub name: &'static str,
    marine: f64,
    heavy: f64,
    jetpack: f64,
}

/// Every loadout.
pub static LOADOUTS: &[Loadout] = table!("ns-loadouts");

struct Alien {
    key: &'static str,
    speeds: &'static [f64],
    takes_fall_damage: bool,
}

static ALIENS: &[Alien] = table!("ns-aliens");

impl Class {
    fn alien(self) -> Option<&'static Alien> {
        let key = match self {
            Class::Marine | Class::Heavy | Class::Jetpack => return None,
            Class::Skulk => "skulk",
            Class::Gorge => "gorge",
            Class::Lerk => "lerk",
            Class::Fade => "fade",
            Class::Onos => "onos",
        };
        ALIENS.iter().find(|alien| alien.key == key)
    }

    /// Whether it is a marine of any kind.
    pub fn is_marine(self) -> bool {
        matches!(self, Class::Marine | Class::Heavy | Class::Jetpack)
    }

    /// Its running speed: by `loadout` for a marine, by `celerity` (0 to 3) for an alien.
    pub fn base_speed(self, loadout: &Loadout, celerity: u32) -> f64 {
        match (self.alien(), self) {
            (Some(alien), _) => alien.speeds[celerity.min(3) as usize],
            (None, Class::Heavy) => loadout.heavy,
            (None, Class::Jetpack) => loadout.jetpack,
            (None, _) => loadout.marine,
        }
    }

    /// Whether a hard landing hurts it.
    pub fn takes_fall_damage(self) -> bool {
        self.alien().map_or(self != Class::Jetpack, |alien| alien.takes_fall_damage)
    }
}
