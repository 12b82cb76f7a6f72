//! A level: its settings, and the objects that matter.

use std::ops::RangeInclusive;

use super::exactness::{Cause, Doubt};
use super::grid::Grid;
use super::object::{Object, ObjectIndex};
use super::read::LevelError;
use crate::gd::{Gravity, Mode, Size, Speed};

/// The game tries objects a section of this width at a time, and within one in the file's order.
const SECTION_UNITS: f64 = 100.0;
/// How far past the last object a level is finished.
const RUN_OUT_UNITS: f64 = 40.0;

/// Where and as what the player starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Start {
    pub x: f64,
    pub y: f64,
    pub mode: Mode,
    pub size: Size,
    pub speed: Speed,
    pub gravity: Gravity,
    /// Why a run from here is never exact.
    pub unmodelled: Option<Cause>,
}

/// The switches that version 2.2 added to a level's header. Older levels have them all off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Switches {
    pub squeezes: bool,
    pub flipped_like_upright: bool,
    pub pads_end_boost: bool,
    pub dynamic_height: bool,
    pub round_against_saws: bool,
}

/// All that a level string says.
#[derive(Clone, Debug, Default)]
pub(super) struct Contents {
    pub start: Start,
    pub switches: Switches,
    pub objects: Vec<Object>,
    pub start_positions: Vec<Start>,
    pub last_x: f64,
    pub unknown_objects: u32,
    /// The first trigger that changes the run.
    pub trigger: Option<Doubt>,
    /// The first trigger that changes a run in a corridor.
    pub camera_trigger: Option<Doubt>,
    /// The group that `trigger` acts on, or 0.
    pub changed_group: u16,
    /// The records of `trigger` and of the first that could start it, or 0.
    pub trigger_records: [u32; 2],
    pub camera_record: u32,
}

/// A level without its decoration, ready to be played.
#[derive(Clone, Debug)]
pub struct Level {
    pub(super) contents: Contents,
    pub(super) grid: Grid,
    /// For each object, the furthest right that it or an earlier one reaches.
    right_so_far: Vec<f64>,
    /// For each object, the furthest left that it or a later one reaches.
    left_from_here: Vec<f64>,
}

impl Level {
    pub(super) fn new(mut contents: Contents) -> Result<Level, LevelError> {
        let objects = &mut contents.objects;
        objects.sort_by_cached_key(|object| (object.x / SECTION_UNITS).floor() as i32);
        let mut right_so_far: Vec<f64> = objects.iter().map(|it| it.bounds.right).collect();
        let mut left_from_here: Vec<f64> = objects.iter().map(|it| it.bounds.left).collect();
        for (index, from_end) in (1..objects.len()).zip((1..objects.len()).rev()) {
            right_so_far[index] = right_so_far[index].max(right_so_far[index - 1]);
            left_from_here[from_end - 1] =
                left_from_here[from_end - 1].min(left_from_here[from_end]);
        }
        let grid = Grid::new(objects, contents.last_x + RUN_OUT_UNITS)?;
        Ok(Level { contents, grid, right_so_far, left_from_here })
    }

    /// Every object that the player can touch, in the order in which the game tries them.
    pub fn objects(&self) -> &[Object] {
        &self.contents.objects
    }

    /// Those whose hitboxes reach into this range of x.
    pub fn objects_within(&self, range: RangeInclusive<f64>) -> impl Iterator<Item = &Object> {
        self.indices_within(range).map(|index| self.object(index))
    }

    pub(super) fn indices_within(
        &self,
        range: RangeInclusive<f64>,
    ) -> impl Iterator<Item = ObjectIndex> {
        let (from, to) = range.into_inner();
        let first = self.right_so_far.partition_point(|&right| right < from);
        let end = self.left_from_here.partition_point(|&left| left <= to);
        (first as ObjectIndex..end as ObjectIndex).filter(move |&index| {
            let bounds = &self.object(index).bounds;
            from <= bounds.right && bounds.left <= to
        })
    }

    pub(super) fn object(&self, index: ObjectIndex) -> &Object {
        &self.objects()[index as usize]
    }

    /// How a run begins.
    pub fn start(&self) -> Start {
        self.contents.start
    }

    /// The start positions that the creator left in. A real attempt ignores them.
    pub fn start_positions(&self) -> &[Start] {
        &self.contents.start_positions
    }

    /// Makes runs begin at one of the [`start_positions`](Level::start_positions) instead.
    /// Returns whether there is one with this index.
    pub fn use_start_position(&mut self, index: usize) -> bool {
        let start = self.contents.start_positions.get(index).copied();
        let own = self.contents.start;
        // A start position sets the level's other oddities anew, but not this one.
        let lasting = own.unmodelled.filter(|cause| *cause == Cause::TwoPlayers);
        self.contents.start =
            start.map_or(own, |it| Start { unmodelled: lasting.or(it.unmodelled), ..it });
        start.is_some()
    }

    /// A player that gets here has finished.
    pub fn finish_x(&self) -> f64 {
        self.contents.last_x + RUN_OUT_UNITS
    }

    /// How many objects are new in version 2.2 and not in our table. They are taken for
    /// decoration, though some may be solid or deadly.
    pub fn unknown_objects(&self) -> u32 {
        self.contents.unknown_objects
    }

    /// The x beyond which no run is exact, and why. A run may touch something unmodelled before
    /// that: see [`Player::inexact`](super::Player::inexact).
    pub fn inexact_from(&self) -> Option<(f64, Cause)> {
        let Contents { start, trigger, .. } = &self.contents;
        let from_trigger = trigger.map(|doubt| (doubt.from_x.max(start.x), doubt.cause));
        start.unmodelled.map(|cause| (start.x, cause)).or(from_trigger)
    }
}
