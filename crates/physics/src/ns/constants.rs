/// A jump first scales the velocity down to this many times the base speed.
pub const JUMP_CAP: f64 = 1.7;
/// In the air, the horizontal speed is held to this many times the base speed.
pub const AIR_CAP: f64 = 3.0;
/// A landing faster than this hurts.
pub const SAFE_FALL_SPEED: f64 = 580.0;

/// `sv_accelerate` (assumed stock) and `sv_airaccelerate` (set by the game).
pub(super) const ACCELERATE: f64 = 10.0;
pub(super) const JETPACK_ACCELERATE: f64 = 40.0;
/// In the air, a key adds speed along its direction only up to this.
pub(super) const AIR_TARGET_SPEED: f64 = 30.0;
/// `sv_stopspeed`, assumed stock.
pub(super) const STOP_SPEED: f64 = 100.0;
/// `sv_maxvelocity`, assumed stock.
pub(super) const MAX_AXIS_SPEED: f64 = 2000.0;
/// Enough to rise 45 units at gravity 800.
pub(super) const JUMP_SPEED_SQUARED: f64 = 72000.0;
/// Feet nearer to the floor than this are put on it.
pub(super) const GROUND_SNAP: f64 = 2.0;
/// A player that rises faster than this is never on the ground.
pub(super) const LIFT_OFF_SPEED: f64 = 180.0;
/// Share of its speed that a marine keeps after landing faster than its base speed.
pub(super) const HARD_LANDING_KEPT: f64 = 0.3;
