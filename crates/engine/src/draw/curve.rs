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
    /// How many runs share the panel.
    pub runs: usize,
    /// 0 in the rows that are modelled, which are dashed; empty if there is no such difference.
    pub measured: &'a [f64],
}

/// How far a line goes up and down, in every nth of its segments.
fn travel(line: &[Point], stride: usize) -> f64 {
    line.windows(2).step_by(stride).map(|pair| (pair[1][1] - pair[0][1]).abs()).sum()
}

/// The upper and lower edge of a zigzag that is too dense to follow. Filling the band between them
/// costs a fraction of stroking it. A line whose swings can be told apart has none.
fn envelope(pairs: &[Point], height: f64) -> Option<[Vec<Point>; 2]> {
    /// A zigzag's period beats against the columns, so each vertex covers several of them.
    const COLUMNS: usize = 4;
    let within_columns = travel(pairs, 2);
    if within_columns < 4.0 * height || within_columns.is_nan() {
        return None;
    }
    let (mut upper, mut lower) = (Vec::new(), Vec::new());
    let groups = pairs.len() / (2 * COLUMNS);
    for index in 0..groups {
        // The last group takes what is left over, which alone might miss a swing.
        let end = if index + 1 == groups { pairs.len() } else { (index + 1) * 2 * COLUMNS };
        let group = &pairs[index * 2 * COLUMNS..end];
        let (mut top, mut bottom) = (group[0], group[0]);
        for &point in group {
            top = if point[1] < top[1] { point } else { top };
            bottom = if point[1] > bottom[1] { point } else { bottom };
        }
        // The edges start and end with the line.
        if index == 0 {
            upper.push(group[0]);
            lower.push(group[0]);
        }
        upper.push(top);
        lower.push(bottom);
    }
    for edge in [&mut upper, &mut lower] {
        edge.push([pairs[pairs.len() - 1][0], edge.last()?[1]]);
    }
    let is_steady = travel(&upper, 1) + travel(&lower, 1) < within_columns / 8.0;
    is_steady.then(|| [simplified(&upper, 0.3), simplified(&lower, 0.3)])
}

impl Curve<'_> {
    pub fn draw(&self, pen: &mut Pen, window: &Window, labels: &mut Labels) {
        let (points, area) = (window.pixels(&self.trace.points), window.rect().grown(0.01));
        if let Some([upper, lower]) =
            self.trace.reduced.then(|| envelope(&points, area.height())).flatten()
        {
            let outline = upper.iter().chain(lower.iter().rev()).copied().collect();
            pen.fill(
                &area.clip_polygon(outline),
                faded(self.color, if self.dashed { 0.15 } else { 0.35 }),
            );
            for edge in [upper, lower].iter().flat_map(|edge| area.clip_line(edge)) {
                self.stroke(pen, &edge, self.dashed, if self.runs > 2 { 1.0 } else { 1.5 });
            }
            return labels.back_all();
        }
        let spacing = match (self.plot.goes_by_clock(), &points[..]) {
            (_, [] | [_]) => f64::MAX,
            (true, _) => {
                points.windows(2).map(|it| distance(it[0], it[1])).sum::<f64>()
                    / (points.len() - 1) as f64
            }
            (false, [first, .., last]) => (last[0] - first[0]) / (points.len() - 1) as f64,
        };
        let dotted = pen.dots_ticks
            && !self.trace.reduced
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
                // Many swings read better in a finer line, which is also far quicker to rasterise.
                let width = match self.runs as f64 * travel(&line, 1) / area.height() {
                    swings if swings > 14.0 || (dotted && swings > 2.0) => 1.0,
                    swings if swings > 4.0 || dotted => 1.5,
                    _ => 2.0,
                };
                self.stroke(pen, &line, self.dashed || dashed(start), width);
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

    fn stroke(&self, pen: &mut Pen, line: &[Point], dashed: bool, width: f64) {
        if !dashed {
            return pen.line(line, self.color, width);
        }
        for dash in dashes(line, 5.0, 3.5) {
            pen.line(&dash, faded(self.color, 0.8 * self.color.3), width.min(1.5));
        }
    }
}
