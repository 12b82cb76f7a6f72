//! A text's sliders, choices, switches and keys as a chart's parameters, and back.

use crate::custom::around;
use crate::prelude::*;
use tickplot_engine::number::round_step;
use tickplot_rules::{Input, InputKind, Setting};

/// The texts that an input's parameter needs, and that the program does not have.
pub struct Control {
    /// A choice's words, with their labels.
    words: Vec<(String, String)>,
    /// A key's default, as a link spells it.
    holds: String,
}

/// `blue_ice` reads as "Blue ice".
fn label_of(word: &str) -> String {
    let mut letters = word.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// A link's holds lie within the ticks that a run can have.
pub fn in_link(holds: &[tickplot_rules::Hold]) -> Vec<Hold> {
    let within = holds.iter().filter(|hold| hold.from <= MAX_ROWS);
    within.map(|it| Hold { from: it.from, to: it.to.map(|to| to.min(MAX_ROWS)) }).collect()
}

fn around_in_own_steps(values: &Values, param: &Param) -> Slider {
    let step = param.as_number().expect("a number").step;
    let reach = (around(values, param)[1] / step).ceil().max(5.0) * step;
    [-reach, reach, step]
}

fn number(value: f64, range: Option<[f64; 2]>, step: Option<f64>, unit: &str) -> Number<'_> {
    let ends = range.unwrap_or([0.0; 2]);
    let whole =
        step.is_some_and(|step| [step, value, ends[0], ends[1]].iter().all(|it| it.fract() == 0.0));
    let Some([min, max]) = range else {
        let [least, most] = Number::ANY.typed;
        let number = Number::real(least.min(value), most.max(value), step.unwrap_or(0.01), unit);
        let slider = if step.is_some() { around_in_own_steps } else { around };
        return Number { whole, ..number }.slider(slider);
    };
    let step = step.unwrap_or(round_step((max - min) / 400.0));
    Number { whole, ..Number::real(min, max, step, unit) }
}

impl Control {
    pub fn of(input: &Input) -> Self {
        let (mut words, mut holds) = (Vec::new(), String::new());
        match &input.kind {
            InputKind::Choice(options) => {
                words = options.iter().map(|(word, _)| (word.clone(), label_of(word))).collect()
            }
            InputKind::Key(own) => holds = Hold::spell_all(&in_link(own)),
            InputKind::Slider { .. } | InputKind::Switch(_) => {}
        }
        Self { words, holds }
    }

    pub fn param<'a>(&'a self, Input { name, kind }: &'a Input) -> Param<'a> {
        let (key, label) = (name.name.as_str(), name.label.as_str());
        match kind {
            InputKind::Slider { value, range, step } => {
                Param::number(key, label, number(*value, *range, *step, &name.unit))
                    .or(*value)
                    .help("A slider of these rules.")
            }
            InputKind::Choice(_) => {
                Param::new(key, label, Kind::Choice(Choices::Words(&self.words)))
                    .or_text(&self.words[0].0)
                    .help("A choice of these rules.")
            }
            InputKind::Switch(on) => Param::switch(key, label)
                .or_text(if *on { "on" } else { "off" })
                .help("A switch of these rules."),
            InputKind::Key(_) => Param::key(key, label)
                .or_text(&self.holds)
                .help("The ticks on which this key is down, such as 1..5, 20; 1.. is always."),
        }
    }
}

pub fn setting(input: &Input, value: &Value) -> Setting {
    match &input.kind {
        InputKind::Slider { .. } => Setting::Number(value.sure_number()),
        InputKind::Choice(options) => {
            let chosen = options.iter().find(|(word, _)| word == value.text());
            Setting::Number(chosen.expect("one of its words").1)
        }
        InputKind::Switch(_) => Setting::Number(f64::from(value.text() == "on")),
        InputKind::Key(_) => {
            let holds = Hold::read_all(value.text()).expect("checked holds").into_iter();
            Setting::Key(holds.map(|Hold { from, to }| tickplot_rules::Hold { from, to }).collect())
        }
    }
}
