//! What a panel shows: its world, stacked areas, curves, measurements and marks.

use super::curve::Curve;
use super::geometry::{Point, Rect, distance};
use super::labels::Labels;
use super::legend::labels_curves;
use super::panel_runs::{Layer, PanelRuns};
use super::pen::Pen;
use super::theme::faded;
use super::trace::Trace;
use super::window::Window;
use crate::ChartReport;
use crate::outcome::{Area, Plot, RunOutcome, Shape, Tone};
use crate::report::Measurements;

/// A curve this far from the others has room for its name.
const CLEAR_PIXELS: f64 = 60.0;

/// More measured points than this are specks, not rings.
const CROWD: usize = 300;
pub(super) const GHOST_OPACITY: f64 = 0.6;

impl PanelRuns<'_> {
    /// Names each run where it is least likely to be taken for another.
    fn name_curves(
        &self,
        pen: &mut Pen,
        report: &ChartReport,
        window: &Window,
        labels: &mut Labels,
    ) {
        const PLACES: usize = 48;
        let (rect, mut places) = (window.rect().grown(0.5), Vec::new());
        for layer in &self.layers {
            let points = &layer.traces[0].points;
            for point in points.iter().step_by(points.len() / PLACES + 1) {
                let at = window.pixel(*point);
                if rect.holds(at) {
                    places.push((layer.run, at));
                }
            }
        }
        for &Layer { run, .. } in &self.layers {
            if let Some(at) = farthest_from_others(&places, run) {
                labels.beside_point(pen, &report.runs[run].label, at, pen.theme.run(run));
            }
        }
    }

    pub fn draw(&self, pen: &mut Pen, report: &ChartReport, window: &Window, is_main: bool) {
        let (rect, theme) = (window.rect(), pen.theme);
        let mut labels = Labels::new(rect);
        self.draw_bands(pen, window, &mut labels);
        if let Some(world) = &self.first.1.world {
            (world.code.draw)(self, pen, window, &mut labels);
        }
        for layer in &self.layers {
            layer.plot.areas.iter().for_each(|area| draw_area(pen, window, layer, area));
        }
        let levels = self.draw_levels(pen, window);
        for layer in &self.layers {
            let measured =
                layer.plot.measured_rows.map_or(&[][..], |key| layer.outcome.numbers(key));
            let mut draw = |trace, color, dashed| {
                let (plot, runs) = (layer.plot, self.layers.len());
                Curve { trace, plot, color, dashed, runs, measured }.draw(pen, window, &mut labels);
            };
            if let Some(ghost) = &layer.ghost {
                draw(ghost, faded(theme.run(layer.run), GHOST_OPACITY), true);
            }
            for (index, trace) in layer.traces.iter().enumerate().rev() {
                draw(trace, theme.run(layer.run), index > 0);
            }
            for (trace, tone) in &layer.stretches {
                draw(trace, theme.tone(*tone, layer.run), false);
            }
        }
        // The labels of many runs would bury the curves; their answers say the same.
        let most = if rect.width() < 450.0 { 2 } else { 3 };
        let label = |text: &str| if self.layers.len() > most { String::new() } else { text.into() };
        let mut marks: Vec<(Point, String, _)> = Vec::new();
        if is_main {
            draw_measurements(pen, self.measurements, window, self.first);
            for overtake in &report.overtakes {
                if let Some(layer) = self.layers.iter().find(|layer| layer.run == overtake.leader) {
                    let label = if self.layers.len() > 2 {
                        String::new()
                    } else {
                        report.overtake_in_words(overtake, false)
                    };
                    marks.push((layer.point(overtake.row), label, theme.ink));
                }
            }
        }
        for layer in &self.layers {
            for mark in &layer.plot.marks {
                marks.push((
                    layer.place(mark.place),
                    label(&mark.label),
                    theme.tone(mark.tone, layer.run),
                ));
            }
        }
        marks.retain(|mark| rect.grown(0.5).holds(window.pixel(mark.0)));
        marks.dedup_by(|next, kept| {
            next.1.is_empty() && distance(window.pixel(next.0), window.pixel(kept.0)) < 2.0
        });
        for (at, label, color) in marks.iter().rev() {
            pen.ringed_dot(window.pixel(*at), if label.is_empty() { 3.0 } else { 4.25 }, *color);
            labels.reserve(Rect::at(window.pixel(*at), 0.0, 0.0).grown(2.5));
        }
        if is_main && labels_curves(report) {
            self.name_curves(pen, report, window, &mut labels);
        }
        for (y, label) in levels {
            labels.along_level(pen, label, y, theme.muted, self.layers.len() == 1);
        }
        for (index, (at, label, color)) in
            marks.iter().enumerate().filter(|it| !it.1.1.is_empty()).take(60)
        {
            if !marks[..index].iter().any(|earlier| earlier.0 == *at && earlier.1 == *label) {
                let color = if self.layers.len() > 1 { *color } else { theme.ink };
                labels.beside_point(pen, label, window.pixel(*at), color);
            }
        }
    }
}

