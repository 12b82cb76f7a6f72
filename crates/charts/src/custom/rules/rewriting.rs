//! A built-in chart's tick as rules, to go on from.

use super::{CHART, SOURCE};
use crate::prelude::*;
use serde::Serialize;
use tickplot_engine::Link;
use tickplot_engine::chart::Chart;

/// How a chart's tick is said in the language.
pub struct Rewriter {
    /// What the text covers, as in "the cube, with gravity down".
    pub covers: &'static str,
    /// The text, with these values as its defaults. Its states are named as the chart's columns.
    pub write: fn(&Values) -> Result<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Rewritten {
    pub link: String,
    /// Where its numbers leave the chart's, if they do.
    pub caveat: Option<String>,
}

/// The first row in which a column that both have differs by more than rounding.
fn first_difference(chart: &RunOutcome, rules: &RunOutcome) -> Option<usize> {
    let differs = |(a, b): (&f64, &f64)| (a - b).abs() > 1e-9 * a.abs().max(1.0);
    let shared = chart.columns.iter().filter_map(|own| Some((own, rules.column(&own.key)?)));
    let rows = shared.filter_map(|(a, b)| a.numbers().iter().zip(b.numbers()).position(differs));
    rows.chain((chart.rows() != rules.rows()).then(|| chart.rows().min(rules.rows()))).min()
}

/// One run of a link as rules; nothing if its chart has none. Its points come along, if they are on
/// the same axes there.
pub fn rewritten(link: &Link, run: usize) -> Option<Rewritten> {
    let rewriter = crate::guide::guide(&link.chart).as_rules?;
    let values = link.values(run.min(link.runs.len() - 1));
    let text = (rewriter.write)(&values).ok()?;
    let mut rules = Link::check(&SOURCE.draft(Chart::Listed(&CHART), &text)).ok()?;
    let (own, theirs) = (link.chart.run(&values).ok()?, rules.chart.run(&rules.values(0)).ok()?);

    let (options, plot) = (&link.options, link.options.plot.as_deref());
    let axes = |it: &RunOutcome| it.main_plot().map(|plot| (plot.x.clone(), plot.y.clone()));
    let has_column = plot.is_none_or(|key| theirs.plottable().contains(&key));
    if options.sweep.is_none() && has_column && axes(&own) == axes(&theirs) {
        let kept = &mut rules.options;
        (kept.plot, kept.zoom) = (options.plot.clone(), options.zoom);
        (kept.measured, kept.placing) = (options.measured.clone(), options.placing.clone());
    }
    let caveat = first_difference(&own, &theirs).map(|row| {
        format!("They cover {}, so they part from this run at tick {row}.", rewriter.covers)
    });
    Some(Rewritten { link: rules.to_string(), caveat })
}

/// A key's list in a text, from the ticks on which it goes down and up. Changes on one tick are
/// taken in their order.
pub(crate) fn key_list(mut changes: Vec<(u32, bool)>) -> String {
    changes.sort_by_key(|(tick, _)| *tick);
    let (mut holds, mut down_since) = (Vec::new(), None);
    for (tick, is_down) in changes.into_iter().filter(|(tick, _)| *tick <= MAX_ROWS) {
        if is_down {
            down_since.get_or_insert(tick.max(1));
        } else if let Some(from) = down_since.take().filter(|from| *from < tick) {
            holds.push(Hold { from, to: Some(tick - 1) });
        }
    }
    holds.extend(down_since.map(|from| Hold { from, to: None }));
    Hold::spell_all(&holds).replace(',', ", ")
}
