use crate::link::split_run;
use crate::number::{positive_zero, roundings};
use crate::outcome::RunOutcome;
use crate::param::{Number, Param, Slider, Value};
use crate::wording::not_one_of;
use crate::{Error, Link, Result};

/// A number parameter of one run, whose value a tool looks for.
#[derive(Clone, Copy)]
pub(super) struct Unknown {
    pub run: usize,
    pub index: usize,
    /// What it accepts. Its words are in its [`param`](Self::param).
    pub number: Number<'static>,
}

impl Unknown {
    /// `name` is as in a link: `level`, or `level.2` for the second run's.
    pub fn find(link: &Link, name: &str, tool: &str) -> Result<Self> {
        let ((name, run), chart) = (split_run(name.trim()), &link.chart);
        let found =
            chart.index_of(name).and_then(|index| Some((index, chart.param(index).as_number()?)));
        let (index, number) = found.ok_or_else(|| {
            let names: Vec<&str> =
                chart.params().filter(|it| it.as_number().is_some()).map(|it| it.name).collect();
            Error::new(format!("The parameter to {tool} {}", not_one_of(name, &names)))
        })?;
        if run >= link.runs.len() {
            return Err(Error::param(name, "names a run that the link does not have.").in_run(run));
        }
        Ok(Self { run, index, number: number.without_unit() })
    }

    pub fn param<'a>(&self, link: &'a Link) -> Param<'a> {
        link.chart.param(self.index)
    }

    pub fn slider(&self, link: &Link) -> Slider {
        self.param(link).slider_at(&link.values(self.run)).expect("a number")
    }

    pub fn set(&self, link: &mut Link, value: f64) {
        link.runs[self.run].given[self.index] = Some(Value::Number(positive_zero(value)));
    }

    /// What the link gives it or, in place of a word such as `auto`, what that came to.
    pub fn own(&self, link: &Link, outcome: &RunOutcome) -> Option<f64> {
        link.values(self.run).all()[self.index].number().or(outcome.resolved(self.param(link).name))
    }

    pub fn nearest_allowed(&self, value: f64) -> f64 {
        let [min, max] = self.number.typed;
        if self.number.whole { value.round() } else { value }.max(min).min(max)
    }

    /// The value rounded to fewer and then to more digits, as far as the parameter accepts them.
    pub fn roundings(&self, value: f64) -> impl Iterator<Item = f64> + use<> {
        let [min, max] = self.number.typed;
        let mut accepted: Vec<f64> =
            roundings(value).filter(|it| (min..=max).contains(it)).collect();
        accepted.dedup();
        accepted.into_iter()
    }
}
