use super::levels::answers::*;
use super::levels::attempt::{Attempt, Shown};
use super::levels::opened::{Found, SharedFound};
use super::levels::{BACKGROUND, GAME, params::*};
use crate::prelude::*;
use std::sync::Arc;
use tickplot_engine::chart::Definition;
use tickplot_engine::{LongRun, Work};
use tickplot_physics::gd::level::{Button, Search, Window};

/// An answer's key, a screen's rate, and the most ticks that fit in one of its frames.
pub(super) const RATES: [(&str, u32, u32); 3] =
    [("perfect-60", 60, 4), ("perfect-120", 120, 2), ("perfect-240", 240, 1)];
/// If every try ran to its horizon. Few do, so this is a minute or two of work.
const MOST_TRIED_TICKS: f64 = 4e9;

/// A [`FixedChart`] whose runs are found in steps.
pub struct Stepped(FixedChart);

pub static CHART: Stepped = Stepped(FixedChart {
    id: "gd/windows",
    game: &GAME,
    title: "How tight is each click?",
    params: &[&LEVEL, &START, &CLICKS, &PICK, &REACH, &HORIZON],
    main: &["start", "reach", "horizon"],
    run: |values| {
        let mut finder = Finder::new(values)?;
        finder.work_to_the_end()?;
        Ok(finder.outcome())
    },
});

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Windows",
    says: "How far each click can move in time before the player dies[: the tightest has {tightest}]. A ship's, wave's or robot's release is a click too.",
    presets: &[
        ("A short tour", ""),
        ("The triple spike", "level=triple"),
        ("Orbs", "level=orbs"),
        ("A tight wave", "level=wave"),
    ],
    rules: &[
        "The game has no windows, so this is what we count. There is one for each press, and for each release as a ship, wave or robot. Any other release moves with its press.",
        "The click is moved earlier, and later, a tick at a time with all others fixed: by at most the reach, and never onto the click before or after it.",
        "A try survives if it finishes, or is still alive for the horizon after the next click. The last click's tries have to finish.",
        "A window that the reach or a neighbour ends, and not a death, is at least that wide. It is never called tight.",
        "A click is frame-perfect at 60, 120 or 240 Hz if its window is at most 4, 2 or 1 ticks. A window belongs to these clicks, not to the level.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

impl Definition for Stepped {
    fn id(&self) -> &'static str {
        self.0.id()
    }

    fn game(&self) -> &'static Game {
        self.0.game()
    }

    fn title(&self) -> &str {
        self.0.title()
    }

    fn param_count(&self) -> usize {
        self.0.param_count()
    }

    fn param(&self, index: usize) -> Param<'_> {
        self.0.param(index)
    }

    fn is_main(&self, index: usize) -> bool {
        self.0.is_main(index)
    }

    fn simulate(&self, values: &Values) -> Result<RunOutcome> {
        self.0.simulate(values)
    }

    fn begin(&self, values: &Values) -> Result<Option<Box<dyn LongRun>>> {
        Ok(Some(Box::new(Finder::new(values)?)))
    }
}

struct Finder {
    attempt: Arc<Attempt>,
    /// The click that the link picks.
    asked: Option<usize>,
    found: Found,
    shared: SharedFound,
    search: Search,
}

fn tried_ticks(attempt: &Attempt) -> f64 {
    (0..attempt.places.len()).map(|click| attempt.tried_ticks(click)).sum()
}

impl Finder {
    fn new(values: &Values) -> Result<Self> {
        let attempt = Attempt::new(values, None)?;
        if tried_ticks(&attempt) > MOST_TRIED_TICKS {
            let why = "is too far for so many clicks: the tries could take over 4,000 million ticks. Use a nearer one, or a smaller reach.";
            return Err(Error::param(HORIZON.name, why));
        }
        let shared = attempt.opened.found(attempt.windows.recording(), attempt.rules);
        let found = shared.lock().map(|found| found.clone()).unwrap_or_default();
        let asked = values.maybe(&PICK).map(|number| number as usize - 1);
        Ok(Self { attempt, asked, search: Search::new(found.len()), found, shared })
    }

    /// The clicks whose windows a death ends on both sides, with their ticks.
    fn closed(&self) -> impl Iterator<Item = (usize, u32)> {
        let closed = self.found.iter().map(|window| window.ok().filter(Window::is_closed));
        closed.enumerate().filter_map(|(click, window)| Some((click, window?.ticks())))
    }

    fn has_windows(&self) -> bool {
        self.found.iter().any(|window| window.is_ok())
    }

