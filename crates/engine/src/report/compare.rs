//! What sets runs apart, and where one passes another.

use super::Run;
use crate::Link;
use crate::chart::Chart;
use crate::color::Color;
use crate::outcome::{Cells, Join};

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
    let apart: Vec<usize> = (0..link.chart.param_count()).filter(differs).collect();
    for number in 0..runs.len() {
        let values = runs[number].values.all();
        let parts: Vec<String> =
            apart.iter().map(|index| link.chart.param(*index).describe(&values[*index])).collect();
        let mut label = parts.join(", ");
        if label.is_empty() {
            label = format!("Run {}", number + 1);
        } else if runs[..number].iter().any(|earlier| earlier.label == label) {
            label = format!("{label} ({})", number + 1);
        }
        runs[number].label = link.runs[number].label.clone().unwrap_or(label);
    }
}

/// A run as it takes part in a race.
struct Racer<'a> {
    xs: &'a [f64],
    leads: &'a [f64],
    join: Join,
    /// -1 where the lower value is ahead, and else 1.
    sign: f64,
}

fn racer(run: &Run) -> Option<Racer<'_>> {
    let plot = run.outcome.main_plot()?;
    let race = plot.race.as_ref()?;
    let (xs, leads) = (run.outcome.numbers(&plot.x), run.outcome.numbers(&race.column));
    Some(Racer { xs, leads, join: plot.join, sign: if race.lower_leads { -1.0 } else { 1.0 } })
}

/// The row after the last one in which `a` is behind `b`, if `a` ends in front.
fn last_pass(a: &Racer, b: &Racer) -> Option<usize> {
    const TIE: f64 = 1e-9;
    // This settles one order of each pair without a look at the other rows.
    if a.xs.last() == b.xs.last() && a.sign * (a.leads.last()? - b.leads.last()?) < -TIE {
        return None;
    }
    // Most runs share their x, and this is several times quicker.
    if a.xs == b.xs {
        let leads = || a.leads.iter().zip(b.leads).map(|(own, other)| a.sign * (own - other));
        let behind = leads().rposition(|lead| lead < -TIE)?;
        return leads().skip(behind).position(|lead| lead > TIE).map(|later| behind + later);
    }
    let (b_start, b_end) = (*b.xs.first()?, *b.xs.last()?);
    let (mut at, mut in_front) = (b.xs.len() - 1, None);
    for row in (0..a.xs.partition_point(|x| *x <= b_end)).rev() {
        let x = a.xs[row];
        if x < b_start {
            break;
        }
        while b.xs[at] > x {
            at -= 1;
        }
        let mut other = b.leads[at];
        if b.xs[at] < x && b.join == Join::Straight {
            other += (b.leads[at + 1] - other) * (x - b.xs[at]) / (b.xs[at + 1] - b.xs[at]);
        }
        let lead = a.sign * (a.leads[row] - other);
        if lead > TIE {
            in_front = Some(row);
        } else if lead < -TIE {
            return in_front;
        }
    }
    None
}

/// Two models of one thing do not race.
fn same_model(chart: &Chart, a: &Run, b: &Run) -> bool {
    let mut values = chart.params().zip(a.values.all().iter().zip(b.values.all()));
    values.all(|(param, (a, b))| !param.is_model || a == b)
}

pub(super) fn overtakes(chart: &Chart, shown: &[(usize, &Run)]) -> Vec<Overtake> {
    let mut found = Vec::new();
    for &(leader, a) in shown {
        for &(passed, b) in
            shown.iter().filter(|(other, b)| *other != leader && same_model(chart, a, b))
        {
            if let Some(row) = racer(a).zip(racer(b)).and_then(|(a, b)| last_pass(&a, &b)) {
                found.push(Overtake { leader, passed, row });
            }
        }
    }
    found
}

/// The link's colours first, then those from the game, then the usual ones that are left.
pub(super) fn color_runs(link: &Link, runs: &mut [Run]) {
    let mut colors: Vec<Option<Color>> = link.runs.iter().map(|spec| spec.color).collect();
    let own = runs.iter().map(|run| run.outcome.color.filter(|_| runs.len() > 1));
    for (index, wish) in own.enumerate().chain(Color::ALL.map(Some).into_iter().enumerate()) {
        if colors.get(index) == Some(&None) && !colors.contains(&wish) {
            colors[index] = wish;
        }
    }
    for (index, run) in runs.iter_mut().enumerate() {
        let free = Color::ALL.into_iter().find(|color| !colors.contains(&Some(*color)));
        colors[index] = colors[index].or(free);
        run.color = colors[index].unwrap_or(Color::Blue);
    }
}

/// Gives each run the columns that only others have, empty, so that all make one table.
pub(super) fn share_columns(runs: &mut [Run]) {
    let widest = (0..runs.len()).max_by_key(|run| runs[*run].outcome.columns.len()).unwrap_or(0);
    for run in 0..runs.len() {
        let (own, rows) = (runs[run].outcome.columns.len(), runs[run].outcome.rows());
        let missing = runs[widest].outcome.columns[own..].to_vec();
        for mut column in missing {
            column.cells = Cells::Numbers(vec![f64::NAN; rows]);
            runs[run].outcome.columns.push(column);
        }
    }
}
