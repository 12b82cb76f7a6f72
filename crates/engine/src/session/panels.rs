//! What the explorer's tools read from the open chart, and write to it.

use super::{PlacingFields, Session};
use crate::link::{Link, Sweep, caption};
use crate::param::Number;
use crate::{Error, Result};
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
            swept: options.sweep.as_ref().map(|sweep| chart.param_name(sweep.param)),
            sweep_range: options.sweep.as_ref().map_or(&[], |sweep| &sweep.range),
            point_units: options.placing.units.as_ref().map_or(("", ""), |[x, y]| (x, y)),
            placing: self.draft.as_ref().map(|draft| draft.findable_placing()).unwrap_or_default(),
            placing_fields: PlacingFields::of(&options.placing),
        }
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
            check_range(number, &parts[1..])?;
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

    /// Gives the chart a `title` or a run a `label`, unless a link cannot hold that text.
    pub fn with_caption(&self, name: &str, run: usize, text: &str) -> Result<String> {
        let line = caption(text.trim()).map_err(|why| Error::new(format!("That text {why}")))?;
        self.with(name, run, Some(line.as_str()).filter(|line| !line.is_empty()))
    }

    /// Names the controls that an embed offers.
    pub fn with_controls(&self, names: &[String]) -> Result<String> {
        self.with(
            "controls",
            0,
            Some(&if names.is_empty() { "none".into() } else { names.join(",") }),
        )
    }
}
