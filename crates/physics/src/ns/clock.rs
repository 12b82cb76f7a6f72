/// A frame rate, 1 to 1000. The engine moves the player by a whole number of milliseconds a
/// frame and drops the remainder, so most frame rates slow the game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fps(pub u32);

impl Fps {
    /// The milliseconds that a frame moves the player by.
    pub fn msec(self) -> u32 {
        1000 / self.0
    }

    /// The same, in seconds.
    pub fn dt_s(self) -> f64 {
        f64::from(self.msec()) / 1000.0
    }

    /// How many times slower everything runs than it reads; 1 is best.
    pub fn multiplier(self) -> f64 {
        1000.0 / f64::from(self.0 * self.msec())
    }

    /// The real time that some frames take.
    pub fn seconds(self, frames: u32) -> f64 {
        f64::from(frames) / f64::from(self.0)
    }

    /// An ability's timer after one frame. It is 32-bit in the game, which at 100 fps makes a
    /// leap take 52 frames, not 51.
    pub(super) fn count_down(self, timer_s: f32) -> f32 {
        (timer_s - self.dt_s() as f32).max(0.0)
    }
}

/// A frame rate that the post recommends.
#[derive(Debug)]
pub struct Trough {
    /// The frame rate.
    pub fps: u32,
    /// The post calls it major, not minor.
    pub major: bool,
}

/// The post's good frame rates, from the lowest up.
pub static TROUGHS: &[Trough] = table!("ns-troughs");
