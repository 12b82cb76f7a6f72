//! A chart whose sliders, tick, plots and answers come from a text in its link.

mod declared;
pub mod editing;
mod inputs;
mod outcome;
pub mod retyping;
pub mod rewriting;

use crate::prelude::*;
use declared::Rules;
use std::sync::{Arc, LazyLock};
use tickplot_engine::chart::Definition;
use tickplot_engine::link::{Draft, Source};
use tickplot_rules::{EXAMPLES, FIRST_EXAMPLE, Mistake};

const ID: &str = "custom/rules";
static SOURCE: Source = Source::new("rules", FIRST_EXAMPLE);

/// The chart as the catalogue has it: with the first example, until a link gives another text.
pub struct Listed;
pub static CHART: Listed = Listed;

static FIRST: LazyLock<Rules> = LazyLock::new(|| {
    Rules::read(FIRST_EXAMPLE).unwrap_or_else(|_| panic!("the first example has a mistake"))
});

pub static GUIDE: Guide = Guide {
    background: &Background {
        units: [""; 2],
        sources: &["Each example names its source, under the picture."],
        assumptions: &[],
    },
    name: "Rules",
    says: "",
    presets: EXAMPLES,
    rules: &[
        "The chart is a short text, kept in its link. Edit rules opens it beside the picture.",
        "The text declares sliders, keys and states, says what each tick does to the states, and names what to plot and to answer.",
        "Row n is the state after n ticks. Every value is a 64-bit float, worked out in the order in which it is written.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

fn refusal(mistake: &Mistake) -> Error {
    let message = format!("Line {} of the rules: {}", mistake.line, mistake.message);
    Error { param: SOURCE.name.into(), ..Error::new(message) }
}

impl Definition for Listed {
    fn id(&self) -> &'static str {
        ID
    }

    fn game(&self) -> &'static Game {
        &super::GAME
    }

    fn title(&self) -> &str {
        FIRST.title()
    }

    fn param_count(&self) -> usize {
        FIRST.param_count()
    }

    fn param(&self, index: usize) -> Param<'_> {
        FIRST.param(index)
    }

    fn is_main(&self, index: usize) -> bool {
        FIRST.is_main(index)
    }

    fn simulate(&self, values: &Values) -> Result<RunOutcome> {
        FIRST.simulate(values)
    }

    fn source(&self) -> Option<&'static Source> {
        Some(&SOURCE)
    }

    fn declared_by(&self, link: &Draft) -> Result<Option<Arc<dyn Definition>>> {
        let rules = Rules::read(&link.source_text()?).map_err(|mistakes| refusal(&mistakes[0]))?;
        Ok(Some(Arc::new(rules)))
    }
}
