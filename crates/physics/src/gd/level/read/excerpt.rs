//! Cuts a stretch out of a level that is too long for a link.

use super::essentials::MARKER;
use super::header::{self, END_KEY};
use super::pairs::Pairs;
use super::{fields, table};
use crate::gd::level::exactness::Doubt;
use crate::gd::level::{Level, Start};

/// More than the player reaches, even as it crosses the finish.
const MARGIN_UNITS: f64 = 30.0;

impl Level {
    /// Part of the [`essentials`](super::Reader::essentials) that this level was read from, which is
    /// finished as if its last object were at `last_x`. It plays as the whole level does, in the
    /// same coordinates. With a `start`, it begins there, and that is its first start position.
    pub fn excerpt(&self, essentials: &str, start: Option<Start>, last_x: u32) -> String {
        let from_x = start.map_or(f64::NEG_INFINITY, |start| start.x);
        let to_x = self.finish_x() - (self.contents.last_x - f64::from(last_x)).max(0.0);
        let records: Vec<&str> = essentials.split_terminator(';').collect();
        let mut is_kept = vec![true; records.len()];
        let mut set_kept = |record: u32, keep: bool| {
            if let Some(is_kept) = is_kept.get_mut(record as usize) {
                *is_kept = keep;
            }
        };

        for object in self.objects() {
            let reach = object.reach();
            let is_near = reach.right >= from_x - MARGIN_UNITS && reach.left <= to_x + MARGIN_UNITS;
            set_kept(object.record, is_near);
        }
        // A trigger that fires before the stretch still counts in it.
        let fires =
            |doubt: Option<Doubt>| doubt.is_some_and(|doubt| doubt.from_x <= to_x + MARGIN_UNITS);
        for record in self.contents.trigger_records {
            set_kept(record, fires(self.contents.trigger));
        }
        set_kept(self.contents.camera_record, fires(self.contents.camera_trigger));

        let header = records.first().copied().unwrap_or_default();
        let mut text = format!("{header},{END_KEY},{last_x};");
        text.extend(start.map(|start| header::write_start_position(&start)));
        // The object that sets the level's length may be gone.
        text += &format!("{MARKER}{};", self.contents.last_x);
        for (index, record) in records.iter().enumerate().skip(1) {
            if is_kept[index] && !is_start_outside(record, from_x, to_x) {
                text += record;
                text.push(';');
            }
        }
        text
    }
}

fn is_start_outside(record: &str, from_x: f64, to_x: f64) -> bool {
    let (id, x) = fields::id_and_x(Pairs::new(record, 0)).unwrap_or_default();
    id == table::START_POSITION_ID && (x <= from_x || x >= to_x)
}
