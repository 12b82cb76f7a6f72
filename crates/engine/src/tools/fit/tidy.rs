//! Gives a fit's numbers no more digits than they need.

use super::choice::Explanation;
use super::reading::Reading;
use super::search::{Guess, Search};
use super::uncertainty::Certainty;
use crate::number::roundings;

impl Search {
    /// Takes another reading, with the free values following, if it costs at most `most`.
    async fn adopt(&mut self, best: &mut Explanation, reading: Reading, most: f64) -> bool {
        self.reading = reading;
        let guess = self.descend(&best.guess.values).await;
        let is_good = guess.cost <= most;
        if is_good {
            (best.reading, best.guess) = (self.reading.clone(), guess);
        }
        is_good
    }

    /// Settles each value that the points cannot tell on the link's own, if that fits as well.
    pub async fn restore(&mut self, best: &mut Explanation, certainties: &[Certainty]) {
        let most = best.cost_as_good();
        for index in
            (0..certainties.len()).filter(|it| matches!(certainties[*it], Certainty::Untold))
        {
            let reading = best.reading.holding(index, Some(self.problem.variables[index].own));
            self.adopt(best, reading, most).await;
        }
    }

    /// Fixes an origin that was fitted at a row's x or at a round number, if that costs no more
    /// than a row does.
    pub async fn settle_origin(&mut self, best: &mut Explanation) {
        let (index, points) = (self.problem.start_index(), &self.problem.points.all);
        let most = best.guess.cost * (1.0 + 1.0 / points.len() as f64) + self.float_error();
        let start = best.guess.values[index];
        let apart = |x: &f64| (x - start).abs();
        let row = points.iter().map(|it| it[0]).min_by(|a, b| apart(a).total_cmp(&apart(b)));
        for x in row.into_iter().chain(roundings(start)) {
            if best.reading.held[index].is_none() {
                self.adopt(best, best.reading.holding(index, Some(x)), most).await;
            }
        }
        self.reading = best.reading.clone();
        let level = self.misfit(&best.guess.values).level;
        for y in roundings(level) {
            if best.reading.level.is_none() {
                self.adopt(best, Reading { level: Some(y), ..best.reading.clone() }, most).await;
            }
        }
        best.reading.level.get_or_insert(level);
    }

    fn float_error(&self) -> f64 {
        self.perfect * 1e4
    }

    /// As few digits of each parameter as fit as well.
    pub async fn round(&mut self, best: &Explanation) -> Guess {
        self.reading = best.reading.clone();
        let (mut guess, most) = (best.guess.clone(), best.guess.cost * 1.001 + self.float_error());
        // About two standard errors off, or within the rounding of the points themselves.
        let count = self.problem.points.all.len() as f64;
        let most_if_round = most.max(count * self.least_variance()) * (1.0 + 4.0 / count);
        for (index, unknown) in self.problem.unknowns.clone().iter().enumerate() {
            let found = guess.values[index];
            for value in unknown.roundings(found) {
                // The 9s of 0.90624998 are hardly chance.
                let is_round = roundings(found).filter(|it| *it == value).count() >= 3;
                let rounded = self.guess(&guess.with(index, value)).await;
                if rounded.cost <= if is_round { most_if_round } else { most } {
                    guess = rounded;
                    break;
                }
            }
        }
        guess
    }
}
