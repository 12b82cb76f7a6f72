//! Draws a report with plotters, on any of its back ends. Lengths here are CSS pixels.

mod axis;
mod backdrop;
mod bars;
mod brush;
mod camera;
mod contents;
pub(crate) mod course;
mod cursor;
mod curve;
mod follow;
mod geometry;
mod grid;
mod handles;
pub(crate) mod inset;
mod labels;
mod legend;
mod panel_runs;
mod pen;
mod plot;
mod poster;
pub(crate) mod stage;
mod theme;
mod timeline;
mod trace;
pub(crate) mod track;
mod window;
mod world;

pub use axis::Scale;
pub use brush::{Align, Brush};
pub use follow::Follow;
pub(crate) use geometry::Rect;
pub(crate) use pen::FONT_FAMILY;
pub use pen::{FINE, Pen, Surface, fine};
pub use plot::extra_height;
pub(crate) use poster::Poster;
pub use theme::Theme;
pub(crate) use timeline::{TIMELINE_CODE, TimelineCode};
pub use window::Window;
pub(crate) use world::{WORLD_CODE, WorldCode};

use crate::ChartReport;
use crate::outcome::Panel;
use crate::param::Hold;
use legend::Legend;
use serde::Serialize;

/// Under its legend. With a line of that and two of notes, it just fits a phone's embed.
const LEAST_PLOT_HEIGHT: f64 = 150.0;

/// The room that a picture has, and what is going on in it.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    pub width: f64,
    /// For curves, with their legend. Bars are as tall as their rows need.
    pub height: f64,
    /// The run that measurements are tied to.
    pub run: usize,
    /// The row under the crosshair.
    pub cursor: Option<usize>,
    /// The runs are named beside the picture, so its legend need not.
    pub runs_are_named: bool,
    /// Whether the run's actors are shown, at the cursor.
    pub replaying: bool,
    /// Keeps the last picture's axes exactly, while something in it is being dragged.
    pub frozen: bool,
    /// The range of x, in place of the link's, while a course is being moved.
    pub across: Option<[f64; 2]>,
    /// The y in the middle of a course's view. Without one, the view follows the path.
    pub middle: Option<f64>,
    /// A replay's clock, which may be between two rows.
    pub seconds: Option<f64>,
    /// For a run that is being played.
    pub follow: Option<Follow>,
}

impl Viewport {
    fn seconds_in(&self, report: &ChartReport) -> f64 {
        self.seconds.or_else(|| report.longest().seconds_at(self.cursor?)).unwrap_or_default()
    }
}

/// Where things were drawn.
#[derive(Clone, Default)]
pub struct Layout {
    /// One for each panel with axes. The next picture keeps them if its curves still fit.
    pub windows: Vec<Window>,
    pub handles: Vec<Handle>,
    pub lanes: Vec<Lane>,
}

/// A key's place on the time line.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Lane {
    pub param: String,
    pub run: usize,
    /// Left, top, width and height.
    pub rect: [f64; 4],
    /// At its left and right end.
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number]"))]
    pub ticks: [f64; 2],
    pub holds: Vec<Hold>,
}

/// Where a record of a list can be taken hold of. Its last cell is its place along x.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Handle {
    /// Left, top, width and height.
    pub rect: [f64; 4],
    pub label: String,
    pub run: usize,
    pub param: String,
    /// Its index in the list.
    pub item: usize,
    pub cells: Vec<String>,
    /// How much a pixel changes its place.
    pub per_pixel: f64,
    /// The left and right end of its axis.
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number]"))]
    pub axis: [f64; 2],
    /// If it moves from row to row: its row's pixel column, and the pixels to the next.
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number] | null"))]
    pub row_pixels: Option<[f64; 2]>,
}

/// A report's curves or bars, measured for a viewport.
pub struct Figure<'a> {
    report: &'a ChartReport,
    viewport: Viewport,
    legend: Legend,
    /// Width and height.
    pub size: [f64; 2],
    /// What curves take, even of a lower viewport.
    pub least_height: f64,
}

impl<'a> Figure<'a> {
    /// A grid has none: on a page it is a table.
    pub fn new(report: &'a ChartReport, viewport: Viewport) -> Option<Self> {
        let viewport = Viewport {
            width: viewport.width.clamp(160.0, 8000.0),
            height: viewport.height.min(4000.0),
            ..viewport
        };
        let legend = Legend::new(report, &viewport);
        let least_height = LEAST_PLOT_HEIGHT + legend.height;
        let height = match &report.first_shown().outcome.panels[0] {
            Panel::Plot(_) => viewport.height.max(least_height),
            Panel::Bars(_) => bars::height(report) + extra_height(report) + legend.height,
            Panel::Grid(_) => return None,
        };
        let size = [viewport.width.ceil(), height.ceil()];
        Some(Self { report, viewport, size, legend, least_height })
    }

    /// Draws from `top` down. `held` are the windows of the last picture, if it was of this chart.
    pub fn draw(&self, pen: &mut Pen, top: f64, held: &[Window]) -> Layout {
        let area = self.legend.draw_above(pen, top, self.size);
        let outcome = &self.report.first_shown().outcome;
        if let Some(staging) = &outcome.staging {
            return (staging.draw)(pen, self.report, area, &self.viewport);
        }
        if outcome.main_plot().is_some() {
            return plot::draw(pen, self.report, area, &self.viewport, held);
        }
        bars::draw(pen, self.report, area);
        Layout::default()
    }
}
