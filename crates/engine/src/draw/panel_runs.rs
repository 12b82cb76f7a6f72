//! A panel's runs, reduced to traces, and the ranges that they need.

use super::Viewport;
use super::axis::Extent;
use super::geometry::{Point, Rect};
use super::trace::Trace;
use super::window::{Window, y_range};
use crate::ChartReport;
use crate::outcome::{Place, Plot, RunOutcome, Tone};
use crate::report::Measurements;
use std::ops::Range;

/// One run's part in a panel.
pub(super) struct Layer<'a> {
    pub run: usize,
    pub outcome: &'a RunOutcome,
    pub plot: &'a Plot,
    /// From the column's unit to the axis's.
    pub factor: f64,
    /// The curve, and the second one if the plot has it.
    pub traces: Vec<Trace>,
    /// The curve after the player's death.
    pub ghost: Option<Trace>,
    /// Parts of the curve in a tone of their own.
    pub stretches: Vec<(Trace, Tone)>,
}

impl Layer<'_> {
    /// A row's place, in the units of the axes.
    pub fn point(&self, row: usize) -> Point {
        [
            self.outcome.numbers(&self.plot.x)[row],
            self.outcome.numbers(&self.plot.y)[row] * self.factor,
        ]
    }

    pub fn place(&self, place: Place) -> Point {
        match place {
            Place::Row(row) => self.point(row),
            Place::Point([x, y]) => [x, y * self.factor],
        }
    }
}

/// A panel before it has pixels.
pub(super) struct PanelRuns<'a> {
    /// The run that gives the axes their titles, and the panel its bands.
    pub first: (&'a RunOutcome, &'a Plot),
    pub layers: Vec<Layer<'a>>,
    pub measurements: &'a Measurements,
    pub extents: [Extent; 2],
    pub is_replayed: bool,
}

impl<'a> PanelRuns<'a> {
    pub fn new(
        report: &'a ChartReport,
        panel: usize,
        width: f64,
        viewport: &Viewport,
    ) -> Option<Self> {
        let outcome = &report.first_shown().outcome;
        let first = outcome.panels[panel].as_plot()?;
        // Panels with one x share its labels, and so its range.
        let shares_x = outcome.main_plot().is_some_and(|main| main.x == first.x);
        let zoom = viewport.across.or(report.zoom().filter(|_| shares_x));
        let measurements = &report.shown_or_first(viewport.run).measurements;
        let points = if shares_x { &measurements.points[..] } else { &[] };
        let (mut layers, mut x, mut y) = (Vec::new(), Extent::NONE, Extent::NONE);
        for (run, shown) in report.shown() {
            let (outcome, plot) = (&shown.outcome, shown.outcome.panels[panel].as_plot()?);
            let xs = outcome.numbers(&plot.x);
            x.include(*xs.first()?);
            x.include(*xs.last()?);
            layers.push(Layer {
                run,
                outcome,
                plot,
                factor: outcome.column(&plot.y)?.shown_in().0,
                traces: Vec::new(),
                ghost: None,
                stretches: Vec::new(),
            });
        }
        points.iter().for_each(|point| x.include(point[0]));
        let in_view = |at: f64| zoom.is_none_or(|[from, to]| from <= at && at <= to);
        let range = zoom.unwrap_or(x.range());
        let is_alone = layers.len() == 1;
        for layer in &mut layers {
            let (outcome, plot) = (layer.outcome, layer.plot);
            let xs = outcome.numbers(&plot.x);
            let trace = |key: &str, rows: Range<usize>| {
                let (xs, ys) = (&xs[rows.clone()], &outcome.numbers(key)[rows]);
                match plot.is_path() {
                    true => Trace::of_path(xs, ys),
                    // Equal scales show more than a zoom asks for.
                    false if plot.world.is_some() && zoom.is_some() => {
                        let [from, to] = range;
                        let wider = [from - 4.0 * (to - from), to + 4.0 * (to - from)];
                        Trace::of_rising(xs, ys, layer.factor, wider, 9.0 * width)
                    }
                    false => Trace::of_rising(xs, ys, layer.factor, range, width),
                }
            };
            layer.traces.push(trace(&plot.y, 0..plot.death.map_or(xs.len(), |row| row + 1)));
            layer.traces.extend(plot.second.map(|(key, _)| trace(key, 0..xs.len())));
            for stretch in plot.world.iter().flat_map(|it| &it.stretches).filter(|_| is_alone) {
                layer.stretches.push((trace(&plot.y, stretch.rows.clone()), stretch.tone));
            }
            layer.ghost = plot.death.map(|row| trace(&plot.y, row..xs.len()));
            // Just outside a zoom, a neighbour still sets the height of the line's end.
            for point in layer.traces.iter().chain(&layer.ghost).flat_map(|trace| &trace.points) {
                if plot.world.is_none() || in_view(point[0]) {
                    x.include(point[0]);
                    y.include(point[1]);
                }
            }
            // A sweep's best value may lie between its rows, or past the last.
            for point in plot.marks.iter().map(|mark| layer.place(mark.place)) {
                if in_view(point[0]) {
                    x.include(point[0]);
                    y.include(point[1]);
                }
            }
            if let Some(world) = &plot.world {
                (world.code.extend)(layer, [&mut x, &mut y], zoom.is_some(), viewport.replaying);
            }
            if zoom.is_none() {
                plot.levels.iter().for_each(|level| y.include(level.value * layer.factor));
                plot.areas
                    .iter()
                    .filter(|area| area.label.is_some())
                    .flat_map(|it| it.edges.as_flattened())
                    .for_each(|it| y.include(it * layer.factor));
            }
        }
        let factor = outcome.column(&first.y)?.shown_in().0;
        // A zoom may reach past the run, to the points that are left out.
        let left_out = if zoom.is_some() { &measurements.left_out[..] } else { &[] };
        points
            .iter()
            .chain(left_out)
            .filter(|point| panel == 0 && in_view(point[0]))
            .for_each(|point| y.include(point[1] * factor));
        if first.world.is_none() && !first.floats && zoom.is_none() {
            y.include(0.0);
        }
        Some(Self {
            first: (outcome, first),
            layers,
            measurements,
            is_replayed: viewport.replaying,
            extents: [zoom.map_or(x, Extent), y],
        })
    }

    pub fn window(&self, rect: Rect, held: Option<&Window>) -> Window {
        let plot = self.first.1;
        if let Some(world) = &plot.world {
            return (world.code.window)(rect, self.extents, !plot.is_path(), held);
        }
        // Labels need room under a floating curve, and over one that runs below bands' names.
        let room =
            [if plot.floats { 24.0 } else { 0.0 }, if plot.bands.is_empty() { 10.0 } else { 26.0 }];
        Window::new(
            rect,
            self.extents[0].range(),
            y_range(self.extents[1], rect.height(), room, held),
        )
    }
}
