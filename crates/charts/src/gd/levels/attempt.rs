//! A recording played through a level, and the picture of that.

use super::opened::{self, Found, Opened};
use super::params::*;
use super::{blocks, clicks, marks, mode_tone, scenery, strips};
use crate::gd::params::MODES;
use crate::prelude::*;
use std::ops::Range;
use std::sync::Arc;
use tickplot_engine::draw::Brush;
use tickplot_physics::gd::Speed;
use tickplot_physics::gd::level::{
    Cause, End, Frame, Horizon, Level, NoWindow, Player, Window, WindowRules, Windows,
};

/// Half an hour.
pub const MOST_TICKS: u32 = 432_000;
/// The paths at the ends of a window are drawn for at most three seconds.
const LONGEST_TRY_TICKS: u32 = 720;
/// Enough for any click of an official level, also with tries to the finish.
const MOST_TRIED_AT_ONCE: f64 = 2e6;

/// Places are those of the player's centre, in blocks.
pub struct Attempt {
    pub opened: Arc<Opened>,
    pub rules: WindowRules,
    pub windows: Windows,
    last: Player,
    /// One of each for each tick.
    pub frames: Vec<Frame>,
    pub xs: Vec<f64>,
    pub ys: Vec<f64>,
    /// The ticks of each stretch in one mode, with the first of the next.
    pub stretches: Vec<Range<usize>>,
    /// One for each click.
    pub places: Vec<[f64; 2]>,
}

/// The click whose window is shown.
pub struct Picked {
    pub click: usize,
    pub window: std::result::Result<Window, NoWindow>,
    /// From the earliest tick that works: the earliest and the latest path.
    pub paths: [Vec<[f64; 2]>; 2],
    /// If the run dies, by how many ticks later this click would save it.
    pub rescue: Option<i64>,
}

/// An attempt as a chart shows it.
pub struct Shown {
    pub attempt: Arc<Attempt>,
    pub picked: Option<Picked>,
    /// The windows so far, for a chart whose strip shows them.
    pub found: Option<Found>,
}

impl Attempt {
    /// It is cut after `until` ticks, if it lasts longer.
    pub fn new(values: &Values, until: Option<u32>) -> Result<Arc<Self>> {
        let opened = opened::open(values.word(&LEVEL), values.whole(&START) as usize);
        let opened = opened.map_err(|why| Error::param(START.name, &why))?;
        let recording = clicks::read(values.word(&CLICKS));
        let recording = recording.map_err(|why| Error::param(CLICKS.name, &why))?;
        let level = &opened.level;
        // Room for a run at the slowest speed, since growing would take a tenth of the time.
        let room =
            (blocks(level.finish_x() - level.start().x) / Speed::Half.blocks_per_tick()) as usize;
        let room = room.min(MOST_TICKS as usize) + 2;
        let (mut frames, [mut xs, mut ys]) =
            (Vec::with_capacity(room), [room; 2].map(Vec::with_capacity));
        let (rules, mut mode, mut changes) = (window_rules(values), None, Vec::new());
        let windows = Windows::watching(level, recording, rules, |frame| {
            if frame.tick > until.unwrap_or(MOST_TICKS) {
                return;
            }
            if mode.replace(frame.mode) != Some(frame.mode) {
                changes.push(frames.len());
            }
            xs.push(blocks(frame.x));
            ys.push(blocks(frame.y));
            frames.push(frame);
        });
        let last = windows.player_at(level, until.unwrap_or(u32::MAX));
        if last.tick() > MOST_TICKS {
            return Err(Error::param(
                LEVEL.name,
                "takes over 30 minutes to play, which is the limit.",
            ));
        }
        let ends = changes[1..].iter().map(|next| next + 1).chain([frames.len()]);
        let stretches = changes.iter().zip(ends).map(|(start, end)| *start..end).collect();
        Ok(Arc::new(Self {
            xs,
            ys,
            last,
            places: windows
                .clicks()
                .iter()
                .take_while(|click| click.input.tick <= last.tick())
                .map(|click| [click.x, click.y].map(blocks))
                .collect(),
            opened,
            rules,
            windows,
            frames,
            stretches,
        }))
    }

    pub fn level(&self) -> &Level {
        &self.opened.level
    }

    pub fn last(&self) -> &Player {
        &self.last
    }

    /// It stops before the player dies or finishes.
    pub fn is_cut(&self) -> bool {
        self.last.end().is_none()
    }

    pub fn has_died(&self) -> bool {
        matches!(self.last.end(), Some(End::Died(_)))
    }

    pub fn is_finished(&self) -> bool {
        self.last().end() == Some(End::Finished)
    }

    pub fn percent(&self, x_units: f64) -> f64 {
        (100.0 * x_units / self.level().finish_x()).clamp(0.0, 100.0)
    }

    /// The x in units from which nothing is exact, even if the run ends before it, and why.
    pub fn doubt(&self) -> Option<(f64, Cause)> {
        let met = self.last().inexact().map(|inexact| (inexact.x, inexact.cause));
        met.or(self.level().inexact_from()).filter(|(x, _)| *x < self.level().finish_x())
    }

    pub fn place(&self, tick: u32) -> Option<[f64; 2]> {
        Some([*self.xs.get(tick as usize)?, self.ys[tick as usize]])
    }

