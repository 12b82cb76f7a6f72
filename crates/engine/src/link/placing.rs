//! Where the measured points lie on the model's axes. The points keep the user's own numbers.

use super::options::{pair, spell_points};
use super::{Draft, Entry, set_once};
use crate::outcome::RunOutcome;
use crate::param::Parsed;
use crate::wording::{not_one_of, quoted};
use crate::{Error, Result};

pub(super) const ORIGIN: &str = "measured-origin";
pub(super) const SCALE: &str = "measured-scale";
pub(super) const RANGE: &str = "measured-range";
pub(super) const UNITS: &str = "measured-units";

/// What a link says about its points. A fit finds what it leaves open.
#[derive(Clone, Default, PartialEq)]
pub struct Placing {
    /// The measured point that is the model's 0:0.
    pub origin: Option<[f64; 2]>,
    /// The model's units in one measured unit; negative to flip.
    pub scale: Option<[f64; 2]>,
    /// The measured x that count.
    pub range: Option<[f64; 2]>,
    /// The names of the units of x and y; empty for a column's own. Unlike a scale, seconds follow
    /// the tick rate.
    pub units: Option<[String; 2]>,
}

/// A placing on one run's axes.
#[derive(Clone, Copy)]
pub struct Placement {
    pub origin: [f64; 2],
    pub scale: [f64; 2],
}

impl Placement {
    pub fn to_model(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (point[axis] - self.origin[axis]) * self.scale[axis])
    }
}

/// Whether a fit could have written it. A fit flips, but never scales.
pub(super) fn is_findable(Entry { name, text, .. }: &Entry) -> bool {
    name == ORIGIN || name == RANGE || (name == SCALE && text.replace('-', "") == "1:1")
}

fn scale(text: &str) -> Parsed<[f64; 2]> {
    let scale = pair(text, "x:y")?;
    if scale.iter().any(|factor| factor.abs() < 1e-15) {
        return Err(format!("must have no 0 in it, as {} has.", quoted(text)));
    }
    Ok(scale)
}

fn range(text: &str) -> Parsed<[f64; 2]> {
    match pair(text, "from:to")? {
        [from, to] if from <= to => Ok([from, to]),
        _ => Err(format!("must go from a lower number to a higher one, not {}.", quoted(text))),
    }
}

fn units(text: &str) -> Parsed<[String; 2]> {
    let (x, y) = text.split_once(':').unwrap_or((text, ""));
    let units = [x, y].map(|unit| unit.trim().to_ascii_lowercase());
    let is_unit = |unit: &String| {
        unit.len() <= 20
            && !unit.contains([':', '.', ','])
            && !unit.ends_with(super::debris::is_closing)
    };
    if !units.iter().all(is_unit) {
        return Err(format!("must be two units as x:y, such as s:gu/s, not {}.", quoted(text)));
    }
    Ok(units)
}

impl Placing {
    pub(super) fn read(&mut self, name: &str, text: &str) -> Parsed<()> {
        match name {
            ORIGIN => set_once(&mut self.origin, pair(text, "x:y")?),
            SCALE => set_once(&mut self.scale, scale(text)?),
            RANGE => set_once(&mut self.range, range(text)?),
            _ => set_once(&mut self.units, units(text)?),
        }
    }

    pub(super) fn write(&self, draft: &mut Draft) {
        if let Some(units) = self.units.as_ref().filter(|units| !units.concat().is_empty()) {
            draft.push(UNITS, 0, units.join(":").trim_end_matches(':'));
        }
        for (name, pair) in [(ORIGIN, self.origin), (SCALE, self.scale), (RANGE, self.range)] {
            if let Some(pair) = pair {
                draft.push(name, 0, &spell_points(&[pair]));
            }
        }
    }

    pub fn includes(&self, [x, _]: [f64; 2]) -> bool {
        self.range.is_none_or(|[from, to]| from <= x && x <= to)
    }

    /// Fails if an axis of the main plot does not have the unit that the link names.
    pub fn on(&self, outcome: &RunOutcome) -> Result<Placement> {
        let mut scale = self.scale.unwrap_or([1.0; 2]);
        let keys = outcome.main_plot().map_or([""; 2], |plot| [&plot.x, &plot.y]);
        for (axis, name) in self.units.iter().flatten().enumerate().filter(|it| !it.1.is_empty()) {
            let mut known = outcome.column(keys[axis]).map_or(Vec::new(), |column| column.units());
            known.retain(|(unit, _)| !unit.is_empty());
            let names: Vec<&str> = known.iter().map(|unit| unit.0).collect();
            let complaint = || format!("of {} {}", ["x", "y"][axis], not_one_of(name, &names));
            let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
            scale[axis] *= known[found.ok_or_else(|| Error::param(UNITS, &complaint()))?].1;
        }
        Ok(Placement { origin: self.origin.unwrap_or_default(), scale })
    }
}
