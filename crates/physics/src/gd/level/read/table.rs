//! The object types that matter, from `data/gd/objects.csv`.

use crate::gd::level::object::{Kind, Letter};
use crate::gd::{Gravity, Mode, Orb, Pad, Size, Speed};

/// The last id of version 2.1. Solid and deadly objects after it are not in the table.
pub(super) const LAST_COMPLETE_ID: u32 = 1911;
pub(super) const START_POSITION_ID: u32 = 31;

/// How an object bears on whether a run is exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Status {
    Modelled,
    NoEffect,
    StopsWhenTouched,
    StopsWhenPassed,
    /// Harmless, unless its group holds more than decoration.
    ChangesGroup,
    ChangesCorridor,
    /// Harmless in itself. The triggers that it fires count instead.
    StartsTriggers,
}

#[derive(Debug)]
pub(super) struct Row {
    pub id: u32,
    pub name: &'static str,
    pub status: Status,
    /// `None` if touching it does nothing to the player.
    pub kind: Option<Kind>,
    pub width: f64,
    pub height: f64,
    pub offset_x: f64,
    pub offset_y: f64,
}

const ROWS: &[Row] = table!("gd-objects");

pub(super) fn row(id: u32) -> Option<&'static Row> {
    ROWS.binary_search_by_key(&id, |row| row.id).ok().map(|index| &ROWS[index])
}

/// Many types differ only in their looks. A level packs smaller if it uses one id for them all.
pub(super) fn first_alike(row: &Row) -> &Row {
    let hitbox = |row: &Row| (row.width, row.height, row.offset_x, row.offset_y);
    let is_alike = |other: &&Row| {
        hitbox(other) == hitbox(row) && other.kind == row.kind && other.name == row.name
    };
    match row.status {
        Status::Modelled => ROWS.iter().find(is_alike).unwrap_or(row),
        _ => row,
    }
}

pub(in crate::gd::level) fn name_of(id: u32) -> &'static str {
    row(id).map_or("object", |row| row.name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn rows_are_in_order_of_id() {
        assert!(super::ROWS.is_sorted_by(|a, b| a.id < b.id));
    }
}
