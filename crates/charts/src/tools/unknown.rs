use crate::error::not_one_of;
use crate::link::split_run;
use crate::number::rounded;
use crate::outcome::Outcome;
use crate::param::{Number, Param, Value};
use crate::{Error, Link, Result};

/// A number parameter of one run, whose value a tool looks for.
#[derive(Clone, Copy)]
pub(super) struct Unknown {
    pub run: usize,
    pub index: usize,
    pub param: &'static Param,
    pub number: &'static Number,
}

impl Unknown {
    /// `name` is as in a link: `level`, or `level.2` for the second run's.
    pub fn find(link: &Link, name: &str, tool: &str) -> Result<Self> {
        let (name, run) = split_run(name.trim());
        let params = link.chart.params;
        let found =
            link.chart.index_of(name).and_then(|index| Some((index, params[index].as_number()?)));
        let (index, number) = found.ok_or_else(|| {
            let names: Vec<&str> =
                params.iter().filter(|it| it.as_number().is_some()).map(|it| it.name).collect();
            Error::new(format!("The parameter to {tool} {}", not_one_of(name, &names)))
        })?;
        if run >= link.runs.len() {
            return Err(Error::param(name, "names a run that the link does not have.").in_run(run));
        }
        Ok(Self { run, index, param: params[index], number })
    }

    pub fn set(&self, link: &mut Link, value: f64) {
        link.runs[self.run].given[self.index] = Some(Value::Number(value + 0.0));
    }

    /// What the link gives it or, in place of a word such as `auto`, what that came to.
    pub fn own(&self, link: &Link, outcome: &Outcome) -> Option<f64> {
        link.values(self.run).maybe(self.param).or(outcome.resolved(self.param.name))
    }

    pub fn nearest_allowed(&self, value: f64) -> f64 {
        let [min, max] = self.number.typed;
        if self.number.whole { value.round() } else { value }.max(min).min(max)
    }

    /// Its slider follows its value, because it has no natural size.
    pub fn rescales(&self) -> bool {
        self.number.slider.is_some() && self.number.max >= 1e6
    }

    /// The value rounded to fewer and then to more digits, as far as the parameter accepts them.
    pub fn roundings(&self, value: f64) -> impl Iterator<Item = f64> + use<> {
        let [min, max] = self.number.typed;
        let rounded = (0..=12).map(move |decimals| rounded(value, decimals));
        let mut last = f64::NAN;
        rounded
            .filter(move |it| (min..=max).contains(it) && *it != std::mem::replace(&mut last, *it))
    }
}
