//! The chart that one text declares.

use super::inputs::Control;
use super::{CHART, ID, SOURCE, outcome, refusal};
use crate::prelude::*;
use std::sync::Arc;
use tickplot_engine::chart::Definition;
use tickplot_engine::link::{Draft, SHARED_NAMES, Source, caption, is_tracker};
use tickplot_rules::{Mistake, Program, Setting, TokenKind};

/// Ticks × runs × the tick's operations.
const MOST_OPERATIONS: f64 = 100e6;
/// Ticks × runs × states, at 8 bytes each.
const MOST_VALUES: f64 = 16e6;
/// Later controls are folded away.
const MOST_MAIN: usize = 8;

const RULES: Param = Param::new("rules", "The text", Kind::Source(&SOURCE))
    .document()
    .help("The rules, percent-encoded or packed. They declare the other parameters.");
const TICKS: &str = "ticks";

/// Its parameters are the text's inputs, then `ticks`, then `rules`.
pub struct Rules {
    pub program: Program,
    controls: Vec<Control>,
}

/// What the language allows, but a link or a picture could not hold.
fn unfit(text: &str, program: &Program) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for input in program.inputs.iter().filter(|input| is_tracker(&input.name.name)) {
        let why = "Sites add this name to links, to count their visitors. Choose another.";
        mistakes.push(Mistake::new(text, input.name.span, why.to_string()));
    }
    for (span, kind) in tickplot_rules::tokens(text) {
        if let (TokenKind::Text, Err(why)) = (kind, caption(&text[span.start..span.end])) {
            mistakes.push(Mistake::new(text, span, format!("This label {why} Write it anew.")));
        }
    }
    mistakes
}

impl Rules {
    pub fn read(text: &str) -> std::result::Result<Self, Vec<Mistake>> {
        let program =
            tickplot_rules::compile(text, &[SHARED_NAMES, &[TICKS, RULES.name]].concat())?;
        let mistakes = unfit(text, &program);
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        Ok(Self { controls: program.inputs.iter().map(Control::of).collect(), program })
    }

    pub fn settings(&self, values: &Values) -> Vec<Setting> {
        let inputs = self.program.inputs.iter().zip(values.all());
        inputs.map(|(input, value)| super::inputs::setting(input, value)).collect()
    }

    pub fn ticks(&self, values: &Values) -> u32 {
        values.all()[self.controls.len()].sure_number() as u32
    }

    fn ticks_param(&self) -> Param<'static> {
        let furthest = (4 * self.program.ticks).clamp(200, MAX_ROWS);
        Param::number(TICKS, "Ticks", Number::whole(1, furthest, "").any_row().length())
            .or(self.program.ticks.into())
            .help("The length of the run, unless the rules stop it sooner.")
    }
}

impl Definition for Rules {
    fn id(&self) -> &'static str {
        ID
    }

    fn game(&self) -> &'static Game {
        CHART.game()
    }

    fn title(&self) -> &str {
        self.program.title.as_deref().unwrap_or("How does my game move?")
    }

    fn credit(&self) -> &str {
        self.program.credit.as_deref().unwrap_or_default()
    }

    fn param_count(&self) -> usize {
        self.controls.len() + 2
    }

    fn param(&self, index: usize) -> Param<'_> {
        match self.controls.get(index) {
            Some(control) => control.param(&self.program.inputs[index]),
            None if index == self.controls.len() => self.ticks_param(),
            None => RULES,
        }
    }

    fn is_main(&self, index: usize) -> bool {
        // With no control of its own, a chart still has its length to try.
        index < self.controls.len().clamp(1, MOST_MAIN)
    }

    fn check_work(&self, runs: &[Values]) -> Result<()> {
        let ticks: f64 = runs.iter().map(|values| f64::from(self.ticks(values))).sum();
        let Program { operations, states, .. } = &self.program;
        for (each, noun, most) in
            [(*operations, "operations", MOST_OPERATIONS), (states.len(), "states", MOST_VALUES)]
        {
            if ticks * each as f64 > most {
                let why = format!(
                    "must be at most {} over all runs: these rules have {each} {noun} a tick, and the limit is {} million.",
                    digits((most / each as f64).floor()),
                    digits(most / 1e6),
                );
                return Err(Error::param(TICKS, &why));
            }
        }
        Ok(())
    }

    fn most_effort(&self, values: &Values) -> Option<usize> {
        let rows = self.ticks(values) as usize + 1;
        Some(SETTING_UP + rows + outcome::extra_ticks(&self.program, rows))
    }

    fn simulate(&self, values: &Values) -> Result<RunOutcome> {
        self.check_work(std::slice::from_ref(values))?;
        let (settings, ticks) = (self.settings(values), self.ticks(values));
        let run = self.program.run(&settings, ticks).map_err(|mistake| refusal(&mistake))?;
        Ok(outcome::of(&self.program, values, (&settings, ticks), run))
    }

    fn source(&self) -> Option<&'static Source> {
        Some(&SOURCE)
    }

    fn declared_by(&self, link: &Draft) -> Result<Option<Arc<dyn Definition>>> {
        CHART.declared_by(link)
    }
}
