//! Takes what a reader has typed along to another chart of the same game.

use super::{Link, RunSpec};
use crate::param::{Param, Value};
use std::mem::discriminant;

/// Two charts share a parameter if it is the same to a reader. Each run keeps its own length.
fn is_shared(a: &Param, b: &Param) -> bool {
    let word = |param: &Param| Some(param.as_number()?.word?.key);
    (a.name, a.label, a.unit()) == (b.name, b.label, b.unit())
        && discriminant(&a.kind) == discriminant(&b.kind)
        && word(a) == word(b)
        && a.as_number().is_none_or(|number| !number.is_length)
}

impl Link {
    /// Takes the values that `source` gives to the parameters that both charts have, wherever this
    /// chart accepts them. With `resets`, those that it leaves at their default go back to theirs.
    pub fn adopt(&mut self, source: &Link, resets: bool) {
        let chart = self.chart.clone();
        if chart.game().name != source.chart.game().name {
            return;
        }
        for (index, own) in chart.params().enumerate() {
            let shared = |at: &usize| is_shared(&own, &source.chart.param(*at));
            let Some(at) = source.chart.index_of(own.name).filter(shared) else { continue };
            let other = source.chart.param(at);
            for run in 0..source.runs.len().max(self.runs.len()) {
                let given = source.runs.get(run).and_then(|spec| spec.given[at].as_ref());
                if let Some(value) = given.and_then(|value| own.parse(&other.spell(value)).ok()) {
                    self.runs.resize(self.runs.len().max(run + 1), RunSpec::empty(&chart));
                    self.runs[run].given[index] = Some(value);
                } else if let Some(spec) =
                    self.runs.get_mut(run).filter(|_| resets && given.is_none())
                {
                    // Not a value that the source could not have taken, or has by default.
                    let there = source.values(run.min(source.runs.len() - 1)).all()[at].clone();
                    let was_reset =
                        |it: &mut Value| other.parse(&own.spell(it)).is_ok_and(|it| it != there);
                    spec.given[index].take_if(was_reset);
                }
            }
        }
        // A run that was only here for a value that has been reset goes with it.
        let is_plain =
            |spec: &RunSpec| spec.label.is_none() && spec.given.iter().all(Option::is_none);
        while resets && self.runs.len() > 1 && self.runs.last().is_some_and(is_plain) {
            self.runs.pop();
        }
    }
}
