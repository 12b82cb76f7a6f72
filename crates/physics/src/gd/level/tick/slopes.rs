//! Meeting a slope: its wall and base, then its surface.

use super::Tick;
use super::blocks::Solid;
use crate::gd::Mode;
use crate::gd::level::object::ObjectIndex;
use crate::gd::level::{Death, Kind, Level, Object, Player, Rect, Shape, Slope};

/// The thickness of the blocks that a slope's wall and base act as.
const EDGE: f64 = 1.0;
/// How far the spikes of a spiked slope stand out.
const SPIKES: f64 = 4.0;
/// How far a head may go into a slope unharmed.
const HEAD_ALLOWANCE: f64 = 2.0;
/// The least speed at which a slope turns the player away.
pub(super) const DEFLECTION: f64 = 2.0;

/// An object that is a slope.
#[derive(Clone, Copy)]
pub(super) struct Incline<'a> {
    pub index: ObjectIndex,
    pub object: &'a Object,
    pub slope: &'a Slope,
}

impl<'a> Incline<'a> {
    pub fn of(level: &'a Level, index: ObjectIndex) -> Option<Self> {
        let object = level.object(index);
        let Shape::Slope(slope) = &object.shape else { return None };
        Some(Incline { index, object, slope })
    }

    /// Of its surface, which goes on past both ends.
    pub fn height_at(&self, x: f64) -> f64 {
        let bounds = &self.object.bounds;
        let rise = (x - bounds.left) * self.slope.rise_over_run;
        let height = if self.slope.climbs { bounds.bottom + rise } else { bounds.top - rise };
        if self.is_spiked() { height + self.slope.facing() * SPIKES } else { height }
    }

    fn is_spiked(&self) -> bool {
        self.object.kind == Kind::SlopeHazard
    }

    /// The player's feet are toward it, not its head.
    pub fn is_underfoot(&self, player: &Player) -> bool {
        self.slope.is_floor == player.is_upright()
    }

    /// It goes the way that gravity pulls, whether underfoot or overhead.
    pub fn is_downhill(&self, player: &Player) -> bool {
        self.slope.climbs != player.is_upright()
    }

    /// The vertical speed that follows it.
    pub fn climbing_speed(&self, player: &Player) -> f64 {
        player.speed.pace().units_per_frame * self.slope.rise_over_run
    }
}

