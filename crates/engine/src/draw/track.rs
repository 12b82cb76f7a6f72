//! A replay of runs that have no scene: a line for each, along which a dot moves.

use super::Viewport;
use super::axis::{Extent, Scale};
use super::geometry::Rect;
use super::pen::Pen;
use super::theme::faded;
use crate::ChartReport;
use crate::report::Run;

fn places(run: &Run) -> &[f64] {
    run.outcome.replay.as_ref().map_or(&[], |replay| run.outcome.numbers(&replay.actors[0].along))
}

pub(crate) fn draw(pen: &mut Pen, report: &ChartReport, area: Rect, viewport: &Viewport) -> f64 {
    let (shown, mut extent) = (report.shown(), Extent::NONE);
    shown.iter().flat_map(|(_, run)| places(run)).for_each(|at| extent.include(*at));
    let scale = Scale { values: extent.range(), pixels: [area.left + 42.0, area.right - 42.0] };
    let lane = (60.0 / shown.len().max(1) as f64).clamp(10.0, 24.0);
    let seconds = viewport.seconds_in(report);
    for (number, (index, run)) in shown.iter().enumerate() {
        let y = area.top + 6.0 + lane * (number as f64 + 0.5);
        pen.horizontal(y, scale.pixels, faded(pen.theme.muted, 0.4));
        for post in scale.ticks(scale.step(30.0)) {
            pen.vertical(scale.pixel(post), [y - 3.0, y + 3.0], faded(pen.theme.muted, 0.4));
        }
        if let Some(at) = places(run).get(run.row_at_seconds(seconds)) {
            pen.ringed_dot([scale.pixel(*at), y], 6.0, pen.theme.run(*index));
        }
    }
    12.0 + lane * shown.len() as f64
}
