//! What a chart is made of, and the list of charts that the engine is given.

use crate::link::{Draft, Link, Source};
use crate::outcome::RunOutcome;
use crate::param::{Param, Values};
use crate::wording::{listed, quoted, suggestion};
use crate::{ChartReport, Error, LongRun, Result, Work};
use std::ops::Deref;
use std::sync::Arc;

pub struct Game {
    pub name: &'static str,
    /// One line, for the foot of a picture.
    pub credit: &'static str,
}

/// What it takes to run a chart and to offer its controls.
pub trait Definition: Send + Sync {
    /// `game/chart`, as in links.
    fn id(&self) -> &'static str;
    fn game(&self) -> &'static Game;
    /// The player's question.
    fn title(&self) -> &str;
    fn param_count(&self) -> usize;
    /// In the order of canonical links and of the controls.
    fn param(&self, index: usize) -> Param<'_>;
    /// Whether a parameter is one of the few that are not folded away.
    fn is_main(&self, index: usize) -> bool;
    fn simulate(&self, values: &Values) -> Result<RunOutcome>;

    fn param_name(&self, index: usize) -> &str {
        self.param(index).name
    }

    /// One line, for the foot of a picture.
    fn credit(&self) -> &str {
        self.game().credit
    }

    /// Refuses runs that would be too much work together, before any has begun.
    fn check_work(&self, _runs: &[Values]) -> Result<()> {
        Ok(())
    }

    /// What a run may cost, in rows, if that can be told without running it.
    fn most_effort(&self, _values: &Values) -> Option<usize> {
        None
    }

    /// The same as `simulate`, in steps, for a chart whose runs can be slow.
    fn begin(&self, _values: &Values) -> Result<Option<Box<dyn LongRun>>> {
        Ok(None)
    }

    /// The text in its link that declares its other parameters, if it has one.
    fn source(&self) -> Option<&'static Source> {
        None
    }

    /// Another definition to use in its place, for a chart whose link declares its parameters.
    fn declared_by(&self, _link: &Draft) -> Result<Option<Arc<dyn Definition>>> {
        Ok(None)
    }
}

/// A chart whose parameters are in its code. The fields are as in [`Definition`].
pub struct FixedChart {
    pub id: &'static str,
    pub game: &'static Game,
    pub title: &'static str,
    pub params: &'static [&'static Param<'static>],
    /// The names of the main parameters.
    pub main: &'static [&'static str],
    pub run: fn(&Values) -> Result<RunOutcome>,
}

impl Definition for FixedChart {
    fn id(&self) -> &'static str {
        self.id
    }

    fn game(&self) -> &'static Game {
        self.game
    }

    fn title(&self) -> &str {
        self.title
    }

    fn param_count(&self) -> usize {
        self.params.len()
    }

    fn param(&self, index: usize) -> Param<'_> {
        *self.params[index]
    }

    fn param_name(&self, index: usize) -> &str {
        self.params[index].name
    }

    fn is_main(&self, index: usize) -> bool {
        debug_assert!(
            self.main.iter().all(|name| self.params.iter().any(|param| param.name == *name)),
            "{} has a main parameter that it does not have",
            self.id
        );
        self.main.contains(&self.params[index].name)
    }

    fn simulate(&self, values: &Values) -> Result<RunOutcome> {
        (self.run)(values)
    }
}

/// A definition to hold on to: a catalogue's own, or one that a link has declared.
#[derive(Clone)]
pub enum Chart {
    Listed(&'static dyn Definition),
    Declared(Arc<dyn Definition>),
}

impl Deref for Chart {
    type Target = dyn Definition;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Listed(definition) => *definition,
            Self::Declared(definition) => definition.as_ref(),
        }
    }
}

impl Chart {
    pub fn params(&self) -> impl Iterator<Item = Param<'_>> + Clone {
        (0..self.param_count()).map(|index| self.param(index))
    }

    pub fn param_names(&self) -> Vec<&str> {
        (0..self.param_count()).map(|index| self.param_name(index)).collect()
    }

    /// Where the parameter with this name stands.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        (0..self.param_count()).find(|index| self.param_name(*index).eq_ignore_ascii_case(name))
    }

    pub fn is_source(&self, name: &str) -> bool {
        self.source().is_some_and(|source| source.name == name)
    }

    /// The parameter that says how many rows there are, if it has one.
    pub fn length(&self) -> Option<Param<'_>> {
        self.params().find(|param| param.as_number().is_some_and(|number| number.is_length))
    }

    /// Every parameter at its default.
    pub fn defaults(&self) -> Values {
        Values::new(self, &[])
    }

    pub fn run(&self, values: &Values) -> Result<RunOutcome> {
        let outcome = self.simulate(values)?;
        debug_assert_eq!(
            outcome.missing_column(),
            None,
            "{} draws a column that it lacks",
            self.id()
        );
        Ok(outcome)
    }
}

/// The charts that links may name.
pub struct Catalogue(pub &'static [&'static dyn Definition]);

impl Catalogue {
    pub fn charts(&self) -> impl Iterator<Item = Chart> + Clone + use<> {
        self.0.iter().map(|definition| Chart::Listed(*definition))
    }

    pub fn find(&self, id: &str) -> Result<Chart> {
        self.charts().find(|chart| chart.id().eq_ignore_ascii_case(id)).ok_or_else(|| {
            let ids: Vec<&str> = self.0.iter().map(|chart| chart.id()).collect();
            let mut hint = suggestion(id, &ids);
            if hint.is_empty() {
                let mut firsts = ids.clone();
                firsts.dedup_by_key(|id| id.split('/').next());
                hint = format!(" A link starts with a chart, such as {}.", listed(&firsts));
            }
            Error::new(match id {
                "" => format!("The link is empty.{hint}"),
                _ => format!("There is no chart {}.{hint}", quoted(id)),
            })
        })
    }

    /// Checks a link, or a page's address that ends in one.
    pub fn parse(&self, link: &str) -> Result<Link> {
        Link::check(&Draft::parse(link, self)?)
    }

    /// Checks a link and runs it.
    pub fn run(&self, link: &str) -> Result<ChartReport> {
        let mut report = ChartReport::start(self.parse(link)?)?;
        report.work_to_the_end()?;
        Ok(report)
    }
}
