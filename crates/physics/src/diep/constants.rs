/// The server's tick rate.
pub const TICKS_PER_S: f64 = 25.0;
/// Diep units in one grid square (gu).
pub const DU_PER_GU: f64 = 50.0;
/// Multiply du/tick by this to get gu/s, which players quote.
pub const GU_PER_S: f64 = TICKS_PER_S / DU_PER_GU;
/// The highest level.
pub const MAX_LEVEL: u32 = 45;
/// Share of its speed that a tank keeps each tick. From the posts.
pub const SPEED_KEPT_PER_TICK: f64 = 0.9;

/// A push of 1 du/tick carries a tank this many du in all: 1 / (1 - 0.9).
pub(super) const GLIDE_TICKS: f64 = 10.0;
/// A slower tank is stopped. From the second post.
pub(super) const STOP_BELOW_DU_PER_TICK: f64 = 0.01;
/// At level 1 with no points, for every tank. From the first post, as are the next two.
pub(super) const BASE_ACCELERATION_DU_PER_TICK2: f64 = 2.55;
pub(super) const GAIN_PER_MOVE_POINT: f64 = 1.07;
pub(super) const LOSS_PER_LEVEL: f64 = 1.015;
/// From diepcustom, as are the next two; the posts give no reload formula.
pub(super) const BASE_RELOAD_TICKS: f64 = 15.0;
pub(super) const RELOAD_KEPT_PER_POINT: f64 = 0.914;
pub(super) const KICK_PER_RECOIL_DU_PER_TICK: f64 = 2.0;
