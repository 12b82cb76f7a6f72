//! Lays out the panels that have axes.

use super::axis::tick_label;
use super::cursor::draw_cursor;
use super::geometry::Rect;
use super::handles::handles;
use super::legend::Legend;
use super::panel_runs::PanelRuns;
use super::pen::{PLAIN, Pen};
use super::window::Window;
use super::{Layout, Viewport};
use crate::ChartReport;
use crate::outcome::RunOutcome;

pub(super) const TITLE_HEIGHT: f64 = 24.0;
pub(super) const TICKS_HEIGHT: f64 = 22.0;
pub(super) const X_TITLE_HEIGHT: f64 = 16.0;
pub(super) const LEFT_MARGIN: f64 = 42.0;
pub(super) const RIGHT_MARGIN: f64 = 14.0;
/// What each panel needs, with its title, beyond the second.
const FURTHER_PANEL_HEIGHT: f64 = 90.0;

/// The height of a report's time line, and the left margin that it needs.
fn timeline_size(report: &ChartReport) -> [f64; 2] {
    let timeline = report.first_shown().outcome.timeline.as_ref();
    timeline.map_or([0.0; 2], |timeline| (timeline.code.size)(report, timeline))
}

/// What a picture needs beyond the usual height, which has room for two panels.
pub fn extra_height(report: &ChartReport) -> f64 {
    let outcome = &report.first_shown().outcome;
    let further = outcome.panels.len().saturating_sub(2);
    let staged = outcome.staging.as_ref().map_or(0.0, |staging| staging.extra_height);
    further as f64 * FURTHER_PANEL_HEIGHT + timeline_size(report)[0] + staged
}

/// How many panels an area has room for. `plot` still reaches the others.
fn panels_that_fit(outcome: &RunOutcome, area: Rect) -> usize {
    // On a phone, or over a time line, a world needs all the room that it usually has.
    let is_world = outcome.main_plot().is_some_and(|plot| plot.world.is_some());
    let is_cramped = area.width() < 420.0 || outcome.timeline.is_some();
    if is_world && is_cramped && area.height() < 300.0 {
        return 1;
    }
    let room = (area.height() / FURTHER_PANEL_HEIGHT) as usize;
    outcome.panels.len().min(room.max(2))
}

impl Layout {
    /// The panel that a point lies in, with its title and its labels.
    pub fn panel_at(&self, [x, y]: [f64; 2]) -> usize {
        let begun = |window: &Window| {
            let rect = window.rect();
            rect.top - TITLE_HEIGHT <= y
                && rect.left - LEFT_MARGIN <= x.max(self.windows[0].rect().left)
        };
        self.windows.iter().rposition(begun).unwrap_or(0)
    }
}

pub(super) fn draw(
    pen: &mut Pen,
    report: &ChartReport,
    mut area: Rect,
    viewport: &Viewport,
    held: &[Window],
) -> Layout {
    let outcome = &report.first_shown().outcome;
    let [timeline_height, timeline_margin] = timeline_size(report);
    area.bottom -= timeline_height;
    let shown = 0..panels_that_fit(outcome, area);
    let following = |panel: usize| viewport.follow.zip(held.get(panel));
    let runs_of = |panel| {
        let across =
            following(panel).and_then(|(follow, held)| (follow.across)(report, panel, held));
        PanelRuns::new(report, panel, area.width(), &Viewport { across, ..*viewport })
    };
    let panels: Vec<PanelRuns> = shown.filter_map(runs_of).collect();
    let Some(main) = panels.first() else { return Layout::default() };
    let needs_stage = viewport.replaying && main.first.1.world.is_none();
    if let Some(replay) = outcome.replay.as_ref().filter(|_| needs_stage) {
        area.top += (replay.draw)(pen, report, area, viewport);
    }

    // A path is about as tall as it is wide, so a wide picture has room beside it.
    let side_by_side = panels.len() == 2
        && area.width() >= 560.0
        && main.first.1.is_path()
        && outcome.timeline.is_none();
    let has_x_labels = |panel: usize| {
        panels.get(panel + 1).is_none_or(|next| next.first.1.x != panels[panel].first.1.x)
    };
    let below = |panel| if has_x_labels(panel) { TICKS_HEIGHT + X_TITLE_HEIGHT } else { 8.0 };
    let share = |panel| if panel == 0 { 2.3 } else { 1.0 };
    let spare =
        area.height() - (0..panels.len()).map(|panel| TITLE_HEIGHT + below(panel)).sum::<f64>();
    let unit = spare.max(40.0) / (0..panels.len()).map(share).sum::<f64>();
    let fit = |margin: f64| {
        let mut top = area.top;
        let fit_panel = |(panel, runs): (usize, &PanelRuns)| {
            let mut cell = Rect {
                top,
                bottom: top + TITLE_HEIGHT + (unit * share(panel)).floor() + below(panel),
                ..area
            };
            top = cell.bottom;
            if side_by_side {
                let middle = (area.width() * 0.58).round();
                cell = if panel == 0 {
                    Rect { right: middle, ..area }
                } else {
                    Rect { left: middle, ..area }
                };
            }
            let (left, right) = (cell.left + margin, cell.right - RIGHT_MARGIN);
            let (top, bottom) = (cell.top + TITLE_HEIGHT, cell.bottom - below(panel));
            let rect = Rect { left, right, top, bottom };
            match (held.get(panel), following(panel)) {
                (_, Some((follow, held))) => (follow.window)(&follow, runs, rect, held),
                (Some(window), _) if viewport.frozen => *window,
                (held, _) => runs.window(rect, held),
            }
        };
        panels.iter().enumerate().map(fit_panel).collect::<Vec<_>>()
    };
    // The left margin depends on the labels, which depend on the axes.
    let mut windows = fit(LEFT_MARGIN);
    let mut widest = 0.0_f64;
    for (runs, window) in panels.iter().zip(&windows) {
        let step = runs.steps(window)[1];
        widest = window
            .y
            .ticks(step)
            .iter()
            .fold(widest, |widest, y| widest.max(PLAIN.width(&tick_label(*y, step))));
    }
    let margin = timeline_margin.max(widest + 10.0);
    if margin > LEFT_MARGIN {
        windows = fit(margin.min(area.width() / 2.0).ceil());
    }

    for (panel, (runs, window)) in panels.iter().zip(&windows).enumerate() {
        runs.draw_axes(pen, window, has_x_labels(panel));
        runs.draw(pen, report, window, panel == 0);
        if panel > 0 {
            let rect = window.rect();
            Legend::draw_in_title(pen, report, runs.first.1, [rect.right, rect.top - 15.0]);
        }
        if let Some(cursor) = viewport.cursor {
            draw_cursor(pen, report, window, &runs.layers, cursor, viewport.replaying);
        }
    }
    let handles = panels
        .iter()
        .zip(&windows)
        .flat_map(|(runs, window)| handles(report, window, &runs.layers))
        .collect();
    let lanes = outcome.timeline.as_ref().map_or(Vec::new(), |timeline| {
        let (above, window) = (panels[panels.len() - 1].first.1, windows[windows.len() - 1]);
        let shared = (above.x == timeline.clock).then_some(window.x);
        let room =
            Rect { top: area.bottom, bottom: area.bottom + timeline_height, ..window.rect() };
        (timeline.code.draw)(pen, report, viewport, room, shared)
    });
    Layout { windows, handles, lanes }
}
