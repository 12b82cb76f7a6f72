//! The crosshair, and the actors that move with it in a replay.

use super::axis::{Extent, Scale};
use super::contents::draw_shape;
use super::geometry::Rect;
use super::panel_runs::Layer;
use super::pen::{Pen, SMALL};
use super::theme::faded;
use super::window::Window;
use crate::ChartReport;
use crate::outcome::{Pose, Shape};

/// The crosshair and, in a world that is being replayed, the actors.
pub(super) fn draw_cursor(
    pen: &mut Pen,
    report: &ChartReport,
    window: &Window,
    layers: &[Layer],
    cursor: usize,
    replaying: bool,
) {
    let (rect, longest) = (window.rect().grown(0.5), report.longest());
    for layer in layers {
        let run = &report.runs[layer.run];
        if let Some(world) = layer.plot.world.as_ref().filter(|_| replaying) {
            let row = run.row_at_seconds(longest.seconds_at(cursor).unwrap_or_default());
            (world.code.act)(pen, window, layer, row);
        }
        let Some(row) = report.row_beside(run, cursor) else { continue };
        let at = window.pixel(layer.point(row));
        if std::ptr::eq(run, longest) && rect.holds([at[0], rect.top]) {
            pen.vertical(at[0], [rect.top, rect.bottom], faded(pen.theme.ink, 0.45));
        }
        if rect.holds(at) {
            pen.ringed_dot(at, 4.5, pen.theme.run(layer.run));
        }
    }
}

/// A lane for each run, in which its actors move. Returns the height that it took.
pub(super) fn draw_track(pen: &mut Pen, report: &ChartReport, area: Rect, cursor: usize) -> f64 {
    let (shown, mut extent) = (report.shown(), Extent::NONE);
    let actors =
        |run: usize| report.runs[run].outcome.replay.iter().flat_map(|replay| &replay.actors);
    for (index, run) in &shown {
        actors(*index)
            .flat_map(|actor| run.outcome.numbers(&actor.along))
            .for_each(|at| extent.include(*at));
    }
    let scale = Scale { values: extent.range(), pixels: [area.left + 42.0, area.right - 42.0] };
    let lane = (60.0 / shown.len().max(1) as f64).clamp(10.0, 24.0);
    let height = 28.0 + lane * shown.len() as f64;
    // Pixels as units, so that the shapes of a world serve here too.
    let flat = Window::new(area, [area.left, area.right], [-area.bottom, -area.top]);
    let seconds = report.longest().seconds_at(cursor).unwrap_or_default();
    for (number, (index, run)) in shown.iter().enumerate() {
        let (y, row) =
            (area.top + 14.0 + lane * (number as f64 + 0.5), run.row_at_seconds(seconds));
        pen.horizontal(y, scale.pixels, faded(pen.theme.muted, 0.4));
        for post in scale.ticks(scale.step(30.0)) {
            pen.vertical(scale.pixel(post), [y - 3.0, y + 3.0], faded(pen.theme.muted, 0.4));
        }
        for (order, actor) in actors(*index).enumerate() {
            let x = scale.pixel(run.outcome.numbers(&actor.along)[row]);
            let pose = Pose {
                outcome: &run.outcome,
                row,
                at: [x, -y],
                units_per_pixel: 1.0,
                in_world: false,
            };
            for shape in actor.body.shapes(&pose) {
                draw_shape(
                    pen,
                    &flat,
                    &Shape { opacity: if order == 0 { shape.opacity } else { 0.15 }, ..shape },
                    *index,
                );
            }
            if shown.len() == 1 {
                pen.text(
                    actor.name,
                    [x, y + if order == 0 { -17.0 } else { 17.0 }],
                    SMALL.centred(),
                    pen.theme.ink,
                );
            }
        }
    }
    height
}
