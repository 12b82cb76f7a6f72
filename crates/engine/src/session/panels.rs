//! What the explorer's tools read from the open chart, and write to it.

use super::{PlacingFields, Session};
use crate::color::Color;
use crate::link::{Link, Sweep, caption};
use crate::param::Number;
use crate::report::SheetStyle;
use crate::{Error, Result};
use serde::Serialize;

/// The parts of a link that belong to the whole chart.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Settings<'a> {
    /// The parameter on the x axis, and what the link gives of from, to and step.
    pub sweep: Option<(&'a str, &'a [f64])>,
    /// The same for a grid's columns.
    pub across: Option<(&'a str, &'a [f64])>,
    pub plot_choices: Vec<(&'a str, &'a str)>,
    pub plot: Option<&'a str>,
    /// The indexes of the columns that people's tables have.
    pub columns: Vec<usize>,
    pub merges_rows: bool,
    pub colors: &'static [&'static str],
    /// The units of the points; empty for a column's own.
    pub point_units: (&'a str, &'a str),
    /// What a fit could find by itself of where the points lie, as one text to compare.
    pub placing: String,
    pub placing_fields: PlacingFields,
}

/// A sweep's from, to and perhaps step, by the names of their fields.
fn check_range(number: Number, parts: &[String]) -> Result<()> {
    let mut read = Vec::new();
    for (index, (label, text)) in ["From", "To", "Step"].into_iter().zip(parts).enumerate() {
        let value = Sweep::accepts(number, index).parse_number(text);
        read.push(value.map_err(|why| Error::param(label, &why))?);
    }
    if read[0] >= read[1] {
        return Err(Error::new(format!("From must be below To, which is {}.", read[1])));
    }
    Ok(())
}

impl Session {
    pub fn settings(&self) -> Settings<'_> {
        let Ok(Link { chart, options, .. }) = self.link() else { return Settings::default() };
        Settings {
            sweep: options.sweep.as_ref().map(|it| (chart.param_name(it.param), &*it.range)),
            across: options.across.as_ref().map(|it| (chart.param_name(it.param), &*it.range)),
            plot_choices: self.plot_choices(),
            plot: self.report().and_then(|report| report.link.options.plot.as_deref()),
            columns: self.report().map_or(Vec::new(), |report| SheetStyle::of(report).columns),
            merges_rows: options.display.merges_rows == Some(true),
            colors: &Color::NAMES,
            point_units: options.placing.units.as_ref().map_or(("", ""), |[x, y]| (x, y)),
            placing: self.draft.as_ref().map(|draft| draft.findable_placing()).unwrap_or_default(),
            placing_fields: PlacingFields::of(&options.placing),
        }
    }

    /// Starts, narrows or ends the `sweep` or `across` that `option` names. `range` has from, to and
    /// step as typed; each may be empty.
    pub fn with_sweep(&self, option: &str, name: Option<&str>, range: [&str; 3]) -> Result<String> {
        let (link, before) = (self.link()?, self.settings());
        let param = name.and_then(|name| Some(link.chart.param(link.chart.index_of(name)?)));
        let number = param.and_then(|it| it.as_number().zip(it.slider_at(&link.values(0))));
        let mut parts: Vec<String> = name.map(String::from).into_iter().collect();
        if let Some((number, [min, max, _])) = number.filter(|_| !range.concat().trim().is_empty())
        {
            let or = |typed: &str, end: f64| {
                if typed.trim().is_empty() { end.to_string() } else { typed.into() }
            };
            parts.extend([or(range[0], min), or(range[1], max)]);
            parts.extend(Some(range[2].trim().to_string()).filter(|step| !step.is_empty()));
            check_range(number, &parts[1..])?;
        }
        let (is_sweep, swept) = (option == "sweep", before.sweep.as_ref().map(|it| it.0));
        self.redrafted(&|draft| {
            // These speak of another table once a sweep starts, ends or changes.
            let mut stale = vec![];
            if is_sweep && swept.is_some() != name.is_some() {
                stale.extend(["plot", "answers"]);
            }
            if is_sweep && (name.is_none() || name == before.across.map(|it| it.0)) {
                stale.push("across");
            }
            if !is_sweep || swept != name {
                stale.extend(["zoom", "columns"]);
            }
            if !is_sweep
                && draft
                    .get("answers", 0)
                    .is_some_and(|keys| keys.split(',').any(|it| it == "best"))
            {
                stale.push("answers");
            }
            stale.iter().for_each(|stale| draft.set(stale, 0, None));
            draft.set(option, 0, name.map(|_| parts.join(":")).as_deref());
        })
    }

    /// The keys that `plot` takes, each with its label.
    fn plot_choices(&self) -> Vec<(&str, &str)> {
        let Some(report) = self.report() else { return Vec::new() };
        let outcome = &report.runs[0].outcome;
        if report.link.options.across.is_some() {
            let numeric = outcome.answers.iter().filter(|it| it.numeric);
            return numeric.map(|it| (&*it.key, &*it.label)).collect();
        }
        let numeric = outcome.columns[1..].iter().filter(|it| it.is_numeric());
        numeric.map(|it| (&*it.key, &*it.label)).collect()
    }

    /// Gives the chart a `title` or a run a `label`, unless a link cannot hold that text.
    pub fn with_caption(&self, name: &str, run: usize, text: &str) -> Result<String> {
        let line = caption(text.trim()).map_err(|why| Error::new(format!("That text {why}")))?;
        self.with(name, run, Some(line.as_str()).filter(|line| !line.is_empty()))
    }

    /// Gives a list of the whole chart, such as `controls` or `parts`, its entries.
    pub fn with_list(&self, name: &str, entries: &[String]) -> Result<String> {
        let none = (name == "controls").then(|| "none".to_string());
        let text = Some(entries.join(",")).filter(|text| !text.is_empty()).or(none);
        self.with(name, 0, text.as_deref())
    }
}
