//! The model beside a measurement.

use crate::outcome::{Join, Plot, RunOutcome};

/// A run's main curve.
pub struct Curve<'a> {
    xs: &'a [f64],
    ys: &'a [f64],
    plot: &'a Plot,
}

#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// The model's point for the measured one or, if the curve stops short of that, its nearer end.
    pub model: [f64; 2],
    /// Measured less model or, on a path, the distance to its left. NaN if the curve stops short.
    pub residual: f64,
}

impl<'a> Curve<'a> {
    pub fn of(outcome: &'a RunOutcome) -> Option<Self> {
        let plot = outcome.main_plot()?;
        let (xs, ys) = (outcome.numbers(&plot.x), outcome.numbers(&plot.y));
        (!xs.is_empty()).then_some(Self { xs, ys, plot })
    }

    pub fn first_x(&self) -> f64 {
        self.xs[0]
    }

    pub fn first_y(&self) -> f64 {
        self.ys[0]
    }

    pub fn compare(&self, point: [f64; 2]) -> Comparison {
        if self.plot.is_path() { self.across_path(point) } else { self.at_same_x(point) }
    }

    fn at_same_x(&self, [x, y]: [f64; 2]) -> Comparison {
        let (xs, ys, slack) = (self.xs, self.ys, 1e-9 * x.abs());
        let after = xs.partition_point(|other| *other < x - slack);
        let model = match (after.checked_sub(1), xs.get(after), self.plot.join) {
            (_, Some(next), _) if *next <= x + slack => ys[after],
            (Some(before), Some(_), Join::StepAfter) => ys[before],
            (Some(_), Some(_), Join::StepBefore) => ys[after],
            (Some(before), Some(next), Join::Straight) => {
                ys[before] + (ys[after] - ys[before]) * (x - xs[before]) / (next - xs[before])
            }
            _ => {
                let end = after.min(xs.len() - 1);
                return Comparison { model: [xs[end], ys[end]], residual: f64::NAN };
            }
        };
        Comparison { model: [x, model], residual: y - model }
    }

    /// A path may run straight up, so it has no one y for an x.
    fn across_path(&self, [x, y]: [f64; 2]) -> Comparison {
        /// A long path is searched in at least this many pieces first, and then around the nearest.
        const PIECES: usize = 64;
        let last = self.xs.len() - 1;
        let to_segment = |from: usize, rows: usize| {
            let to = (from + rows).min(last);
            let (across, up) = (self.xs[to] - self.xs[from], self.ys[to] - self.ys[from]);
            let (dx, dy) = (x - self.xs[from], y - self.ys[from]);
            let share =
                ((dx * across + dy * up) / (across * across + up * up).max(1e-300)).clamp(0.0, 1.0);
            let (dx, dy) = (dx - share * across, dy - share * up);
            let residual = (dx * dx + dy * dy).sqrt().copysign(across * dy - up * dx);
            (from, Comparison { model: [x - dx, y - dy], residual })
        };
        let nearest = |from: usize, to: usize, rows: usize| {
            let segments = (from..to).step_by(rows).map(|row| to_segment(row, rows));
            segments.fold(to_segment(from, rows), |best, it| {
                if it.1.residual.abs() < best.1.residual.abs() { it } else { best }
            })
        };
        let stride = last.div_ceil(PIECES.max(last.isqrt() * 2)).max(1);
        let (piece, _) = nearest(0, last, stride);
        nearest(piece.saturating_sub(stride), (piece + 2 * stride).min(last), 1).1
    }
}

/// The root mean square of the residuals, over the points that the model reaches.
pub fn rms(comparisons: &[Comparison]) -> Option<f64> {
    let (mut sum, mut count) = (0.0, 0.0);
    for residual in comparisons.iter().map(|it| it.residual).filter(|it| !it.is_nan()) {
        (sum, count) = (sum + residual * residual, count + 1.0);
    }
    (count > 0.0).then(|| (sum / count).sqrt())
}
