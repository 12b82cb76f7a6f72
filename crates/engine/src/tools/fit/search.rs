//! How the best values for one reading are found: a fixed scatter of starts, MINPACK's
//! Levenberg-Marquardt (`rmpfit`) from the best of them, then hops out of the hollow it ended in.

use super::problem::{Misfit, Problem};
use super::reading::Reading;
use super::variable::Variable;
use crate::tools::job::Progress;
use rmpfit::{MPConfig, MPError, MPFitter, MPPar, MPResult};

/// Every combination of whole numbers is tried if that takes no more rows than this.
const MOST_ROWS_TO_ENUMERATE: f64 = 2e7;
/// A descent is made of bursts of a few iterations, so that the job can pause between them.
const MOST_BURSTS: usize = 60;
/// It pauses within a burst too, after about this many rows.
const ROWS_AT_A_TIME: usize = 300_000;
const ROUNDS_OF_HOPS: usize = 6;
/// A hop along a line looks at this many places, and follows up the best few.
const LINE_PLACES: u32 = 120;
const LINE_DESCENTS: usize = 3;
/// Between the whole slider and one of its steps, a hop also looks this many steps to each side.
const MIDDLE_REACH_STEPS: f64 = 12.0;
/// Whole numbers have many near ties, so this many times as many of them are followed up.
const COMBINATIONS_PER_DESCENT: usize = 4;
/// A burst, and a round of hops, that leaves more than this share of the cost is the last.
const STALLED_BURST: f64 = 1.0 - 1e-6;
const STALLED_ROUND: f64 = 0.999;
/// An acceleration is far smaller than the speeds that it makes, so every other start is too.
const SMALL_START: f64 = 0.05;

/// How hard a reading is searched.
#[derive(Clone, Copy)]
pub struct Depth {
    /// Scattered starts, for each free variable and once more.
    starts: usize,
    /// How many of the best starts are followed up.
    descents: usize,
    pub hops: bool,
}

impl Depth {
    /// Only from the seeds.
    pub const LOCAL: Self = Self { starts: 0, descents: 0, hops: false };
    pub const QUICK: Self = Self { starts: 20, descents: 2, hops: false };
    pub const THOROUGH: Self = Self { starts: 60, descents: 8, hops: true };
}

/// A value for each variable, and their sum of squared residuals.
#[derive(Clone)]
pub struct Guess {
    pub values: Vec<f64>,
    pub cost: f64,
}

impl Guess {
    pub fn with(&self, index: usize, value: f64) -> Vec<f64> {
        let mut values = self.values.clone();
        values[index] = value;
        values
    }

    fn or_better(self, other: Self) -> Self {
        if other.cost < self.cost { other } else { self }
    }
}

pub struct Search {
    pub problem: Problem,
    /// The reading that is being searched.
    pub reading: Reading,
    pub progress: Progress,
    /// The share of the work that is done.
    pub share: f64,
    /// When none are left, a search ends with the best that it has.
    pub rows_left: usize,
    /// A cost this low is float error.
    pub perfect: f64,
}

/// What `rmpfit` sees: only the variables that have a slope. Version 2.0.3 mixes up its steps if
/// it is given one that is fixed.
struct Slope<'a> {
    search: &'a mut Search,
    values: Vec<f64>,
    free: &'a [usize],
    bounds: Vec<MPPar>,
    /// `rmpfit` cannot pause. So it is broken off, and begun again with the residuals that it had.
    known: Vec<Vec<f64>>,
    asked: usize,
    /// How many it may ask for before it is broken off.
    allowed: usize,
}

impl Slope<'_> {
    fn take(&mut self, free_values: &[f64]) {
        self.free.iter().zip(free_values).for_each(|(index, value)| self.values[*index] = *value);
    }
}

