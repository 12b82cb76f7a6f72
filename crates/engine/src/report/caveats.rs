//! The notes of a sweep's or a grid's samples, each said once with the samples that it is about.

use crate::Result;
use crate::outcome::RunOutcome;

/// More are counted instead.
const MOST_NAMED: usize = 24;

/// Those of one run.
#[derive(Clone, Default)]
pub(super) struct Caveats {
    samples: usize,
    /// A topic, how many samples have it, and the names of the first.
    topics: Vec<(&'static str, usize, Vec<String>)>,
    /// How many samples the chart refused, and why the first.
    refused: Option<(usize, String)>,
}

impl Caveats {
    pub fn see(&mut self, sample: &Result<RunOutcome>, name: &dyn Fn() -> String) {
        self.samples += 1;
        let sample = match sample {
            Ok(outcome) => outcome,
            Err(error) => {
                self.refused.get_or_insert_with(|| (0, format!("{}. {error}", name()))).0 += 1;
                return;
            }
        };
        let mut topics: Vec<_> = sample.notes.iter().filter_map(|note| note.topic).collect();
        topics.sort_unstable();
        topics.dedup();
        for topic in topics {
            let at = self.topics.iter().position(|it| it.0 == topic).unwrap_or_else(|| {
                self.topics.push((topic, 0, Vec::new()));
                self.topics.len() - 1
            });
            let (_, count, names) = &mut self.topics[at];
            *count += 1;
            if names.len() < MOST_NAMED {
                names.push(name());
            }
        }
    }

    pub fn tell(&self, table: &mut RunOutcome) {
        match &self.refused {
            Some((1, why)) => table.add_note(format!("There is no run with {why}")),
            Some((count, why)) => {
                table.add_note(format!("There is no run in {count} cases, such as {why}"))
            }
            None => {}
        }
        for (topic, count, names) in &self.topics {
            table.add_note(match *count {
                all if all == self.samples => format!("{topic}."),
                ..=MOST_NAMED => format!("{topic}: {}.", names.join(", ")),
                _ => format!("{topic} in {count} of {} cases, such as {}.", self.samples, names[0]),
            });
        }
    }
}