/// Of places that are all clear of the other runs', the last keeps still while a slider moves.
fn farthest_from_others(places: &[(usize, Point)], run: usize) -> Option<Point> {
    let (mut best, mut most_room) = (None, -1.0);
    for &(_, [x, y]) in places.iter().rev().filter(|(owner, _)| *owner == run) {
        // Squares of distances.
        let mut room = CLEAR_PIXELS * CLEAR_PIXELS;
        for &(owner, [other_x, other_y]) in places {
            let apart = (other_x - x) * (other_x - x) + (other_y - y) * (other_y - y);
            if owner != run && apart < room {
                room = apart;
            }
            if room <= most_room {
                break;
            }
        }
        if room > most_room {
            (best, most_room) = (Some([x, y]), room);
        }
    }
    best
}

fn draw_area(pen: &mut Pen, window: &Window, layer: &Layer, area: &Area) {
    let xs = &layer.outcome.numbers(&layer.plot.x)[area.first_row..][..area.edges.len()];
    let mut outline = Vec::new();
    for side in 0..2 {
        let ys: Vec<f64> = area.edges.iter().map(|edges| edges[side]).collect();
        outline.extend(
            Trace::of_rising(xs, &ys, layer.factor, window.x.values, window.rect().width() / 4.0)
                .points,
        );
        outline.reverse();
    }
    let color =
        faded(pen.theme.tone(area.tone, layer.run), if area.label.is_none() { 0.3 } else { 0.16 });
    pen.fill(&window.rect().clip_polygon(window.pixels(&outline)), color);
}

/// Returns the outline, in pixels.
pub(super) fn draw_shape(
    pen: &mut Pen,
    window: &Window,
    shape: &Shape,
    run: usize,
) -> Vec<Vec<Point>> {
    let (mut corners, color) = (window.pixels(&shape.corners), pen.theme.tone(shape.tone, run));
    if corners.iter().all(|corner| distance(*corner, corners[0]) < 1.5) {
        return Vec::new();
    }
    pen.fill(&window.rect().clip_polygon(corners.clone()), faded(color, shape.opacity));
    corners.push(corners[0]);
    let outline = window.rect().clip_line(&corners);
    for line in &outline {
        pen.line(line, if shape.tone == Tone::Ground { pen.theme.muted } else { color }, 1.25);
    }
    outline
}

/// Each measurement as a ring, tied to the model by its residual. Those left out are faint.
fn draw_measurements(
    pen: &mut Pen,
    Measurements { points, left_out, comparisons, .. }: &Measurements,
    window: &Window,
    (outcome, plot): (&RunOutcome, &Plot),
) {
    let factor = outcome.column(&plot.y).map_or(1.0, |column| column.shown_in().0);
    let rect = window.rect().grown(0.5);
    for &[x, y] in left_out.iter().step_by(left_out.len() / CROWD + 1) {
        let at = window.pixel([x, y * factor]);
        if rect.holds(at) {
            pen.dot(at, 2.5, faded(pen.theme.muted, GHOST_OPACITY));
        }
    }
    let (crowded, mut last) = (points.len() > CROWD, [f64::MIN; 2]);
    for (index, &[x, y]) in points.iter().enumerate() {
        let at = window.pixel([x, y * factor]);
        if !rect.holds(at) || (crowded && distance(at, last) < 1.0) {
            continue;
        }
        last = at;
        if crowded {
            pen.rect(Rect::at(at, 0.0, 0.0).grown(1.0), faded(pen.theme.ink, 0.6));
            continue;
        }
        if let Some(it) = comparisons.get(index).filter(|it| !it.residual.is_nan()) {
            for stem in rect.clip_line(&[at, window.pixel([it.model[0], it.model[1] * factor])]) {
                pen.line(&stem, pen.theme.tone(Tone::Red, 0), 1.25);
            }
        }
        pen.dot(at, 4.0, pen.theme.ink);
        pen.dot(at, 2.5, pen.theme.paper);
    }
}
