//! What a control does to a link.

use super::{Draft, Link, MAX_RUNS, RunSpec, placing};
use crate::param::{Kind, Values};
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

    pub fn set_list(&mut self, name: &str, run: usize, records: &[String]) {
        let text = records.join(",");
        self.set(name, run, Some(if records.is_empty() { "none" } else { &text }));
    }

    /// After a choice in the first run: a later run that cannot follow it keeps what it had `before`.
    pub(crate) fn spare_later_runs(&mut self, name: &str, before: &Link) {
        let chart = &before.chart;
        let is_choice = |index: &usize| matches!(chart.param(*index).kind, Kind::Choice(_));
        let Some(index) = chart.index_of(name).filter(is_choice) else { return };
        let Ok(after) = Link::check(self) else { return };
        let fails = |run| chart.run(&after.values(run).for_rows_only()).is_err();
        for run in (1..after.runs.len()).filter(|run| fails(*run) && !fails(0)) {
            self.set(name, run, Some(before.values(run).all()[index].text()));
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

    /// Puts points in the link, or takes them out. Where other points lay says nothing of these.
    /// It does for the same table after an edit.
    pub fn set_measured(&mut self, points: Option<&str>, units: [&str; 2], is_same_table: bool) {
        if points.is_none() {
            self.remove(placing::SCALE, 0);
        }
        if self.get("measured", 0) != points && !(is_same_table && points.is_some()) {
            self.forget_placing();
            self.remove("zoom", 0);
        }
        self.set(placing::UNITS, 0, points.map(|_| units.join(":")).as_deref());
        self.set("measured", 0, points);
    }

    /// The canonical spelling or, while it holds a mistake, the spelling that keeps the mistake.
    pub fn tidy(&self) -> String {
        Link::check(self).map_or_else(|_| self.to_string(), |link| link.to_string())
    }

    /// Too long a link would open as no chart at all, and take the rest with it.
    pub fn tidy_within_limit(&self) -> Result<String> {
        let link = self.tidy();
        Self::check_length(&link)?;
        Ok(link)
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
}
