use super::Viewport;
use super::geometry::{Point, Rect};
use super::pen::{PLAIN, Pen};
use super::theme::faded;
use crate::ChartReport;
use crate::outcome::{Panel, Plot, Tone};

const LINE_HEIGHT: f64 = 20.0;
const SWATCH_WIDTH: f64 = 22.0;

#[derive(Clone, Copy)]
enum Swatch {
    Line,
    Dashes,
    Ring,
    Dot,
    /// By its opacity.
    Fill(f64),
}

/// A label, with the look, tone and run of its swatch.
type Entry = (String, Swatch, Tone, usize);

pub(super) struct Legend {
    entries: Vec<(Point, Entry)>,
    pub height: f64,
}

/// The names of a plot's solid and dashed lines, if it has both.
fn line_entries(plot: &Plot, tone: Tone, run: usize) -> Vec<Entry> {
    let measured = plot.measured_rows.map(|_| ["The post's measurements", "Our model"]);
    let names = plot.second.map(|it| it.1).or(measured).into_iter().flatten();
    let entry = |(name, swatch): (&str, Swatch)| (name.into(), swatch, tone, run);
    names.zip([Swatch::Line, Swatch::Dashes]).map(entry).collect()
}

/// Whether the runs are few enough to be named on their curves.
pub(super) fn labels_curves(report: &ChartReport) -> bool {
    const MOST: usize = 4;
    (2..=MOST).contains(&report.shown().len()) && report.first_shown().outcome.main_plot().is_some()
}

/// The tone and run of what belongs to every run.
fn own_look(report: &ChartReport) -> (Tone, usize) {
    let shown = report.shown();
    (if shown.len() > 1 { Tone::Muted } else { Tone::Run }, shown.first().map_or(0, |it| it.0))
}

fn entries(report: &ChartReport, viewport: &Viewport) -> Vec<Entry> {
    let (shown, panels) = (report.shown(), &report.first_shown().outcome.panels);
    let mut entries = Vec::new();
    let named = match report.runs.len() {
        1 => report.link.runs[0].label.is_some(),
        _ => !viewport.runs_are_named && !labels_curves(report),
    };
    for (index, run) in shown.iter().filter(|_| named) {
        match panels[0] {
            Panel::Plot(_) => entries.push((run.label.clone(), Swatch::Line, Tone::Run, *index)),
            Panel::Bars(_) => {
                entries.push((run.label.clone(), Swatch::Fill(1.0), Tone::Run, *index))
            }
            Panel::Grid(_) => {}
        }
    }
    let (own, run) = own_look(report);
    if let Panel::Plot(plot) = &panels[0] {
        entries.extend(line_entries(plot, own, run));
        for stretch in plot.world.iter().flat_map(|it| &it.stretches).filter(|_| shown.len() == 1) {
            if entries.iter().all(|entry| entry.0 != stretch.label) {
                entries.push((stretch.label.into(), Swatch::Line, stretch.tone, run));
            }
        }
    }
    let mut add = |label: &str, swatch, tone| entries.push((label.into(), swatch, tone, run));
    for panel in panels {
        match panel {
            Panel::Plot(plot) => {
                for (label, tone) in
                    plot.areas.iter().filter_map(|area| Some((area.label?, area.tone)))
                {
                    add(label, Swatch::Fill(0.3), tone);
                }
            }
            Panel::Bars(bars) => {
                if let Some((_, [part, rest])) = bars.part {
                    add(part, Swatch::Fill(super::bars::PART_OPACITY), own);
                    add(rest, Swatch::Fill(1.0), own);
                }
            }
            Panel::Grid(grid) => {
                grid.key.iter().for_each(|(label, tone)| add(label, Swatch::Fill(0.35), *tone))
            }
        }
    }
    if shown.iter().any(|(_, run)| run.outcome.main_plot().is_some_and(|it| it.death.is_some())) {
        add("Had it lived", Swatch::Dashes, own);
    }
    if shown.len() > 2 && !report.overtakes.is_empty() {
        add("One overtakes another", Swatch::Dot, Tone::Ink);
    }
    if !report.first_shown().measurements.points.is_empty() {
        add("Measured", Swatch::Ring, Tone::Ink);
        for (index, run) in &shown {
            let Some(misfit) = run.misfit() else { continue };
            match entries.last_mut().filter(|_| report.runs.len() == 1) {
                Some(measured) => measured.0 += &format!(", {misfit}"),
                None => entries.push((
                    format!("Run {}: {misfit}", index + 1),
                    Swatch::Line,
                    Tone::Run,
                    *index,
                )),
            }
        }
    }
    entries
}

impl Legend {
    /// What heads the picture.
    pub fn new(report: &ChartReport, viewport: &Viewport) -> Self {
        Self::laid_out(entries(report, viewport), viewport.width)
    }

    /// Names a lower panel's lines in its title's row, where they cannot be taken for the top one's.
    pub fn draw_in_title(pen: &mut Pen, report: &ChartReport, plot: &Plot, [right, middle]: Point) {
        let (tone, run) = own_look(report);
        let legend = Self::laid_out(line_entries(plot, tone, run), f64::MAX);
        if let Some(([x, y], (label, ..))) = legend.entries.last() {
            legend.draw_at(pen, [right - x - SWATCH_WIDTH - PLAIN.width(label), middle - y]);
        }
    }

    fn laid_out(entries: Vec<Entry>, width: f64) -> Self {
        let (mut placed, [mut x, mut y]) = (Vec::new(), [4.0, LINE_HEIGHT / 2.0]);
        for mut entry in entries {
            entry.0 = PLAIN.cut(&entry.0, width - SWATCH_WIDTH - 8.0);
            let own_width = SWATCH_WIDTH + PLAIN.width(&entry.0);
            if x > 4.0 && x + own_width > width {
                [x, y] = [4.0, y + LINE_HEIGHT];
            }
            placed.push(([x, y], entry));
            x += own_width + 16.0;
        }
        let height = if placed.is_empty() { 0.0 } else { y + LINE_HEIGHT / 2.0 + 4.0 };
        Self { entries: placed, height }
    }

    /// Clears a picture of this size, heads it with the legend, and returns the room that is left.
    pub fn draw_above(&self, pen: &mut Pen, top: f64, [width, height]: [f64; 2]) -> Rect {
        let area = Rect { left: 0.0, top, right: width, bottom: top + height };
        pen.rect(area, pen.theme.paper);
        self.draw_at(pen, [0.0, top]);
        Rect { top: top + self.height, ..area }
    }

    fn draw_at(&self, pen: &mut Pen, [left, top]: Point) {
        for ([x, y], (label, swatch, tone, run)) in &self.entries {
            let (x, y, color) = (x + left, y + top, pen.theme.tone(*tone, *run));
            match *swatch {
                Swatch::Line => pen.rect(Rect::at([x, y - 1.5], 16.0, 3.0), color),
                Swatch::Dashes => [0.0, 6.0, 12.0]
                    .iter()
                    .for_each(|at| pen.rect(Rect::at([x + at, y - 1.0], 4.0, 2.0), color)),
                Swatch::Fill(opacity) => {
                    pen.rect(Rect::at([x + 4.0, y - 6.0], 12.0, 12.0), faded(color, opacity))
                }
                Swatch::Dot => pen.dot([x + 11.0, y], 3.0, color),
                Swatch::Ring => {
                    pen.dot([x + 11.0, y], 4.0, color);
                    pen.dot([x + 11.0, y], 2.5, pen.theme.paper);
                }
            }
            pen.text(label, [x + SWATCH_WIDTH, y], PLAIN, pen.theme.ink);
        }
    }
}
