//! Writes one record with as few keys as give the same run.

use super::fields::Fields;
use super::header::Settings;
use super::pairs::{self, Pair, Pairs};
use super::table::{self, Row};
use super::{LevelError, place};
use crate::gd::Orb;
use crate::gd::level::{Kind, Object};

const X_KEY: &[u8] = b"2";
const Y_KEY: &[u8] = b"3";

/// Without its `;`, so that more keys can follow.
pub(super) fn header(text: &mut String, pairs: Pairs) -> Result<(), LevelError> {
    // This key says that the record is a header, and not a start position.
    *text += "kA9,0";
    write_pairs(text, &settings_pairs(pairs)?);
    Ok(())
}

pub(super) fn start_position(text: &mut String, pairs: Pairs) -> Result<(), LevelError> {
    let mut kept = field_pairs(pairs)?;
    kept.retain(|pair| pair.key == X_KEY || pair.key == Y_KEY);
    kept.extend(settings_pairs(pairs)?);
    write_object(text, table::START_POSITION_ID, &kept);
    Ok(())
}

pub(super) fn trigger(text: &mut String, row: &Row, pairs: Pairs) -> Result<(), LevelError> {
    let mut kept = field_pairs(pairs)?;
    kept.retain(|pair| matches!(pair.key, b"2" | b"11" | b"32" | b"51" | b"62" | b"128" | b"129"));
    write_object(text, row.id, &kept);
    Ok(())
}

/// Each key is left out in turn, and stays out if the object acts the same without it.
pub(super) fn touchable(
    text: &mut String,
    row: &Row,
    object: &Object,
    pairs: Pairs,
) -> Result<(), LevelError> {
    let mut kept = field_pairs(pairs)?;
    let mut tried = vec![X_KEY, Y_KEY];
    while let Some(key) = kept.iter().map(|pair| pair.key).find(|key| !tried.contains(key)) {
        tried.push(key);
        let mut fields = Fields::default();
        for pair in kept.iter().filter(|pair| pair.key != key) {
            fields.set(pair)?;
        }
        let without = place::object(row, object.kind, &fields, object.record);
        if !fields.no_touch && as_it_acts(without) == as_it_acts(*object) {
            kept.retain(|pair| pair.key != key);
        }
    }
    write_object(text, table::first_alike(row).id, &kept);
    Ok(())
}

pub(super) fn x(mut pairs: Pairs) -> Result<String, LevelError> {
    let mut text = String::new();
    while let Some(pair) = pairs.next_pair()? {
        if pair.key == X_KEY {
            write_number(&mut text, pair.value);
            break;
        }
    }
    Ok(text)
}

/// Clears what an object of its kind makes no use of.
fn as_it_acts(mut object: Object) -> Object {
    let kind = object.kind;
    object.points_down &= matches!(kind, Kind::Pad(_));
    object.free_mode &= matches!(kind, Kind::Mode(_));
    object.passable &= place::is_solid(kind);
    object.reusable &= !matches!(kind, Kind::Hazard | Kind::Saw);
    // A spike is drawn the way that it points.
    object.heading_deg =
        if kind == Kind::Hazard { object.heading_deg.rem_euclid(360.0) } else { 0.0 };
    if !matches!(kind, Kind::Teleport | Kind::Orb(Orb::Dash | Orb::PinkDash)) {
        object.rise = 0.0;
    }
    object
}

/// The pairs that change an object's fields, and its x.
fn field_pairs(mut pairs: Pairs) -> Result<Vec<Pair>, LevelError> {
    let (mut fields, mut kept) = (Fields::default(), Vec::new());
    while let Some(pair) = pairs.next_pair()? {
        let before = fields;
        if fields.set(&pair)? && (pair.key == X_KEY || fields != before) {
            kept.push(pair);
        }
    }
    Ok(kept)
}

fn settings_pairs(mut pairs: Pairs) -> Result<Vec<Pair>, LevelError> {
    let (mut settings, mut kept) = (Settings::default(), Vec::new());
    while let Some(pair) = pairs.next_pair()? {
        let before = settings;
        if settings.set(&pair)? && settings != before {
            kept.push(pair);
        }
    }
    Ok(kept)
}

fn write_object(text: &mut String, id: u32, pairs: &[Pair]) {
    *text += "1,";
    *text += &id.to_string();
    write_pairs(text, pairs);
    text.push(';');
}

fn write_pairs(text: &mut String, pairs: &[Pair]) {
    for pair in pairs {
        text.push(',');
        *text += &String::from_utf8_lossy(pair.key);
        text.push(',');
        write_number(text, pair.value);
    }
}

/// Some tools write `15.000000`.
fn write_number(text: &mut String, value: &[u8]) {
    let written = String::from_utf8_lossy(value);
    let short = written.trim_end_matches('0').trim_end_matches('.');
    let is_same = written.contains('.') && pairs::number(short.as_bytes()) == pairs::number(value);
    *text += if is_same { short } else { &written };
}
