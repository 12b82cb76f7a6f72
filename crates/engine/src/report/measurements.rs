//! A link's measured points on its chart, and how far they lie from a run.

use super::{Comparison, Curve, Run, rms};
use crate::link::{Link, Options, Placement};
use crate::number::readable;
use crate::outcome::RunOutcome;
use crate::wording::{counted, with_unit};

/// Points are in the units of the main plot's columns.
#[derive(Default)]
pub struct Measurements {
    pub points: Vec<[f64; 2]>,
    /// Those outside `measured-range`.
    pub left_out: Vec<[f64; 2]>,
    /// One for each of `points`, once there is a curve.
    pub comparisons: Vec<Comparison>,
    pub(crate) placement: Option<Placement>,
    /// Why they cannot be drawn on these axes.
    problem: Option<String>,
}

pub(super) fn measure(link: &Link, run: &mut Run) {
    run.measurements = Measurements::place(&link.options, &run.outcome);
    run.measurements.compare(&run.outcome);
}

impl Measurements {
    fn place(options: &Options, outcome: &RunOutcome) -> Self {
        let mut all = Self::default();
        match options.placing.on(outcome) {
            _ if options.points().is_empty() => {}
            Ok(placement) => {
                for &point in options.points() {
                    let counts = options.placing.includes(point);
                    let list = if counts { &mut all.points } else { &mut all.left_out };
                    list.push(placement.to_model(point));
                }
                all.placement = Some(placement);
            }
            Err(error) => all.problem = Some(format!("The points are not drawn: {error}")),
        }
        all
    }

    fn compare(&mut self, outcome: &RunOutcome) {
        if let Some(curve) = Curve::of(outcome) {
            self.comparisons = self.points.iter().map(|point| curve.compare(*point)).collect();
        }
    }

    pub(super) fn remark(&self) -> Option<String> {
        if self.points.is_empty() && !self.left_out.is_empty() {
            return Some("No measured point lies in measured-range.".into());
        }
        match self.comparisons.iter().filter(|it| it.residual.is_nan()).count() {
            0 => self.problem.clone(),
            outside => {
                Some(format!("The run does not reach {}.", counted(outside, "measured point")))
            }
        }
    }
}

impl Run {
    /// How far the measurements lie from it, in words.
    pub fn misfit(&self) -> Option<String> {
        let outcome = &self.outcome;
        let (factor, unit) = outcome.column(&outcome.main_plot()?.y)?.shown_in();
        let rms = rms(&self.measurements.comparisons)?;
        Some(format!("RMS error {}", with_unit(&readable(rms * factor), unit)))
    }

    /// For the first points that count: its x and y, the model's y and the residual, all in the user's
    /// own numbers and as they are shown.
    pub fn residuals(&self, options: &Options, most: usize) -> Vec<[String; 4]> {
        let Some(Placement { origin, scale }) = self.measurements.placement else {
            return Vec::new();
        };
        let shown = |value: f64| if value.is_nan() { String::new() } else { readable(value) };
        let row = |(&[x, y], it): (&[f64; 2], &Comparison)| {
            let model = if it.residual.is_nan() { f64::NAN } else { it.model[1] };
            [x, y, origin[1] + model / scale[1], it.residual / scale[1]].map(shown)
        };
        let points = options.points().iter().filter(|point| options.placing.includes(**point));
        points.zip(&self.measurements.comparisons).take(most).map(row).collect()
    }
}
