//! What the explorer and the docs say about charts. No chart refers to it, so the linker leaves it
//! out of what an embed downloads.

use crate::rules::rewriting::Rewriter;
use crate::{CHARTS, GUIDES};
use serde::Serialize;
use tickplot_engine::chart::Chart;
use tickplot_engine::describe::{ParamInfo, params};

pub struct Guide {
    pub background: &'static Background,
    /// A word or two for a menu.
    pub name: &'static str,
    /// What the picture shows, in a sentence. `{key}` is an answer or else a parameter. Of `[a|b]`,
    /// `a` stands if all its answers have a value, and else `b` or nothing.
    pub says: &'static str,
    /// A label each, and a query or else the text that declares the chart. It opens on the first.
    pub presets: &'static [(&'static str, &'static str)],
    /// The rule, in a few plain lines.
    pub rules: &'static [&'static str],
    /// What each is for, and the formula in TeX.
    pub formulas: &'static [(&'static str, &'static str)],
    /// Where the post is wrong, with the right value.
    pub slips: &'static [&'static str],
    /// What we assume, beyond what the game's other charts do.
    pub assumptions: &'static [&'static str],
    /// Where its tick can be said in the players' language.
    pub as_rules: Option<&'static Rewriter>,
}

/// What holds for all of a game's charts.
pub struct Background {
    /// A word, and what a newcomer needs to know of it where an answer has it in its unit.
    pub units: [&'static str; 2],
    pub sources: &'static [&'static str],
    pub assumptions: &'static [&'static str],
}

/// Panics if the chart is not in the catalogue.
pub fn guide(chart: &Chart) -> &'static Guide {
    let mut guides = CHARTS.charts().zip(GUIDES);
    guides.find(|(listed, _)| listed.id() == chart.id()).expect("not in the catalogue").1
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Preset {
    pub label: &'static str,
    pub link: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct ChartInfo<'a> {
    pub id: &'static str,
    /// The question that it answers.
    pub title: &'a str,
    /// A word or two for a menu.
    pub name: &'static str,
    pub game: &'static str,
    /// The explorer's sentence, with places for its numbers, and a word on the game's units.
    pub says: &'static str,
    pub units: [&'static str; 2],
    pub params: Vec<ParamInfo<'a>>,
    pub presets: Vec<Preset>,
    pub rules: &'static [&'static str],
    /// What each is for, and the formula in TeX.
    pub formulas: &'static [(&'static str, &'static str)],
    /// Where the post is wrong, with the right value.
    pub slips: &'static [&'static str],
    pub assumptions: Vec<&'static str>,
    pub sources: &'static [&'static str],
}

pub fn describe(chart: &Chart) -> ChartInfo<'_> {
    let guide = guide(chart);
    let link = |given: &str| match chart.source() {
        Some(source) => source.draft(chart.clone(), given).to_string(),
        None => [chart.id(), given].join(if given.is_empty() { "" } else { "?" }),
    };
    let preset = |&(label, given): &(&'static str, &str)| Preset { label, link: link(given) };
    ChartInfo {
        id: chart.id(),
        title: chart.title(),
        name: guide.name,
        game: chart.game().name,
        says: guide.says,
        units: guide.background.units,
        params: params(chart),
        presets: guide.presets.iter().map(preset).collect(),
        rules: guide.rules,
        formulas: guide.formulas,
        slips: guide.slips,
        assumptions: [guide.assumptions, guide.background.assumptions].concat(),
        sources: guide.background.sources,
    }
}
