//! A part of a course, over a strip of the whole.

use super::axis::tick_label;
use super::backdrop::draw_squares;
use super::brush::Brush;
use super::cursor::draw_cursor;
use super::geometry::{Point, Rect};
use super::panel_runs::PanelRuns;
use super::pen::{Pen, SMALL};
use super::theme::faded;
use super::window::Window;
use super::{Layout, Viewport, camera, plot};
use crate::ChartReport;
use crate::outcome::{Course, Tone};

pub(crate) use camera::allowed;

const LEFT_MARGIN: f64 = 26.0;
const RIGHT_MARGIN: f64 = 4.0;
const LABELS_HEIGHT: f64 = 20.0;

/// Calls `paint` for each shown run, with a brush of its colour.
fn each_run(
    pen: &mut Pen,
    report: &ChartReport,
    window: &Window,
    viewport: &Viewport,
    paint: &dyn Fn(&dyn Course, &mut Brush, bool),
) {
    let shown = report.shown();
    for (order, (index, run)) in shown.iter().enumerate() {
        let is_picked = std::ptr::eq(*run, report.shown_or_first(viewport.run));
        let mut brush = Brush { pen, window, run: *index, is_alone: shown.len() == 1, is_picked };
        if let Some(course) = run.outcome.course() {
            paint(course, &mut brush, order == 0);
        }
    }
}

/// Lines at whole units for as long as they can be told apart, and labels at rounder ones.
fn draw_grid(pen: &mut Pen, window: &Window, unit: &str) {
    let (rect, theme) = (window.rect(), pen.theme);
    let (lines, labels) = (window.x.step(9.0).max(1.0), window.x.step(44.0));
    draw_squares(pen, window, lines);
    let (baseline, last) = (rect.bottom + 10.0, rect.right - SMALL.width(unit) - 24.0);
    for x in window.x.ticks(labels).into_iter().filter(|x| window.x.pixel(*x) < last) {
        let at = [window.x.pixel(x), baseline];
        pen.text(&tick_label(x, labels), at, SMALL.centred(), theme.muted);
    }
    pen.text(unit, [rect.right, baseline], SMALL.right(), theme.muted);
    for y in window.y.ticks(labels).into_iter().filter(|y| window.y.pixel(*y) > rect.top + 4.0) {
        let at = [rect.left - 5.0, window.y.pixel(y)];
        pen.text(&tick_label(y, labels), at, SMALL.right(), theme.muted);
    }
}

/// Shows in the strip what is in view.
fn draw_frame(pen: &mut Pen, strip: &Window, [from, to]: [f64; 2]) {
    let (rect, ink) = (strip.rect(), pen.theme.ink);
    let left = strip.x.pixel(from).min(rect.right - 4.0).max(rect.left);
    let right = strip.x.pixel(to).max(left + 4.0).min(rect.right);
    pen.rect(Rect { left, right, ..rect }, faded(ink, 0.07));
    let corners = [[left, rect.top], [right, rect.top], [right, rect.bottom], [left, rect.bottom]];
    pen.line(&[&corners[..], &corners[..1]].concat(), faded(ink, 0.6), 1.0);
}

/// Where the crosshair's row is, by the first panel.
fn pointed(report: &ChartReport, viewport: &Viewport) -> Option<Point> {
    let (outcome, row) = (&report.longest().outcome, viewport.cursor?);
    let plot = outcome.main_plot()?;
    Some([*outcome.numbers(&plot.x).get(row)?, outcome.numbers(&plot.y)[row]])
}

pub(crate) fn draw(pen: &mut Pen, report: &ChartReport, area: Rect, viewport: &Viewport) -> Layout {
    let outcome = &report.shown_or_first(viewport.run).outcome;
    let panel = outcome.panels.len() - 1;
    // Measurements belong to the first panel, which then needs its axes.
    let needs_axes = panel > 0 && !report.link.options.points().is_empty();
    let Some(course) = outcome.course().filter(|_| !needs_axes) else {
        return plot::draw(pen, report, area, viewport, &[]);
    };
    let strip_height = super::extra_height(report).min(area.height() * 0.36);
    let (left, right) = (area.left + LEFT_MARGIN, area.right - RIGHT_MARGIN);
    let strip = Rect { left, right, top: area.bottom - strip_height, bottom: area.bottom - 1.0 };
    let rect = Rect { top: area.top + 2.0, bottom: strip.top - LABELS_HEIGHT, ..strip };
    let pointed = pointed(report, viewport);
    // A row of another panel is only pointed at in the strip.
    let in_course = pointed.filter(|_| panel == 0);
    let window = camera::window(course, rect, report.link.options.zoom, viewport, in_course);
    let strip = Window::new(strip, course.ends(), course.strip_heights());

    let in_view = Viewport { across: Some(window.x.values), ..*viewport };
    let Some(mut runs) = PanelRuns::new(report, panel, rect.width(), &in_view) else {
        return Layout::default();
    };
    for layer in runs.layers.iter_mut().filter(|layer| !layer.stretches.is_empty()) {
        // Its stretches cover all of it.
        layer.traces.clear();
    }
    draw_grid(pen, &window, outcome.column(&runs.first.1.x).map_or("", |column| &column.unit));
    course.paint_scenery(&mut Brush {
        pen,
        window: &window,
        run: 0,
        is_alone: true,
        is_picked: true,
    });
    each_run(pen, report, &window, viewport, &|course, brush, _| course.paint_run(brush, false));
    runs.draw(pen, report, &window, true);
    each_run(pen, report, &window, viewport, &|course, brush, _| course.paint_run(brush, true));
    if let Some(cursor) = viewport.cursor.filter(|_| in_course.is_some()) {
        draw_cursor(pen, report, &window, &runs.layers, cursor, viewport.replaying);
    }

    pen.rect(strip.rect(), faded(pen.theme.tone(Tone::Ground, 0), 0.4));
    draw_frame(pen, &strip, window.x.values);
    each_run(pen, report, &strip, viewport, &|course, brush, first| {
        course.paint_strip(brush, first)
    });
    if let Some([x, _]) = pointed {
        let Rect { top, bottom, .. } = strip.rect();
        pen.vertical(strip.x.pixel(x).min(right), [top, bottom], pen.theme.ink);
    }
    Layout { windows: vec![window, strip], ..Layout::default() }
}
