//! Chooses the simplest reading that explains the points within their noise.

use super::reading::Reading;
use super::search::{Depth, Guess, Search};
use super::variable::Variable;

/// A parameter is set free when that gains this many variances: three standard deviations.
const EVIDENCE: f64 = 9.0;
/// With only a row or two to spare the noise is hardly known, but a gross misfit is still one.
const MOST_EVIDENCE: f64 = 400.0;
/// Residuals no larger than rounding makes are as telling as this many more rows.
const ROWS_FOR_KNOWN_ROUNDING: f64 = 6.0;
/// Scatter below this share of the points' spread is float error, ours or the game's.
const FLOAT_NOISE: f64 = 1e-7;
/// So many of the best readings are searched thoroughly.
const FINALISTS: usize = 3;
/// The rows that the search of all readings may take.
const MOST_ROWS: usize = 200_000_000;

/// A reading with its best values.
#[derive(Clone)]
pub struct Explanation {
    pub reading: Reading,
    pub guess: Guess,
    pub noise: Noise,
    /// Its RMS error as a share of the points' spread.
    pub share_missed: f64,
    /// The guess's cost, with the scatter of the rows after a landing.
    cost: f64,
    is_thorough: bool,
}

/// How the points scatter around an explanation, in the model's units.
#[derive(Clone, Copy)]
pub struct Noise {
    /// What a change of the cost is measured against.
    pub variance: f64,
    /// How many independent rows that rests on.
    rows: f64,
    /// The residuals are more than rounding, and follow each other rather than scatter.
    pub has_pattern: bool,
}

impl Noise {
    /// `least` is the variance that rounding alone gives.
    fn of(residuals: &[f64], cost: f64, spare_rows: f64, least: f64) -> Self {
        let (count, squares) =
            (residuals.len() as f64, residuals.iter().map(|it| it * it).sum::<f64>());
        let products: f64 = residuals.windows(2).map(|pair| pair[0] * pair[1]).sum();
        // Less what chance gives.
        let correlation = (products / squares - 1.0 / count.sqrt()).max(0.0);
        // Rows whose residuals follow each other say no more than a few independent ones.
        let rows_alike = ((1.0 + correlation) / (1.0 - correlation)).min(count / 3.0).max(1.0);
        let scatter = if spare_rows > 0.0 { cost / spare_rows } else { 0.0 };
        let is_rounding = scatter <= 2.0 * least;
        Self {
            variance: (scatter * rows_alike).max(least),
            rows: spare_rows / rows_alike + if is_rounding { ROWS_FOR_KNOWN_ROUNDING } else { 0.0 },
            has_pattern: correlation > 0.4 && scatter > 9.0 * least,
        }
    }

    /// `EVIDENCE` for a variance that is only estimated: nearly the square of Student's t.
    fn evidence(&self) -> f64 {
        let rows = self.rows.max(1.0);
        (rows * (libm::exp(EVIDENCE / (rows - 0.5)) - 1.0)).min(MOST_EVIDENCE)
    }
}

impl Explanation {
    /// Whether the curve does not follow the points at all. A level line through a straight rise
    /// misses by 0.29.
    pub fn is_failure(&self) -> bool {
        self.share_missed > 0.15
    }

    /// Whether it misses by more than a careful measurement does.
    pub fn is_doubtful(&self) -> bool {
        self.share_missed > 0.04
    }

    /// Whether it fits so much better than `other` as to be worth its complexity.
    fn refutes(&self, other: &Self, rows: usize) -> bool {
        // With no row to spare, anything fits. That counts only as what the user asked for, or
        // against a reading that is plainly off.
        let is_checked =
            self.reading.spare_rows(rows) > 0.0 || self.reading.is_as_given || other.is_doubtful();
        let extra = (self.reading.complexity - other.reading.complexity).max(0.0);
        is_checked && other.cost - self.cost > self.noise.variance * self.noise.evidence() * extra
    }
}

/// The index of the first that no other refutes. `all` are in the order of their complexity.
fn simplest(all: &[Explanation], rows: usize) -> usize {
    all.iter().position(|one| !all.iter().any(|other| other.refutes(one, rows))).unwrap_or(0)
}

impl Search {
    /// The variance of rounding to the points' last digit.
    pub(super) fn least_variance(&self) -> f64 {
        let (points, scale) = (&self.problem.points, self.problem.scale[1]);
        let deviation =
            (points.resolution / 12_f64.sqrt()).max(FLOAT_NOISE * points.spread) * scale;
        (deviation * deviation).max(f64::MIN_POSITIVE)
    }

