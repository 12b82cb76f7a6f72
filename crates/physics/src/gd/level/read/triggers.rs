//! Finds the first trigger that can change a run. We model none, so a run is inexact from there.

use super::fields::Fields;
use super::table::{Row, Status};
use crate::gd::UNITS_PER_BLOCK;
use crate::gd::level::exactness::{Cause, Doubt};
use crate::gd::level::layout::Contents;

/// Half the side of a trigger, and of the largest player.
const HALF_BLOCK: f64 = UNITS_PER_BLOCK / 2.0;
const FROM_THE_START: f64 = f64::NEG_INFINITY;

#[derive(Clone, Copy, Debug)]
struct Trigger {
    doubt: Doubt,
    record: u32,
    /// The group that it acts on, or 0.
    group: u16,
    /// It fires only when another trigger starts it.
    is_spawned: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Triggers {
    on_player: Option<Trigger>,
    on_camera: Option<Trigger>,
    /// Each matters only if its group does, which is known at the end.
    on_groups: Vec<Trigger>,
    /// The first that fires by itself and might start others.
    starter: Option<Trigger>,
    /// By group: whether it holds more than decoration.
    matters: Vec<bool>,
}

impl Triggers {
    /// Takes any object of the table.
    pub fn note(&mut self, row: &Row, fields: &Fields, record: u32) {
        if row.status != Status::NoEffect {
            fields.for_each_group(&mut |group| self.note_member(group.into()));
        }
        let id = row.id as u16;
        let trigger = |cause, group| Trigger {
            doubt: Doubt { from_x: earliest_firing_x(row, fields), cause },
            record,
            group,
            is_spawned: fields.fires_when_spawned && !fields.fires_on_touch,
        };
        match row.status {
            Status::Modelled | Status::NoEffect | Status::StopsWhenTouched => {}
            Status::StopsWhenPassed => {
                keep_first(&mut self.on_player, trigger(Cause::Object(id), 0))
            }
            Status::ChangesCorridor => {
                keep_first(&mut self.on_camera, trigger(Cause::MovedCorridor(id), 0));
            }
            Status::ChangesGroup | Status::StartsTriggers => {
                let trigger = trigger(Cause::ChangedObjects(id), fields.target_group);
                if !trigger.is_spawned {
                    keep_first(&mut self.starter, trigger);
                }
                if row.status == Status::ChangesGroup {
                    self.on_groups.push(trigger);
                }
            }
        }
    }

    fn note_member(&mut self, group: usize) {
        self.matters.resize(self.matters.len().max(group + 1), false);
        self.matters[group] = true;
    }

    pub fn finish(self, contents: &mut Contents) {
        let mut first = self.on_player;
        for mut trigger in self.on_groups.iter().copied() {
            // Nothing is spawned before the first trigger that could spawn it.
            if let (true, Some(starter)) = (trigger.is_spawned, self.starter) {
                trigger.doubt.from_x = starter.doubt.from_x;
            }
            if self.matters.get(usize::from(trigger.group)) == Some(&true) {
                keep_first(&mut first, trigger);
            }
        }
        contents.trigger = first.map(|it| it.doubt);
        contents.camera_trigger = self.on_camera.map(|it| it.doubt);
        contents.changed_group = first.map_or(0, |it| it.group);
        let record = |trigger: Option<Trigger>| trigger.map_or(0, |it| it.record);
        contents.trigger_records = [first, first.and(self.starter)].map(record);
        contents.camera_record = record(self.on_camera);
    }
}

fn keep_first(first: &mut Option<Trigger>, trigger: Trigger) {
    if first.is_none_or(|first| trigger.doubt.from_x < first.doubt.from_x) {
        *first = Some(trigger);
    }
}

fn earliest_firing_x(row: &Row, fields: &Fields) -> f64 {
    let is_pickup = row.width > 0.0;
    if fields.fires_when_spawned {
        FROM_THE_START
    } else if fields.fires_on_touch || is_pickup {
        fields.x - HALF_BLOCK * fields.largest_scale() - HALF_BLOCK
    } else {
        fields.x
    }
}
