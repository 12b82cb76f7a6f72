//! The best value of a sweep, and what the chart says about it.

use super::Run;
use crate::outcome::{Answer, Mark, Note, Panel, Place, Race, RunOutcome, Tone};
use crate::param::{Param, Value};
use crate::wording::with_unit;

struct Candidate {
    value: Value,
    merit: f64,
    answers: Vec<Answer>,
    notes: Vec<Note>,
}

/// The best of the values that one run has been tried with.
pub(super) struct Best {
    /// What the link's own value gives.
    own_answers: Vec<Answer>,
    leader: Option<Candidate>,
    /// Some value did worse than the leader, or had no answer.
    is_contested: bool,
}

impl Best {
    pub fn new(own_answers: Vec<Answer>) -> Self {
        Self { own_answers, leader: None, is_contested: false }
    }

    pub fn number(&self) -> Option<f64> {
        self.leader.as_ref()?.value.number()
    }

    /// Of equally good values, the lowest number or the first choice is kept.
    pub fn see(&mut self, value: &Value, outcome: Option<RunOutcome>, key: &str) {
        let merit = outcome.as_ref().and_then(|it| it.answer(key)?.merit());
        let Some((merit, RunOutcome { answers, notes, .. })) = merit.zip(outcome) else {
            self.is_contested = true;
            return;
        };
        if let Some(leader) = &self.leader {
            let ties = (merit - leader.merit).abs()
                <= 1e-9 * merit.abs().min(leader.merit.abs()).max(1e-3);
            self.is_contested |= !ties;
            let wins =
                if ties { value.number() < leader.value.number() } else { merit > leader.merit };
            if !wins {
                return;
            }
        }
        self.leader = Some(Candidate { value: value.clone(), merit, answers, notes });
    }

    /// Gives a finished sweep the best value, with that value's answers, and marks it.
    pub fn tell(self, run: &mut Run, (index, param): (usize, &Param), samples: &[Value]) {
        let (key, table) = (run.outcome.panels[0].column().to_string(), &mut run.outcome);
        let Some(at) = self.own_answers.iter().position(|it| it.key == key) else { return };
        let own = self.own_answers[at].clone();
        table.answers.truncate(1);
        let Some(Candidate { value, answers, notes, .. }) = self.leader else {
            table.answers[0].names("nowhere");
            table.answers.extend(self.own_answers);
            return table.add_note(format!("{} has no value anywhere in this sweep.", own.label));
        };
        let (reached, best) = (answers[at].clone(), &mut table.answers[0]);
        let word = if own.has_no_best { "highest" } else { "best" };
        best.detail = format!("{} {}", reached.label_in_full(), reached.in_full());
        if !self.is_contested && samples.len() > 1 {
            best.names("any value");
            return table.answers.extend(self.own_answers);
        }
        (best.value, best.decimals) = (value.number(), 2);
        best.text = if best.value.is_some() { value.to_string() } else { param.describe(&value) };
        let label =
            format!("{word}: {} at {}", reached.in_full(), with_unit(&best.text, &best.unit));
        table.answers.extend(answers);
        // The best value may be one that the game does not allow.
        for note in notes {
            if table.notes.iter().all(|own| own.text != note.text) {
                table.add_note(format!("At the best value: {}", note.text));
            }
        }
        match &mut table.panels[0] {
            Panel::Plot(plot) => {
                plot.race = Some(Race { column: key.into(), lower_leads: own.lower_is_better });
                let mut mark = |x: Option<f64>, answer: &Answer, label, tone| {
                    if let Some(point) = x.zip(answer.value) {
                        plot.marks.push(Mark { place: Place::Point(point.into()), label, tone });
                    }
                };
                mark(value.number(), &reached, label, Tone::Run);
                let own_value = &run.values.all()[index];
                let swept = samples[0].number()..=samples[samples.len() - 1].number();
                if *own_value != value && swept.contains(&own_value.number()) {
                    let label = format!("{}: {}", param.describe(own_value), own.in_full());
                    mark(own_value.number(), &own, label, Tone::Muted);
                }
            }
            Panel::Bars(bars) => {
                let row = samples.iter().position(|sample| *sample == value);
                for bar in bars.bars.iter_mut().filter(|bar| Some(bar.row) == row) {
                    bar.note = word.into();
                }
            }
            Panel::Grid(_) => {}
        }
    }
}