    /// The ticks that lie between two x, with one more on each side.
    pub fn ticks_within(&self, [from, to]: [f64; 2]) -> Range<usize> {
        let first = self.xs.partition_point(|x| *x < from).saturating_sub(1);
        first..(self.xs.partition_point(|x| *x <= to) + 1).clamp(first + 1, self.xs.len())
    }

    /// The ticks of all of a click's tries, if none of them ended early.
    pub fn tried_ticks(&self, click: usize) -> f64 {
        let (clicks, reach) = (self.windows.clicks(), f64::from(self.rules.reach));
        let end = self.windows.last().tick();
        let until = match (self.rules.horizon, clicks.get(click + 1)) {
            (Horizon::Ticks(ticks), Some(next)) => end.min(next.input.tick + ticks),
            _ => end,
        };
        2.0 * reach * (f64::from(until - clicks[click].input.tick) + reach)
    }

    /// Nothing if there is no such click, or if its window is not `found` and would hold up a page.
    pub fn pick(&self, click: usize, found: &Found) -> Option<Picked> {
        let tick = self.windows.clicks()[..self.places.len()].get(click)?.input.tick;
        let is_quick = self.tried_ticks(click) <= MOST_TRIED_AT_ONCE;
        let search = || is_quick.then(|| self.windows.window(self.level(), click));
        let window = found.get(click).copied().or_else(search)?;
        let paths = window.map(|Window { early, late }| {
            [-i64::from(early.ticks), late.ticks.into()].map(|shift| {
                let tried = self.windows.path(self.level(), click, shift, LONGEST_TRY_TICKS);
                let before = (tick - early.ticks..tried[0].0).filter_map(|tick| self.place(tick));
                let own = tried.iter().filter(|it| it.0 >= tick - early.ticks);
                before.chain(own.map(|&(_, x, y)| [x, y].map(blocks))).collect()
            })
        });
        let is_fatal = is_quick && window == Err(NoWindow::RunDies);
        let rescue = is_fatal.then(|| self.windows.nearest_rescue(self.level(), click)).flatten();
        Some(Picked { click, window, paths: paths.unwrap_or_default(), rescue })
    }
}

impl Shown {
    /// Adds the path of these columns as the last panel, and puts it in the level.
    pub fn stage(self, out: &mut RunOutcome, [x, y]: [&'static str; 2]) {
        let Attempt { frames, stretches, .. } = &*self.attempt;
        let stretch = |rows: &Range<usize>| {
            let mode = frames[rows.start].mode;
            Stretch {
                rows: rows.clone(),
                tone: mode_tone(mode),
                label: MODES.choice_of(mode).label,
            }
        };
        let stretches = stretches.iter().map(stretch).collect();
        out.add_plot(Plot::new(x, y).in_world(View::Side, Vec::new()).with_stretches(stretches));
        let strip_height = if self.found.is_some() { 124.0 } else { 40.0 };
        out.staging = Staging::course(Arc::new(self), strip_height);
    }
}

impl Course for Shown {
    fn ends(&self) -> [f64; 2] {
        let (start, finish) = (self.attempt.xs[0], blocks(self.attempt.level().finish_x()));
        [start, finish.max(start + 1.0)]
    }

    fn is_finished(&self) -> bool {
        self.attempt.is_finished()
    }

    fn focus(&self) -> Option<f64> {
        let Self { attempt, picked, .. } = self;
        let last = attempt.last();
        let end = last.inexact().map(|it| it.x).or((!attempt.is_finished()).then(|| last.x()));
        picked.as_ref().map(|picked| attempt.places[picked.click][0]).or(end.map(blocks))
    }

    fn heights(&self, across: [f64; 2]) -> [f64; 2] {
        let attempt = &self.attempt;
        let wider = |[low, high]: [f64; 2], y: f64| [low.min(y), high.max(y)];
        const NONE: [f64; 2] = [f64::MAX, f64::MIN];
        if across[0] <= attempt.xs[attempt.xs.len() - 1] {
            return attempt.ys[attempt.ticks_within(across)].iter().copied().fold(NONE, wider);
        }
        // Past the end of the path, the lowest objects are the likeliest way.
        let ys = scenery::objects_in(attempt.level(), across).map(|object| blocks(object.y));
        let [low, high] = ys.fold(NONE, wider);
        if low > high { [0.0; 2] } else { [low, high.min(low + 8.0)] }
    }

    fn paint_scenery(&self, brush: &mut Brush) {
        scenery::paint(&self.attempt, brush);
    }

    fn paint_run(&self, brush: &mut Brush, is_over_paths: bool) {
        if is_over_paths {
            marks::paint_over(self, brush)
        } else {
            marks::paint_behind(self, brush)
        }
    }

    fn strip_heights(&self) -> [f64; 2] {
        strips::heights(self)
    }

    fn paint_strip(&self, brush: &mut Brush, is_first: bool) {
        strips::paint(self, brush, is_first);
    }

    fn spots(&self) -> Spots<'_> {
        let picked = self.picked.as_ref().map(|picked| picked.click);
        Spots { noun: "click", param: PICK.name, places: &self.attempt.places, picked }
    }
}
