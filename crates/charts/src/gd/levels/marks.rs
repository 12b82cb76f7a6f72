//! What a run adds to the level: its clicks, the picked one's window, its end, and its doubts.

use super::answers::{fate, why_none, window_in_words};
use super::attempt::{Attempt, Picked, Shown};
use super::{blocks, outline, scenery, sides};
use crate::prelude::*;
use tickplot_engine::draw::{Align, Brush};
use tickplot_physics::gd::level::{Button, End};

const FAR: f64 = Shape::FAR;
/// With smaller blocks, in pixels, the clicks would bury the path.
const LEAST_FOR_RELEASES: f64 = 8.0;

fn paint_window(brush: &mut Brush, Picked { window, paths, .. }: &Picked) {
    let Ok(window) = window else { return };
    // Until its click, the latest path goes through every place where the click works.
    let band = &paths[1][..paths[1].len().min(window.ticks() as usize)];
    if let (Some([from, _]), Some([to, _])) = (band.first(), band.last()) {
        brush.patch([*from, -FAR, *to, FAR], 1.0, Tone::Orange, 0.13);
        brush.line(band, 10.0, Tone::Orange, 0.75);
    }
    paths.iter().for_each(|path| brush.dashed_line(path, Tone::Orange));
}

pub fn paint_behind(shown: &Shown, brush: &mut Brush) {
    let Shown { attempt, picked, .. } = shown;
    if let Some((x, _)) = attempt.doubt().filter(|_| brush.is_picked) {
        let (x, [left, bottom, _, top]) = (blocks(x), brush.view());
        brush.patch([x, -FAR, FAR, FAR], 0.0, Tone::Yellow, 0.12);
        brush.line(&[[x, bottom], [x, top]], 1.5, Tone::Yellow, 1.0);
        let words = if x < left { "Not exact" } else { "Not exact from here" };
        brush.text(words, [x.max(left), top], [6.0, 10.0], Align::Start, Tone::Ink);
    }
    if let Some(picked) = picked.as_ref().filter(|_| brush.is_picked) {
        paint_window(brush, picked);
    }
}

/// A dot for each press and a ring for each release. Bars along the foot show what is held.
fn paint_clicks(attempt: &Attempt, brush: &mut Brush) {
    let ([left, bottom, right, _], [pixel, _]) = (brush.view(), brush.pixel());
    let (ticks, inputs) =
        (attempt.ticks_within([left, right]), attempt.windows.recording().inputs());
    let count_before = |tick: usize| inputs.partition_point(|input| (input.tick as usize) < tick);
    let (is_near, end) = (1.0 / pixel >= LEAST_FOR_RELEASES, blocks(attempt.last().x()));
    let tone = if brush.is_alone { Tone::Ink } else { Tone::Run };
    for place in count_before(ticks.start).saturating_sub(1)..count_before(ticks.end) {
        let Some(at) = attempt.place(inputs[place].tick) else { break };
        if inputs[place].button == Button::Release {
            if is_near {
                brush.ring(at, 3.0, tone);
            }
            continue;
        }
        brush.dot(at, if is_near { 3.5 } else { 1.75 }, tone);
        let release = inputs.get(place + 1).and_then(|release| attempt.place(release.tick));
        let bar =
            [at[0], bottom + 4.0 * pixel, release.map_or(end, |[x, _]| x), bottom + 7.0 * pixel];
        if brush.is_picked {
            brush.patch(bar, 0.5, tone, 0.6);
        }
    }
}

fn paint_death(attempt: &Attempt, brush: &mut Brush) {
    let last = attempt.last();
    let Some(End::Died(death)) = last.end() else { return };
    let over = [last.x(), last.hitbox().top].map(blocks);
    let Some(fate) = fate(attempt) else {
        return brush.callout("Our model loses the way", over, 8.0, Tone::Muted);
    };
    if let Some(index) = death.object() {
        brush.shape(&scenery::hitbox(&attempt.level().objects()[index], Tone::Red, 0.3));
    }
    brush.line(&outline(sides(&last.hitbox())), 1.25, Tone::Ink, 0.9);
    brush.line(&outline(sides(&last.inner_box())), 1.25, Tone::Red, 1.0);
    if brush.is_picked {
        brush.callout(&format!("Tick {}: {fate}", last.tick()), over, 8.0, Tone::Red);
    }
}

fn paint_picked(brush: &mut Brush, Picked { window, rescue, .. }: &Picked, at: [f64; 2]) {
    brush.ring(at, 6.0, Tone::Ink);
    brush.dot(at, 3.0, Tone::Orange);
    let words = match (window, rescue) {
        (Ok(window), _) => format!("Window: {}", window_in_words(*window)),
        (_, Some(shift)) => {
            let way = if *shift < 0 { "earlier" } else { "later" };
            format!("It works {} {way}", counted(shift.unsigned_abs() as usize, "tick"))
        }
        (Err(reason), _) => format!("No window: {}", why_none(*reason)),
    };
    // Over the peak of a jump, and so out of its way.
    brush.callout(&words, [at[0], at[1] + 2.8], 6.0, Tone::Orange);
}

pub fn paint_over(Shown { attempt, picked, .. }: &Shown, brush: &mut Brush) {
    paint_clicks(attempt, brush);
    paint_death(attempt, brush);
    if let Some(picked) = picked.as_ref().filter(|_| brush.is_picked) {
        paint_picked(brush, picked, attempt.places[picked.click]);
    }
}
