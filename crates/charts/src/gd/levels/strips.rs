//! The strip of the whole level: its objects and the path or, for `gd/windows`, each window.

use super::attempt::{Attempt, Shown};
use super::opened::Found;
use super::{blocks, coverage, mode_tone};
use crate::gd::windows::RATES;
use crate::prelude::*;
use tickplot_engine::draw::{Align, Brush};
use tickplot_physics::gd::level::Level;

const FAR: f64 = Shape::FAR;
const OVERVIEW_COLUMNS: f64 = 400.0;
/// The game kills a player above this many blocks.
const HIGHEST: f64 = 92.0;

fn overview(level: &Level) -> Vec<coverage::Patch> {
    let [from, to] = [level.start().x, level.finish_x()].map(blocks);
    let cell = [(to - from).max(1.0) / OVERVIEW_COLUMNS, 0.5];
    coverage::patches(&mut level.objects().iter(), [from, 0.0, to, HIGHEST], cell)
}

fn overview_of(attempt: &Attempt) -> &[coverage::Patch] {
    attempt.opened.overview.get_or_init(|| overview(attempt.level()))
}

/// Windows stand on a scale that doubles, so that the tight ones have most of the room.
fn height_of(ticks: u32) -> f64 {
    let doublings = ticks.ilog2();
    f64::from(doublings) + f64::from(ticks) / f64::from(1_u32 << doublings) - 1.0
}

pub fn heights(Shown { attempt, found, .. }: &Shown) -> [f64; 2] {
    if found.is_some() {
        return [-0.7, height_of(2 * attempt.rules.reach.max(4) + 1) + 1.7];
    }
    let path = attempt.ys.iter().fold(0.0, |top: f64, y| top.max(*y));
    let objects = overview_of(attempt).iter().fold(0.0, |top: f64, patch| top.max(patch.0[3]));
    [0.0, if attempt.is_finished() { path + 2.0 } else { objects.max(path) + 1.0 }.max(6.0)]
}

fn paint_path(attempt: &Attempt, brush: &mut Brush) {
    for ticks in &attempt.stretches {
        let mode = attempt.frames[ticks.start].mode;
        let tone = if brush.is_alone { mode_tone(mode) } else { Tone::Run };
        brush.curve(&attempt.xs[ticks.clone()], &attempt.ys[ticks.clone()], 1.25, tone);
    }
}

fn paint_scale(brush: &mut Brush) {
    let [left, _, right, top] = brush.view();
    brush.patch([-FAR, -FAR, FAR, height_of(4) + 0.17], 0.0, Tone::Red, 0.06);
    for ticks in [1, 2, 4, 16, 64, 256].into_iter().filter(|ticks| height_of(*ticks) < top - 1.0) {
        let y = height_of(ticks);
        brush.line(&[[left, y], [right, y]], 1.0, Tone::Muted, 0.2);
        brush.text(&ticks.to_string(), [left, y], [-5.0, 0.0], Align::End, Tone::Muted);
    }
    for (_, hertz, ticks) in RATES {
        let at = [right, height_of(ticks)];
        brush.text(&format!("{hertz} Hz"), at, [-3.0, 0.0], Align::End, Tone::Muted);
    }
    let key = "Each click's window, in ticks. A ring is “at least”.";
    brush.text(key, [left, top], [5.0, 10.0], Align::Start, Tone::Muted);
}

fn paint_windows(Shown { attempt, picked, .. }: &Shown, found: &Found, brush: &mut Brush) {
    let is_crowded =
        attempt.places.len() as f64 * 5.0 > (brush.view()[2] - brush.view()[0]) / brush.pixel()[0];
    let radius = if is_crowded { 2.25 } else { 3.25 };
    for (click, (window, [x, _])) in found.iter().zip(&attempt.places).enumerate() {
        let Ok(window) = window else { continue };
        let at = [*x, height_of(window.ticks())];
        if brush.is_picked && picked.as_ref().is_some_and(|picked| picked.click == click) {
            brush.ring(at, 7.0, Tone::Orange);
        }
        let is_tight = brush.is_alone && window.ticks() <= RATES[0].2;
        match window.is_closed() {
            true => brush.dot(at, radius, if is_tight { Tone::Red } else { Tone::Run }),
            false => brush.ring(at, radius, if brush.is_alone { Tone::Muted } else { Tone::Run }),
        }
    }
}

pub fn paint(shown: &Shown, brush: &mut Brush, is_first: bool) {
    let Shown { attempt, found, .. } = shown;
    if let Some((x, _)) = attempt.doubt().filter(|_| brush.is_picked) {
        brush.patch([blocks(x), -FAR, FAR, FAR], 0.0, Tone::Yellow, 0.2);
    }
    match found {
        Some(_) if is_first => paint_scale(brush),
        None if is_first => {
            for (sides, tone, opacity) in overview_of(attempt) {
                brush.patch(*sides, 0.0, *tone, 0.6 * opacity);
            }
        }
        _ => {}
    }
    match found {
        Some(found) => paint_windows(shown, found, brush),
        None => paint_path(attempt, brush),
    }
    if attempt.has_died() && attempt.last().inexact().is_none() {
        let x = blocks(attempt.last().x());
        brush.patch([x, -FAR, x, FAR], 1.0, Tone::Red, 1.0);
    }
}
