//! How a fit is found: a fixed scatter of starts, MINPACK's Levenberg-Marquardt (`rmpfit`) from
//! the best of them, then hops out of the hollow that it ended in.

use super::Fitted;
use super::problem::{Guess, Problem};
use crate::Result;
use crate::tools::job::Progress;
use crate::tools::unknown::Unknown;
use rmpfit::{MPConfig, MPFitter, MPPar, MPResult};

const DESCENTS: usize = 8;
const ROUNDS_OF_HOPS: usize = 6;
/// Every combination of whole numbers is tried if that takes no more rows than this.
const MOST_ROWS_TO_ENUMERATE: f64 = 2e7;
/// Past this many rows the search ends, with the best that it has.
const MOST_ROWS: usize = 200_000_000;

struct Search {
    problem: Problem,
    progress: Progress,
    share: f64,
    rows_spent: usize,
    /// A cost this low is float error.
    perfect: f64,
    bounds: Vec<MPPar>,
}

impl MPFitter for Search {
    fn eval(&mut self, values: &[f64], residuals: &mut [f64]) -> MPResult<()> {
        self.problem.residuals(values, residuals);
        self.rows_spent += self.problem.effort;
        Ok(())
    }

    fn number_of_points(&self) -> usize {
        self.problem.points.len()
    }

    fn config(&self) -> &MPConfig {
        /// A few iterations at a time, so that the job can pause.
        static BURST: MPConfig =
            MPConfig { max_iter: 4, ftol: 1e-14, xtol: 1e-14, gtol: 1e-14, ..MPConfig::new() };
        &BURST
    }

    fn parameters(&self) -> &[MPPar] {
        &self.bounds
    }
}

fn bound(unknown: &Unknown, value: f64) -> MPPar {
    // Some engines round their speeds, so a tiny step would see no slope.
    let least_step = unknown.number.step * if unknown.rescales() { 1e-5 } else { 1e-2 };
    let [limit_low, limit_up] = unknown.number.typed;
    let step = (value.abs() * 1e-6).max(least_step);
    MPPar {
        fixed: unknown.number.whole,
        limited_low: true,
        limited_up: true,
        limit_low,
        limit_up,
        step,
        ..MPPar::new()
    }
}

/// The link's own values, the defaults, and a low-discrepancy scatter over the sliders.
fn starts(problem: &Problem) -> Vec<Vec<f64>> {
    let (values, unknowns) = (problem.link.values(problem.run), &problem.unknowns);
    let defaults = problem.link.chart.defaults();
    let default = |(it, own): (&Unknown, &f64)| defaults.maybe(it.param).unwrap_or(*own);
    let mut starts = vec![
        problem.own_values.clone(),
        unknowns.iter().zip(&problem.own_values).map(default).collect(),
    ];
    let size = problem.points.windows(2).map(|it| (it[1][1] - it[0][1]).abs()).fold(1e-6, f64::max);
    for index in 1..=60 + 60 * unknowns.len() {
        let place = |(unknown, prime): (&Unknown, u8)| {
            let share = (index as f64 * f64::from(prime).sqrt()).fract();
            let [mut min, mut max, _] = unknown.number.slider_at(&values);
            // A slider that rescales says nothing of the game's units, but the points do.
            if unknown.rescales() {
                max = 2.0 * size * if index % 2 == 0 { 1.0 } else { 0.05 };
                min = unknown.nearest_allowed(-max);
            }
            // Ranges such as 0.1 to 20 keep their usual values near the low end.
            min + (max - min)
                * if index % 3 == 0 && min >= 0.0 { share * share * share } else { share }
        };
        starts.push(unknowns.iter().zip([2, 3, 5, 7, 11, 13, 17, 19]).map(place).collect());
    }
    starts
}

/// `around` with every combination of its whole numbers, if those are few.
fn combinations(problem: &Problem, around: &[f64]) -> Vec<Vec<f64>> {
    let (unknowns, mut starts) = (&problem.unknowns, Vec::new());
    let choices =
        |it: &Unknown| if it.number.whole { it.number.max - it.number.min + 1.0 } else { 1.0 };
    let combinations: f64 = unknowns.iter().map(choices).product();
    if combinations > 1.0 && combinations * problem.effort as f64 <= MOST_ROWS_TO_ENUMERATE {
        for mut rest in 0..combinations as usize {
            let mut start = around.to_vec();
            for (value, unknown) in start.iter_mut().zip(unknowns).filter(|(_, it)| it.number.whole)
            {
                let count = choices(unknown) as usize;
                (*value, rest) = (unknown.number.min + (rest % count) as f64, rest / count);
            }
            starts.push(start);
        }
    }
    starts
}

impl Search {
    async fn guess(&mut self, values: &[f64]) -> Guess {
        self.rows_spent += self.problem.effort;
        self.progress.pause(self.share).await;
        self.problem.guess(values)
    }

