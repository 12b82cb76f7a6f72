//! The model's value beside a measurement.

use crate::outcome::{Join, Outcome};
use std::ops::RangeInclusive;

/// A run's main curve, ready for look-ups by x.
pub struct Curve<'a> {
    xs: &'a [f64],
    ys: &'a [f64],
    join: Join,
    /// Stretches of rows in which x only rises or only falls. A path that turns has several.
    legs: Vec<RangeInclusive<usize>>,
}

/// A path that circles has no one y for an x; only this many of its legs are looked at.
const MAX_LEGS: usize = 64;

impl<'a> Curve<'a> {
    pub fn of(outcome: &'a Outcome) -> Option<Self> {
        let plot = outcome.main_plot()?;
        let (xs, ys) = (outcome.numbers(plot.x), outcome.numbers(plot.y));
        let (mut legs, mut start) = (Vec::new(), 0);
        for row in 1..if plot.world.is_some() { xs.len() } else { 0 } {
            if (xs[row] - xs[row - 1]) * (xs[row - 1] - xs[start]) < 0.0 && legs.len() < MAX_LEGS {
                legs.push(start..=row - 1);
                start = row - 1;
            }
        }
        if legs.len() < MAX_LEGS {
            legs.push(start..=xs.len().checked_sub(1)?);
        }
        Some(Self { xs, ys, join: plot.join, legs })
    }

    /// The y at the point's x, between rows too; of several, the nearest. NaN if there is none.
    pub fn near(&self, [x, y]: [f64; 2]) -> f64 {
        let found = self.legs.iter().map(|leg| self.on_leg(leg.clone(), x));
        found.fold(f64::NAN, |best, it| {
            if best.is_nan() || (it - y).abs() < (best - y).abs() { it } else { best }
        })
    }

    /// The end or turning point whose x is nearest: where to look when `near` finds nothing.
    pub fn closest_end(&self, x: f64) -> [f64; 2] {
        let ends = self.legs.iter().flat_map(|leg| [*leg.start(), *leg.end()]);
        let apart = |row: usize| (self.xs[row] - x).abs();
        let row = ends.fold(0, |best, row| if apart(row) < apart(best) { row } else { best });
        [self.xs[row], self.ys[row]]
    }

    fn on_leg(&self, leg: RangeInclusive<usize>, x: f64) -> f64 {
        let (xs, ys) = (&self.xs[leg.clone()], &self.ys[leg]);
        let sign = if xs[0] <= xs[xs.len() - 1] { 1.0 } else { -1.0 };
        let slack = 1e-9 * x.abs();
        let after = xs.partition_point(|other| sign * (other - x) < -slack);
        match (after.checked_sub(1), xs.get(after)) {
            (_, Some(next)) if (next - x).abs() <= slack => ys[after],
            (Some(before), Some(next)) => match self.join {
                Join::StepAfter => ys[before],
                Join::StepBefore => ys[after],
                Join::Straight => {
                    ys[before] + (ys[after] - ys[before]) * (x - xs[before]) / (next - xs[before])
                }
            },
            _ => f64::NAN,
        }
    }
}

/// The root mean square of the residuals, over the points that the model reaches.
pub fn rms(points: &[[f64; 2]], predicted: &[f64]) -> Option<f64> {
    let (mut sum, mut count) = (0.0, 0.0);
    for ([_, y], model) in points.iter().zip(predicted).filter(|(_, model)| !model.is_nan()) {
        (sum, count) = (sum + (y - model) * (y - model), count + 1.0);
    }
    (count > 0.0).then(|| (sum / count).sqrt())
}