impl Tick<'_> {
    pub(super) fn meet_slope(&mut self, index: ObjectIndex) {
        let Some(incline) = Incline::of(self.level, index) else { return };
        if self.player.slopes.last.is_none_or(|last| last.slope != index) {
            if self.meet_wall_or_base(&incline) {
                return;
            }
            self.note_near_slope(&incline);
            if !self.body().touches(&incline.object.bounds) {
                return;
            }
        }
        if !self.player.is_thrown_clear_of(&incline) && self.is_level_with(&incline) {
            self.meet_surface(&incline);
        }
    }

    /// Returns whether the player is behind either, and so cannot meet the surface.
    fn meet_wall_or_base(&mut self, incline: &Incline) -> bool {
        let bounds = incline.object.bounds;
        let solid = |rect| Solid { index: incline.index, rect, is_part_of_slope: true };
        let is_before_wall = incline.slope.has_wall_on_left() && self.player.x() < bounds.left;
        if is_before_wall {
            self.hit_solid(&solid(Rect { right: bounds.left + EDGE, ..bounds }));
        }
        let (is_behind_base, base) = match incline.slope.is_floor {
            true => (
                self.player.y <= bounds.bottom + EDGE,
                Rect { top: bounds.bottom + EDGE, ..bounds },
            ),
            false => (self.player.y >= bounds.top, Rect { bottom: bounds.top - EDGE, ..bounds }),
        };
        if is_behind_base {
            self.hit_solid(&solid(base));
        }
        is_before_wall || is_behind_base
    }

    fn is_level_with(&self, incline: &Incline) -> bool {
        let (player, bounds) = (&*self.player, &incline.object.bounds);
        let Some(ride) = player.slopes.previous_ride() else {
            return self.body().touches(&bounds.grown(0.0, -EDGE));
        };
        let to_feet = self.half / ride.angle_cos + player.downhill_reach(incline);
        match player.is_upright() {
            true => player.y - to_feet <= bounds.top,
            false => player.y + to_feet >= bounds.bottom,
        }
    }

    fn meet_surface(&mut self, incline: &Incline) {
        let ride = self.player.slopes.previous_ride();
        let is_pinch = ride.is_some_and(|ride| ride.is_floor != incline.slope.is_floor);
        let rest_y = self.rest_y(incline, is_pinch);
        let player = &mut *self.player;
        let depth = incline.slope.facing() * (rest_y - player.y);
        let pull = if is_pinch || player.slopes.riding { 0.0 } else { player.pull_toward(incline) };
        if depth <= -pull {
            return;
        }

        let is_underfoot = incline.is_underfoot(player);
        let is_wave = player.mode == Mode::Wave;
        let is_spared = player.timers.h_block > 0;
        let is_past_end = ride.is_some_and(|ride| ride.y == rest_y);
        let flies_off =
            is_wave && player.controls.held && is_underfoot && incline.is_downhill(player);
        if !is_underfoot && !player.survives_head_hits() {
            player.hit_head_on_slope(incline, rest_y, depth);
        } else if incline.is_spiked() {
            player.die(Death::Hazard(incline.index));
        } else if is_pinch && !is_spared {
            player.die(Death::Pinch(incline.index));
        } else if is_wave && player.timers.d_block == 0 && !is_spared {
            player.die(Death::Crash(incline.index));
        } else if !is_past_end && !flies_off {
            player.ride(incline, rest_y, self.half);
        }
    }

    /// Where the player's centre is when it rests on the surface. Between two slopes, it may
    /// sink in further before that counts.
    fn rest_y(&self, incline: &Incline, is_pinch: bool) -> f64 {
        let (bounds, half) = (&incline.object.bounds, self.half);
        let sink = if is_pinch { self.player.size.pick(20.0, 12.0) } else { 0.0 };
        let surface = incline.height_at(self.player.x());
        let standoff = half / incline.slope.angle_cos - sink;
        match incline.slope.is_floor {
            true => (surface + standoff).max(bounds.bottom).min(bounds.top + half - sink),
            false => (surface - standoff).min(bounds.top).max(bounds.bottom - half + sink),
        }
    }
}

impl Player {
    /// Off the top of a climb, it passes over a gentler slope or one that falls away.
    fn is_thrown_clear_of(&self, incline: &Incline) -> bool {
        self.slopes.previous_ride().is_some_and(|ride| {
            let is_crest =
                ride.underfoot && incline.is_underfoot(self) && incline.is_downhill(self);
            ride.throw > 0.0 && (incline.climbing_speed(self) < ride.climbing_speed || is_crest)
        })
    }

    fn downhill_reach(&self, incline: &Incline) -> f64 {
        match (incline.is_downhill(self), self.slopes.was_riding) {
            (false, _) => 0.0,
            (true, false) => 1.0,
            (true, true) => 4.0,
        }
    }

    /// From how far away a surface that draws back from the player still holds it.
    fn pull_toward(&self, incline: &Incline) -> f64 {
        let held = self.controls.held;
        if incline.is_underfoot(self) {
            let follows = match self.mode {
                Mode::Ship => !held,
                Mode::Ufo => self.v <= 0.0,
                Mode::Wave | Mode::Swing => true,
                _ => !self.boosted,
            };
            if follows { self.downhill_reach(incline) } else { 0.0 }
        } else if self.mode.flies() && held && !incline.is_downhill(self) {
            if self.slopes.was_riding { 2.0 } else { 1.0 }
        } else {
            0.0
        }
    }

    fn hit_head_on_slope(&mut self, incline: &Incline, rest_y: f64, depth: f64) {
        self.grounded = false;
        if self.timers.flip_grace > 0 || self.timers.mode_grace > 0 {
            self.push_to_surface(incline, rest_y);
            self.v = self.v.min(-DEFLECTION);
        } else if depth > HEAD_ALLOWANCE {
            self.die(Death::Crash(incline.index));
        }
    }

    pub(super) fn push_to_surface(&mut self, incline: &Incline, rest_y: f64) {
        if incline.slope.is_floor { self.push_up_to(rest_y) } else { self.push_down_to(rest_y) }
    }
}
