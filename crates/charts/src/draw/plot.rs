//! Panels with axes: their layout, their grid, and the curves and marks of every run.

use super::axis::{Extent, tick_label};
use super::curve::Curve;
use super::geometry::{Point, Rect, distance};
use super::labels::Labels;
use super::overlay;
use super::pen::{PLAIN, Pen, SMALL};
use super::theme::faded;
use super::trace::Trace;
use super::window::{GRID_PIXELS, Window, y_range};
use super::{Layout, Viewport};
use crate::Report;
use crate::outcome::{Area, Outcome, Plot, Shape, Tone};

const TITLE_HEIGHT: f64 = 24.0;
const TICKS_HEIGHT: f64 = 22.0;
const X_TITLE_HEIGHT: f64 = 16.0;
const LEFT_MARGIN: f64 = 42.0;
const RIGHT_MARGIN: f64 = 14.0;

/// One run's part in a panel.
pub(super) struct Layer<'a> {
    pub run: usize,
    pub outcome: &'a Outcome,
    pub plot: &'a Plot,
    /// From the column's unit to the axis's.
    pub factor: f64,
    /// The curve, and the second one if the plot has it.
    traces: Vec<Trace>,
}

impl Layer<'_> {
    /// A row's place, in the units of the axes.
    pub fn point(&self, row: usize) -> Point {
        [
            self.outcome.numbers(self.plot.x)[row],
            self.outcome.numbers(self.plot.y)[row] * self.factor,
        ]
    }
}

/// A panel before it has pixels.
struct Stack<'a> {
    /// The run that gives the axes their titles, and the panel its bands.
    first: (&'a Outcome, &'a Plot),
    layers: Vec<Layer<'a>>,
    extents: [Extent; 2],
}

impl<'a> Stack<'a> {
    fn new(report: &'a Report, panel: usize, width: f64) -> Option<Self> {
        let outcome = &report.first_shown().outcome;
        let first = outcome.panels[panel].as_plot()?;
        let zoom =
            report.zoom().filter(|_| outcome.main_plot().is_some_and(|main| main.x == first.x));
        let points = if panel == 0 { report.link.options.points() } else { &[] };
        let (mut layers, mut x, mut y) = (Vec::new(), Extent::NONE, Extent::NONE);
        for (run, shown) in report.shown() {
            let (outcome, plot) = (&shown.outcome, shown.outcome.panels[panel].as_plot()?);
            let xs = outcome.numbers(plot.x);
            x.include(*xs.first()?);
            x.include(*xs.last()?);
            layers.push(Layer {
                run,
                outcome,
                plot,
                factor: outcome.column(plot.y)?.shown_in().0,
                traces: Vec::new(),
            });
        }
        points.iter().for_each(|point| x.include(point[0]));
        let in_view = |at: f64| zoom.is_none_or(|[from, to]| from <= at && at <= to);
        let range = zoom.unwrap_or(x.range());
        for layer in &mut layers {
            let (outcome, plot) = (layer.outcome, layer.plot);
            let xs = outcome.numbers(plot.x);
            for key in [plot.y].into_iter().chain(plot.second.map(|second| second.0)) {
                let ys = outcome.numbers(key);
                let trace = match plot.is_path() {
                    true => Trace::of_path(xs, ys),
                    false => Trace::of_rising(xs, ys, layer.factor, range, width),
                };
                // Just outside a zoom, a neighbour still sets the height of the line's end.
                for point in
                    trace.points.iter().filter(|point| plot.world.is_none() || in_view(point[0]))
                {
                    x.include(point[0]);
                    y.include(point[1]);
                }
                layer.traces.push(trace);
            }
            if zoom.is_none() {
                plot.levels.iter().for_each(|level| y.include(level.value * layer.factor));
                plot.areas
                    .iter()
                    .take(2)
                    .flat_map(|it| it.edges.as_flattened())
                    .for_each(|it| y.include(it * layer.factor));
                for corner in plot.world.iter().flatten().flat_map(|shape| &shape.corners) {
                    for (extent, at) in [(&mut x, corner[0]), (&mut y, corner[1])] {
                        if at.abs() < Shape::FAR {
                            extent.include(at);
                        }
                    }
                }
            }
        }
        let factor = outcome.column(first.y)?.shown_in().0;
        points
            .iter()
            .filter(|point| in_view(point[0]))
            .for_each(|point| y.include(point[1] * factor));
        if first.world.is_none() && !first.floats && zoom.is_none() {
            y.include(0.0);
        }
        Some(Self { first: (outcome, first), layers, extents: [zoom.map_or(x, Extent), y] })
    }

