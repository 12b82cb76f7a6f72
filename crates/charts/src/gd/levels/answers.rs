//! What both charts say of an attempt.

use super::attempt::{Attempt, Picked};
use crate::prelude::*;
use tickplot_physics::gd::TICKS_PER_S;
use tickplot_physics::gd::level::{Death, End, NoWindow, Window};

/// How many of a clock's steps last as long as so many ticks.
pub fn at_rate(ticks: f64, per_s: f64) -> f64 {
    ticks * per_s / TICKS_PER_S
}

pub fn in_time(ticks: f64) -> String {
    let [ms, frames] = [1000.0, 60.0].map(|rate| trimmed(at_rate(ticks, rate), 1));
    format!("{ms} ms; {frames} frames at 60 Hz")
}

/// Never rounded up, so that only a finish has 100.
pub fn percent_in_words(percent: f64) -> String {
    trimmed(tickplot_engine::number::rounded_down(percent, 1), 1)
}

/// How many ticks after the middle of its window a click is. One that is open has no middle.
pub fn off_centre(window: Window) -> Option<f64> {
    window.is_closed().then(|| (f64::from(window.early.ticks) - f64::from(window.late.ticks)) / 2.0)
}

pub fn window_in_words(window: Window) -> String {
    let ticks = counted(window.ticks() as usize, "tick");
    match off_centre(window) {
        None => format!("at least {ticks}"),
        Some(off) if off.abs() < 1.0 => format!("{ticks}, hit in the middle"),
        Some(off) => format!(
            "{ticks}, hit {} {}",
            digits(off.abs()),
            if off > 0.0 { "late" } else { "early" }
        ),
    }
}

pub fn why_none(reason: NoWindow) -> &'static str {
    match reason {
        NoWindow::RunDies => "the run dies",
        NoWindow::Inexact(_) => "not exact",
    }
}

/// How the player dies, as the rest of a sentence. There is nothing if that is no fact.
pub fn fate(attempt: &Attempt) -> Option<String> {
    let Some(End::Died(death)) = attempt.last().end() else { return None };
    let name = death.object().map_or("", |index| attempt.level().objects()[index].name);
    attempt.last().inexact().is_none().then(|| match death {
        Death::Hazard(_) => format!("hits a {name}"),
        Death::Crash(_) => format!("crashes into a {name}"),
        Death::Pinch(_) => "is caught between two slopes".into(),
        Death::OutOfBounds => "leaves the level's bounds".into(),
    })
}

pub fn add_picked<'a>(out: &'a mut RunOutcome, picked: Option<&Picked>) -> &'a mut Answer {
    let answer = out.add_answer(Constant, "picked", "Picked click's window", "ticks");
    match picked.map(|picked| picked.window) {
        None => answer.is_or(None, 0, "none picked"),
        Some(Err(reason)) => answer.is_or(None, 0, "none").detail(why_none(reason).into()),
        Some(Ok(window)) => {
            let ticks = window.ticks().into();
            answer.is(ticks, 0).detail(in_time(ticks));
            answer.text.insert_str(0, if window.is_closed() { "" } else { "≥ " });
            answer
        }
    }
}

pub fn add_doubts(out: &mut RunOutcome, attempt: &Attempt) {
    if let Some((x, cause)) = attempt.doubt() {
        let percent = percent_in_words(attempt.percent(x));
        out.add_note(format!(
            "From {percent}% on this is not exact, because of {cause}. We do not model that, so the game may go another way."
        ));
    }
    let ahead = attempt.level().objects_within(attempt.last().x()..=f64::MAX);
    let first = ahead.filter_map(|object| Some((object.x, object.unmodelled?))).next();
    if let Some((x, cause)) = first.filter(|_| attempt.doubt().is_none() && attempt.has_died()) {
        let percent = percent_in_words(attempt.percent(x));
        out.add_note(format!("Further on, at {percent}%, is {cause}, which we do not model."));
    }
    if attempt.opened.start > 0 {
        out.add_note("We assume that a start position leaves the player with no vertical speed. In a stretch that was cut at a portal, its size, speed and gravity are our guess too.".into());
    }
    match attempt.level().unknown_objects() as usize {
        0 => {}
        count => out.add_note(format!(
            "We took {} of version 2.2 for decoration. If any is solid or deadly, it is missing here.",
            counted(count, "unknown object")
        )),
    }
}
