//! What the explorer's tools read from the open chart, and write to it.

use super::Session;
use crate::Result;
use crate::link::Link;
use crate::number::{exact, trimmed};
use crate::series::{highest, lowest};
use serde::Serialize;

/// The parts of a link that belong to the whole chart.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Settings<'a> {
    /// The parameter on the x axis, and what the link gives of from, to and step.
    pub swept: Option<&'a str>,
    pub sweep_range: &'a [f64],
    /// The units of the points; empty for a column's own.
    pub point_units: (&'a str, &'a str),
    /// What a fit could find by itself of where the points lie, as one text to compare.
    pub placing: String,
}

impl Session {
    pub fn settings(&self) -> Settings<'_> {
        let Ok(Link { chart, options, .. }) = self.link() else { return Settings::default() };
        Settings {
            swept: options.sweep.as_ref().map(|sweep| chart.param_name(sweep.param)),
            sweep_range: options.sweep.as_ref().map_or(&[], |sweep| &sweep.range),
            point_units: options.placing.units.as_ref().map_or(("", ""), |[x, y]| (x, y)),
            placing: self.draft.as_ref().map(|draft| draft.findable_placing()).unwrap_or_default(),
        }
    }

    /// The measured points as a table to edit.
    pub fn points_table(&self) -> String {
        let points = self.link().map_or(&[][..], |link| link.options.points());
        points
            .iter()
            .map(|[x, y]| format!("{}\t{}", exact(*x), exact(*y)))
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Starts, narrows or ends a sweep. `range` has from, to and step as typed; each may be empty.
    pub fn with_sweep(&self, name: Option<&str>, range: [&str; 3]) -> Result<String> {
        let (link, before) = (self.link()?, self.settings().swept);
        let number = name.and_then(|name| link.chart.param(link.chart.index_of(name)?).as_number());
        let mut parts: Vec<String> = name.map(String::from).into_iter().collect();
        if let Some(number) = number.filter(|_| !range.concat().trim().is_empty()) {
            let [min, max, _] = number.slider_at(&link.values(0));
            let or = |typed: &str, end: f64| {
                if typed.trim().is_empty() { end.to_string() } else { typed.into() }
            };
            parts.extend([or(range[0], min), or(range[1], max)]);
            parts.extend(Some(range[2].trim().to_string()).filter(|step| !step.is_empty()));
        }
        self.redrafted(&|draft| {
            // `plot` and `zoom` speak of another table once a sweep starts or ends.
            if before.is_some() != name.is_some() {
                draft.set("plot", 0, None);
            }
            if before != name {
                draft.set("zoom", 0, None);
            }
            draft.set("sweep", 0, name.map(|_| parts.join(":")).as_deref());
        })
    }

    /// Names the controls that an embed offers.
    pub fn with_controls(&self, names: &[String]) -> Result<String> {
        self.with(
            "controls",
            0,
            Some(&if names.is_empty() { "none".into() } else { names.join(",") }),
        )
    }

    /// Zooms to the measured points if they fill only a part of the run, and else out.
    pub fn zoomed_to_points(&self) -> Result<String> {
        const MOST_FILL: f64 = 0.7;
        /// On each side, as a share of the points' span.
        const MARGIN: f64 = 0.125;
        /// Wide enough for the six decimals that are written.
        const LEAST_SPAN: f64 = 1e-4;
        let report = self.checked_report()?;
        let ends = |xs: &[f64]| Some([xs[lowest(xs)?], xs[highest(xs)?]]);
        let outcome = &report.first_shown().outcome;
        let run = outcome.main_plot().and_then(|plot| ends(outcome.numbers(&plot.x)));
        let points: Vec<f64> = report.measurements.points.iter().map(|point| point[0]).collect();
        let zoom = run.zip(ends(&points)).and_then(|([left, right], [from, to])| {
            let margin = MARGIN * (to - from);
            let is_part = (LEAST_SPAN..MOST_FILL * (right - left)).contains(&(to - from));
            let [from, to] =
                [(from - margin).max(left.min(from)), to + margin].map(|x| trimmed(x, 6));
            is_part.then(|| format!("{from}:{to}"))
        });
        self.with("zoom", 0, zoom.as_deref())
    }
}
