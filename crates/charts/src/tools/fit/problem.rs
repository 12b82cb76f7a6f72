//! What is fitted: the residuals of a chart for any values of its unknowns.

use super::Fitted;
use crate::number::counted;
use crate::outcome::{Outcome, Plot};
use crate::param::Value;
use crate::report::{Curve, plotted};
use crate::tools::unknown::Unknown;
use crate::{Error, Link, MAX_ROWS, Report, Result};

/// The residual of a point when the chart refuses the values.
const REFUSED: f64 = 1e9;

pub struct Problem {
    pub link: Link,
    pub run: usize,
    pub unknowns: Vec<Unknown>,
    pub points: Vec<[f64; 2]>,
    /// What the link itself gives the unknowns.
    pub own_values: Vec<f64>,
    /// The rows that one set of residuals takes.
    pub effort: usize,
    /// With a sweep: the index of the swept parameter, and the key of the plotted answer.
    swept: Option<(usize, &'static str)>,
    /// The link's own length, while a shorter run serves the search.
    own_length: Option<(usize, Option<Value>)>,
}

/// Values for the unknowns, and their sum of squared residuals.
#[derive(Clone)]
pub struct Guess {
    pub values: Vec<f64>,
    pub cost: f64,
}

impl Problem {
    pub fn new(link: Link, unknowns: Vec<Unknown>) -> Result<Self> {
        let report = Report::start(link)?;
        let swept = report.link.options.sweep.as_ref().zip(report.runs[0].outcome.main_plot());
        let swept = swept.map(|(sweep, plot)| (sweep.param, plot.y));
        if let Some(unknown) =
            unknowns.iter().find(|it| swept.is_some_and(|swept| swept.0 == it.index))
        {
            return Err(Error::param(
                unknown.param.name,
                "is on the x axis, so it cannot be fitted.",
            ));
        }
        let (run, points) = (unknowns[0].run, report.link.options.points().to_vec());
        let mut problem = Self {
            link: report.link,
            run,
            unknowns,
            points,
            own_values: Vec::new(),
            effort: 0,
            swept,
            own_length: None,
        };
        if swept.is_none() {
            problem.end_at_the_last_point();
        }
        let outcome = (problem.link.chart.run)(&problem.link.values(run))?;
        let own = |it: &Unknown| it.own(&problem.link, &outcome).unwrap_or(it.number.min);
        problem.own_values = problem.unknowns.iter().map(own).collect();
        let one_run = outcome.effort();
        // On a path, each point is looked for along it.
        let per_point =
            if outcome.main_plot().is_some_and(Plot::is_path) { 4 * one_run.isqrt() } else { 1 };
        problem.effort = if swept.is_some() {
            one_run * problem.points.len()
        } else {
            one_run + problem.points.len() * per_point
        };
        if swept.is_some() && problem.effort > 2 * MAX_ROWS as usize {
            let why = format!(
                "needs a run for each point of a sweep, and those may have {} rows in all.",
                2 * MAX_ROWS
            );
            return Err(Error::param("measured", &why));
        }
        Ok(problem)
    }

    fn outcome(&self) -> Result<Outcome> {
        plotted(&self.link, &self.link.values(self.run))
    }

    /// Lengthens a run that ends before the last point. One that goes far past it is shortened,
    /// but only for the search.
    fn end_at_the_last_point(&mut self) -> Option<()> {
        let param = self.link.chart.length()?;
        let length =
            Unknown { run: self.run, ..Unknown::find(&self.link, param.name, "fit").ok()? };
        let outcome = self.outcome().ok()?;
        let end = *outcome
            .numbers(outcome.main_plot().filter(|plot| !plot.is_path())?.x)
            .last()
            .filter(|end| **end > 0.0)?;
        let own = length.own(&self.link, &outcome)?;
        let last = self.points.iter().map(|point| point[0]).fold(0.0, f64::max);
        let needed = (own * last / end - 1e-9).ceil();
        if last > end {
            length.set(&mut self.link, needed.min(length.number.typed[1]));
        } else if outcome.main_plot()?.world.is_none() && 3.0 * needed + 10.0 < own {
            self.own_length =
                Some((length.index, self.link.runs[self.run].given[length.index].clone()));
            length.set(&mut self.link, 3.0 * needed + 10.0);
        }
        Some(())
    }

    /// A point past the curve's end counts by its distance from that end, which draws the curve
    /// toward it. Returns how many are far past it, or have no value at all.
    pub fn residuals(&mut self, values: &[f64], residuals: &mut [f64]) -> usize {
        for (unknown, value) in self.unknowns.iter().zip(values) {
            unknown.set(&mut self.link, unknown.nearest_allowed(*value));
        }
        residuals.fill(REFUSED);
        if let Some((swept, key)) = self.swept {
            for (residual, [x, y]) in residuals.iter_mut().zip(&self.points) {
                let Ok(value) = self.link.chart.params[swept].parse(&x.to_string()) else {
                    continue;
                };
                let outcome = self.link.values_with(self.run, swept, value);
                *residual = outcome
                    .and_then(|values| (self.link.chart.run)(&values).ok())
                    .and_then(|it| it.answer(key)?.value)
                    .map_or(REFUSED, |model| model - y);
            }
            return residuals.iter().filter(|it| **it == REFUSED).count();
        }
        let outcome = self.outcome();
        let Some(curve) = outcome.as_ref().ok().and_then(Curve::of) else { return residuals.len() };
        let ([first, last], mut unreached) = (self.x_range(), 0);
        for (residual, &[x, y]) in residuals.iter_mut().zip(&self.points) {
            let comparison = curve.compare([x, y]);
            *residual = comparison.residual;
            if residual.is_nan() {
                let [end_x, end_y] = comparison.model;
                *residual =
                    ((end_x - x) * (end_x - x) + (end_y - y) * (end_y - y)).sqrt().min(REFUSED);
                unreached += usize::from((end_x - x).abs() > 0.1 * (last - first));
            }
        }
        unreached
    }

    fn x_range(&self) -> [f64; 2] {
        [f64::min, f64::max].map(|pick| self.points.iter().map(|it| it[0]).fold(f64::NAN, pick))
    }

    pub fn guess(&mut self, values: &[f64]) -> Guess {
        let values: Vec<f64> = self
            .unknowns
            .iter()
            .zip(values)
            .map(|(it, value)| it.nearest_allowed(*value))
            .collect();
        let mut residuals = vec![0.0; self.points.len()];
        self.residuals(&values, &mut residuals);
        Guess { values, cost: residuals.iter().map(|it| it * it).sum() }
    }

    pub fn finish(mut self, best: &Guess) -> Result<Fitted> {
        let unreached = self.residuals(&best.values, &mut vec![0.0; self.points.len()]);
        if unreached > 0 {
            let why = format!(
                "has {} outside the range that the chart covers.",
                counted(unreached, "point")
            );
            return Err(Error::param("measured", &why));
        }
        if let Some((index, own)) = self.own_length {
            self.link.runs[self.run].given[index] = own;
        }
        Ok(Fitted {
            link: self.link.to_string(),
            rms: (best.cost / self.points.len() as f64).sqrt(),
        })
    }
}
