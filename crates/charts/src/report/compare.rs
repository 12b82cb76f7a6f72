//! What sets runs apart, and where one passes another.

use super::Run;
use crate::Link;
use crate::games::MODEL;

/// One run takes the lead from another, and keeps it to the end.
#[derive(Clone, Debug)]
pub struct Overtake {
    pub leader: usize,
    pub passed: usize,
    /// The leader's first row in front.
    pub row: usize,
}

pub(super) fn name_runs(link: &Link, runs: &mut [Run]) {
    let differs = |index: &usize| {
        let first = &runs[0].values.all()[*index];
        link.runs[1..].iter().any(|spec| spec.given[*index].is_some())
            && runs.iter().any(|run| run.values.all()[*index] != *first)
    };
    let apart: Vec<usize> = (0..link.chart.params.len()).filter(differs).collect();
    for number in 0..runs.len() {
        let values = runs[number].values.all();
        let parts: Vec<String> =
            apart.iter().map(|index| link.chart.params[*index].describe(&values[*index])).collect();
        let mut label = parts.join(", ");
        if label.is_empty() {
            label = format!("Run {}", number + 1);
        } else if runs[..number].iter().any(|earlier| earlier.label == label) {
            label = format!("{label} ({})", number + 1);
        }
        runs[number].label = link.runs[number].label.clone().unwrap_or(label);
    }
}

/// The x and the lead of a run: its distance where runs race along a track, else its curve.
fn race(run: &Run) -> Option<(&[f64], &[f64])> {
    let plot = run.outcome.main_plot().filter(|plot| plot.world.is_none())?;
    let track = run.outcome.replay.as_ref().map(|replay| replay.actors[0].along);
    let lead = track.filter(|key| *key == "distance").unwrap_or(plot.y);
    Some((run.outcome.numbers(plot.x), run.outcome.numbers(lead)))
}

/// The row after the last one in which `a` is behind `b`, if `a` ends in front.
fn last_pass((a_xs, a): (&[f64], &[f64]), (b_xs, b): (&[f64], &[f64])) -> Option<usize> {
    let (b_start, b_end) = (*b_xs.first()?, *b_xs.last()?);
    let (mut at, mut in_front) = (b_xs.len() - 1, None);
    for row in (0..a_xs.partition_point(|x| *x <= b_end)).rev() {
        let x = a_xs[row];
        if x < b_start {
            break;
        }
        while b_xs[at] > x {
            at -= 1;
        }
        let mut other = b[at];
        if b_xs[at] < x {
            other += (b[at + 1] - other) * (x - b_xs[at]) / (b_xs[at + 1] - b_xs[at]);
        }
        if a[row] - other > 1e-9 {
            in_front = Some(row);
        } else if other - a[row] > 1e-9 {
            return in_front;
        }
    }
    None
}

/// Two models of one thing do not race.
fn same_model(a: &Run, b: &Run) -> bool {
    a.values.word(&MODEL) == b.values.word(&MODEL)
}

pub(super) fn overtakes(shown: &[(usize, &Run)]) -> Vec<Overtake> {
    let mut found = Vec::new();
    for &(leader, a) in shown {
        for &(passed, b) in shown.iter().filter(|(other, b)| *other != leader && same_model(a, b)) {
            if let Some(row) = race(a).zip(race(b)).and_then(|(a, b)| last_pass(a, b)) {
                found.push(Overtake { leader, passed, row });
            }
        }
    }
    found
}
