//! Reads a plain level string: records ended by `;`, of which the first is the header.
//! The keys are from Wyliemaster/gddocs and gmdkit.

mod error;
mod essentials;
mod fields;
mod header;
mod pairs;
mod place;
mod table;

pub use error::LevelError;
pub(super) use table::name_of;

use super::exactness::{Cause, Doubt};
use super::layout::{Contents, Level};
use crate::gd::UNITS_PER_BLOCK;
use fields::Fields;
use pairs::Pairs;
use table::{Row, Status};

/// Nearly two hours at 1x. The game's 32-bit x has lost most of its precision by then.
pub const LONGEST_LEVEL_UNITS: u32 = 2_000_000;
/// Half the side of a trigger, and of the largest player.
const HALF_BLOCK: f64 = UNITS_PER_BLOCK / 2.0;

impl Level {
    /// Reads a level string that is already unpacked.
    pub fn parse(text: &str) -> Result<Level, LevelError> {
        let mut reader = Reader::default();
        text.split(';').try_for_each(|record| reader.read(record))?;
        reader.finish()
    }
}

/// Reads a level a record at a time, so that a large one can be read in slices.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    contents: Contents,
    records: u32,
    has_text: bool,
    /// By group: whether it holds an object that the player can touch.
    group_matters: Vec<bool>,
    /// Each matters only if its group does, which is known at the end.
    group_triggers: Vec<Doubt>,
}

impl Reader {
    /// Takes the next piece of `text.split(';')`.
    pub fn read(&mut self, record: &str) -> Result<(), LevelError> {
        let pairs = Pairs::new(record, self.records);
        self.records = self.records.saturating_add(1);
        self.has_text |= !pairs.is_empty();
        match pairs.record {
            0 => header::read(pairs, &mut self.contents),
            _ => self.object(pairs),
        }
    }

    /// The level, once every record has been read.
    pub fn finish(mut self) -> Result<Level, LevelError> {
        if !self.has_text {
            return Err(LevelError::Empty);
        }
        for trigger in self.group_triggers {
            if self.group_matters.get(usize::from(trigger.group)) == Some(&true) {
                trigger.keep_if_earlier(&mut self.contents.trigger);
            }
        }
        Level::new(self.contents)
    }

    fn object(&mut self, pairs: Pairs) -> Result<(), LevelError> {
        let (id, x) = fields::id_and_x(pairs)?;
        if x > f64::from(LONGEST_LEVEL_UNITS) {
            return Err(LevelError::TooLong { record: pairs.record });
        }
        self.contents.last_x = self.contents.last_x.max(x);
        let Some(row) = table::row(id) else {
            let is_unknown = id > table::LAST_COMPLETE_ID;
            self.contents.unknown_objects =
                self.contents.unknown_objects.saturating_add(is_unknown.into());
            return Ok(());
        };
        let fields = Fields::read(pairs)?;
        if id == table::START_POSITION_ID {
            self.contents.start_positions.extend(header::start_position(pairs, &fields)?);
        } else if let Some(kind) = row.kind {
            if !fields.no_touch {
                self.contents.objects.push(place::object(row, kind, &fields, pairs.record));
                self.note_groups(&fields);
            }
        } else {
            self.note_trigger(row, &fields, pairs.record);
        }
        Ok(())
    }

    fn note_groups(&mut self, fields: &Fields) {
        fields.for_each_group(&mut |group| {
            let group = usize::from(group);
            if self.group_matters.len() <= group {
                self.group_matters.resize(group + 1, false);
            }
            self.group_matters[group] = true;
        });
    }

    fn note_trigger(&mut self, row: &Row, fields: &Fields, record: u32) {
        let (id, from_x) = (row.id as u16, earliest_firing_x(row, fields));
        let doubt = |cause, group| Doubt { from_x, cause, record, group };
        match row.status {
            Status::StopsWhenPassed => {
                doubt(Cause::Object(id), 0).keep_if_earlier(&mut self.contents.trigger);
            }
            Status::ChangesCorridor => {
                doubt(Cause::MovedCorridor(id), 0)
                    .keep_if_earlier(&mut self.contents.camera_trigger);
            }
            Status::ChangesGroup => {
                self.group_triggers.push(doubt(Cause::ChangedObjects(id), fields.target_group));
            }
            _ => {}
        }
    }
}

fn earliest_firing_x(row: &Row, fields: &Fields) -> f64 {
    let is_pickup = row.width > 0.0;
    if fields.fires_when_spawned {
        f64::NEG_INFINITY
    } else if fields.fires_on_touch || is_pickup {
        fields.x - HALF_BLOCK * fields.largest_scale() - HALF_BLOCK
    } else {
        fields.x
    }
}