    fn window(&self, rect: Rect, held: Option<&Window>) -> Window {
        let plot = self.first.1;
        if plot.world.is_some() {
            return Window::around(rect, self.extents, !plot.is_path(), held);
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

    /// The distances between the grid's lines, across and up.
    fn steps(&self, window: &Window) -> [f64; 2] {
        let (outcome, plot) = self.first;
        let counts = outcome.numbers(plot.x).iter().take(4).all(|x| *x == x.trunc())
            && window.x.span() >= 2.0;
        match plot.world {
            Some(_) => [window.x.step(GRID_PIXELS + 6.0); 2],
            None => [
                window.x.step(62.0).max(if counts { 1.0 } else { 0.0 }),
                window.y.step(GRID_PIXELS - 12.0),
            ],
        }
    }

    fn draw_axes(&self, pen: &mut Pen, window: &Window, with_x_labels: bool) {
        let ((outcome, plot), rect, theme) = (self.first, window.rect(), pen.theme);
        let (across, down) = ([rect.left, rect.right], [rect.top, rect.bottom]);
        let [x_step, y_step] = self.steps(window);
        // A world counts in whole blocks for as long as they can be told apart.
        let blocks = plot.world.is_some() && x_step > 1.0 && window.x.step(12.0) <= 1.0;
        for x in window.x.ticks(if blocks { 1.0 } else { x_step }) {
            pen.vertical(window.x.pixel(x), down, theme.grid);
        }
        for y in window.y.ticks(if blocks { 1.0 } else { y_step }) {
            let color =
                if y == 0.0 && plot.world.is_none() { faded(theme.muted, 0.7) } else { theme.grid };
            pen.horizontal(window.y.pixel(y), across, color);
        }
        for y in window.y.ticks(y_step) {
            pen.text(
                &tick_label(y, y_step),
                [rect.left - 8.0, window.y.pixel(y)],
                PLAIN.right(),
                theme.muted,
            );
        }
        if let Some(column) = outcome.column(plot.y) {
            let title = PLAIN.cut(&column.heading(column.shown_in().1), rect.right - 16.0);
            pen.text(
                &format!("↑ {title}"),
                [rect.left - LEFT_MARGIN + 4.0, rect.top - 15.0],
                PLAIN,
                theme.muted,
            );
        }
        if let Some(column) = outcome.column(plot.x).filter(|_| with_x_labels) {
            for x in window.x.ticks(x_step) {
                let label = tick_label(x, x_step);
                let at = window
                    .x
                    .pixel(x)
                    .min(rect.right + RIGHT_MARGIN - 1.0 - PLAIN.width(&label) / 2.0);
                pen.text(&label, [at, rect.bottom + 13.0], PLAIN.centred(), theme.muted);
            }
            let at = [rect.right + RIGHT_MARGIN - 4.0, rect.bottom + TICKS_HEIGHT + 7.0];
            pen.text(&format!("{} →", column.heading(column.unit)), at, PLAIN.right(), theme.muted);
        }
    }

    fn draw_bands(&self, pen: &mut Pen, window: &Window, labels: &mut Labels) {
        let (Some(layer), rect) = (self.layers.first(), window.rect()) else { return };
        // One run's bands would mislead about another's.
        let spans =
            |layer: &Layer| layer.plot.bands.iter().map(|it| [it.from, it.to]).collect::<Vec<_>>();
        let alike = self.layers[1..].iter().all(|other| {
            spans(other) == spans(layer)
                && other.plot.bands.iter().zip(&layer.plot.bands).all(|(a, b)| a.label == b.label)
        });
        for band in layer.plot.bands.iter().filter(|_| alike) {
            let (left, right) =
                (window.x.pixel(band.from).max(rect.left), window.x.pixel(band.to).min(rect.right));
            if right - left < 3.0 {
                continue;
            }
            let color = pen.theme.tone(band.tone, layer.run);
            pen.rect(
                Rect { left: left + 1.0, right: right - 1.0, ..rect },
                faded(color, if band.tone == Tone::Muted { 0.05 } else { 0.08 }),
            );
            let width = SMALL.width(&band.label);
            if width + 4.0 < right - left {
                let middle = (left + right) / 2.0;
                pen.text(&band.label, [middle, rect.top + 10.0], SMALL.centred(), pen.theme.muted);
                labels.reserve(Rect::at([middle - width / 2.0, rect.top + 3.0], width, 13.0));
            }
        }
    }

    fn draw_levels(&self, pen: &mut Pen, window: &Window) -> Vec<(f64, &str)> {
        let (rect, mut drawn) = (window.rect(), Vec::<(f64, &str)>::new());
        // With many runs, their levels would hide the curves.
        let each = if self.layers.len() > 2 { 0 } else { usize::MAX };
        for layer in &self.layers {
            for level in layer.plot.levels.iter().take(each) {
                let y = window.y.pixel(level.value * layer.factor);
                if rect.holds([rect.left, y]) && drawn.iter().all(|other| (other.0 - y).abs() > 0.5)
                {
                    let color = if self.layers.len() > 1 {
                        pen.theme.run(layer.run)
                    } else {
                        pen.theme.muted
                    };
                    pen.horizontal(y, [rect.left, rect.right], faded(color, 0.55));
                    drawn.push((y, &level.label));
                }
            }
        }
        drawn
    }

    fn draw(&self, pen: &mut Pen, report: &Report, window: &Window, is_main: bool) {
        let (rect, theme) = (window.rect(), pen.theme);
        let mut labels = Labels::new(rect);
        self.draw_bands(pen, window, &mut labels);
        for (index, layer) in self.layers.iter().enumerate() {
            for shape in layer.plot.world.iter().flatten() {
                // Runs often share their world, or nearly, and a second coat would blur it.
                let same = |other: &Shape| {
                    let apart =
                        distance(window.pixel(other.corners[0]), window.pixel(shape.corners[0]));
                    other.corners == shape.corners
                        || (other.tone == shape.tone
                            && !matches!(shape.tone, Tone::Run | Tone::Ground)
                            && apart < 10.0)
                };
                let mut earlier = self.layers[..index]
                    .iter()
                    .flat_map(|it| it.plot.world.iter().flatten().take(64));
                if !earlier.any(same) {
                    let outline = overlay::draw_shape(pen, window, shape, layer.run);
                    outline
                        .iter()
                        .filter(|_| shape.tone != Tone::Ground)
                        .for_each(|line| labels.avoid(line));
                }
            }
            layer.plot.areas.iter().for_each(|area| draw_area(pen, window, layer, area));
        }
        let levels = self.draw_levels(pen, window);
        for layer in &self.layers {
            let measured =
                layer.plot.measured_rows.map_or(&[][..], |key| layer.outcome.numbers(key));
            for (index, trace) in layer.traces.iter().enumerate().rev() {
                let curve = Curve {
                    trace,
                    plot: layer.plot,
                    color: theme.run(layer.run),
                    dashed: index > 0,
                    runs: self.layers.len(),
                    measured,
                };
                curve.draw(pen, window, &mut labels);
            }
        }
        // The labels of many runs would bury the curves; their answers say the same.
        let label = |text: &str| if self.layers.len() > 3 { String::new() } else { text.into() };
        let mut marks: Vec<(Point, String, _)> = Vec::new();
        if is_main {
            overlay::draw_measurements(pen, report, window, self.first);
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
                    layer.point(mark.row),
                    label(&mark.label),
                    theme.tone(mark.tone, layer.run),
                ));
            }
        }
        marks.retain(|mark| rect.grown(0.5).holds(window.pixel(mark.0)));
        for (at, label, color) in marks.iter().rev() {
            pen.ringed_dot(window.pixel(*at), if label.is_empty() { 3.0 } else { 4.25 }, *color);
            if !label.is_empty() {
                labels.reserve(Rect::at(window.pixel(*at), 0.0, 0.0).grown(2.5));
            }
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

fn draw_area(pen: &mut Pen, window: &Window, layer: &Layer, area: &Area) {
    let xs = &layer.outcome.numbers(layer.plot.x)[area.first_row..][..area.edges.len()];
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
        faded(pen.theme.tone(area.tone, layer.run), if area.label.is_empty() { 0.3 } else { 0.16 });
    pen.fill(&window.rect().clip_polygon(window.pixels(&outline)), color);
}

pub(super) fn draw(
    pen: &mut Pen,
    report: &Report,
    mut area: Rect,
    viewport: &Viewport,
    held: &[Window],
) -> Layout {
    let outcome = &report.first_shown().outcome;
    // On a phone a world needs all the room; `plot` still reaches the other panel.
    let is_cramped =
        area.width() < 420.0 && outcome.main_plot().is_some_and(|plot| plot.world.is_some());
    let panels = 0..if is_cramped { 1 } else { outcome.panels.len() };
    let stacks: Vec<Stack> =
        panels.filter_map(|panel| Stack::new(report, panel, area.width())).collect();
    let Some(main) = stacks.first() else { return Layout::default() };
    if let Some(cursor) =
        viewport.cursor.filter(|_| viewport.replaying && main.first.1.world.is_none())
    {
        area.top += overlay::draw_track(pen, report, area, cursor);
    }

    // A path is about as tall as it is wide, so a wide picture has room beside it.
    let side_by_side = stacks.len() == 2 && area.width() >= 560.0 && main.first.1.is_path();
    let has_x_labels = |panel: usize| {
        stacks.get(panel + 1).is_none_or(|next| next.first.1.x != stacks[panel].first.1.x)
    };
    let below = |panel| if has_x_labels(panel) { TICKS_HEIGHT + X_TITLE_HEIGHT } else { 8.0 };
    let share = |panel| if panel == 0 { 2.3 } else { 1.0 };
    let spare =
        area.height() - (0..stacks.len()).map(|panel| TITLE_HEIGHT + below(panel)).sum::<f64>();
    let unit = spare.max(40.0) / (0..stacks.len()).map(share).sum::<f64>();
    let fit = |margin: f64| {
        let mut top = area.top;
        let fit_panel = |(panel, stack): (usize, &Stack)| {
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
            match held.get(panel) {
                Some(window) if viewport.frozen => *window,
                held => stack.window(
                    Rect {
                        left,
                        right,
                        top: cell.top + TITLE_HEIGHT,
                        bottom: cell.bottom - below(panel),
                    },
                    held,
                ),
            }
        };
        stacks.iter().enumerate().map(fit_panel).collect::<Vec<_>>()
    };
    // The left margin depends on the labels, which depend on the axes.
    let mut windows = fit(LEFT_MARGIN);
    let mut widest = 0.0_f64;
    for (stack, window) in stacks.iter().zip(&windows) {
        let step = stack.steps(window)[1];
        widest = window
            .y
            .ticks(step)
            .iter()
            .fold(widest, |widest, y| widest.max(PLAIN.width(&tick_label(*y, step))));
    }
    if widest + 10.0 > LEFT_MARGIN {
        windows = fit((widest + 10.0).min(area.width() / 2.0).ceil());
    }

    for (panel, (stack, window)) in stacks.iter().zip(&windows).enumerate() {
        stack.draw_axes(pen, window, has_x_labels(panel));
        stack.draw(pen, report, window, panel == 0);
        if let Some(cursor) = viewport.cursor {
            overlay::draw_cursor(pen, report, window, &stack.layers, cursor, viewport.replaying);
        }
    }
    let spots = stacks
        .iter()
        .zip(&windows)
        .flat_map(|(stack, window)| overlay::handles(report, window, &stack.layers))
        .collect();
    Layout { windows, spots }
}
