/// The game's physics rate since version 2.2.
pub const TICKS_PER_S: f64 = 240.0;
/// The game's own length unit.
pub const UNITS_PER_BLOCK: f64 = 30.0;
/// Multiply the engine's vertical speed by this to get blocks a second.
pub const ENGINE_BLOCKS_PER_S: f64 = UNITS_PER_TICK * TICKS_PER_S / UNITS_PER_BLOCK;

/// Units risen in a tick at speed 1: a quarter frame, times a 0.9 that only this axis has.
pub(super) const UNITS_PER_TICK: f64 = 0.225;
pub(super) const FASTEST_FALL: f64 = -15.0;
/// The gravity of every mode but cube and robot, at any speed.
pub(super) const FLYING_GRAVITY: f64 = 0.958199;
/// The robot's boost timer gains 0.0225 a tick until 1.5. One source measured 66.
pub(super) const ROBOT_BOOST_TICKS: u32 = 67;

/// The engine rounds speeds to three decimals, so the 1x cube loses 0.216 a tick, not 0.215595.
pub(super) fn rounded(speed: f64) -> f64 {
    (speed * 1000.0).round() / 1000.0
}
