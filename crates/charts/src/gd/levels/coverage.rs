//! Objects that are too small to draw one by one, as the cells of a grid that they cover.

use super::sides;
use crate::prelude::*;
use tickplot_physics::gd::level::{Kind, Object};

/// Left, bottom, right and top; then its tone and opacity.
pub type Patch = ([f64; 4], Tone, f64);

/// Where two share a cell, the later one shows.
const LOOKS: [(Tone, f64); 3] = [(Tone::Muted, 0.4), (Tone::Red, 0.75), (Tone::Yellow, 0.9)];

fn look(kind: Kind) -> u8 {
    match kind {
        Kind::Block | Kind::Breakable | Kind::Slope | Kind::Letter(_) => 1,
        Kind::Hazard | Kind::Saw | Kind::SlopeHazard => 2,
        _ => 3,
    }
}

/// `view` is left, bottom, right and top, and `cell` a width and a height.
pub fn patches(
    objects: &mut dyn Iterator<Item = &Object>,
    view: [f64; 4],
    cell: [f64; 2],
) -> Vec<Patch> {
    let count = |axis: usize, at: f64| (at - view[axis]) / cell[axis];
    let [columns, rows] = [0, 1].map(|axis| count(axis, view[axis + 2]).ceil() as usize);
    let mut cells = vec![0_u8; columns * rows];
    for object in objects {
        let sides = sides(&object.bounds);
        let span = |axis: usize, most: usize| {
            let end = (count(axis, sides[axis + 2]).ceil() as usize).min(most);
            (count(axis, sides[axis]) as usize).min(end)..end
        };
        for column in span(0, columns) {
            for cell in &mut cells[column * rows..][span(1, rows)] {
                *cell = look(object.kind).max(*cell);
            }
        }
    }
    let at = |axis: usize, count: usize| view[axis] + count as f64 * cell[axis];
    let mut patches = Vec::new();
    for (column, cells) in cells.chunks(rows.max(1)).enumerate() {
        let mut row = 0;
        for same in cells.chunk_by(|a, b| a == b) {
            let sides = [at(0, column), at(1, row), at(0, column + 1), at(1, row + same.len())];
            let look = same[0].checked_sub(1).map(|look| LOOKS[usize::from(look)]);
            patches.extend(look.map(|(tone, opacity)| (sides, tone, opacity)));
            row += same.len();
        }
    }
    patches
}
