//! What a control does to a link.

use super::{Draft, Link, MAX_RUNS, RunSpec, placing};
use crate::number::without_float_error;
use crate::param::{FieldKind, Kind, List, Record, Value, Values};
use crate::{Error, Result};

impl Draft {
    /// Gives a parameter a new text or, with none, its default. Mistakes elsewhere stay.
    pub fn set(&mut self, name: &str, run: usize, text: Option<&str>) {
        self.remove(name, run);
        if let Some(text) = text {
            let sets = self.chart.index_of(name).map(|index| self.chart.param(index).sets);
            for other in sets.unwrap_or_default() {
                self.remove(other, run);
            }
            self.push(name, run, text.trim());
        } else if (1..MAX_RUNS).contains(&run) && self.get("hide", run).is_none() {
            // Keeps the run in being, should that have been its only entry.
            self.push("hide", run, "off");
        }
    }

    /// Takes out the origin, range and flip that a fit finds, so that the next finds them anew.
    pub fn forget_placing(&mut self) {
        self.entries.retain(|entry| !placing::is_findable(entry));
    }

    /// What `forget_placing` would take out, as one text to compare; empty if nothing.
    pub fn findable_placing(&self) -> String {
        let entries = self.entries.iter().filter(|entry| placing::is_findable(entry));
        entries.map(|entry| format!("{}={} ", entry.name, entry.text)).collect()
    }

    /// Puts points in the link, or takes them out. Where other points started says nothing of these.
    pub fn set_measured(&mut self, points: Option<&str>, units: [&str; 2]) {
        if self.get("measured", 0) != points {
            self.forget_placing();
        }
        self.set(placing::UNITS, 0, points.map(|_| units.join(":")).as_deref());
        self.set("measured", 0, points);
    }

    /// The canonical spelling or, while it holds a mistake, the spelling that keeps the mistake.
    pub fn tidy(&self) -> String {
        Link::check(self).map_or_else(|_| self.to_string(), |link| link.to_string())
    }
}

impl Link {
    /// Adds a copy of a run.
    pub fn add_run(&mut self, copy_of: usize) -> Result<()> {
        if self.runs.len() == MAX_RUNS {
            return Err(Error::new(format!("A chart has at most {MAX_RUNS} runs.")));
        }
        let mut copy = RunSpec::empty(&self.chart);
        if let Some(original) = self.runs.get(copy_of).filter(|_| copy_of > 0) {
            copy.given.clone_from(&original.given);
        }
        self.runs.push(copy);
        Ok(())
    }

    /// Adds a run like the first for each other choice of a parameter, such as the model.
    pub fn overlay_choices(&mut self, name: &str) -> Result<()> {
        let found = self.chart.index_of(name).map(|index| (index, self.chart.param(index).kind));
        let Some((index, Kind::Choice(choices))) = found else {
            return Err(Error::param(name, "is not a choice."));
        };
        let own = self.values(0).all()[index].clone();
        for choice in choices.values().into_iter().filter(|it| *it != own) {
            self.add_run(0)?;
            let last = self.runs.len() - 1;
            self.runs[last].given[index] = Some(choice);
        }
        Ok(())
    }

    /// Removes a run, unless it is the only one. The others keep their values.
    pub fn remove_run(&mut self, run: usize) {
        if self.runs.len() == 1 || run >= self.runs.len() {
            return;
        }
        let mut before: Vec<Values> = (0..self.runs.len()).map(|run| self.values(run)).collect();
        if run == 0 {
            self.runs[1].given = self.written(1);
        }
        self.runs.remove(run);
        before.remove(run);
        for (run, before) in before.iter().enumerate() {
            // Pinning a value can move the defaults that follow from it, so go one at a time.
            while let Some(index) =
                self.values(run).all().iter().zip(before.all()).position(|(now, was)| now != was)
            {
                self.runs[run].given[index] = Some(before.all()[index].clone());
            }
        }
    }

    /// The text of a list after an edit: `cells` replace the record at `item` or, with no item,
    /// are added. No cells remove that record or, with no item, add a fresh one.
    pub fn edited_list(
        &self,
        name: &str,
        run: usize,
        item: Option<usize>,
        cells: &[&str],
    ) -> Result<String> {
        let complain = |why: String| Error::param(name, &why).in_run(run);
        let found =
            self.chart.index_of(name).and_then(|at| Some((at, self.chart.param(at).as_list()?)));
        let (index, list) = found.ok_or_else(|| complain("is not a list.".into()))?;
        let values = self.values(run.min(self.runs.len() - 1));
        let mut records = values.all()[index].records().to_vec();
        let item = item.filter(|item| *item < records.len());
        let place = item.unwrap_or(records.len());
        if item.is_some() {
            records.remove(place);
        }
        if item.is_none() || !cells.is_empty() {
            let mut record = match cells {
                [] => fresh_record(list, &values, &records),
                _ => list
                    .parse_cells(cells)
                    .map_err(|why| complain(format!("has an entry {why}")))?,
            };
            if let Some(work_out) = list.automatic {
                record[list.fields.len() - 1] = work_out(&values, &record);
            }
            records.insert(place, record);
        }
        Ok(list.spell(list.check(records).map_err(complain)?.records()))
    }
}

/// A sensible record to start from: a name that is still free, a position after the last one.
fn fresh_record(list: &List, values: &Values, records: &[Record]) -> Record {
    let mut record = Vec::new();
    for (index, field) in list.fields.iter().enumerate() {
        let free = |name: &str| !list.unique || records.iter().all(|it| it[0].text() != name);
        let last = records.last().and_then(|record| record[index].number());
        record.push(match &field.kind {
            _ if field.default == Some("") => Value::Empty,
            FieldKind::Choice(choices) => {
                let keys = choices.keys();
                Value::Word(keys.iter().find(|key| free(key)).unwrap_or(&keys[0]))
            }
            FieldKind::Name { offered, .. } => {
                let numbered = (1..).map(|number| format!("{}{number}", list.noun));
                let mut names = offered(values).into_iter().map(|(name, _)| name).chain(numbered);
                Value::Text(names.find(|name| free(name)).unwrap_or_default().into())
            }
            FieldKind::Number(number) => Value::Number(match last {
                Some(last) if list.along.is_some() && index + 1 == list.fields.len() => {
                    without_float_error(last + 2.0).min(number.typed[1])
                }
                _ => field
                    .default
                    .and_then(|text| crate::number::parse(text).ok())
                    .unwrap_or(number.min.max(0.0)),
            }),
            FieldKind::Flag => Value::Empty,
        });
    }
    record
}
