use super::icons::Icon;
use super::levels::answers::{add_doubts, add_picked, fate, percent_in_words};
use super::levels::attempt::{Attempt, Shown};
use super::levels::params::*;
use super::levels::steering::STEERING;
use super::levels::{BACKGROUND, GAME};
use super::params::MODES;
use crate::prelude::*;
use std::sync::Arc;
use tickplot_physics::gd::TICKS_PER_S;
use tickplot_physics::gd::level::Frame;

pub static CHART: FixedChart = FixedChart {
    id: "gd/level",
    game: &GAME,
    title: "Do these clicks beat this level?",
    params: &[&LEVEL, &START, &CLICKS, &TICKS, &PICK, &REACH_OF_ONE, &HORIZON],
    main: &["start", "clicks", "ticks"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Level",
    says: "The player's path through the level with these clicks, which [dies on tick {death}, at |gets to ]{progress}.",
    presets: &[
        ("A short tour", "pick=2"),
        ("The triple spike", "level=triple"),
        ("A ledge at 2×", "level=ledge"),
        ("Orbs", "level=orbs"),
        ("A tight wave", "level=wave"),
        ("Start from nothing", "level=empty"),
    ],
    rules: &[
        "Each of a second's 240 ticks takes the clicks, changes the speed and moves the player. Then it tries the ground; pads, orbs, portals and slopes; blocks; and spikes and saws.",
        "The line is the player's centre. A dot is a press and a ring a release. Red boxes and circles are what kills; a spike's grey triangle is only its look.",
        "The player's outer box lands on blocks and touches everything else. A block kills only through the small box in the middle.",
        "The picked click's window is the orange band: the places where it works, with all other clicks as they are. The dashed lines are the earliest and the latest path.",
        "A level is finished 40 units past its last object. A block is 30 units.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

fn replay(attempt: Arc<Attempt>) -> Option<Replay> {
    let body = Body::new(move |pose| {
        let Frame { mode, size, gravity, angle_deg, .. } = attempt.frames[pose.row];
        Icon { mode, size, gravity, angle_deg, centre: pose.at }.shapes()
    });
    Some(Replay::of(("tick", 1.0 / TICKS_PER_S), Actor::new("x", body)).steered(&STEERING))
}

fn add_answers(out: &mut RunOutcome, attempt: &Attempt) {
    let (last, fate) = (attempt.last(), fate(attempt));
    let exact = attempt.doubt().map_or(100.0, |(x, _)| attempt.percent(x));
    let (progress, bound, detail) = match (attempt.is_finished(), last.inexact()) {
        (true, None) => {
            (100.0, "", format!("finished in {} s", fixed(f64::from(last.tick()) / TICKS_PER_S, 2)))
        }
        (true, Some(_)) => (100.0, "maybe ", "in our model, which is not exact".into()),
        (false, None) => (attempt.percent(last.x()), "", "of the way".into()),
        (false, Some(_)) => (exact, "≥ ", "as far as we can tell".into()),
    };
    let answer =
        out.add_answer(Constant, "progress", "Progress", "%").is(progress, 1).detail(detail);
    answer.text = format!("{bound}{}", percent_in_words(progress));

    let tick = fate.as_ref().map(|_| f64::from(last.tick()));
    let words = if last.inexact().is_some() {
        "unknown"
    } else if attempt.is_cut() {
        "not yet"
    } else {
        "never"
    };
    let answer = out.add_answer(Constant, "death", "Dies on tick", "").is_or(tick, 0, words);
    answer.detail_of(fate).absence_is_best = last.inexact().is_none();

    let detail = if exact < 100.0 { "of the level" } else { "all of this run" };
    let answer = out.add_answer(Constant, "exact", "Exact up to", "%").is(exact, 1);
    answer.detail(detail.into()).text = percent_in_words(exact);
}

fn run(values: &Values) -> Result<RunOutcome> {
    let attempt = Attempt::new(values, values.maybe(&TICKS).map(|ticks| ticks as u32))?;
    let only = (attempt.places.len() == 1 && !attempt.is_cut()).then_some(0);
    let click = values.maybe(&PICK).map(|number| number as usize - 1).or(only);
    let picked = click.and_then(|click| attempt.pick(click, &Vec::new()));

    let (mut out, frames) = (RunOutcome::default(), &attempt.frames);
    add_answers(&mut out, &attempt);
    add_picked(&mut out, picked.as_ref());
    if picked.is_none() && click.is_some_and(|click| click < attempt.places.len()) {
        out.add_note(
            "That click's window takes too long to find at once. The Windows chart has it.".into(),
        );
    }
    if attempt.is_cut() {
        out.answers.iter_mut().for_each(|answer| answer.kind = WithinRun);
    }
    add_doubts(&mut out, &attempt);
    out.resolved.push((TICKS.name, f64::from(attempt.last().tick())));
    out.add_count("tick", "Tick", 0, frames.len());
    out.add_places("x", "Distance", "blocks", attempt.xs.clone());
    out.add_places("y", "Height", "blocks", attempt.ys.iter().map(|y| y - 0.5).collect());
    out.add_numbers("vy", "Vertical speed", "", column(frames, |it| it.vy.unwrap_or(f64::NAN)));
    out.add_places("centre", "Centre's height", "blocks", attempt.ys.clone());
    let mut modes = Vec::with_capacity(frames.len());
    for ticks in &attempt.stretches {
        modes.truncate(ticks.start);
        modes.resize(ticks.end, MODES.choice_of(frames[ticks.start].mode).key.into());
    }
    out.add_words("mode", "Mode", modes);
    out.replay = replay(attempt.clone());
    Shown { attempt, picked, found: None }.stage(&mut out, ["x", "centre"]);
    Ok(out)
}
