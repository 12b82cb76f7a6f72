//! One trace as a line, with a dot for each tick where they can be told apart.

use super::geometry::{Point, dashes, distance};
use super::labels::Labels;
use super::pen::Pen;
use super::theme::faded;
use super::trace::{Trace, simplified, stepped};
use super::window::Window;
use crate::outcome::Plot;
use plotters::style::RGBAColor;

/// Pixels by which a drawn line may stray from its points.
const TOLERANCE: f64 = 0.12;
const LEAST_DOT_SPACING: f64 = 5.5;

pub(super) struct Curve<'a> {
    pub trace: &'a Trace,
    pub plot: &'a Plot,
    pub color: RGBAColor,
    pub dashed: bool,
    /// 0 in the rows that are modelled, which are dashed; empty if there is no such difference.
    pub measured: &'a [f64],
}

/// The band between each pixel column's extremes. Filling it looks like the zigzag within, and
/// costs a fraction of stroking that.
fn envelope(pairs: &[Point]) -> Vec<Point> {
    /// A zigzag's period beats against the columns, so each vertex covers several of them.
    const COLUMNS: usize = 4;
    let (mut upper, mut lower) = (Vec::new(), Vec::new());
    for start in (0..pairs.len()).step_by(2 * COLUMNS) {
        let own = &pairs[start..(start + 2 * COLUMNS).min(pairs.len())];
        let around = &pairs[start.saturating_sub(1)..(start + own.len() + 1).min(pairs.len())];
        let (top, bottom) = around
            .iter()
            .fold((f64::MAX, f64::MIN), |(top, bottom), [_, y]| (top.min(*y), bottom.max(*y)));
        let (left, right) = (own[0][0], own[own.len() - 1][0]);
        // The first and last vertex reach the ends, and are wide enough to show a sudden rise.
        let xs: &[f64] = match (start == 0, start + own.len() == pairs.len()) {
            (false, false) => &[(left + right) / 2.0],
            _ => &[left, right],
        };
        for &x in xs {
            upper.push([x, top - 0.75]);
            lower.push([x, bottom + 0.75]);
        }
    }
    lower.reverse();
    [simplified(&upper, 0.3), simplified(&lower, 0.3)].concat()
}

/// Whether most of a line's travel is up and down within its columns.
fn zigzags(pairs: &[Point], window: &Window) -> bool {
    let travel: f64 = pairs.chunks_exact(2).map(|pair| (pair[1][1] - pair[0][1]).abs()).sum();
    travel > 4.0 * window.rect().height()
}

impl Curve<'_> {
    pub fn draw(&self, pen: &mut Pen, window: &Window, labels: &mut Labels) {
        let (points, area) = (window.pixels(&self.trace.points), window.rect().grown(0.01));
        if self.trace.reduced && zigzags(&points, window) {
            let band = area.clip_polygon(envelope(&points));
            labels.avoid(&band);
            return pen.fill(&band, faded(self.color, if self.dashed { 0.3 } else { 0.8 }));
        }
        let spacing = match (self.plot.world.is_some(), &points[..]) {
            (_, [] | [_]) => f64::MAX,
            (true, _) => {
                points.windows(2).map(|it| distance(it[0], it[1])).sum::<f64>()
                    / (points.len() - 1) as f64
            }
            (false, [first, .., last]) => (last[0] - first[0]) / (points.len() - 1) as f64,
        };
        let dotted = !self.trace.reduced
            && !self.dashed
            && spacing >= LEAST_DOT_SPACING
            && points.len() <= 1000;
        let modelled = |index: usize| {
            !self.trace.reduced && self.measured.get(self.trace.first_row + index) == Some(&0.0)
        };
        let mut start = 0;
        while start + 1 < points.len() {
            let dashed = |from: usize| modelled(from) || modelled(from + 1);
            let end = (start + 1..points.len() - 1)
                .find(|it| dashed(*it) != dashed(start))
                .unwrap_or(points.len() - 1);
            for stretch in area.clip_line(&stepped(points[start..=end].to_vec(), self.plot.join)) {
                let line = simplified(&stretch, TOLERANCE);
                labels.avoid(&line);
                self.stroke(pen, &line, self.dashed || dashed(start), dotted);
            }
            start = end;
        }
        for (index, &point) in points.iter().enumerate().filter(|(_, point)| area.holds(**point)) {
            // A value between two gaps has no line to show it.
            let is_gap = |at: Option<usize>| {
                at.and_then(|at| points.get(at)).is_none_or(|it| it[1].is_nan())
            };
            if dotted || (is_gap(Some(index + 1)) && is_gap(index.checked_sub(1))) {
                pen.dot(point, if spacing < 10.0 { 2.0 } else { 2.75 }, self.color);
                if modelled(index) {
                    pen.dot(point, 1.25, pen.theme.paper);
                }
            }
        }
    }

    fn stroke(&self, pen: &mut Pen, line: &[Point], dashed: bool, dotted: bool) {
        if !dashed {
            return pen.line(line, self.color, if dotted { 1.5 } else { 2.0 });
        }
        for dash in dashes(line, 5.0, 3.5) {
            pen.line(&dash, faded(self.color, 0.8), 1.5);
        }
    }
}
