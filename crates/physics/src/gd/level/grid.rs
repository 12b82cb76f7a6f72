//! Finds the objects near the player, at a cost that does not grow with the level.
//!
//! Each square cell lists every object that a player whose centre is in it could reach, so a
//! search reads one list. The cells at the edges also stand for all that lies beyond them.
//! Browsers get a build that favours size, so the few calls made most often are inlined by hand.

use super::geometry::Rect;
use super::object::{Kind, Object, ObjectIndex};
use super::read::LevelError;

const CELLS_PER_UNIT: f64 = 1.0 / 64.0;
/// Enough for the game's height limit.
const MOST_ROWS: usize = 48;
/// Half the largest player, and room for rounding.
const PLAYER_REACH: f64 = 16.0;
/// One this long is sooner scanned than bisected.
const SHORT_LIST: usize = 32;
/// An ordinary object is listed about four times, so only a heap of huge ones comes near this.
const MOST_ENTRIES: usize = 8_000_000;
/// A tick may try each of them. Art of tiny blocks has about a thousand.
const MOST_IN_A_LIST: u32 = 4000;

/// The objects that one step of a tick tries.
#[derive(Clone, Copy, Debug)]
pub(super) enum Layer {
    /// Pads, orbs, portals, letter blocks and slopes, and whatever is not modelled.
    Effects,
    Blocks,
    Hazards,
}
const LAYERS: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Grid {
    columns: usize,
    rows: usize,
    /// Where each list starts in `entries`, and where the last one ends.
    starts: Box<[u32]>,
    /// Rising within each list.
    entries: Box<[ObjectIndex]>,
    reaches: Box<[Rect]>,
}

impl Grid {
    pub fn new(objects: &[Object], width: f64) -> Result<Grid, LevelError> {
        let reaches: Box<[Rect]> = objects.iter().map(Object::reach).collect();
        let height = reaches.iter().fold(0.0, |top, reach| reach.top.max(top)) + PLAYER_REACH;
        let columns = (width * CELLS_PER_UNIT) as usize + 1;
        // A spare row, so that a player above everything has nothing to try.
        let rows = cell(height, MOST_ROWS - 1) + 2;
        let mut grid = Grid { columns, rows, starts: [].into(), entries: [].into(), reaches };

        let mut ends = vec![0; columns * rows * LAYERS + 1];
        let mut total = 0;
        for (object, reach) in objects.iter().zip(&grid.reaches) {
            grid.for_each_list(object, reach, &mut |list| {
                ends[list] += 1;
                total += 1;
            });
            if total > MOST_ENTRIES {
                return Err(LevelError::TooDense);
            }
        }
        for list in 1..ends.len() {
            if ends[list].max(ends[0]) > MOST_IN_A_LIST {
                return Err(LevelError::TooDense);
            }
            ends[list] += ends[list - 1];
        }

        // Filling each list from its end leaves `ends` holding the starts.
        let mut entries = vec![0; total];
        for (index, object) in objects.iter().enumerate().rev() {
            grid.for_each_list(object, &grid.reaches[index], &mut |list| {
                ends[list] -= 1;
                entries[ends[list] as usize] = index as ObjectIndex;
            });
        }
        (grid.starts, grid.entries) = (ends.into(), entries.into());
        Ok(grid)
    }

    /// The first object from `first` onward that is within reach of the player's box.
    pub fn next(&self, layer: Layer, body: &Rect, first: ObjectIndex) -> Option<ObjectIndex> {
        let mut list = self.list_around(body, layer);
        if list.len() > SHORT_LIST {
            list = &list[list.partition_point(|&index| index < first)..];
        }
        while let [index, later @ ..] = list {
            if *index >= first && self.reaches[*index as usize].touches(body) {
                return Some(*index);
            }
            list = later;
        }
        None
    }

    /// The last such object before `end`.
    pub fn previous(&self, layer: Layer, body: &Rect, end: ObjectIndex) -> Option<ObjectIndex> {
        let mut list = self.list_around(body, layer);
        if list.len() > SHORT_LIST {
            list = &list[..list.partition_point(|&index| index < end)];
        }
        while let [earlier @ .., index] = list {
            if *index < end && self.reaches[*index as usize].touches(body) {
                return Some(*index);
            }
            list = earlier;
        }
        None
    }

    #[inline(always)]
    fn list_around(&self, body: &Rect, layer: Layer) -> &[ObjectIndex] {
        let (x, y) = body.centre();
        let list = self.list_at(cell(x, self.columns), cell(y, self.rows), layer);
        &self.entries[self.starts[list] as usize..self.starts[list + 1] as usize]
    }

    #[inline(always)]
    fn list_at(&self, column: usize, row: usize, layer: Layer) -> usize {
        (column * self.rows + row) * LAYERS + layer as usize
    }

    fn for_each_list(&self, object: &Object, reach: &Rect, visit: &mut dyn FnMut(usize)) {
        let layer = match object.kind {
            Kind::Block | Kind::Breakable => Layer::Blocks,
            Kind::Hazard | Kind::Saw => Layer::Hazards,
            _ => Layer::Effects,
        };
        let also_an_effect = object.unmodelled.is_some() && !matches!(layer, Layer::Effects);
        let centres = reach.grown(PLAYER_REACH, PLAYER_REACH);
        let rows = cell(centres.bottom, self.rows)..cell(centres.top, self.rows) + 1;
        for column in cell(centres.left, self.columns)..cell(centres.right, self.columns) + 1 {
            for row in rows.clone() {
                visit(self.list_at(column, row, layer));
                if also_an_effect {
                    visit(self.list_at(column, row, Layer::Effects));
                }
            }
        }
    }
}

#[inline(always)]
fn cell(units: f64, cells: usize) -> usize {
    let cell = (units * CELLS_PER_UNIT) as i32;
    if cell < 0 { 0 } else { (cell as usize).min(cells - 1) }
}
