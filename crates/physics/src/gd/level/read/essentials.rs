//! Cuts a level string down to what changes a run, so that it fits in a link.

use super::fields;
use super::header::{END_KEY, UNKNOWN_OBJECTS_KEY};
use super::pairs::Pairs;
use super::table::{self, Status};
use super::{LevelError, Reader, shorten};

/// Any decoration would do to mark the level's length.
pub(super) const MARKER: &str = "1,18,2,";
/// A spawn trigger that nothing starts. It stands for all the members of a group, which keeps
/// the trigger that acts on them from looking harmless.
const GROUP_MEMBER: &str = "1,1268,62,1,57,";

/// What has been kept of the records so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Sifted {
    header: String,
    objects: String,
    object_count: usize,
    /// The largest x in `objects`.
    last_kept_x: f64,
    /// The largest x of all, as it was written.
    last_x: String,
    /// Which of these matter is known only at the end.
    triggers: String,
    /// The record of each trigger, and where its text starts.
    trigger_starts: Vec<(u32, usize)>,
}

impl Reader {
    /// Takes the next record, in place of [`read`](Reader::read), when only the
    /// [`essentials`](Reader::essentials) are wanted.
    pub fn sift(&mut self, record: &str) -> Result<(), LevelError> {
        let pairs = Pairs::new(record, self.records);
        let last_x_before = self.contents.last_x;
        self.read(record)?;
        let sifted = &mut self.sifted;
        if pairs.record == 0 {
            return shorten::header(&mut sifted.header, pairs);
        }
        let (id, x) = fields::id_and_x(pairs)?;
        if x > last_x_before {
            sifted.last_x = shorten::x(pairs)?;
        }
        let Some(row) = table::row(id) else { return Ok(()) };
        if let Some(object) = self.contents.objects.pop() {
            shorten::touchable(&mut sifted.objects, row, &object, pairs)?;
        } else if self.contents.start_positions.pop().is_some() {
            shorten::start_position(&mut sifted.objects, pairs)?;
        } else if row.kind.is_none() && row.status != Status::NoEffect {
            sifted.trigger_starts.push((pairs.record, sifted.triggers.len()));
            return shorten::trigger(&mut sifted.triggers, row, pairs);
        } else {
            return Ok(());
        }
        sifted.object_count += 1;
        sifted.last_kept_x = sifted.last_kept_x.max(x);
        Ok(())
    }

    /// Once every record has been sifted: the level without decoration, harmless triggers and keys
    /// that change nothing, and how many objects that has. It plays the same, is as long, and is
    /// inexact from the same place.
    pub fn essentials(mut self) -> Result<(String, usize), LevelError> {
        if !self.has_text {
            return Err(LevelError::Empty);
        }
        self.triggers.finish(&mut self.contents);
        let (contents, mut sifted) = (self.contents, self.sifted);
        let [acting, starter] = contents.trigger_records;
        sifted.keep_triggers([acting, starter, contents.camera_record]);

        let mut text = sifted.header;
        if contents.unknown_objects > 0 {
            text += &format!(",{UNKNOWN_OBJECTS_KEY},{}", contents.unknown_objects);
        }
        if let Some(end) = self.end {
            text += &format!(",{END_KEY},{end}");
        }
        text.push(';');
        text += &sifted.objects;
        if contents.changed_group != 0 {
            text += &format!("{GROUP_MEMBER}{};", contents.changed_group);
        }
        if sifted.last_kept_x < contents.last_x {
            text += &format!("{MARKER}{};", sifted.last_x);
        }
        Ok((text, sifted.object_count))
    }
}

impl Sifted {
    fn keep_triggers(&mut self, records: [u32; 3]) {
        for &(record, start) in &self.trigger_starts {
            if records.contains(&record) {
                let text = self.triggers[start..].split(';').next().unwrap_or_default();
                let (_, x) = fields::id_and_x(Pairs::new(text, record)).unwrap_or_default();
                self.objects += text;
                self.objects.push(';');
                self.object_count += 1;
                self.last_kept_x = self.last_kept_x.max(x);
            }
        }
    }
}
