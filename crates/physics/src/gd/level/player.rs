//! The player's whole state. It is a plain value, so a run can be forked by copying it.

use super::exactness::{Cause, Inexact};
use super::geometry::Rect;
use super::layout::Level;
use super::object::ObjectIndex;
use super::tick::{Controls, Foothold, Rotation, Slopes, Timers, TouchedOrbs, Used};
use crate::gd::motion::Motion;
use crate::gd::{Gravity, Mode, Size, Speed, UNITS_PER_BLOCK};

/// For how many ticks after a flip or a change of mode the game forgives a hit to the head.
pub(super) const GRACE_TICKS: u8 = 24;
/// A player that meets a surface while rising faster than this cannot jump from it.
pub(super) const FASTEST_LANDING: f64 = 5.0;

/// A player in a level. Each method that takes a level needs the one that it started in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub(super) tick: u32,
    /// 32 bits, as in the game: the rounding adds up to several units over a level.
    pub(super) x: f32,
    pub(super) y: f64,
    /// Against gravity: positive is rising, as the player feels it.
    pub(super) v: f64,
    pub(super) mode: Mode,
    pub(super) size: Size,
    pub(super) speed: Speed,
    pub(super) gravity: Gravity,
    pub(super) corridor: Option<Corridor>,
    pub(super) grounded: bool,
    /// Thrown upward, and still rising.
    pub(super) boosted: bool,
    /// A flier's speed limit is lifted.
    pub(super) free: bool,
    pub(super) robot_boost_ticks: u32,
    /// Rise over run, while dashing.
    pub(super) dash: Option<f64>,
    pub(super) out_of_bounds: bool,
    pub(super) pushed: Pushed,
    pub(super) controls: Controls,
    pub(super) timers: Timers,
    pub(super) touched_orbs: TouchedOrbs,
    pub(super) used: Used,
    pub(super) foothold: Option<Foothold>,
    pub(super) slopes: Slopes,
    pub(super) rotation: Rotation,
    pub(super) inexact: Option<Inexact>,
    pub(super) end: Option<End>,
}

/// Which ways a surface moved the player in the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pushed {
    pub up: bool,
    pub down: bool,
}

/// The floor and ceiling that every mode but cube and robot is kept between.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Corridor {
    pub floor: f64,
    pub ceiling: f64,
}

impl Corridor {
    /// The one that a portal at this height sets.
    pub(super) fn around(portal_y: f64, mode: Mode) -> Option<Corridor> {
        let height = mode.ceiling_blocks()? * UNITS_PER_BLOCK;
        let floor_blocks = ((portal_y - height / 2.0) / UNITS_PER_BLOCK).floor().max(0.0);
        let floor = floor_blocks * UNITS_PER_BLOCK;
        Some(Corridor { floor, ceiling: floor + height })
    }
}

/// How a run ends. The player stays at that tick and place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum End {
    Finished,
    Died(Death),
}

/// What killed the player. A number is a place in [`Level::objects`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    /// It touched a spike, a saw or a spiked slope.
    Hazard(u32),
    /// It ran into a block or a slope.
    Crash(u32),
    /// It was caught between this slope and the one that it rode.
    Pinch(u32),
    /// It rose past the height limit, or hit the ground head first.
    OutOfBounds,
}

impl Death {
    /// The killer's place in [`Level::objects`].
    pub fn object(self) -> Option<usize> {
        match self {
            Death::Hazard(index) | Death::Crash(index) | Death::Pinch(index) => {
                Some(index as usize)
            }
            Death::OutOfBounds => None,
        }
    }
}

