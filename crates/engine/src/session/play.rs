//! A chart that a reader plays live. At each moment it is the link with the moves so far, at the
//! length so far, so a played run is no other code than any run.

use super::Session;
use crate::draw::Follow;
use crate::link::{Draft, Link};
use crate::number::{digits, without_float_error};
use crate::outcome::{Device, Move, Steering};
use crate::param::{Hold, Kind};
use crate::{Error, Result};
use serde::Serialize;

/// Long enough to see what killed the player.
const PAUSE_AFTER_DEATH_SECONDS: f64 = 0.35;

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct PlayControl {
    pub device: Device,
    pub name: String,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Running,
    /// The run has ended by itself, and the next starts in a moment.
    Dead,
    /// The same, but the next starts with a key.
    Waiting,
    /// There is no next.
    Over,
}

pub struct Play {
    base: Link,
    run: usize,
    /// The index of the chart's length, and how much of it and how many seconds a tick is.
    length: usize,
    length_of_tick: f64,
    seconds_of_tick: f64,
    steering: Option<&'static Steering>,
    pub controls: Vec<PlayControl>,
    /// Each control's value, once it has one.
    held: Vec<Option<f64>>,
    /// The tick that each attempt starts from, and the link's moves before it.
    first_tick: u32,
    first_moves: Vec<Move>,
    attempt: Attempt,
    /// Counts from 1.
    pub attempts: u32,
    /// The attempt that the link is to keep, as long as no better one is under way.
    kept: Option<Attempt>,
    pub phase: Phase,
}

#[derive(Clone, Default)]
struct Attempt {
    moves: Vec<Move>,
    has_own_moves: bool,
    seconds: f64,
    /// What was last shown, and how many of the moves are in it.
    shown: Option<(Link, usize)>,
    ticks: u32,
    /// The time at which the run ended by itself.
    ended_at: Option<f64>,
    is_finished: bool,
}

/// A key is down on the ticks after its press and up to its release.
fn holds(moves: &[Move], control: usize) -> Vec<Hold> {
    let own: Vec<u32> = moves.iter().filter(|it| it.control == control).map(|it| it.tick).collect();
    let hold = |ends: &[u32]| Hold { from: ends[0] + 1, to: ends.get(1).copied() };
    own.chunks(2).map(hold).collect()
}

impl Play {
    /// Plays a run of the open chart from its start or, where it is practised, from a tick.
    pub fn new(session: &Session, run: usize, from: u32) -> Result<Self> {
        let (report, base) = (session.checked_report()?, session.link()?);
        let shown = report.shown_or_first(run);
        let run = report.runs.iter().position(|it| std::ptr::eq(it, shown)).unwrap_or_default();
        let cannot = || Error::new("This chart cannot be played.");
        let param = base.chart.length().ok_or_else(cannot)?;
        let steering = shown.outcome.replay.as_ref().ok_or_else(cannot)?.steering;
        let control = |&(device, name, label): &(Device, &str, &str)| PlayControl {
            device,
            name: name.into(),
            label: label.into(),
        };
        let keys = base.chart.params().filter(|it| matches!(it.kind, Kind::Holds(_)));
        let controls: Vec<PlayControl> = match steering {
            Some(steering) => steering.controls.iter().map(control).collect(),
            None => keys.map(|key| control(&(Device::Key, key.name, key.label))).collect(),
        };
        let read = steering.and_then(|it| it.read);
        let mut first_moves = read.map_or(Vec::new(), |read| read(&shown.values));
        first_moves.retain(|it| it.tick < from);
        let mut play = Self {
            length: base.chart.index_of(param.name).ok_or_else(cannot)?,
            length_of_tick: param.as_number().ok_or_else(cannot)?.step,
            seconds_of_tick: report.runs[0].seconds_at(1).ok_or_else(cannot)?,
            held: vec![None; controls.len()],
            first_tick: if read.is_some() { from } else { 0 },
            attempt: Attempt::default(),
            attempts: 0,
            kept: None,
            phase: Phase::Running,
            base: base.clone(),
            run,
            steering,
            controls,
            first_moves,
        };
        play.begin_attempt();
        Ok(play)
    }

    /// How the picture keeps up with the run.
    pub fn follow(&self) -> Follow {
        Follow::new(self.run, self.controls.iter().any(|it| it.device == Device::Pointer))
    }

    fn is_practised(&self) -> bool {
        self.steering.is_some_and(|it| it.read.is_some())
    }

    /// The one that went furthest where that is the aim, and else the last in which the reader moved.
    fn best(&self) -> &Attempt {
        let own = &self.attempt;
        let Some(kept) = self.kept.as_ref().filter(|_| !own.is_finished) else { return own };
        let is_worse = !own.has_own_moves || (self.is_practised() && kept.ticks > own.ticks);
        if own.shown.is_none() || (kept.has_own_moves && is_worse) { kept } else { own }
    }

    /// Keys that are down stay down.
    fn begin_attempt(&mut self) {
        self.kept = Some(self.best().clone());
        let (moves, seconds) =
            (self.first_moves.clone(), f64::from(self.first_tick) * self.seconds_of_tick);
        let has_own_moves = self.held.iter().flatten().any(|value| *value != 0.0);
        self.attempt = Attempt { moves, seconds, has_own_moves, ..Attempt::default() };
        (self.attempts, self.phase) = (self.attempts + 1, Phase::Running);
        for control in 0..self.controls.len() {
            self.record(control, self.held[control].unwrap_or_default(), self.first_tick);
        }
    }

