//! The axes of a run that is being played: they keep their scales, and move with its last row.

use super::geometry::{Point, Rect};
use super::panel_runs::PanelRuns;
use super::window::Window;
use crate::ChartReport;
use crate::outcome::{Plot, View};

/// Reached only through a viewport, so a module that cannot play is spared it.
#[derive(Clone, Copy)]
pub struct Follow {
    /// The share of a world's height within which the actor moves before the view does.
    slack: f64,
    run: usize,
    pub(super) across: fn(&ChartReport, usize, &Window) -> Option<[f64; 2]>,
    pub(super) window: fn(&Follow, &PanelRuns, Rect, &Window) -> Window,
}

impl Follow {
    /// An actor that is `steered` by its direction to the pointer stays in the middle.
    pub fn new(run: usize, is_steered: bool) -> Self {
        Self { slack: if is_steered { 0.0 } else { 0.8 }, run, across, window }
    }
}

/// The range of the last picture, moved on as far as the curve has come.
fn across(report: &ChartReport, panel: usize, held: &Window) -> Option<[f64; 2]> {
    let outcome = &report.longest().outcome;
    let plot = outcome.panels.get(panel)?.as_plot().filter(|plot| !plot.is_path())?;
    let (xs, span) = (outcome.numbers(&plot.x), held.x.span());
    let from = match plot.world {
        Some(_) => (xs.last()? - span / 2.0).max(xs[0] - span / 20.0),
        None => (xs.last()? - 0.95 * span).max(xs[0]),
    };
    Some([from, from + span])
}

fn in_world(follow: &Follow, plot: &Plot, [x, y]: Point, rect: Rect, held: &Window) -> Window {
    let per_pixel = held.x.span() / held.rect().width();
    let [width, height] = [rect.width(), rect.height()].map(|pixels| pixels * per_pixel);
    let reach = follow.slack * height / 2.0;
    let is_from_side = plot.world.as_ref().is_some_and(|world| world.view == View::Side);
    let before = match is_from_side {
        true => held.y.values[0] + height / 2.0,
        false => (held.y.values[0] + held.y.values[1]) / 2.0,
    };
    let middle = before.min(y + reach).max(y - reach);
    Window::new(
        rect,
        [x - width / 2.0, x + width / 2.0],
        [middle - height / 2.0, middle + height / 2.0],
    )
}

fn window(follow: &Follow, runs: &PanelRuns, rect: Rect, held: &Window) -> Window {
    let (plot, fitted) = (runs.first.1, runs.window(rect, None));
    let played = runs.layers.iter().find(|layer| layer.run == follow.run);
    if let Some(layer) = played.filter(|_| plot.world.is_some()) {
        return in_world(follow, plot, layer.point(layer.outcome.rows() - 1), rect, held);
    }
    // An axis only ever grows.
    let grown = |[low, high]: [f64; 2], needed: [f64; 2], round: [f64; 2]| {
        [
            if needed[0] < low { round[0] } else { low },
            if needed[1] > high { round[1] } else { high },
        ]
    };
    let y = grown(held.y.values, runs.extents[1].0, fitted.y.values);
    let x = grown(held.x.values, runs.extents[0].0, fitted.x.values);
    Window::new(rect, if plot.is_path() { x } else { fitted.x.values }, y)
}
