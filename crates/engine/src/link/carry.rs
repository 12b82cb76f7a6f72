//! Takes what a reader has typed along to another chart of the same game.

use super::{Link, RunSpec};
use crate::param::{Param, Record, Value};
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
        // The names in a user's own text mean nothing to another chart.
        let is_declared = chart.source().or(source.chart.source()).is_some();
        if is_declared || chart.game().name != source.chart.game().name {
            return;
        }
        for (index, own) in chart.params().enumerate() {
            let shared = |at: &usize| is_shared(&own, &source.chart.param(*at));
            let Some(at) = source.chart.index_of(own.name).filter(shared) else { continue };
            let (other, before) = (source.chart.param(at), self.values(0).all()[index].clone());
            for run in 0..source.runs.len().max(self.runs.len()) {
                match source.runs.get(run).and_then(|spec| spec.given[at].as_ref()) {
                    Some(value) => {
                        let Ok(value) = own.parse(&other.spell(value)) else { continue };
                        self.runs.resize(self.runs.len().max(run + 1), RunSpec::empty(&chart));
                        self.runs[run].given[index] = Some(value);
                        self.take_names(source, run);
                    }
                    None if resets && run < self.runs.len() => {
                        // Not a value that the source could not have taken, or has by default.
                        let is_default = |it: &Value| run == 0 && *it == source.values(0).all()[at];
                        let was_reset = |it: &mut Value| {
                            other.parse(&own.spell(it)).is_ok_and(|it| !is_default(&it))
                        };
                        self.runs[run].given[index].take_if(was_reset);
                    }
                    None => {}
                }
            }
            self.follow_renames(source, index, before.records());
        }
        // A run that was only here for values that have been reset goes with them.
        let mut is_first = true;
        self.runs.retain(|spec| {
            std::mem::take(&mut is_first) || !resets || spec.given.iter().any(Option::is_some)
        });
    }

    /// A run that comes along keeps its name and colour, and so does the one that it is compared with.
    fn take_names(&mut self, source: &Link, run: usize) {
        for run in [0, run] {
            let (own, theirs) = (&mut self.runs[run], &source.runs[run]);
            (own.label, own.color) = (theirs.label.clone(), theirs.color);
        }
    }

    /// Lists that only this chart has follow the names that have changed in place in a shared one.
    fn follow_renames(&mut self, source: &Link, renamed: usize, before: &[Record]) {
        let (chart, values) = (self.chart.clone(), self.values(0));
        let after = values.all()[renamed].records();
        let is_gone = |old: &Record| after.iter().all(|new| new[0] != old[0]);
        let renames =
            before.iter().zip(after).filter(|(old, _)| before.len() == after.len() && is_gone(old));
        for (old, new) in renames {
            for (index, param) in chart.params().enumerate() {
                let Some(list) =
                    param.as_list().filter(|_| source.chart.index_of(param.name).is_none())
                else {
                    continue;
                };
                for value in self.runs.iter_mut().filter_map(|spec| spec.given[index].as_mut()) {
                    let records = list.renamed(
                        value.records(),
                        chart.param_name(renamed),
                        [&old[0], &new[0]],
                    );
                    *value = Value::List(records.into());
                }
            }
        }
    }
}
