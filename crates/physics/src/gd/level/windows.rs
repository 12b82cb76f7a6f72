//! How tight each click of a recording is. The game has no such thing, so this is our definition:
//! an input is moved a tick at a time, with all others fixed, until the player dies.

use std::ops::Range;

use super::exactness::Inexact;
use super::layout::Level;
use super::player::{End, Player};
use super::recording::{Button, Frame, Input, Recording, take_due};
use crate::gd::Mode;

/// How often the recorded run is saved, for tries to start from and to rejoin.
const SAVE_EVERY_TICKS: u32 = 32;

/// How long a try has to survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// This many ticks past the next click. The last click's tries have to finish.
    Ticks(u32),
    /// To the finish. A harmless shift can then kill much later, through a stair or a ship's drift.
    Finish,
}

/// What a window counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowRules {
    /// The most ticks by which an input is moved, each way.
    pub reach: u32,
    /// How long a try has to survive.
    pub horizon: Horizon,
}

impl Default for WindowRules {
    fn default() -> Self {
        WindowRules { reach: 30, horizon: Horizon::Ticks(48) }
    }
}

/// An input whose timing counts: any press, or a release made as a ship, wave or robot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Click {
    pub input: Input,
    /// Its place in [`Recording::inputs`].
    pub place: usize,
    pub x: f64,
    pub y: f64,
    pub mode: Mode,
}

/// One side of a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    /// How far the input can move, with no death on the way.
    pub ticks: u32,
    /// A tick more kills. Otherwise the reach, a neighbouring input or tick 0 ended the search.
    pub ends_in_death: bool,
}

/// The ticks on which a click works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Window {
    pub early: Side,
    pub late: Side,
}

impl Window {
    /// How many there are, with the recorded one.
    pub fn ticks(&self) -> u32 {
        self.early.ticks + self.late.ticks + 1
    }

    /// Whether a death ends both sides. If not, the window is at least this wide.
    pub fn is_closed(&self) -> bool {
        self.early.ends_in_death && self.late.ends_in_death
    }
}

/// Why a click has no window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoWindow {
    /// The recorded run dies within the click's horizon.
    RunDies,
    /// The recorded run or a try stops being exact within it.
    Inexact(Inexact),
}

/// A run of a recording, from which each click's window can be found on its own. Each method that
/// takes a level needs the one that this was made with; a `click` is a place in [`Windows::clicks`].
#[derive(Clone, Debug)]
pub struct Windows {
    recording: Recording,
    rules: WindowRules,
    clicks: Vec<Click>,
    saves: Vec<Player>,
    last: Player,
}

/// A search for one window, a try at a time.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    click: usize,
    window: Window,
}

impl Windows {
    /// Plays the recording once. Inputs after its end are not clicks.
    pub fn new(level: &Level, recording: Recording, rules: WindowRules) -> Windows {
        Windows::watching(level, recording, rules, |_| ())
    }

    /// The same, and `watch` is given each frame of that run.
    pub fn watching(
        level: &Level,
        recording: Recording,
        rules: WindowRules,
        mut watch: impl FnMut(Frame),
    ) -> Windows {
        let (mut clicks, mut saves) = (Vec::new(), Vec::new());
        let mut run = level.run(&recording);
        let mut inputs = recording.inputs().iter().enumerate().peekable();
        loop {
            let is_going = run.player().end.is_none();
            if is_going && run.player().tick.is_multiple_of(SAVE_EVERY_TICKS) {
                saves.push(*run.player());
            }
            let Some(frame @ Frame { tick, x, y, mode, .. }) = run.next() else { break };
            while let Some((place, &input)) = inputs.next_if(|it| is_going && it.1.tick <= tick) {
                if input.button == Button::Press || mode.steers_by_holding() {
                    clicks.push(Click { input, place, x, y, mode });
                }
            }
            watch(frame);
        }
        let last = *run.player();
        Windows { recording, rules, clicks, saves, last }
    }

    /// The inputs that it was made of.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// In order of tick.
    pub fn clicks(&self) -> &[Click] {
        &self.clicks
    }

    /// The player at the end of the recorded run.
    pub fn last(&self) -> &Player {
        &self.last
    }

    /// The player of the recorded run after so many ticks, or at its end.
    pub fn player_at(&self, level: &Level, tick: u32) -> Player {
        if tick >= self.last.tick {
            return self.last;
        }
        let mut player = self.saves[(tick / SAVE_EVERY_TICKS) as usize];
        let inputs = self.recording.inputs();
        let mut inputs = &inputs[inputs.partition_point(|input| input.tick < player.tick)..];
        while player.tick < tick {
            player.step(level, take_due(&mut inputs, player.tick));
        }
        player
    }

    /// Finds one click's window.
    pub fn window(&self, level: &Level, click: usize) -> Result<Window, NoWindow> {
        let mut search = Search::new(click);
        loop {
            if let Some(result) = search.try_next(self, level) {
                return result;
            }
        }
    }

    /// For a click after which the recorded run dies: the least shift, within the reach, that lives
    /// to its horizon.
    pub fn nearest_rescue(&self, level: &Level, click: usize) -> Option<i64> {
        let (early, late) = self.room(click);
        let shifts = (1..=i64::from(early.max(late))).flat_map(|ticks| [-ticks, ticks]);
        shifts.filter(|shift| (-i64::from(early)..=late.into()).contains(shift)).find(|shift| {
            let last = self.play(level, click, *shift, |player| player.inexact.is_none());
            last.inexact.is_none() && !matches!(last.end, Some(End::Died(_)))
        })
    }

