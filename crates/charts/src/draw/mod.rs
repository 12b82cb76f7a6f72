//! Draws a report with plotters, on any of its back ends. Lengths here are CSS pixels.

mod axis;
mod backdrop;
mod bars;
mod contents;
mod cursor;
mod curve;
mod geometry;
mod grid;
mod handles;
mod labels;
mod legend;
mod pen;
mod plot;
mod poster;
mod stack;
mod theme;
mod trace;
mod window;

pub use axis::Scale;
pub use pen::{FINE, Pen};
pub(crate) use poster::Poster;
pub use theme::Theme;
pub use window::Window;

use crate::Report;
use crate::outcome::Panel;
use geometry::Rect;
use legend::Legend;
use serde::Serialize;

/// The room that a picture has, and what is going on in it.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    pub width: f64,
    /// For curves. Bars and grids are as tall as their rows need.
    pub height: f64,
    /// The row under the crosshair.
    pub cursor: Option<usize>,
    /// Whether the run's actors are shown, at the cursor.
    pub replaying: bool,
    /// Keeps the last picture's axes exactly, while something in it is being dragged.
    pub frozen: bool,
}

/// Where things were drawn.
#[derive(Clone, Default)]
pub struct Layout {
    /// One for each panel with axes. The next picture keeps them if its curves still fit.
    pub windows: Vec<Window>,
    pub spots: Vec<Spot>,
}

/// A place in the picture that stands for a record of a list: a handle, or a cell of a grid.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spot {
    /// Left, top, width and height.
    pub rect: [f64; 4],
    pub label: String,
    pub run: usize,
    pub param: &'static str,
    /// Its index in the list, if it is there yet.
    pub item: Option<usize>,
    pub cells: Vec<String>,
    /// For a handle, whose last cell is its place along x: how much a pixel changes that.
    pub drag: Option<f64>,
}

/// A report, measured for a viewport.
pub struct Figure<'a> {
    report: &'a Report,
    viewport: Viewport,
    legend: Legend,
    /// Width and height. A grid can be wider than the viewport.
    pub size: [f64; 2],
}

impl<'a> Figure<'a> {
    pub fn new(report: &'a Report, viewport: Viewport) -> Self {
        let viewport = Viewport {
            width: viewport.width.clamp(160.0, 8000.0),
            height: viewport.height.clamp(160.0, 4000.0),
            ..viewport
        };
        let legend = Legend::new(report, viewport.width);
        let [width, height] = match &report.first_shown().outcome.panels[0] {
            Panel::Plot(_) => [viewport.width, viewport.height],
            Panel::Bars(_) => [viewport.width, bars::height(report)],
            Panel::Grid(_) => grid::size(report, viewport.width),
        };
        Self { report, viewport, size: [width.ceil(), (height + legend.height).ceil()], legend }
    }

    /// Draws from `top` down. `held` are the windows of the last picture, if it was of this chart.
    pub fn draw(&self, pen: &mut Pen, top: f64, held: &[Window]) -> Layout {
        let mut area = Rect { left: 0.0, top, right: self.size[0], bottom: top + self.size[1] };
        pen.rect(area, pen.theme.paper);
        self.legend.draw(pen, top);
        area.top += self.legend.height;
        match &self.report.first_shown().outcome.panels[0] {
            Panel::Plot(_) => plot::draw(pen, self.report, area, &self.viewport, held),
            Panel::Bars(_) => {
                bars::draw(pen, self.report, area);
                Layout::default()
            }
            Panel::Grid(_) => {
                Layout { spots: grid::draw(pen, self.report, area), windows: Vec::new() }
            }
        }
    }
}
