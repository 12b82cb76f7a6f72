//! One axis of any other game: acceleration, drag and a speed cap, in the game's own units per tick.
//!
//! ```
//! use tickplot_physics::custom::{Motion, Step};
//!
//! // Drag that keeps 90% levels off at ten times the acceleration.
//! let order = [Step::Keep, Step::Accelerate, Step::Move];
//! let motion = Motion { speed: 0.0, acceleration: 1.0, keep: 0.9, cap: None, order };
//! assert!((motion.run().nth(300).unwrap().speed - 10.0).abs() < 1e-9);
//! ```

/// One of the three things that a tick does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Adds the acceleration to the speed.
    Accelerate,
    /// Multiplies the speed by the share kept.
    Keep,
    /// Caps the speed, then adds it to the position.
    Move,
}

/// The rules of the axis.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    /// The speed at tick 0.
    pub speed: f64,
    /// Added to the speed each tick; negative for gravity.
    pub acceleration: f64,
    /// The share of the speed that is kept each tick.
    pub keep: f64,
    /// The largest size of the speed.
    pub cap: Option<f64>,
    /// The order of a tick's steps.
    pub order: [Step; 3],
}

/// The state after a tick.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct State {
    pub speed: f64,
    pub position: f64,
}

impl Motion {
    /// The states from tick 0, without end.
    pub fn run(self) -> impl Iterator<Item = State> {
        let start = State { speed: self.speed, position: 0.0 };
        std::iter::successors(Some(start), move |state| Some(self.tick(*state)))
    }

    fn tick(&self, mut state: State) -> State {
        for step in self.order {
            match step {
                Step::Accelerate => state.speed += self.acceleration,
                Step::Keep => state.speed *= self.keep,
                Step::Move => {
                    if let Some(cap) = self.cap {
                        state.speed = state.speed.max(-cap).min(cap);
                    }
                    state.position += state.speed;
                }
            }
        }
        state
    }
}
