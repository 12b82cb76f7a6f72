//! What a reader can place in a level.

use super::scenery;
use crate::gd::world::{orb_tone, pad_tone};
use crate::prelude::*;
use serde::Serialize;
use tickplot_physics::gd::level::{Kind, Level};

/// An object's id, its name within its group, and its shift from the middle of its cell, in units.
pub(super) type Entry = (u32, &'static str, [f64; 2]);

const MIDDLE: [f64; 2] = [0.0; 2];

#[rustfmt::skip]
static GROUPS: &[(&str, &[Entry])] = &[
    ("Blocks", &[
        (1, "Block", MIDDLE), (40, "Slab", [0.0, 8.0]), (289, "Slope", MIDDLE),
        (291, "Long slope", [15.0, 0.0]), (8, "Spike", MIDDLE), (39, "Low spike", [0.0, -9.0]),
        (98, "Small saw", MIDDLE), (89, "Saw", MIDDLE), (88, "Large saw", MIDDLE),
    ]),
    ("Boosts", &[
        (35, "Yellow pad", [0.0, -13.0]), (140, "Pink pad", [0.0, -13.0]),
        (1332, "Red pad", [0.0, -12.0]), (67, "Blue pad", [0.0, -12.0]),
        (36, "Yellow orb", MIDDLE), (141, "Pink orb", MIDDLE), (1333, "Red orb", MIDDLE),
        (84, "Blue orb", MIDDLE), (1022, "Green orb", MIDDLE), (1330, "Black orb", MIDDLE),
        (1704, "Dash orb", MIDDLE),
    ]),
    ("Portals", &[
        (200, "0.5×", MIDDLE), (201, "1×", MIDDLE), (202, "2×", MIDDLE), (203, "3×", MIDDLE),
        (1334, "4×", MIDDLE), (11, "Gravity up", MIDDLE), (10, "Gravity down", MIDDLE),
        (101, "Mini", MIDDLE), (99, "Normal size", MIDDLE),
    ]),
    ("Modes", &[
        (12, "Cube", MIDDLE), (13, "Ship", MIDDLE), (47, "Ball", MIDDLE), (111, "UFO", MIDDLE),
        (660, "Wave", MIDDLE), (745, "Robot", MIDDLE), (1331, "Spider", MIDDLE),
        (1933, "Swing", MIDDLE),
    ]),
];

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Piece {
    pub id: u32,
    pub group: &'static str,
    pub label: &'static str,
    /// Its icon, as a path in a square of 16.
    pub icon: &'static str,
    pub tone: Tone,
}

fn look(id: u32) -> Option<(&'static str, Tone)> {
    let object = *Level::parse(&format!("kA2,0;1,{id}")).ok()?.objects().first()?;
    const CIRCLE: &str = "M3 8a5 5 0 1 0 10 0 5 5 0 1 0-10 0";
    Some(match object.kind {
        Kind::Block if object.bounds.height() < object.bounds.width() => {
            ("M2 2h12v6H2z", Tone::Muted)
        }
        Kind::Block => ("M2 2h12v12H2z", Tone::Muted),
        Kind::Slope => ("M2 14h12V2z", Tone::Muted),
        Kind::Hazard => ("M2 14h12L8 2z", Tone::Red),
        Kind::Saw => (CIRCLE, Tone::Red),
        Kind::Pad(pad) => ("M2 13q6-7 12 0z", pad_tone(pad)),
        Kind::Orb(orb) => (CIRCLE, orb_tone(orb)),
        kind @ Kind::Speed(_) => ("M3 2h5l5 6-5 6H3l5-6z", scenery::portal(kind)?.0),
        kind => ("M5 8a3 7 0 1 0 6 0 3 7 0 1 0-6 0", scenery::portal(kind)?.0),
    })
}

pub fn pieces() -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (group, entries) in GROUPS {
        for &(id, label, _) in *entries {
            let (icon, tone) = look(id).expect("not an object that can be touched");
            pieces.push(Piece { id, group, label, icon, tone });
        }
    }
    pieces
}

pub(super) fn entry(id: u32) -> Option<&'static Entry> {
    GROUPS.iter().flat_map(|(_, entries)| *entries).find(|entry| entry.0 == id)
}
