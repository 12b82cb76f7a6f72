use crate::Model;

/// The stats that the post gives numbers for. The default is its balanced ship.
#[derive(Clone, Copy, Debug)]
pub struct Stats {
    /// 10 to 90.
    pub mass: f64,
    /// In m/s.
    pub top_speed: f64,
    /// The time for the thrust to rise evenly from 0 to full.
    pub acceleration_s: f64,
    /// The body's linear drag, per second.
    pub handle: f64,
}

impl Default for Stats {
    fn default() -> Self {
        Self { mass: 50.0, top_speed: 45.0, acceleration_s: 2.0, handle: 2.25 }
    }
}

impl Stats {
    /// The post's `linearSpeed` for a target speed. The post calls it a speed, but it is a force.
    pub fn thrust(&self, target_speed: f64) -> f64 {
        (target_speed / 2.0) * self.mass * 100.0 * self.handle
    }

    /// -1 for the lightest ship, 0 for the middle one and 1 for the heaviest.
    pub(super) fn heaviness(&self) -> f64 {
        (self.mass - 50.0) / 40.0
    }
}

/// What the post gives no value or only a rough one for. The defaults are our assumptions.
#[derive(Clone, Copy, Debug)]
pub struct Assumptions {
    /// A factor on the post's force; at 0.02 a ship levels off at its top speed.
    pub force_scale: f64,
    /// The physics engine's own limit, in m/s.
    pub speed_cap: f64,
    /// The most fuel that the ship holds.
    pub tank: f64,
    /// Fuel gained by moving.
    pub charge_per_m: f64,
    /// Fuel that a boost burns at mass 50.
    pub burn_per_s: f64,
    /// The extra share burnt at mass 90, and saved at mass 10.
    pub mass_burn: f64,
    /// The factor on top speed in a boost, at mass 50.
    pub boost: f64,
    /// Added to that at mass 90, and taken off at mass 10.
    pub mass_boost: f64,
    /// The wait after a boost before fuel comes back.
    pub cooldown_s: f64,
    /// How long a pad's boost lasts.
    pub pad_s: f64,
    /// The factor on top speed in a turbo.
    pub turbo: f64,
    /// How long a turbo lasts.
    pub turbo_s: f64,
    /// The Off Road stat, 0 to 100; higher is better.
    pub off_road: f64,
    /// Speed lost on dirt at Off Road 100.
    pub loss_good_percent: f64,
    /// Speed lost on dirt at Off Road 0.
    pub loss_bad_percent: f64,
    /// The Torque Speed stat.
    pub torque_deg_per_frame: f64,
    /// The screen's frame rate: as described, a faster screen turns faster.
    pub fps: f64,
    /// The share of the thrust ramp lost per 90 degrees turned.
    pub scrub: f64,
}

impl Default for Assumptions {
    fn default() -> Self {
        Self::OURS
    }
}

impl Assumptions {
    /// The defaults, for use in constants.
    pub const OURS: Self = Self {
        force_scale: 0.02,
        speed_cap: 5000.0,
        tank: 100.0,
        charge_per_m: 0.4,
        burn_per_s: 40.0,
        mass_burn: 0.4,
        boost: 1.25,
        mass_boost: 0.05,
        cooldown_s: 1.0,
        pad_s: 1.0,
        turbo: 1.5,
        turbo_s: 2.0,
        off_road: 50.0,
        loss_good_percent: 35.0,
        loss_bad_percent: 55.0,
        torque_deg_per_frame: 3.0,
        fps: 50.0,
        scrub: 0.0,
    };

    /// The share of its speed that a ship keeps on dirt.
    pub fn kept_on_dirt(&self) -> f64 {
        let gain = (self.loss_good_percent - self.loss_bad_percent) * self.off_road / 100.0;
        1.0 - (self.loss_bad_percent + gain) / 100.0
    }
}

/// Something that the player or the track does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// The boost key goes down.
    Boost,
    /// The boost key goes up.
    Release,
    /// Crosses a boost pad.
    Pad,
    /// Starts a turbo.
    Turbo,
    /// Enters an off-road zone.
    Dirt,
    /// Leaves it.
    Road,
    /// Thrust off.
    Coast,
    /// Thrust on.
    Thrust,
    /// Points the cursor this many degrees anticlockwise from +x.
    Aim(f64),
}

/// An action and its time. It first shows in the tick after that time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Event {
    pub action: Action,
    pub at_s: f64,
}

/// A ship that starts at the origin, heading along +x with its thrust on.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The promise or the physics.
    pub model: Model,
    /// The ship.
    pub stats: Stats,
    /// The rest of the rules.
    pub assumed: Assumptions,
    /// In m/s.
    pub start_speed: f64,
    /// Cut to the tank's size.
    pub start_fuel: f64,
    /// In any order; of two on one tick, the earlier in the list acts first.
    pub events: Vec<Event>,
}