    fn is_over(&self, best: &Guess) -> bool {
        best.cost <= self.perfect || self.rows_spent > MOST_ROWS
    }

    /// Follows the slope of the unknowns that are not whole numbers.
    async fn descend(&mut self, mut best: Guess) -> Guess {
        let has_slope = self.problem.unknowns.iter().any(|it| !it.number.whole);
        for _ in 0..if has_slope { 60 } else { 0 } {
            let mut values = best.values.clone();
            self.bounds = self
                .problem
                .unknowns
                .iter()
                .zip(&values)
                .map(|(it, value)| bound(it, *value))
                .collect();
            if self.is_over(&best) || self.mpfit(&mut values).is_err() {
                break;
            }
            let (before, next) = (best.cost, self.guess(&values).await);
            best = if next.cost < before { next } else { best };
            if best.cost > before * (1.0 - 1e-6) {
                break;
            }
        }
        best
    }

    /// Follows up the most promising of some candidates.
    async fn best_of(
        &mut self,
        mut best: Guess,
        candidates: &[Vec<f64>],
        descents: usize,
    ) -> Guess {
        let mut guesses = Vec::new();
        for values in candidates {
            if self.is_over(&best) {
                return best;
            }
            guesses.push(self.guess(values).await);
        }
        guesses.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        for guess in guesses.into_iter().take(descents) {
            if best.cost > self.perfect {
                let found = self.descend(guess).await;
                best = if found.cost < best.cost { found } else { best };
            }
        }
        best
    }

    /// Moves one unknown, near and far, and lets the others follow. This finds what has no slope:
    /// whole numbers, times that are rounded to ticks, and a value hidden behind a cap.
    async fn hop(&mut self, mut best: Guess, index: usize) -> Guess {
        let unknown = self.problem.unknowns[index];
        let [min, max, step] =
            unknown.number.slider_at(&self.problem.link.values(self.problem.run));
        let with = |best: &Guess, value: f64| {
            let mut values = best.values.clone();
            values[index] = value;
            values
        };
        let own = best.values[index];
        let near =
            [1.0, 2.0, 4.0, 16.0].into_iter().flat_map(|it| [own + it * step, own - it * step]);
        let hops: Vec<_> = near
            .chain([0.5, 2.0, 0.2, 0.05, -1.0].map(|it| own * it))
            .map(|it| with(&best, it))
            .collect();
        best = self.best_of(best, &hops, hops.len()).await;
        // Ticks make a cost jagged, so its narrow hollows are looked for at three scales.
        for reach in
            [None, Some(12.0 * step), Some(step)].into_iter().filter(|_| !unknown.number.whole)
        {
            let [from, to] = reach.map_or([min, max], |reach| {
                [best.values[index] - reach, best.values[index] + reach]
            });
            let line: Vec<_> = (0..=120)
                .map(|at| with(&best, from + (to - from) * f64::from(at) / 120.0))
                .collect();
            best = self.best_of(best, &line, 3).await;
        }
        best
    }

    /// The link's own value where the points do not tell, else as few digits as fit as well.
    async fn tidy(&mut self, mut best: Guess) -> Guess {
        let good_enough = best.cost * 1.001 + self.perfect * 1e4;
        for index in 0..best.values.len() {
            let roundings = self.problem.unknowns[index].roundings(best.values[index]);
            for rounded in [self.problem.own_values[index]].into_iter().chain(roundings) {
                let mut values = best.values.clone();
                values[index] = rounded;
                let next = self.guess(&values).await;
                if next.cost <= good_enough {
                    best = next;
                    break;
                }
            }
        }
        best
    }
}

pub async fn run(problem: Problem, progress: Progress) -> Result<Fitted> {
    let perfect = 1e-20 * problem.points.iter().map(|point| point[1] * point[1]).sum::<f64>();
    let (starts, unknowns) = (starts(&problem), problem.unknowns.len());
    let mut search =
        Search { problem, progress, share: 0.0, rows_spent: 0, perfect, bounds: Vec::new() };
    let mut best = search.guess(&starts[0]).await;
    // The link's own values and the defaults are always followed up.
    best = search.best_of(best, &starts[..2], 2).await;
    search.share = 0.1;
    best = search.best_of(best, &starts[2..], DESCENTS).await;
    for _ in 0..ROUNDS_OF_HOPS {
        let before = best.cost;
        let whole_numbers = combinations(&search.problem, &best.values);
        best = search.best_of(best, &whole_numbers, 4 * DESCENTS).await;
        for index in 0..unknowns {
            search.share += (1.0 - search.share) * 0.5 / unknowns as f64;
            best = search.hop(best, index).await;
        }
        if best.cost >= before * 0.999 {
            break;
        }
    }
    let best = search.tidy(best).await;
    search.problem.finish(&best)
}
