//! Reads a plain level string: records ended by `;`, of which the first is the header.
//! The keys are from Wyliemaster/gddocs and gmdkit.

mod error;
mod essentials;
mod excerpt;
mod fields;
mod header;
mod pairs;
mod place;
mod shorten;
mod table;
mod triggers;

pub use error::LevelError;
pub(super) use table::name_of;

use super::layout::{Contents, Level};
use essentials::Sifted;
use fields::Fields;
use pairs::Pairs;
use triggers::Triggers;

/// Nearly two hours at 1x. By then the game's 32-bit x moves in eighths of a unit.
pub const LONGEST_LEVEL_UNITS: u32 = 2_000_000;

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
    triggers: Triggers,
    /// Where an excerpt's last object is taken to be.
    end: Option<u32>,
    sifted: Sifted,
}

impl Reader {
    /// Takes the next piece of `text.split(';')`.
    pub fn read(&mut self, record: &str) -> Result<(), LevelError> {
        let pairs = Pairs::new(record, self.records);
        self.records = self.records.saturating_add(1);
        self.has_text |= !pairs.is_empty();
        if pairs.record > 0 {
            return self.object(pairs);
        }
        self.end = header::read(pairs, &mut self.contents)?;
        Ok(())
    }

    /// The level, once every record has been read.
    pub fn finish(mut self) -> Result<Level, LevelError> {
        if !self.has_text {
            return Err(LevelError::Empty);
        }
        self.triggers.finish(&mut self.contents);
        if let Some(end) = self.end {
            self.contents.last_x = self.contents.last_x.min(end.into());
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
        }
        if let Some(kind) = row.kind {
            if fields.no_touch {
                return Ok(());
            }
            self.contents.objects.push(place::object(row, kind, &fields, pairs.record));
        }
        self.triggers.note(row, &fields, pairs.record);
        Ok(())
    }
}
