//! Building a level by hand. Places are in blocks, and each edit only gives a new link.

mod inputs;
mod objects;

use super::attempt::{Attempt, Shown};
use crate::prelude::*;
use serde::{Deserialize, Serialize};
use std::any::Any;
use tickplot_engine::session::Session;

/// Something that can be taken hold of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PartId {
    /// By its place in the level string.
    Object(u32),
    /// A press or a release, by its place in the recording.
    Input(usize),
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Part {
    pub id: PartId,
    pub name: String,
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number]"))]
    pub at: [f64; 2],
    /// How far one step moves it, across and up; 0 where it cannot move.
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number]"))]
    pub steps: [f64; 2],
    /// Left, bottom, right and top, for one that can be turned.
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number, number, number] | null"))]
    pub sides: Option<[f64; 4]>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// A piece of the palette, by its id, in the cell of this x and y.
    Place(u32, f64, f64),
    /// A click at this x.
    Click(f64),
    /// An input becomes the picked one.
    Pick(PartId),
    Move(PartId, f64, f64),
    /// By a right angle, clockwise.
    Turn(PartId),
    /// From left to right.
    Flip(PartId),
    Remove(PartId),
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Changed {
    pub link: String,
    /// What is held afterwards.
    pub held: Option<PartId>,
}

/// One run of an open chart that shows a level.
pub struct Builder<'a> {
    session: &'a Session,
    run: usize,
    attempt: &'a Attempt,
}

impl<'a> Builder<'a> {
    pub fn new(session: &'a Session, run: usize) -> Result<Self> {
        let outcome = &session.checked_report()?.shown_or_first(run).outcome;
        let shown = outcome.course().and_then(|it| (it as &dyn Any).downcast_ref::<Shown>());
        let shown = shown.ok_or_else(|| Error::new("The picture does not show the level."))?;
        Ok(Self { session, run, attempt: &shown.attempt })
    }

    pub fn part(&self, id: PartId) -> Option<Part> {
        match id {
            PartId::Object(record) => self.object(record),
            PartId::Input(place) => self.input(place),
        }
    }

    /// What lies at a place or within `reach` of it. Inputs lie over objects.
    pub fn part_at(&self, at: [f64; 2], reach: f64) -> Option<Part> {
        self.input_at(at, reach).or_else(|| self.object_at(at, reach))
    }

    pub fn changed(&self, change: Change) -> Result<Changed> {
        match change {
            Change::Place(id, x, y) => self.place(id, [x, y]),
            Change::Move(PartId::Object(record), x, y) => self.move_object(record, [x, y]),
            Change::Turn(PartId::Object(record)) => self.turn(record),
            Change::Flip(PartId::Object(record)) => self.flip(record),
            Change::Remove(PartId::Object(record)) => self.remove_object(record),
            Change::Click(x) => self.add_click(x),
            Change::Pick(PartId::Input(place)) => self.pick(place),
            Change::Move(PartId::Input(place), x, _) => self.move_input(place, x),
            Change::Remove(PartId::Input(place)) => self.remove_click(place),
            Change::Pick(id) | Change::Turn(id) | Change::Flip(id) => self.unchanged(id),
        }
    }

    fn unchanged(&self, held: PartId) -> Result<Changed> {
        Ok(Changed { link: self.session.redrafted(&|_| ())?, held: Some(held) })
    }
}
