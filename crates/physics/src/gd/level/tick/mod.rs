//! One tick, in the game's order. Each mechanic has a file.

mod angle;
mod blocks;
mod bounds;
mod button;
mod hiding;
mod orbs;
mod pads;
mod portals;
mod ride;
mod slopes;
mod speed;
mod spider;
mod stairs;
mod timers;
mod touch;
mod used;

pub(super) use angle::Rotation;
pub(super) use button::Controls;
pub(super) use orbs::TouchedOrbs;
pub(super) use ride::Slopes;
pub(super) use stairs::Foothold;
pub(super) use timers::Timers;
pub(super) use used::Used;

use super::geometry::Rect;
use super::grid::Layer;
use super::layout::Level;
use super::object::{Kind, ObjectIndex};
use super::player::{Death, End, Player, Pushed};
use super::recording::Button;
use crate::gd::{Size, Speed};
use blocks::Gap;
use hiding::NearSlopes;

impl Player {
    /// Runs one tick, before which the button does these things. A run that has ended stays as it is.
    pub fn step(&mut self, level: &Level, input: impl IntoIterator<Item = Button>) {
        if self.end.is_none() {
            self.steer(level, input);
            self.advance(level);
        }
    }

    /// The first half of a tick, which settles the speed of its move.
    pub(super) fn steer(&mut self, level: &Level, input: impl IntoIterator<Item = Button>) {
        for button in input {
            self.work_button(level, button);
        }
        self.change_speed(level);
    }

    /// The second half: the move, and all that it runs into.
    pub(super) fn advance(&mut self, level: &Level) {
        let mut tick = Tick::new(level, self);
        tick.player.tick += 1;
        tick.player.pushed = Pushed::default();
        tick.player.touched_orbs.age();
        tick.player.slopes.begin_tick();

        tick.player.move_on();
        if tick.keep_in_bounds() {
            tick.touch_effects();
            tick.player.obey_s_block();
            tick.hit_blocks();
            tick.touch_hazards();
            tick.player.leave_slope();
        }
        tick.player.turn(tick.x_before, tick.y_before);
        tick.end();
    }
}

/// What is known only while a tick's move is being resolved.
struct Tick<'a> {
    level: &'a Level,
    player: &'a mut Player,
    x_before: f64,
    y_before: f64,
    /// Half the side of the player's box. It lags behind a portal, until a block moves the player.
    half: f64,
    size_before: Size,
    /// A press is waiting to fire the first orb that is touched.
    buffering: bool,
    next_speed: Speed,
    near_slopes: NearSlopes,
    gap: Gap,
}

impl<'a> Tick<'a> {
    fn new(level: &'a Level, player: &'a mut Player) -> Self {
        Tick {
            level,
            x_before: player.x(),
            y_before: player.y,
            half: player.half_side(),
            size_before: player.size,
            buffering: player.controls.is_unspent(),
            next_speed: player.speed,
            near_slopes: NearSlopes::default(),
            gap: Gap::default(),
            player,
        }
    }

    fn body(&self) -> Rect {
        self.player.square(self.half)
    }

    /// Each search starts afresh, because the last object may have moved the player.
    fn next_near(&self, layer: Layer, first: ObjectIndex) -> Option<ObjectIndex> {
        self.level.grid.next(layer, &self.body(), first)
    }

    fn touch_effects(&mut self) {
        let mut first = 0;
        while let Some(index) = self.next_near(Layer::Effects, first) {
            self.touch_effect(index);
            first = index + 1;
        }
    }

    fn touch_effect(&mut self, index: ObjectIndex) {
        let object = self.level.object(index);
        if let Some(cause) = object.unmodelled {
            self.player.doubt(cause);
        }
        match object.kind {
            Kind::Slope | Kind::SlopeHazard => self.meet_slope(index),
            _ if self.player.used.has(index) || !self.touches(object) => {}
            Kind::Pad(pad) => self.touch_pad(index, pad),
            Kind::Orb(_) => self.touch_orb(index),
            Kind::Letter(letter) => self.player.touch_letter(letter),
            _ => self.enter_portal(index),
        }
    }

    fn touch_hazards(&mut self) {
        let mut first = 0;
        while let Some(index) = self.next_near(Layer::Hazards, first) {
            if self.touches(self.level.object(index)) {
                return self.player.die(Death::Hazard(index));
            }
            first = index + 1;
        }
    }

    fn end(&mut self) {
        self.forget_used_objects();
        let player = &mut *self.player;
        player.speed = self.next_speed;
        player.slopes.end_tick(self.near_slopes.any_faced);
        player.timers.count_down();
        player.pass_triggers(self.level);
        if player.x() >= self.level.finish_x() {
            player.end.get_or_insert(End::Finished);
        }
    }
}
