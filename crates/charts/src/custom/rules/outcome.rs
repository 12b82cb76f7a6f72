//! A program's run as columns, panels and answers.

use super::inputs::in_link;
use crate::prelude::*;
use tickplot_rules::{Found, Name, Panel as Declared, Program, Run, Setting};

const CLOCK: &str = "tick";
/// A built-in chart's row takes about as long as this many operations.
const OPERATIONS_IN_A_ROW: usize = 16;
/// Later answers are shown only when a link asks for them.
const MOST_HEADLINES: usize = 8;

fn plot(program: &Program, run: &Run, panel: Declared) -> Plot {
    let key = |state: usize| program.states[state].name.clone();
    match panel {
        Declared::Plot { y, against: None } => Plot::new(CLOCK, key(y)),
        Declared::Plot { y, against: Some(x) } => {
            let rises = run.columns[x].is_sorted_by(|a, b| a < b);
            let across = if rises { Across::Rising } else { Across::Wandering };
            Plot { across, ..Plot::new(key(x), key(y)) }
        }
        Declared::Path { x, y } => Plot::new(key(x), key(y)).in_world(View::Above, Vec::new()),
    }
}

/// An answer that is a state's value in some row is marked on that state's first plot.
fn mark(plots: &mut [Plot], program: &Program, found: Found, answer: &Answer) {
    let Some((row, state)) = found.row.zip(found.state).filter(|_| answer.headline) else { return };
    if let Some(plot) = plots.iter_mut().find(|plot| plot.y == program.states[state].name) {
        plot.mark(row, format!("{} {}", answer.label, answer.text));
    }
}

fn add_answers(
    out: &mut RunOutcome,
    plots: &mut [Plot],
    program: &Program,
    settings: &[Setting],
    run: &Run,
) {
    let all = program.answers.iter().zip(program.answer(settings, run));
    for (index, (declared, found)) in all.enumerate() {
        let is_open = declared.reads_last_row || declared.reads_every_row || found.is_none();
        let kind = match declared.reads_rows || declared.reads_last_row {
            false => Constant,
            true if is_open && !run.stopped => WithinRun,
            true => Event,
        };
        let Name { name, label, unit, .. } = declared.name.clone();
        let answer = out
            .add_answer(kind, name, label, unit)
            .is_any_size_or(found.map(|found| found.value), "none")
            .headline(index < MOST_HEADLINES);
        answer.has_no_best = true;
        if let Some(found) = found {
            let row = found.row.filter(|row| *row as f64 != found.value);
            let on = if kind == Event { "on " } else { "" };
            answer.detail_of(row.map(|row| format!("{on}tick {row}")));
            mark(plots, program, found, answer);
        }
    }
}

fn timeline(settings: &[Setting], ticks: u32) -> Option<Timeline> {
    let lane = |(param, setting): (usize, &Setting)| match setting {
        Setting::Key(holds) => Some((param, in_link(holds))),
        Setting::Number(_) => None,
    };
    Timeline::new(CLOCK, ticks, settings.iter().enumerate().filter_map(lane).collect())
}

/// What so many rows cost beyond those of a built-in chart.
pub fn extra_ticks(program: &Program, rows: usize) -> usize {
    rows * program.operations / OPERATIONS_IN_A_ROW
}

pub fn of(
    program: &Program,
    values: &Values,
    (settings, ticks): (&[Setting], u32),
    run: Run,
) -> RunOutcome {
    let rows = run.columns[0].len();
    let mut out = RunOutcome { extra_ticks: extra_ticks(program, rows), ..RunOutcome::default() };
    let mut plots: Vec<Plot> = program.panels.iter().map(|it| plot(program, &run, *it)).collect();
    if values.wants_answers() {
        add_answers(&mut out, &mut plots, program, settings, &run);
    }
    out.add_count(CLOCK, "Tick", 0, rows).also_in(1.0 / program.rate, "s");
    for (state, numbers) in program.states.iter().zip(run.columns) {
        let Name { name, label, unit, .. } = state.clone();
        // The unit is all that a text says of whether a state has a true 0, as a speed does.
        let is_rate = unit.contains('/');
        out.add_numbers(name, label, unit, numbers).is_place = !is_rate;
    }
    let actor = Actor::new(plots[0].y.clone(), Body::disc());
    out.replay = Some(Replay::of((CLOCK, 1.0 / program.rate), actor));
    out.timeline = timeline(settings, ticks);
    out.panels = plots.into_iter().map(Panel::Plot).collect();
    out
}
