//! Whole jumps and falls. Gravity must be above 0, or they never end.

use super::{Input, Player, Setup, State, constants::*};

/// A jump or leap, from the state before it to the landing.
#[derive(Clone, Debug)]
pub struct Flight {
    /// One for each frame.
    pub states: Vec<State>,
    /// The ledge was above the peak, so the player came down on the take-off floor.
    pub missed_ledge: bool,
}

impl Player {
    /// Holds `take_off` for one frame, then only its forward key, until the landing on a floor
    /// at height `ledge`. The ledge has no wall: it appears under the player at the peak.
    pub fn fly(mut self, take_off: Input, ledge: f64) -> Flight {
        let glide = Input { jump: false, ability: false, ..take_off };
        let mut states = vec![self.state, self.step(&take_off)];
        while !self.state.grounded && self.state.velocity[2] > 0.0 {
            states.push(self.step(&glide));
        }
        let missed_ledge = self.state.position[2] < ledge;
        if !missed_ledge {
            self.floor = ledge;
        }
        while !self.state.grounded {
            states.push(self.step(&glide));
        }
        Flight { states, missed_ledge }
    }
}

/// One way down, which tells the impact on every floor that it passes.
#[derive(Clone, Debug)]
pub struct Descent {
    /// From the peak, one for each frame.
    states: Vec<State>,
}

impl Descent {
    /// A drop from rest at height 0, for floors as low as `-depth`.
    pub fn from_rest(setup: Setup, depth: f64) -> Self {
        Self::from_peak(Player::new(setup, 0.0), depth)
    }

    /// The way down from a jump, for floors from 0 up.
    pub fn from_jump(setup: Setup) -> Self {
        let mut player = Player::new(setup, 0.0);
        player.step(&Input { jump: true, ..Input::default() });
        while player.state.velocity[2] > 0.0 {
            player.step(&Input::default());
        }
        Self::from_peak(player, 0.0)
    }

    fn from_peak(mut player: Player, depth: f64) -> Self {
        player.floor = f64::NEG_INFINITY;
        let mut states = vec![player.state];
        while player.state.position[2] >= -depth {
            states.push(player.step(&Input::default()));
        }
        Self { states }
    }

    /// The height at which it starts.
    pub fn peak(&self) -> f64 {
        self.states[0].position[2]
    }

    /// The impact speed on a floor at this height.
    pub fn impact_speed(&self, floor: f64) -> f64 {
        // Whole heights often lie exactly at the snap's edge; rounding must not decide those.
        let in_air = |state: &State| state.position[2] - floor >= GROUND_SNAP - 1e-9;
        let landing = self.states.partition_point(in_air).min(self.states.len() - 1);
        crate::positive_zero(self.states[landing].fall_speed.max(0.0))
    }

    /// The lowest whole ledge on which a marine of this base speed lands without being slowed.
    pub fn lowest_free_ledge(&self, base_speed: f64) -> Option<f64> {
        let mut ledges = (0..=self.peak() as u32).map(f64::from);
        ledges.find(|ledge| self.impact_speed(*ledge) <= base_speed)
    }
}

/// The damage of a landing, for the classes that take any.
pub fn fall_damage(impact_speed: f64) -> f64 {
    ((impact_speed - SAFE_FALL_SPEED) * 100.0 / 444.0).max(0.0)
}
