//! Bars, with a plot over them that shows what they count.

use super::geometry::Rect;
use super::legend::Legend;
use super::panel_runs::PanelRuns;
use super::pen::Pen;
use super::plot::{LEFT_MARGIN, RIGHT_MARGIN, TICKS_HEIGHT, TITLE_HEIGHT, X_TITLE_HEIGHT};
use super::{Layout, Viewport, bars};
use crate::ChartReport;

pub(crate) fn draw(pen: &mut Pen, report: &ChartReport, area: Rect, viewport: &Viewport) -> Layout {
    // The bars come last, since a long list of them is scrolled.
    let between = area.bottom - bars::height(report);
    bars::draw(pen, report, Rect { top: between, ..area });
    let rect = Rect {
        left: area.left + LEFT_MARGIN,
        right: area.right - RIGHT_MARGIN,
        top: area.top + TITLE_HEIGHT,
        bottom: between - TICKS_HEIGHT - X_TITLE_HEIGHT,
    };
    if let Some(runs) = PanelRuns::new(report, 1, area.width(), viewport) {
        let window = runs.window(rect, None);
        runs.draw_axes(pen, &window, true);
        runs.draw(pen, report, &window, false);
        Legend::draw_in_title(pen, report, runs.first.1, [rect.right, rect.top - 15.0]);
    }
    Layout::default()
}
