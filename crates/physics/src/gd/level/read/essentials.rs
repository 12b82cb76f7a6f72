//! Cuts a level string down to what changes a run, so that it fits in a link.

use super::fields::{self, Fields};
use super::header::{Settings, UNKNOWN_OBJECTS_KEY};
use super::pairs::{Pair, Pairs};
use super::{LevelError, table};
use crate::gd::level::Level;

/// Any decoration would do to mark the level's length.
const MARKER_ID: &str = "18";

impl Level {
    /// The `text` that this level was read from, without decoration, harmless triggers and keys
    /// that change nothing. It plays the same, is as long, and is inexact from the same place.
    pub fn essentials(&self, text: &str) -> Result<String, LevelError> {
        let contents = &self.contents;
        let mut kept = String::new();
        let mut end_marker = None;
        for (record, text) in (0..).zip(text.split(';')) {
            let pairs = Pairs::new(text, record);
            if record == 0 {
                write_header(&mut kept, pairs, contents.unknown_objects)?;
                continue;
            }
            let (id, x) = fields::id_and_x(pairs)?;
            if x == contents.last_x && x > 0.0 {
                end_marker = Some(pairs);
            }
            let Some(row) = table::row(id) else { continue };
            let fields = Fields::read(pairs)?;
            let is_touchable = row.kind.is_some() && !fields.no_touch;
            let casts_doubt = contents.trigger_records.contains(&record);
            if is_touchable || casts_doubt || id == table::START_POSITION_ID {
                write_object(&mut kept, id, pairs)?;
                if fields.is_in_group(contents.changed_group) {
                    kept += &format!(",57,{}", contents.changed_group);
                }
                kept.push(';');
            }
        }
        if let Some(pairs) = end_marker {
            write_end_marker(&mut kept, pairs)?;
        }
        Ok(kept)
    }
}

fn write_header(kept: &mut String, pairs: Pairs, unknown_objects: u32) -> Result<(), LevelError> {
    // This key says that the record is a header, and not a start position.
    *kept += "kA9,0";
    write_pairs(kept, pairs, &|pair| Settings::default().set(pair))?;
    if unknown_objects > 0 {
        *kept += &format!(",{UNKNOWN_OBJECTS_KEY},{unknown_objects}");
    }
    kept.push(';');
    Ok(())
}

fn write_object(kept: &mut String, id: u32, pairs: Pairs) -> Result<(), LevelError> {
    *kept += &format!("1,{id}");
    let is_start = id == table::START_POSITION_ID;
    write_pairs(kept, pairs, &|pair| {
        Ok(Fields::default().set(pair)? || (is_start && Settings::default().set(pair)?))
    })
}

fn write_end_marker(kept: &mut String, mut pairs: Pairs) -> Result<(), LevelError> {
    while let Some(pair) = pairs.next_pair()? {
        if pair.key == b"2" {
            *kept += &format!("1,{MARKER_ID},2,{};", String::from_utf8_lossy(pair.value));
            break;
        }
    }
    Ok(())
}

fn write_pairs(
    kept: &mut String,
    mut pairs: Pairs,
    matters: &dyn Fn(&Pair) -> Result<bool, LevelError>,
) -> Result<(), LevelError> {
    while let Some(pair) = pairs.next_pair()? {
        if matters(&pair)? {
            for text in [pair.key, pair.value] {
                kept.push(',');
                *kept += &String::from_utf8_lossy(text);
            }
        }
    }
    Ok(())
}
