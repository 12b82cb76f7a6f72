//! A replay's scene: a lane for each run, to scale, and one view that follows all the actors.

use super::Viewport;
use super::axis::Extent;
use super::backdrop::draw_squares;
use super::contents::draw_shape;
use super::geometry::{Point, Rect};
use super::pen::{Pen, SMALL};
use super::plot::{LEFT_MARGIN, RIGHT_MARGIN};
use super::window::Window;
use crate::ChartReport;
use crate::outcome::{Actor, Pose, Stage, View};
use crate::report::Run;

/// The share of the picture that the lanes take, and their least and greatest height in all.
const SHARE: f64 = 0.3;
const HEIGHTS: [f64; 2] = [60.0, 120.0];
/// The view is where the actors have been over this long, so that a jolt shows as one.
const VIEW_LAG_SECONDS: f64 = 0.5;
/// The share of a lane that lies under the floor, and under an actor that has left it.
const UNDER_FLOOR: f64 = 0.08;
const UNDER_ACTOR: f64 = 0.3;

fn actors(run: &Run) -> &[Actor] {
    run.outcome.replay.as_ref().map_or(&[], |replay| &replay.actors)
}

fn place(run: &Run, actor: &Actor, seconds: f64, glides: bool) -> Point {
    let row = run.row_at_seconds(seconds);
    let times = run.seconds_at(row).zip(run.seconds_at(row + 1)).filter(|_| glides);
    let xs = run.outcome.numbers(&actor.along);
    let on =
        times.map_or(0.0, |(now, next)| (xs[row + 1] - xs[row]) * (seconds - now) / (next - now));
    [xs[row] + on, actor.up.map_or(0.0, |key| run.outcome.numbers(key)[row])]
}

/// The range of x that shows every actor, at the stage's own scale if it can.
fn across(shown: &[(usize, &Run)], stage: &Stage, seconds: f64, usual_span: f64) -> [f64; 2] {
    const SAMPLES: u32 = 64;
    let (mut now, mut lately) = (Extent::NONE, Extent::NONE);
    for (_, run) in shown {
        for actor in actors(run) {
            let x = |ago: f64| place(run, actor, (seconds - ago).max(0.0), stage.glides)[0];
            let agos = (0..SAMPLES).map(|it| VIEW_LAG_SECONDS * f64::from(it) / f64::from(SAMPLES));
            now.include(x(0.0));
            lately.include(agos.map(x).sum::<f64>() / f64::from(SAMPLES));
        }
    }
    let middle = (lately.0[0] + lately.0[1]) / 2.0;
    let reach = (now.0[1] - middle).max(middle - now.0[0]) + stage.height;
    let half = reach.max(usual_span / 2.0);
    [middle - half, middle + half]
}

fn draw_lane(
    pen: &mut Pen,
    (index, run): (usize, &Run),
    stage: &Stage,
    window: &Window,
    seconds: f64,
) {
    let (rect, theme) = (window.rect(), pen.theme);
    let units_per_pixel = window.x.span() / rect.width();
    let grid = if stage.grid > 5.0 * units_per_pixel { stage.grid } else { window.x.step(20.0) };
    draw_squares(pen, window, grid);
    stage.shapes.iter().for_each(|shape| _ = draw_shape(pen, window, shape, index));
    for actor in actors(run) {
        let at = place(run, actor, seconds, stage.glides);
        let pose =
            Pose { outcome: &run.outcome, row: run.row_at_seconds(seconds), at, units_per_pixel };
        actor.body.shapes(&pose).iter().for_each(|shape| _ = draw_shape(pen, window, shape, index));
        pen.text(actor.name, [window.x.pixel(at[0]), rect.top + 7.0], SMALL.centred(), theme.ink);
    }
}

fn stage_of(run: &Run) -> Option<&Stage> {
    run.outcome.replay.as_ref()?.stage.as_ref()
}

pub(crate) fn draw(pen: &mut Pen, report: &ChartReport, area: Rect, viewport: &Viewport) -> f64 {
    let (shown, seconds) = (report.shown(), viewport.seconds_in(report));
    let Some(first) = shown.first().and_then(|(_, run)| stage_of(run)) else { return 0.0 };
    let height = (SHARE * area.height()).clamp(HEIGHTS[0], HEIGHTS[1]);
    let lane = (height / shown.len() as f64).floor();
    let (left, right) = (area.left + LEFT_MARGIN, area.right - RIGHT_MARGIN);
    let across = across(&shown, first, seconds, first.height * (right - left) / lane);
    let units = (across[1] - across[0]) * (lane - 2.0) / (right - left);
    for (number, &(index, run)) in shown.iter().enumerate() {
        let stage = stage_of(run).unwrap_or(first);
        let y = place(run, &actors(run)[0], seconds, false)[1];
        let bottom = match stage.view {
            View::Above => -units / 2.0,
            View::Side => (y - UNDER_ACTOR * units).max(y.min(0.0) - UNDER_FLOOR * units),
        };
        let rect = Rect::at([left, area.top + lane * number as f64], right - left, lane - 2.0);
        let window = Window::new(rect, across, [bottom, bottom + units]);
        draw_lane(pen, (index, run), stage, &window, seconds);
    }
    height + 4.0
}