impl MPFitter for Slope<'_> {
    fn eval(&mut self, free_values: &[f64], residuals: &mut [f64]) -> MPResult<()> {
        if self.asked == self.allowed {
            return Err(MPError::Eval);
        }
        if self.asked == self.known.len() {
            self.take(free_values);
            self.known.push(self.search.misfit(&self.values).residuals);
        }
        residuals.copy_from_slice(&self.known[self.asked]);
        self.asked += 1;
        Ok(())
    }

    fn number_of_points(&self) -> usize {
        self.search.reading.rows_used(self.search.problem.points.all.len())
    }

    fn config(&self) -> &MPConfig {
        static BURST: MPConfig =
            MPConfig { max_iter: 4, ftol: 1e-14, xtol: 1e-14, gtol: 1e-14, ..MPConfig::new() };
        &BURST
    }

    fn parameters(&self) -> &[MPPar] {
        &self.bounds
    }
}

/// The nth of a low-discrepancy scatter over the sliders.
fn scattered(variables: &[Variable], nth: usize) -> Vec<f64> {
    const PRIMES: [u8; 9] = [2, 3, 5, 7, 11, 13, 17, 19, 23];
    let place = |(variable, prime): (&Variable, u8)| {
        let share = (nth as f64 * f64::from(prime).sqrt()).fract();
        let shrink = if variable.any_size && nth % 2 == 1 { SMALL_START } else { 1.0 };
        let [min, max, _] = variable.slider.map(|it| it * shrink);
        // Ranges such as 0.1 to 20 keep their usual values near the low end.
        let leans_low = nth.is_multiple_of(3) && min >= 0.0;
        min + (max - min) * if leans_low { share * share * share } else { share }
    };
    variables.iter().zip(PRIMES).map(place).collect()
}

impl Search {
    pub fn misfit(&mut self, values: &[f64]) -> Misfit {
        let misfit = self.problem.misfit(&self.reading, values);
        self.rows_left = self.rows_left.saturating_sub(self.problem.effort);
        misfit
    }

    /// The variables that the reading does not hold.
    fn free(&self) -> impl Iterator<Item = (usize, Variable)> {
        let variables = self.problem.variables.iter().copied().enumerate();
        variables.filter(|(index, _)| self.reading.held[*index].is_none())
    }

    /// Tries the nearest values that the reading allows.
    pub async fn guess(&mut self, values: &[f64]) -> Guess {
        self.progress.pause(self.share).await;
        let allowed = |(index, value): (usize, &f64)| {
            self.reading.held[index]
                .unwrap_or(self.problem.variables[index].nearest_allowed(*value))
        };
        let values: Vec<f64> = values.iter().enumerate().map(allowed).collect();
        let cost = self.misfit(&values).residuals.iter().map(|it| it * it).sum();
        Guess { values, cost }
    }

    fn is_over(&self, best: &Guess) -> bool {
        best.cost <= self.perfect || self.rows_left == 0
    }

    async fn burst(&mut self, values: &[f64], free: &[usize]) -> Option<Vec<f64>> {
        let bound = |index: &usize| {
            let variable = self.problem.variables[*index];
            let ([limit_low, limit_up], step) = (variable.bounds, variable.step_at(values[*index]));
            MPPar { limited_low: true, limited_up: true, limit_low, limit_up, step, ..MPPar::new() }
        };
        let bounds = free.iter().map(bound).collect();
        let (known, values) = (Vec::new(), values.to_vec());
        let start: Vec<f64> = free.iter().map(|index| values[*index]).collect();
        let mut slope = Slope { search: self, values, free, bounds, known, asked: 0, allowed: 0 };
        loop {
            slope.asked = 0;
            slope.allowed += ROWS_AT_A_TIME.div_ceil(slope.search.problem.effort);
            let mut free_values = start.clone();
            match slope.mpfit(&mut free_values) {
                Err(MPError::Eval) => slope.search.progress.pause(slope.search.share).await,
                Err(_) => return None,
                Ok(_) => {
                    slope.take(&free_values);
                    return Some(slope.values);
                }
            }
        }
    }

    /// Follows the slope of the free variables that are not whole numbers.
    pub async fn descend(&mut self, values: &[f64]) -> Guess {
        let free: Vec<usize> =
            self.free().filter(|(_, it)| !it.whole).map(|(index, _)| index).collect();
        let mut best = self.guess(values).await;
        for _ in 0..if free.is_empty() { 0 } else { MOST_BURSTS } {
            let before = best.cost;
            if !self.is_over(&best)
                && let Some(values) = self.burst(&best.values, &free).await
            {
                best = best.or_better(self.guess(&values).await);
            }
            if best.cost >= before * STALLED_BURST {
                break;
            }
        }
        best
    }