    /// The tick, x and y of a try with a click moved by `shift` ticks: from a little before it
    /// differs until its horizon, or for `most` ticks past the click.
    pub fn path(&self, level: &Level, click: usize, shift: i64, most: u32) -> Vec<(u32, f64, f64)> {
        let until = self.clicks[click].input.tick.saturating_add(most);
        let mut path = Vec::new();
        let last = self.play(level, click, shift, |player| {
            path.push((player.tick, player.x(), player.y));
            player.tick < until
        });
        path.push((last.tick, last.x(), last.y));
        path
    }

    /// The places of the inputs that move: a press takes its release along, unless that is timed too.
    pub fn moving(&self, click: usize) -> Range<usize> {
        let Click { place, mode, .. } = self.clicks[click];
        let release_is_timed =
            self.clicks.get(click + 1).is_some_and(|next| next.place == place + 1);
        let is_alone = mode.steers_by_holding() || release_is_timed;
        place..(place + if is_alone { 1 } else { 2 }).min(self.recording.inputs.len())
    }

    /// How far a click may move, earlier and later: never onto the input before or after it.
    fn room(&self, click: usize) -> (u32, u32) {
        let (inputs, Range { start, end }) = (self.recording.inputs(), self.moving(click));
        let between = |a: &Input, b: &Input| (b.tick - a.tick).saturating_sub(1);
        let (first, last) = (&inputs[start], &inputs[end - 1]);
        let early = inputs[..start].last().map_or(first.tick, |before| between(before, first));
        let late = inputs.get(end).map_or(u32::MAX, |after| between(last, after));
        (early.min(self.rules.reach), late.min(self.rules.reach))
    }

    /// The tick at which a try has to be alive, if it has not finished.
    fn horizon(&self, click: usize) -> u32 {
        match (self.rules.horizon, self.clicks.get(click + 1)) {
            (Horizon::Ticks(ticks), Some(next)) => next.input.tick.saturating_add(ticks),
            _ => u32::MAX,
        }
    }

    fn check_recorded_run(&self, click: usize) -> Result<(), NoWindow> {
        let horizon = self.horizon(click);
        match (self.last.inexact, self.last.end) {
            (Some(inexact), _) if inexact.tick <= horizon => Err(NoWindow::Inexact(inexact)),
            (_, Some(End::Died(_))) if self.last.tick <= horizon => Err(NoWindow::RunDies),
            _ => Ok(()),
        }
    }

    /// Plays a try until its horizon, for as long as it `goes_on`.
    fn play(
        &self,
        level: &Level,
        click: usize,
        shift: i64,
        mut goes_on: impl FnMut(&Player) -> bool,
    ) -> Player {
        let (inputs, moving) = (self.recording.inputs(), self.moving(click));
        let recorded = inputs[moving.start];
        let first_change = recorded.tick.min(moved(recorded, shift).tick);
        let mut player = self.saves[(first_change / SAVE_EVERY_TICKS) as usize];
        let mut next = inputs.partition_point(|input| input.tick < player.tick);
        let horizon = self.horizon(click);
        while player.tick < horizon && player.end.is_none() && goes_on(&player) {
            let tick = player.tick;
            let due = std::iter::from_fn(|| {
                let input = *inputs.get(next)?;
                let input = if moving.contains(&next) { moved(input, shift) } else { input };
                (input.tick <= tick).then(|| {
                    next += 1;
                    input.button
                })
            });
            player.step(level, due);
        }
        player
    }

    fn survives(&self, level: &Level, click: usize, shift: i64) -> Result<bool, NoWindow> {
        let last_moving = self.recording.inputs[self.moving(click).end - 1];
        let last_change = last_moving.tick.max(moved(last_moving, shift).tick);
        let last = self.play(level, click, shift, |player| {
            player.inexact.is_none() && !(player.tick > last_change && self.has_rejoined(player))
        });
        match last.inexact {
            Some(inexact) => Err(NoWindow::Inexact(inexact)),
            None => Ok(!matches!(last.end, Some(End::Died(_)))),
        }
    }

    /// From the same state, the same inputs give the recorded run, which survives.
    fn has_rejoined(&self, player: &Player) -> bool {
        player.tick.is_multiple_of(SAVE_EVERY_TICKS)
            && self.saves.get((player.tick / SAVE_EVERY_TICKS) as usize) == Some(player)
    }
}

impl Search {
    /// Starts on the click at this place in [`Windows::clicks`].
    pub fn new(click: usize) -> Search {
        Search { click, window: Window::default() }
    }

    /// Plays one try, which is at most one run of the level. Gives the result once there is one.
    pub fn try_next(
        &mut self,
        windows: &Windows,
        level: &Level,
    ) -> Option<Result<Window, NoWindow>> {
        self.widen(windows, level).transpose()
    }

    fn widen(&mut self, windows: &Windows, level: &Level) -> Result<Option<Window>, NoWindow> {
        windows.check_recorded_run(self.click)?;
        let (early_room, late_room) = windows.room(self.click);
        let Window { early, late } = &mut self.window;
        let is_open = |side: &Side, room| !side.ends_in_death && side.ticks < room;
        let (side, direction) = if is_open(early, early_room) {
            (early, -1)
        } else if is_open(late, late_room) {
            (late, 1)
        } else {
            return Ok(Some(self.window));
        };
        if windows.survives(level, self.click, direction * i64::from(side.ticks + 1))? {
            side.ticks += 1;
        } else {
            side.ends_in_death = true;
        }
        Ok(None)
    }
}

fn moved(input: Input, ticks: i64) -> Input {
    let tick = i64::from(input.tick).saturating_add(ticks).clamp(0, u32::MAX.into());
    Input { tick: tick as u32, ..input }
}