    /// Whatever changes nothing is left out, and so is all but a pointer's last move in a tick.
    /// A key stays as it is for at least a tick, or a quick tap would be lost.
    fn record(&mut self, control: usize, value: f64, tick: u32) {
        let moves = &mut self.attempt.moves;
        let last = moves.iter_mut().rfind(|it| it.control == control);
        let is_key = self.controls[control].device != Device::Pointer;
        let tick = last.as_ref().map_or(tick, |last| tick.max(last.tick + u32::from(is_key)));
        match last {
            _ if last.as_ref().map_or(0.0, |it| it.value) == value => {}
            Some(last) if last.tick == tick => {
                (last.value, self.attempt.shown) =
                    (value, self.attempt.shown.take().map(|it| (it.0, 0)));
            }
            _ => moves.push(Move { tick, control, value }),
        }
    }

    fn ticks_by(&self, seconds: f64) -> u32 {
        (seconds / self.seconds_of_tick + 1e-6) as u32
    }

    /// `ahead` is the game's time since it was last advanced.
    pub fn steer(&mut self, control: usize, value: f64, ahead: f64) {
        let Some(held) = self.held.get_mut(control).filter(|held| **held != Some(value)) else {
            return;
        };
        *held = Some(value);
        match self.phase {
            Phase::Waiting if value != 0.0 => self.begin_attempt(),
            Phase::Running => {
                let tick = self.ticks_by(self.attempt.seconds + ahead.max(0.0));
                self.record(control, value, tick.max(self.attempt.ticks));
            }
            _ => return,
        }
        self.attempt.has_own_moves = true;
    }

    fn with_moves(&self) -> Result<Link> {
        let (mut draft, moves) = (self.base.draft(), &self.attempt.moves);
        match self.steering {
            Some(steering) => {
                (steering.write)(&mut draft, self.run, &self.base.values(self.run), moves)
            }
            None => self.controls.iter().enumerate().for_each(|(control, key)| {
                draft.set(&key.name, self.run, Some(&Hold::spell_all(&holds(moves, control))));
            }),
        }
        Draft::check_length(&draft.to_string())?;
        let full = |_| Error::new("That is as many moves as a link holds.");
        let mut link = Link::check(&draft).map_err(full)?;
        link.runs.iter_mut().for_each(|spec| spec.given[self.length] = None);
        Ok(link)
    }

    fn set_length(&self, link: &mut Link, ticks: u32) -> Result<()> {
        let length = digits(without_float_error(f64::from(ticks.max(1)) * self.length_of_tick));
        let value = link.chart.param(self.length).parse(&length);
        link.runs[0].given[self.length] =
            Some(value.map_err(|_| Error::new("That is the longest run that a link holds."))?);
        Ok(())
    }

    /// Lets so much of the game's time pass, and shows that in the session. After an error, the
    /// link has the run as far as it could go.
    pub fn advance(&mut self, session: &mut Session, seconds: f64) -> Result<()> {
        self.attempt.seconds += seconds;
        let rested = self.attempt.ended_at.map(|at| self.attempt.seconds - at);
        if self.phase == Phase::Dead && rested > Some(PAUSE_AFTER_DEATH_SECONDS) {
            self.begin_attempt();
        }
        let (ticks, moves) = (self.ticks_by(self.attempt.seconds).max(1), self.attempt.moves.len());
        let mut link = match &self.attempt.shown {
            _ if self.phase != Phase::Running => return Ok(()),
            Some(_) if ticks == self.attempt.ticks => return Ok(()),
            Some((link, written)) if *written == moves => link.clone(),
            _ => self.with_moves()?,
        };
        self.set_length(&mut link, ticks)?;
        let report = session.show_live(link.clone())?;
        let outcome = &report.runs[self.run].outcome;
        // With nothing to steer, the reader watches all the runs.
        let watched = if self.controls.is_empty() { &report.longest().outcome } else { outcome };
        let death = watched.main_plot().and_then(|plot| plot.death);
        let last_row = death.unwrap_or(watched.rows() - 1) as u32;
        let has_ended = last_row < ticks;
        self.attempt.ticks = last_row.min(ticks);
        self.attempt.shown = Some((link, moves));
        if has_ended {
            self.attempt.ended_at = Some(self.attempt.seconds);
            self.attempt.is_finished = outcome.course().is_some_and(|it| it.is_finished());
            self.phase = if self.attempt.is_finished || self.controls.is_empty() {
                Phase::Over
            } else if self.is_practised() {
                Phase::Dead
            } else {
                Phase::Waiting
            };
        }
        Ok(())
    }

    /// The link of the attempt that is kept.
    pub fn link(&self) -> Result<String> {
        let best = self.best();
        let Some((mut link, _)) = best.shown.clone() else { return Ok(self.base.to_string()) };
        self.set_length(&mut link, best.ticks)?;
        // A run that ends by itself within the chart's usual length needs none of its own.
        let usual = link.chart.defaults().all()[self.length].number().unwrap_or(f64::MAX);
        if best.ended_at.is_some() && f64::from(best.ticks) * self.length_of_tick <= usual {
            link.runs[0].given[self.length] = None;
        }
        // A course's zoom is also its scale. Any other is of the run before.
        link.options.zoom.take_if(|_| !self.is_practised());
        Ok(link.to_string())
    }
}
