//! How well the points tell each value: how far it can move, with the others following, before
//! the fit is worse by more than its noise.

use super::choice::Explanation;
use super::search::Search;
use super::variable::Variable;
use crate::param::Plain;

/// Values within this many standard deviations fit about as well as the best.
const AS_GOOD: f64 = 2.0;
const MOST_PROBES: usize = 24;

/// What the points say of a parameter. An uncertainty is a standard error or, for a whole number,
/// the most steps away that another fits about as well.
#[derive(Clone, Copy)]
pub enum Certainty {
    Within(f64),
    /// It plays no part that the points show.
    Plain(Plain, Option<f64>),
    /// The same, but they are too few to show one.
    PlainByDefault(Plain, Option<f64>),
    Untold,
}

/// How far a value can move in one direction.
#[derive(Clone, Copy)]
enum Leeway {
    /// A standard error or, for a whole number, the last step that fits about as well.
    Of(f64),
    /// All the way to its bound, which is this far.
    ToBound(f64),
    Endless,
}

impl Search {
    /// By how many standard deviations the fit is worse with one variable held at `value`.
    async fn worsening(
        &mut self,
        best: &Explanation,
        seed: &mut Vec<f64>,
        index: usize,
        value: f64,
    ) -> f64 {
        self.reading = best.reading.holding(index, Some(value));
        let guess = self.descend(seed).await;
        *seed = guess.values;
        ((guess.cost - best.guess.cost).max(0.0) / best.noise.variance).sqrt()
    }

    async fn leeway(&mut self, best: &Explanation, index: usize, direction: f64) -> Leeway {
        let (variable, value) = (self.problem.variables[index], best.guess.values[index]);
        let room = (variable.bounds[usize::from(direction > 0.0)] - value).abs();
        let mut distance = if variable.whole {
            1.0
        } else {
            variable.step_at(value).max(variable.slider[2] / 100.0)
        };
        let (mut seed, mut as_good) = (best.guess.values.clone(), 0.0);
        for _ in 0..MOST_PROBES {
            if as_good >= room {
                return Leeway::ToBound(room);
            }
            if as_good > variable.span() {
                break;
            }
            distance = distance.min(room);
            let worse = self.worsening(best, &mut seed, index, value + direction * distance).await;
            match worse >= AS_GOOD {
                true if variable.whole => return Leeway::Of(as_good),
                // A jagged cost may be level and then leap.
                true => return Leeway::Of((distance / worse).max(as_good / AS_GOOD)),
                false => as_good = distance,
            }
            // A smooth cost worsens in step with the distance, so aim a little past the mark.
            let growth = if worse > 1e-3 { (1.25 * AS_GOOD / worse).min(30.0) } else { 4.0 };
            distance = if variable.whole { (1.5 * distance).ceil() } else { distance * growth };
        }
        Leeway::Endless
    }

    pub async fn certainty(&mut self, best: &Explanation, index: usize) -> Certainty {
        let (variable, value) = (self.problem.variables[index], best.guess.values[index]);
        match self.problem.unknowns[index].number.plain.filter(|plain| plain.value == value) {
            Some(plain) if plain.is_smooth => match self.uncertainty(best, index).await {
                Some(it) if variable.is_told(value, it) => Certainty::Plain(plain, Some(it)),
                uncertainty => Certainty::PlainByDefault(plain, uncertainty),
            },
            Some(plain) => Certainty::Plain(plain, None),
            None => match self.uncertainty(best, index).await {
                Some(uncertainty) if variable.is_told(value, uncertainty) => {
                    Certainty::Within(uncertainty)
                }
                _ => Certainty::Untold,
            },
        }
    }

    /// Nothing if the value can move without end.
    async fn uncertainty(&mut self, best: &Explanation, index: usize) -> Option<f64> {
        let (variable, value) = (self.problem.variables[index], best.guess.values[index]);
        let sides = [self.leeway(best, index, -1.0).await, self.leeway(best, index, 1.0).await];
        let mut uncertainty = 0.0_f64;
        for side in sides {
            uncertainty = uncertainty.max(match side {
                Leeway::Of(distance) => distance,
                Leeway::ToBound(room) => room / variable.deviations(),
                Leeway::Endless => return None,
            });
        }
        if variable.whole {
            // Whole numbers can also stand in for each other, as levels and movement points do.
            self.reading = best.reading.clone();
            for values in self.combinations(&best.guess.values) {
                let distance = (values[index] - value).abs();
                if distance > uncertainty && self.guess(&values).await.cost < best.cost_as_good() {
                    uncertainty = distance;
                }
            }
        }
        Some(uncertainty)
    }
}

impl Variable {
    /// How many uncertainties away the values are that fit about as well.
    fn deviations(&self) -> f64 {
        if self.whole { 1.0 } else { AS_GOOD }
    }

    /// Whether an uncertainty leaves a value narrower than half of all that is usual for it.
    fn is_told(&self, value: f64, uncertainty: f64) -> bool {
        uncertainty * self.deviations() < self.span().max(value.abs()) / 2.0
    }
}

impl Explanation {
    /// A cost below this fits about as well as the best.
    pub fn cost_as_good(&self) -> f64 {
        self.guess.cost + AS_GOOD * AS_GOOD * self.noise.variance
    }
}