impl Level {
    /// The player before the first tick.
    pub fn player(&self) -> Player {
        let start = self.start();
        let mut player = Player {
            tick: 0,
            x: start.x as f32,
            y: start.y,
            v: 0.0,
            mode: start.mode,
            size: start.size,
            speed: start.speed,
            gravity: start.gravity,
            // We assume that a start position sets the corridor as a portal would.
            corridor: Corridor::around(start.y, start.mode),
            grounded: false,
            boosted: false,
            free: false,
            robot_boost_ticks: 0,
            dash: None,
            out_of_bounds: false,
            pushed: Pushed { up: true, down: false },
            controls: Controls::default(),
            timers: Timers::default(),
            touched_orbs: TouchedOrbs::default(),
            used: Used::default(),
            foothold: None,
            slopes: Slopes::default(),
            rotation: Rotation::default(),
            inexact: None,
            end: None,
        };
        if let Some(cause) = start.unmodelled {
            player.doubt(cause);
        }
        player.pass_triggers(self);
        player
    }
}

impl Player {
    /// How many ticks it has run.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Its centre's distance from the level's start.
    pub fn x(&self) -> f64 {
        f64::from(self.x)
    }

    /// Its centre's height above the ground.
    pub fn y(&self) -> f64 {
        self.y
    }

    /// The box that touches objects.
    pub fn hitbox(&self) -> Rect {
        self.square(self.half_side())
    }

    /// The small box at its centre, which kills it on touching a block.
    pub fn inner_box(&self) -> Rect {
        self.square(self.mode.inner_box_units() / 2.0)
    }

    /// `None` while it is still going.
    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// Where its run stopped being exact. Nothing from that tick on is a fact, not even its end.
    pub fn inexact(&self) -> Option<Inexact> {
        self.inexact
    }

    pub(super) fn half_side(&self) -> f64 {
        self.mode.hitbox_units(self.size) / 2.0
    }

    pub(super) fn square(&self, half_side: f64) -> Rect {
        Rect::around(self.x(), self.y, half_side, half_side)
    }

    pub(super) fn motion(&self) -> Motion {
        Motion { mode: self.mode, size: self.size, pace: self.speed.pace() }
    }

    pub(super) fn is_upright(&self) -> bool {
        self.gravity == Gravity::Down
    }

    pub(super) fn flies_or_rolls(&self) -> bool {
        self.mode.flies() || self.mode == Mode::Ball
    }

    pub(super) fn survives_head_hits(&self) -> bool {
        self.flies_or_rolls() || self.timers.h_block > 0
    }

    /// Its speed up the screen.
    pub(super) fn vy(&self) -> f64 {
        self.gravity.sign() * self.v
    }

    pub(super) fn push_up_to(&mut self, y: f64) {
        (self.y, self.pushed.up) = (y, true);
    }

    pub(super) fn push_down_to(&mut self, y: f64) {
        (self.y, self.pushed.down) = (y, true);
    }

    pub(super) fn land(&mut self) {
        self.grounded |= self.v <= FASTEST_LANDING;
        self.v = 0.0;
        self.rotation.settle();
    }

    pub(super) fn launch(&mut self, v: f64) {
        (self.v, self.boosted, self.grounded) = (v, true, false);
        self.start_spin();
    }

    pub(super) fn flip(&mut self) {
        self.gravity.flip();
        (self.v, self.grounded) = (-self.v / 2.0, false);
        self.timers.flip_grace = GRACE_TICKS;
    }

    pub(super) fn die(&mut self, death: Death) {
        self.end.get_or_insert(End::Died(death));
    }

    pub(super) fn doubt(&mut self, cause: Cause) {
        self.inexact.get_or_insert(Inexact { tick: self.tick, x: self.x(), cause });
    }

    pub(super) fn use_up(&mut self, object: ObjectIndex) {
        if !self.used.add(object) {
            self.doubt(Cause::Crowded);
        }
    }

    /// Notes any trigger that has fired by now.
    pub(super) fn pass_triggers(&mut self, level: &Level) {
        let contents = &level.contents;
        if let Some(trigger) = &contents.trigger
            && self.x() >= trigger.from_x
        {
            self.doubt(trigger.cause);
        }
        if let Some(trigger) = &contents.camera_trigger
            && self.x() >= trigger.from_x
            && self.corridor.is_some()
        {
            self.doubt(trigger.cause);
        }
    }
}
