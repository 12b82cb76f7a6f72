//! Placing, moving, turning and removing objects.

use super::{Builder, Changed, Part, PartId};
use crate::gd::levels::files::MOST_LEVEL_BYTES;
use crate::gd::levels::params::{CLICKS, LEVEL};
use crate::gd::levels::record::{FLIPPED, ID, ROTATION, Record, X, Y};
use crate::gd::levels::{blocks, palette, scenery, sides};
use crate::prelude::*;
use tickplot_gd_files::level_string;
use tickplot_physics::gd::UNITS_PER_BLOCK;
use tickplot_physics::gd::level::{Kind, LONGEST_LEVEL_UNITS, Object};

/// The middle of the cell that a coordinate in units lies in.
fn cell_middle(units: f64) -> f64 {
    (blocks(units).floor() + 0.5) * UNITS_PER_BLOCK
}

/// What a reader takes an object for. A spike is more than its hitbox.
fn seen_sides(object: &Object) -> [f64; 4] {
    let ([left, bottom, right, top], [x, y]) =
        (sides(&object.bounds), [object.x, object.y].map(blocks));
    let least = if object.kind == Kind::Hazard { 0.5 } else { 0.15 };
    [left.min(x - least), bottom.min(y - least), right.max(x + least), top.max(y + least)]
}

fn part_of(object: &Object) -> Part {
    Part {
        id: PartId::Object(object.record),
        name: object.name.into(),
        at: [object.x, object.y].map(blocks),
        steps: [1.0; 2],
        sides: Some(seen_sides(object)),
    }
}

impl Builder<'_> {
    pub(super) fn object(&self, record: u32) -> Option<Part> {
        self.attempt.level().objects().iter().find(|object| object.record == record).map(part_of)
    }

    /// Of those that hold the place, the smallest, so that an orb in a portal can be had.
    pub(super) fn object_at(&self, [x, y]: [f64; 2], reach: f64) -> Option<Part> {
        let near = scenery::objects_in(self.attempt.level(), [x - reach - 1.0, x + reach + 1.0]);
        let ranked = near.map(|object| {
            let [left, bottom, right, top] = seen_sides(object);
            let apart = (left - x).max(x - right).max(bottom - y).max(y - top).max(0.0);
            ((apart, (right - left) * (top - bottom)), object)
        });
        let best =
            ranked.filter(|it| it.0.0 <= reach).reduce(|a, b| if b.0 <= a.0 { b } else { a });
        best.map(|(_, object)| part_of(object))
    }

    fn with_level(&self, plain: &str, held: Option<u32>) -> Result<Changed> {
        let (mut level, values) =
            (level_string::encode_quickly(plain), self.session.link()?.values(0));
        if level.len() > MOST_LEVEL_BYTES {
            level = level_string::encode(plain);
        }
        let link = self.session.redrafted(&|draft| {
            // An example's clicks come with its name, which is now gone.
            let clicks = Some(values.word(&CLICKS)).filter(|it| !matches!(*it, "" | "none"));
            draft.set(CLICKS.name, 0, clicks);
            draft.set(LEVEL.name, 0, Some(&level));
            self.session.keep_view(draft, None);
        })?;
        Ok(Changed { link, held: held.map(PartId::Object) })
    }

    fn records(&self) -> Vec<&str> {
        self.attempt.opened.plain.trim_end().trim_end_matches(';').split(';').collect()
    }

    fn with_record(&self, record: u32, change: &dyn Fn(&mut Record)) -> Result<Changed> {
        let mut records = self.records();
        let slot =
            records.get_mut(record as usize).ok_or_else(|| Error::new("That object is gone."))?;
        let mut own = Record::read(slot);
        change(&mut own);
        let text = own.spell();
        *slot = &text;
        self.with_level(&(records.join(";") + ";"), Some(record))
    }

    pub(super) fn place(&self, id: u32, at: [f64; 2]) -> Result<Changed> {
        let (.., shift) =
            palette::entry(id).ok_or_else(|| Error::new("There is no such piece."))?;
        let [x, y] =
            [0, 1].map(|axis| cell_middle(at[axis].max(0.0) * UNITS_PER_BLOCK) + shift[axis]);
        let is_same = |object: &&Object| (object.id, object.x, object.y) == (id, x, y);
        if let Some(same) = self.attempt.level().objects_within(x..=x).find(is_same) {
            return self.unchanged(PartId::Object(same.record));
        }
        let (mut record, records) = (Record::default(), self.records());
        [(ID, id.into()), (X, x), (Y, y)].into_iter().for_each(|(key, it)| record.set(key, it));
        let plain = format!("{};{};", records.join(";"), record.spell());
        self.with_level(&plain, Some(records.len() as u32))
    }

    /// It stays out of the ground, and within the longest level.
    pub(super) fn move_object(&self, record: u32, to: [f64; 2]) -> Result<Changed> {
        self.with_record(record, &|record| {
            for (key, to) in [(X, to[0]), (Y, to[1])] {
                let (now, to) = (record.get(key), to * UNITS_PER_BLOCK);
                let lowest = now.min(now.rem_euclid(UNITS_PER_BLOCK));
                record.set(key, (to.clamp(lowest, LONGEST_LEVEL_UNITS.into()) * 1e3).round() / 1e3);
            }
        })
    }

    /// About the middle of its cell, so that a pad goes round the cell's sides.
    pub(super) fn turn(&self, record: u32) -> Result<Changed> {
        self.with_record(record, &|record| {
            let [x, y] = [X, Y].map(|key| record.get(key));
            let [middle_x, middle_y] = [x, y].map(cell_middle);
            let (right, up) = (x - middle_x, y - middle_y);
            // One that lies across two cells would wander off, so it turns back to the other place.
            let [x, y] = match up == -UNITS_PER_BLOCK / 2.0 {
                true => [x + up, y + up],
                false => [middle_x + up, middle_y - right],
            };
            record.set(X, x);
            record.set(Y, y);
            record.set(ROTATION, (record.get(ROTATION) + 90.0).rem_euclid(360.0));
        })
    }

    pub(super) fn flip(&self, record: u32) -> Result<Changed> {
        self.with_record(record, &|record| {
            record.set(FLIPPED, if record.get(FLIPPED) == 0.0 { 1.0 } else { 0.0 });
            record.set(ROTATION, (-record.get(ROTATION)).rem_euclid(360.0));
        })
    }

    pub(super) fn remove_object(&self, record: u32) -> Result<Changed> {
        let kept = (0..).zip(self.records()).filter(|(index, _)| *index != record || record == 0);
        self.with_level(&kept.map(|(_, text)| format!("{text};")).collect::<String>(), None)
    }
}