    fn add_answers(&self, out: &mut RunOutcome, tightest: Option<(usize, u32)>) {
        let (attempt, is_done) = (&self.attempt, self.progress().is_none());
        let words = if is_done { "none" } else { "…" };
        let place = |(click, _): (usize, u32)| attempt.percent(attempt.windows.clicks()[click].x);
        out.add_answer(Constant, "tightest", "Tightest window", "ticks")
            .is_or(tightest.map(|(_, ticks)| ticks.into()), 0, words)
            .detail_of(match tightest {
                Some(it) => {
                    let frames = trimmed(at_rate(it.1.into(), 60.0), 1);
                    Some(format!("at {}%; {frames} frames at 60 Hz", percent_in_words(place(it))))
                }
                None => self.has_windows().then(|| "ends within the reach".into()),
            });
        let counted = counted(self.found.iter().flatten().count(), "window");
        for (key, hertz, most) in RATES {
            let count = self.closed().filter(|(_, ticks)| *ticks <= most).count();
            out.add_answer(Constant, key, format!("Frame-perfect at {hertz} Hz"), "")
                .is_or(is_done.then_some(count as f64), 0, words)
                .detail_of(is_done.then(|| format!("of {counted}")))
                .lower_is_better();
        }
    }

    fn add_columns(&self, out: &mut RunOutcome) {
        let clicks = self.attempt.windows.clicks();
        let found = |click: usize| self.found.get(click).copied();
        let numbers = |read: &dyn Fn(Window) -> f64| -> Vec<f64> {
            let number = |click| found(click).and_then(|it| it.ok()).map_or(f64::NAN, read);
            (0..clicks.len()).map(number).collect()
        };
        let name = |button| if button == Button::Press { "press" } else { "release" }.into();
        out.add_words("input", "Input", clicks.iter().map(|it| name(it.input.button)).collect());
        out.add_numbers("tick", "Tick", "", column(clicks, |click| click.input.tick.into()));
        out.add_places("x", "Distance", "blocks", column(&self.attempt.places, |place| place[0]));
        out.add_numbers("early", "Earlier by", "ticks", numbers(&|it| it.early.ticks.into()));
        out.add_numbers("late", "Later by", "ticks", numbers(&|it| it.late.ticks.into()));
        out.add_numbers("window", "Window", "ticks", numbers(&|it| it.ticks().into()));
        let bound = |click| match found(click) {
            None => "…".into(),
            Some(Ok(window)) => if window.is_closed() { "exactly" } else { "at least" }.into(),
            Some(Err(reason)) => why_none(reason).into(),
        };
        out.add_words("bound", "Bound", (0..clicks.len()).map(bound).collect());
        let late = |window: Window| off_centre(window).unwrap_or(f64::NAN);
        out.add_numbers("off", "Late of its middle by", "ticks", numbers(&late));
        for (key, label, unit, rate) in [
            ("ms", "In time", "ms", 1000.0),
            ("frames-60", "At 60 Hz", "frames", 60.0),
            ("frames-144", "At 144 Hz", "frames", 144.0),
            ("frames-240", "At 240 Hz", "frames", 240.0),
        ] {
            out.add_numbers(key, label, unit, numbers(&|it| at_rate(it.ticks().into(), rate)));
        }
    }
}

impl Work for Finder {
    fn work(&mut self) -> Result<bool> {
        if self.progress().is_some()
            && let Some(window) = self.search.try_next(&self.attempt.windows, self.attempt.level())
        {
            if let Some(mut shared) =
                self.shared.lock().ok().filter(|it| it.len() == self.found.len())
            {
                shared.push(window);
            }
            self.found.push(window);
            self.search = Search::new(self.found.len());
        }
        Ok(self.progress().is_some())
    }

    fn progress(&self) -> Option<f64> {
        let (done, all) = (self.found.len(), self.attempt.places.len());
        (done < all).then(|| done as f64 / all as f64)
    }
}

impl LongRun for Finder {
    fn outcome(&self) -> RunOutcome {
        let attempt = self.attempt.clone();
        let tightest = self.closed().min_by_key(|(_, ticks)| *ticks);
        let first = (!self.found.is_empty()).then_some(0);
        let click = self.asked.or(tightest.map(|(click, _)| click)).or(first);
        let picked = click.and_then(|click| attempt.pick(click, &self.found));

        // Most tries end early.
        let extra_ticks = attempt.frames.len() + (tried_ticks(&attempt) / 2.0) as usize;
        let mut out = RunOutcome { extra_ticks, ..RunOutcome::default() };
        self.add_answers(&mut out, tightest);
        add_picked(&mut out, picked.as_ref()).headline(false);
        self.add_columns(&mut out);
        if attempt.windows.recording().inputs().is_empty() {
            out.add_note(
                "There are no clicks yet. Open a replay, or place some in the level.".into(),
            );
        } else if let Some(fate) = fate(&attempt) {
            let percent = percent_in_words(attempt.percent(attempt.last().x()));
            out.add_note(format!("At {percent}% the player {fate}, so the clicks from just before there have no window."));
        } else if tightest.is_none() && self.progress().is_none() && self.has_windows() {
            out.add_note(
                "No window has a death on both sides. A longer Reach may find one.".into(),
            );
        }
        add_doubts(&mut out, &attempt);
        out.add_plot(Plot::new("x", "window"));
        out.add_helper("path_x", attempt.xs.clone()).unit = "blocks".into();
        out.add_helper("path_y", attempt.ys.clone());
        Shown { attempt, picked, found: Some(self.found.clone()) }
            .stage(&mut out, ["path_x", "path_y"]);
        out
    }
}
