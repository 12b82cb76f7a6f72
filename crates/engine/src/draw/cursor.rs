//! The crosshair, and the actors that move with it in a replay.

use super::panel_runs::Layer;
use super::pen::Pen;
use super::theme::faded;
use super::window::Window;
use crate::ChartReport;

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
        let world = layer.plot.world.as_ref().filter(|_| replaying);
        if let Some(world) = world {
            let row = run.row_at_seconds(longest.seconds_at(cursor).unwrap_or_default());
            (world.code.act)(pen, window, layer, row);
        }
        let Some(row) = report.row_beside(run, cursor) else { continue };
        let at = window.pixel(layer.point(row));
        if std::ptr::eq(run, longest) && rect.holds([at[0], rect.top]) {
            pen.vertical(at[0], [rect.top, rect.bottom], faded(pen.theme.ink, 0.45));
        }
        if rect.holds(at) && world.is_none() {
            pen.ringed_dot(at, 4.5, pen.theme.run(layer.run));
        }
    }
}
