//! Reduces a long run to what pixels can show, without losing a peak.

use super::geometry::Point;
use crate::outcome::Join;

/// The points of a curve that are worth drawing, in data units.
pub(super) struct Trace {
    pub points: Vec<Point>,
    /// The points come in pairs: the extremes of each pixel column, in the order of their rows.
    pub reduced: bool,
    /// The row of the first point, when each point is a row.
    pub first_row: usize,
}

/// The least and the greatest value. This loop is most of a long chart's drawing.
fn extremes(values: &[f64]) -> [f64; 2] {
    let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
    for &value in values {
        low = if value < low { value } else { low };
        high = if value > high { value } else { high };
    }
    if low > high { [f64::NAN; 2] } else { [low, high] }
}

impl Trace {
    /// A curve whose x rises, with one more row on each side of `range`. Its y is multiplied by
    /// `factor`.
    pub fn of_rising(xs: &[f64], ys: &[f64], factor: f64, range: [f64; 2], columns: f64) -> Self {
        let first_row = xs.partition_point(|x| *x <= range[0]).saturating_sub(1);
        let end = (xs.partition_point(|x| *x < range[1]) + 1).min(xs.len());
        let (xs, ys) = (&xs[first_row..end], &ys[first_row..end]);
        if (xs.len() as f64) < 2.0 * columns {
            let points = xs.iter().zip(ys).map(|(x, y)| [*x, y * factor]).collect();
            return Self { points, reduced: false, first_row };
        }
        let width = (range[1] - range[0]) / columns;
        let mut points = Vec::with_capacity(2 * columns as usize + 4);
        let (mut start, usual_rows) = (0, (xs.len() as f64 / columns) as usize);
        while start < xs.len() {
            let edge = range[0] + (((xs[start] - range[0]) / width).floor() + 1.0) * width;
            let is_within = |row: usize| row < xs.len() && xs[row] < edge;
            // Columns hold about as many rows each, so most of them need no look.
            let mut end = start + if is_within(start + usual_rows - 1) { usual_rows } else { 1 };
            while is_within(end) {
                end += 1;
            }
            let [low, high] = extremes(&ys[start..end]);
            let [first, last] = if ys[start] <= ys[end - 1] { [low, high] } else { [high, low] };
            points.extend([[xs[start], first * factor], [xs[end - 1], last * factor]]);
            start = end;
        }
        Self { points, reduced: true, first_row }
    }

    /// A path that may turn back on itself.
    pub fn of_path(xs: &[f64], ys: &[f64]) -> Self {
        Self {
            points: xs.iter().zip(ys).map(|(x, y)| [*x, *y]).collect(),
            reduced: false,
            first_row: 0,
        }
    }
}

/// Adds the corners of steps to a line.
pub(super) fn stepped(line: Vec<Point>, join: Join) -> Vec<Point> {
    if join == Join::Straight {
        return line;
    }
    let mut steps = line[..line.len().min(1)].to_vec();
    for pair in line.windows(2) {
        let ([from_x, from_y], [to_x, to_y]) = (pair[0], pair[1]);
        steps.extend([
            if join == Join::StepAfter { [to_x, from_y] } else { [from_x, to_y] },
            pair[1],
        ]);
    }
    steps
}

/// Drops the points of a line, in pixels, that lie within `tolerance` of the straight line
/// between those that are kept. Rasterising costs by the segment.
pub(super) fn simplified(line: &[Point], tolerance: f64) -> Vec<Point> {
    let Some((&first, rest)) = line.split_first() else { return Vec::new() };
    let mut kept = vec![first];
    // The points since the last kept one all lie in a narrow corridor that starts there.
    let (mut anchor, mut last, mut heading, mut reach) = (first, first, None::<Point>, 0.0);
    for &point in rest {
        if let Some([dx, dy]) = heading {
            let [x, y] = [point[0] - anchor[0], point[1] - anchor[1]];
            let along = x * dx + y * dy;
            if (x * dy - y * dx).abs() <= tolerance && along >= reach {
                (last, reach) = (point, along);
                continue;
            }
            kept.push(last);
            anchor = last;
        }
        reach = super::geometry::distance(anchor, point);
        heading = (reach > tolerance)
            .then(|| [(point[0] - anchor[0]) / reach, (point[1] - anchor[1]) / reach]);
        last = point;
    }
    kept.push(last);
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spike_of_one_row_survives_among_a_hundred_thousand() {
        let xs: Vec<f64> = (0..100_000).map(f64::from).collect();
        let mut ys = vec![1.0; xs.len()];
        (ys[31_337], ys[77_001]) = (9.0, -4.0);
        let trace = Trace::of_rising(&xs, &ys, 1.0, [0.0, 99_999.0], 800.0);
        assert!(trace.points.len() <= 1604);
        let line = simplified(&trace.points, 0.1);
        for peak in [9.0, -4.0] {
            assert!(line.iter().any(|point| point[1] == peak));
        }
    }

    #[test]
    fn each_column_keeps_its_own_extremes_where_rows_are_uneven() {
        // Rows crowd at the left and thin out to fewer than one in a column.
        let xs: Vec<f64> = (0..1000).map(|row| f64::from(row * row * row) / 1e7).collect();
        let ys: Vec<f64> = (0..1000).map(|row| f64::from(row * 7919 % 1013)).collect();
        let trace = Trace::of_rising(&xs, &ys, 1.0, [0.0, 100.0], 400.0);
        let mut pairs = trace.points.chunks(2);
        for column in 0..400 {
            let is_within = |row: &usize| (xs[*row] * 4.0) as usize == column;
            let mut own: Vec<f64> = (0..1000).filter(is_within).map(|row| ys[row]).collect();
            own.sort_by(f64::total_cmp);
            if let Some((low, high)) = own.first().zip(own.last()) {
                let pair = pairs.next().unwrap();
                let (a, b) = (pair[0][1], pair[1][1]);
                assert_eq!([a.min(b), a.max(b)], [*low, *high], "column {column}");
            }
        }
        assert_eq!(pairs.len(), 0);
    }

    #[test]
    fn a_straight_line_keeps_its_ends_and_a_turn_back_keeps_its_tip() {
        let line = [[0.0, 0.0], [1.0, 0.0], [5.0, 0.0], [9.0, 0.0], [3.0, 0.0]];
        assert_eq!(simplified(&line, 0.1), [[0.0, 0.0], [9.0, 0.0], [3.0, 0.0]]);
    }
}
