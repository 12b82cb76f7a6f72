//! Placing, moving and removing clicks.

use super::{Builder, Changed, Part, PartId};
use crate::gd::levels::clicks;
use crate::gd::levels::params::{CLICKS, PICK, TICKS};
use crate::prelude::*;
use tickplot_engine::series::nearest;
use tickplot_physics::gd::level::{Button, Input, Recording};

/// How long a new click is held, in ticks: a tap, and in a mode that steers by holding.
const TAP_TICKS: u32 = 8;
const STEER_TICKS: u32 = 30;

impl Builder<'_> {
    fn inputs(&self) -> &[Input] {
        self.attempt.windows.recording().inputs()
    }

    pub(super) fn input(&self, place: usize) -> Option<Part> {
        let Input { tick, button } = *self.inputs().get(place)?;
        let name = if button == Button::Press { "press" } else { "release" };
        Some(Part {
            id: PartId::Input(place),
            name: format!("{name} on tick {tick}"),
            at: self.attempt.place(tick)?,
            steps: [self.attempt.frames[tick as usize].speed.blocks_per_tick(), 0.0],
            sides: None,
        })
    }

    /// A tap's release lies right beside its press, which is far likelier to be meant.
    pub(super) fn input_at(&self, [x, y]: [f64; 2], reach: f64) -> Option<Part> {
        let apart = |input: &Input| {
            let Some([at_x, at_y]) = self.attempt.place(input.tick) else { return f64::NAN };
            let is_timed = input.button == Button::Press
                || self.attempt.frames[input.tick as usize].mode.steers_by_holding();
            (at_x - x).abs().max((at_y - y).abs()) + if is_timed { 0.0 } else { reach / 2.0 }
        };
        let apart: Vec<f64> = self.inputs().iter().map(apart).collect();
        self.input(lowest(&apart).filter(|place| apart[*place] <= reach)?)
    }

    /// How many clicks come before an input. No change to it or to a later one alters that.
    fn clicks_before(&self, place: usize) -> usize {
        self.attempt.windows.clicks().partition_point(|click| click.place < place)
    }

    /// `held` is an input, and the number of the click that it picks.
    fn with_inputs(&self, inputs: Vec<Input>, held: Option<(usize, usize)>) -> Result<Changed> {
        let recording = Recording::new(inputs);
        let link = self.session.redrafted(&|draft| {
            if recording != *self.attempt.windows.recording() {
                draft.set(CLICKS.name, self.run, Some(&clicks::spell(&recording)));
                draft.remove(TICKS.name, 0);
            }
            draft.set(PICK.name, self.run, held.map(|(_, number)| number.to_string()).as_deref());
            self.session.keep_view(draft, None);
        })?;
        Ok(Changed { link, held: held.map(|(place, _)| PartId::Input(place)) })
    }

    /// A release that is not timed picks its press.
    fn holding(&self, inputs: Vec<Input>, place: usize) -> Result<Changed> {
        self.with_inputs(inputs, Some((place, self.clicks_before(place + 1).max(1))))
    }

    pub(super) fn pick(&self, place: usize) -> Result<Changed> {
        self.holding(self.inputs().into(), place)
    }

    /// Where the button is already down, that click is picked instead.
    pub(super) fn add_click(&self, x: f64) -> Result<Changed> {
        let (xs, mut inputs) = (&self.attempt.xs, self.inputs().to_vec());
        if x > xs[xs.len() - 1] + 0.5 {
            return Err(Error::new("The run ends before there. Place the click on its path."));
        }
        let tick = nearest(xs, x).min(xs.len().saturating_sub(2));
        let steers = self.attempt.frames[tick].mode.steers_by_holding();
        let (tick, length) = (tick as u32, if steers { STEER_TICKS } else { TAP_TICKS });
        let place = inputs.partition_point(|input| input.tick <= tick);
        if place % 2 == 1 {
            return self.pick(place - 1);
        }
        let latest = inputs.get(place).map_or(u32::MAX, |next| next.tick - 1);
        inputs
            .splice(place..place, [Input::press(tick), Input::release(latest.min(tick + length))]);
        self.with_inputs(inputs, Some((place, self.clicks_before(place) + 1)))
    }

    /// It goes no further than the inputs beside it, nor past a death that the move brings about.
    pub(super) fn move_input(&self, place: usize, x: f64) -> Result<Changed> {
        let (inputs, windows) = (self.inputs(), &self.attempt.windows);
        let part = self.input(place).ok_or_else(|| Error::new("That click is gone."))?;
        let own = windows.clicks().iter().position(|click| click.place == place);
        let moving = own.map_or(place..place + 1, |click| windows.moving(click));
        let tick = |place: usize| i64::from(inputs[place].tick);
        let earliest = place.checked_sub(1).map_or(0, |before| tick(before) + 1) - tick(place);
        let latest = inputs.get(moving.end).map(|_| tick(moving.end) - 1 - tick(moving.end - 1));
        let asked = ((x - part.at[0]) / part.steps[0]).round() as i32;
        let mut shift =
            i64::from(asked).clamp(earliest.min(0), latest.map_or(i64::MAX, |it| it.max(0)));
        if let Some(click) = own.filter(|_| shift > 0) {
            let tried = windows.path(self.attempt.level(), click, shift, shift as u32 + 1);
            let last_alive = i64::from(tried[tried.len() - 1].0) - 1;
            shift = shift.min((last_alive - tick(place)).max(0));
        }
        let mut moved = inputs.to_vec();
        for input in &mut moved[moving] {
            input.tick = input.tick.saturating_add_signed(shift as i32);
        }
        self.holding(moved, place)
    }

    /// A press and its release go together.
    pub(super) fn remove_click(&self, place: usize) -> Result<Changed> {
        let kept = self.inputs().iter().enumerate().filter(|(other, _)| other / 2 != place / 2);
        self.with_inputs(kept.map(|(_, input)| *input).collect(), None)
    }
}