    /// Follows up the most promising of some candidates. Trying them may take half of what is left.
    async fn best_of(
        &mut self,
        mut best: Guess,
        candidates: &[Vec<f64>],
        descents: usize,
    ) -> Guess {
        let (mut guesses, kept_back) = (Vec::new(), self.rows_left / 2);
        for values in candidates {
            if !self.is_over(&best) && self.rows_left > kept_back {
                guesses.push(self.guess(values).await);
            }
        }
        guesses.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        for guess in guesses.into_iter().take(descents) {
            if best.cost > self.perfect {
                best = best.or_better(self.descend(&guess.values).await);
            }
        }
        best
    }

    /// `around` with every combination of the free whole numbers, if those are few.
    pub fn combinations(&self, around: &[f64]) -> Vec<Vec<f64>> {
        let wholes: Vec<(usize, Variable)> = self.free().filter(|(_, it)| it.whole).collect();
        let count: f64 = wholes.iter().map(|(_, it)| it.span() + 1.0).product();
        if wholes.is_empty() || count * self.problem.effort as f64 > MOST_ROWS_TO_ENUMERATE {
            return Vec::new();
        }
        let combination = |mut rest: usize| {
            let mut values = around.to_vec();
            for (index, variable) in &wholes {
                let choices = variable.span() as usize + 1;
                (values[*index], rest) =
                    (variable.slider[0] + (rest % choices) as f64, rest / choices);
            }
            values
        };
        (0..count as usize).map(combination).collect()
    }

    /// Moves one variable, near and far, and lets the others follow. This finds what has no slope:
    /// whole numbers, times that are rounded to ticks, and a value hidden behind a cap.
    async fn hop(&mut self, mut best: Guess, index: usize, variable: Variable) -> Guess {
        const STEPS: [f64; 8] = [1.0, -1.0, 2.0, -2.0, 4.0, -4.0, 16.0, -16.0];
        const FACTORS: [f64; 5] = [0.5, 2.0, 0.2, 0.05, -1.0];
        let ([min, max, step], own) = (variable.slider, best.values[index]);
        let hops = STEPS.map(|it| own + it * step).into_iter().chain(FACTORS.map(|it| own * it));
        let hops: Vec<_> = hops.map(|value| best.with(index, value)).collect();
        best = self.best_of(best, &hops, hops.len()).await;
        // Ticks make a cost jagged, so its narrow hollows are looked for at three scales.
        for reach in [None, Some(MIDDLE_REACH_STEPS * step), Some(step)]
            .into_iter()
            .filter(|_| !variable.whole)
        {
            let own = best.values[index];
            let [from, to] = reach.map_or([min, max], |reach| [own - reach, own + reach]);
            let place =
                |at| best.with(index, from + (to - from) * f64::from(at) / f64::from(LINE_PLACES));
            let line: Vec<_> = (0..=LINE_PLACES).map(place).collect();
            best = self.best_of(best, &line, LINE_DESCENTS).await;
        }
        best
    }

    /// The best for the reading. Each of the `seeds` is followed up.
    pub async fn run(&mut self, seeds: &[Vec<f64>], depth: Depth) -> Guess {
        let mut best = self.descend(&seeds[0]).await;
        best = self.best_of(best, &seeds[1..], seeds.len()).await;
        let free: Vec<(usize, Variable)> = self.free().collect();
        if free.is_empty() || depth.starts == 0 {
            return best;
        }
        let starts = 1..=depth.starts * (free.len() + 1);
        let starts: Vec<_> = starts.map(|nth| scattered(&self.problem.variables, nth)).collect();
        best = self.best_of(best, &starts, depth.descents).await;
        for _ in 0..ROUNDS_OF_HOPS {
            let (before, combinations) = (best.cost, self.combinations(&best.values));
            best =
                self.best_of(best, &combinations, COMBINATIONS_PER_DESCENT * depth.descents).await;
            for (index, variable) in free.iter().filter(|_| depth.hops) {
                best = self.hop(best, *index, *variable).await;
            }
            if !depth.hops || best.cost >= before * STALLED_ROUND {
                break;
            }
        }
        best
    }
}