    async fn explain(
        &mut self,
        reading: &Reading,
        seeds: &[Vec<f64>],
        depth: Depth,
        rows: usize,
    ) -> Explanation {
        (self.reading, self.rows_left) = (reading.clone(), rows);
        let guess = self.run(seeds, depth).await;
        let residuals = self.misfit(&guess.values).residuals;
        let (points, scale) = (&self.problem.points, self.problem.scale[1]);
        let cost =
            guess.cost + reading.landing.map_or(0.0, |it| points.scatter(it) * scale * scale);
        let noise = Noise::of(
            &residuals,
            cost,
            reading.spare_rows(points.all.len()),
            self.least_variance(),
        );
        let share_missed =
            points.share_missed((guess.cost / residuals.len() as f64).sqrt() / scale.abs());
        Explanation {
            reading: reading.clone(),
            guess,
            noise,
            share_missed,
            cost,
            is_thorough: depth.hops,
        }
    }

    /// Whether a simpler reading already leaves too little for this one to gain.
    fn is_needless(&self, reading: &Reading, all: &[Explanation]) -> bool {
        let worth = |it: &Explanation| EVIDENCE * (reading.complexity - it.reading.complexity);
        all.iter().any(|it| it.cost < self.least_variance() * worth(it))
    }

    /// `readings` are in the order of their complexity, and there is at least one.
    pub async fn choose(&mut self, readings: &[Reading]) -> Explanation {
        let (variables, rows) = (&self.problem.variables, self.problem.points.all.len());
        let own: Vec<f64> = variables.iter().map(|it| it.own).collect();
        let defaults: Vec<f64> = variables.iter().map(|it| it.default).collect();
        // A third of the rows each: for the points as given, for the others, and for the finalists.
        let budget = MOST_ROWS / 3;
        let as_given = readings.iter().filter(|it| it.is_as_given).count();
        let by_cost = |a: &&Explanation, b: &&Explanation| a.cost.total_cmp(&b.cost);
        let mut all: Vec<Explanation> = Vec::new();
        for (index, reading) in readings.iter().enumerate() {
            self.share = 0.6 * index as f64 / readings.len() as f64;
            if self.is_needless(reading, &all) {
                continue;
            }
            let mut seeds = vec![own.clone(), defaults.clone()];
            let (depth, sharers) = match reading.is_as_given {
                true => (Depth::THOROUGH, as_given),
                false => (Depth::QUICK, 2 * readings.len()),
            };
            if let Some(closest) = all.iter().min_by(by_cost) {
                seeds[1] = self.carried_over(closest, reading);
            }
            all.push(self.explain(reading, &seeds, depth, budget / sharers).await);
        }
        self.spread(&mut all, budget / (4 * readings.len())).await;
        // The chosen one, then those that come closest, may have better hollows still.
        for finalist in 0..FINALISTS {
            self.share = 0.6 + 0.1 * finalist as f64;
            let chosen = simplest(&all, rows);
            let is_open =
                |at: &usize| !all[*at].is_thorough && !self.is_needless(&all[*at].reading, &all);
            let closest =
                (0..all.len()).filter(is_open).min_by(|a, b| all[*a].cost.total_cmp(&all[*b].cost));
            let Some(at) = (if all[chosen].is_thorough { closest } else { Some(chosen) }) else {
                break;
            };
            let (Explanation { reading, guess, cost, .. }, rows) =
                (all[at].clone(), budget / FINALISTS);
            all[at] = self.explain(&reading, &[guess.values], Depth::THOROUGH, rows).await;
            if all[at].cost < 0.9 * cost {
                self.spread(&mut all, budget / (4 * FINALISTS * readings.len())).await;
            }
        }
        all.swap_remove(simplest(&all, rows))
    }

    /// One reading's values, as a start for another.
    fn carried_over(&self, from: &Explanation, to: &Reading) -> Vec<f64> {
        let carry = |(index, variable): (usize, &Variable)| {
            let (value, can_be_negative) = (from.guess.values[index], variable.bounds[0] < 0.0);
            match () {
                () if !variable.any_size => value,
                () if can_be_negative && from.reading.flipped != to.flipped => -value,
                // A cap of 0 is none, and has no slope. One at the highest speed has.
                () if !can_be_negative && value == 0.0 => variable.span() / 2.2,
                () => value,
            }
        };
        self.problem.variables.iter().enumerate().map(carry).collect()
    }

    /// Lets every reading try the values of the one that comes closest.
    async fn spread(&mut self, all: &mut [Explanation], rows: usize) {
        let Some(closest) = all.iter().min_by(|a, b| a.cost.total_cmp(&b.cost)).cloned() else {
            return;
        };
        for one in all {
            let seed = self.carried_over(&closest, &one.reading);
            let tried = self.explain(&one.reading, &[seed], Depth::LOCAL, rows).await;
            if tried.cost < one.cost {
                *one = Explanation { is_thorough: one.is_thorough, ..tried };
            }
        }
    }
}
