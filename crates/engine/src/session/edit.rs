//! What a reader can do to the open chart. Each edit only gives a new link.

use super::Session;
use crate::link::{Draft, Link};
use crate::number::{decimals_to_show, digits, rounded_down, trimmed};
use crate::series::nearest;
use crate::{Error, Result};

/// A number to about a pixel's worth of digits, so that links stay short.
pub(super) fn to_the_pixel(value: f64, per_pixel: f64) -> String {
    trimmed(value, decimals_to_show(per_pixel, 1.0))
}

impl Session {
    /// Changes the link as it was given, so that mistakes elsewhere in it stay.
    pub fn redrafted(&self, edit: &dyn Fn(&mut Draft)) -> Result<String> {
        let mut draft = self.draft()?.clone();
        edit(&mut draft);
        draft.tidy_within_limit()
    }

    /// Changes a link that has no mistake.
    pub fn relinked(&self, edit: &dyn Fn(&mut Link) -> Result<()>) -> Result<String> {
        let mut link = self.checked_report()?.link.clone();
        edit(&mut link)?;
        Ok(link.to_string())
    }

    /// Gives a parameter a new text or, with none, its default.
    pub fn with(&self, name: &str, run: usize, text: Option<&str>) -> Result<String> {
        self.redrafted(&|draft| {
            let is_for_all = |index| draft.chart.param(index).is_for_all_runs;
            let to_first = text.is_some() && draft.chart.index_of(name).is_some_and(is_for_all);
            let run = if to_first { 0 } else { run };
            draft.set(name, run, text);
            if let (0, Ok(before)) = (run, self.checked_report()) {
                draft.spare_later_runs(name, &before.link);
            }
        })
    }

    /// As [`Draft::edit_list`].
    pub fn with_record(
        &self,
        name: &str,
        run: usize,
        item: Option<usize>,
        cells: &[&str],
    ) -> Result<String> {
        let link = self.link()?;
        let mut draft = self.draft()?.clone();
        let edited = draft.edit_list(link, name, run, item, cells);
        edited.map_err(|error| Error::new(error.in_page_words(&link.chart)))?;
        draft.tidy_within_limit()
    }

    /// Another link with what the edit from `before` to this link changed, if it is of the same game
    /// and has a parameter of that name which takes the value.
    pub fn shared_with(&self, other: &str, before: &str) -> Option<String> {
        let (link, now) = (&self.checked_report().ok()?.link, self.draft.as_ref()?);
        let [mut other, before] = [other, before].map(|it| Draft::parse(it, self.catalogue).ok());
        let other = other.as_mut().filter(|it| it.chart.game().name == link.chart.game().name)?;
        let (theirs, mut is_changed) = (other.declared().ok()?, false);
        for run in 0..link.runs.len() {
            let has_run = run == 0 || other.entries.iter().any(|entry| entry.run == run);
            for (param, value) in link.chart.params().zip(link.values(run).all()) {
                let given = now.get(param.name, run);
                let takes = |at: usize| theirs.param(at).parse(&param.spell(value)).is_ok();
                if has_run
                    && given != before.as_ref()?.get(param.name, run)
                    && !theirs.is_source(param.name)
                    && theirs
                        .index_of(param.name)
                        .is_some_and(|at| given.is_none() && run > 0 || takes(at))
                {
                    // The other chart's default may be another.
                    let is_said = given.is_some() || (run == 0 && param.fixed_default().is_some());
                    other.set(param.name, run, is_said.then(|| param.spell(value)).as_deref());
                    is_changed = true;
                }
            }
        }
        is_changed.then(|| other.tidy())
    }

    /// Lengthens a run so far that the event of one of its answers is in view.
    pub fn showing(&self, run: usize, answer: usize) -> Result<String> {
        let report = self.checked_report()?;
        let own = report
            .runs
            .get(run)
            .and_then(|run| report.length_to_show(run, run.outcome.answers.get(answer)?));
        let (length, param) = own
            .zip(report.link.chart.length())
            .ok_or_else(|| Error::new("It is already in view."))?;
        self.redrafted(&|draft| {
            draft.set(param.name, run, Some(&digits(length)));
            draft.set("zoom", 0, None);
        })
    }

    /// The x at a pixel column of the last picture, to the digits that so many pixels tell apart.
    fn x_within(&self, pixel: f64, pixels: f64) -> Option<String> {
        let window = self.layout.windows.first()?;
        let [left, right] = window.x.pixels;
        Some(to_the_pixel(window.x.value(pixel), pixels * window.x.span() / (right - left)))
    }

    /// The x that a pixel column of the last picture means for a record of this run, and the row
    /// that it is on, in words. Within the run it is just at the nearest row, so that it acts there.
    pub fn place_at(&self, run: usize, pixel: f64) -> Option<(String, String)> {
        let outcome = &self.report.as_ref()?.shown_or_first(run).outcome;
        let xs = outcome.numbers(&outcome.main_plot()?.x);
        let (x, step) =
            (self.layout.windows.first()?.x.value(pixel), xs.get(1).unwrap_or(&xs[0]) - xs[0]);
        if x > xs[xs.len() - 1] + step / 2.0 {
            return Some((self.x_within(pixel, 2.0)?, String::new()));
        }
        let (row, decimals) = (nearest(xs, x), decimals_to_show(step, 2.0));
        Some((trimmed(rounded_down(xs[row], decimals), decimals), outcome.row_in_words(row)))
    }

    /// Zooms to what lies between two pixel columns of the last picture.
    pub fn zoomed(&self, pixels: [f64; 2]) -> Result<String> {
        let [from, to] = pixels.map(|pixel| self.x_within(pixel, 1.0).unwrap_or_default());
        let zoomed = self.with("zoom", 0, Some(&format!("{from}:{to}")))?;
        // Past the finest zoom that a link takes, nothing changes.
        Ok(if self.catalogue.parse(&zoomed).is_ok() {
            zoomed
        } else {
            self.spelled().unwrap_or(zoomed)
        })
    }
}
