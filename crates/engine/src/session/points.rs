//! The explorer's controls for the measured points: where they lie, and which of them count.

use super::Session;
use crate::link::Placing;
use crate::number::{exact, roundings, trimmed};
use crate::param::Number;
use crate::series::{highest, lowest};
use crate::{Error, Result};
use serde::{Deserialize, Serialize};

/// A [`Placing`] as the texts of its fields, each a pair. An empty one says nothing.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlacingFields {
    /// x and y.
    pub origin: (String, String),
    /// How many measured units make one of the model's, along x and y: 64 pixels to a block.
    pub per_unit: (String, String),
    pub is_flipped: bool,
    /// From and to.
    pub range: (String, String),
}

impl PlacingFields {
    pub(super) fn of(placing: &Placing) -> Self {
        let texts =
            |pair: Option<[f64; 2]>| pair.map_or(Default::default(), |it| it.map(exact).into());
        let [x, y] = placing.scale.unwrap_or([1.0; 2]);
        let per_unit = |scale: f64| {
            let mut short = roundings(1.0 / scale);
            let size = short.find(|size| 1.0 / size == scale).unwrap_or(1.0 / scale);
            if size == 1.0 { String::new() } else { exact(size) }
        };
        Self {
            origin: texts(placing.origin),
            per_unit: (per_unit(x), per_unit(y.abs())),
            is_flipped: y < 0.0,
            range: texts(placing.range),
        }
    }
}

/// Nothing if both are empty. Else an empty one takes its `fallback`.
fn pair(
    (a, b): &(String, String),
    labels: [&str; 2],
    fallback: [f64; 2],
) -> Result<Option<[f64; 2]>> {
    let read = |text: &str, index: usize| match text.trim() {
        "" => Ok(fallback[index]),
        text => Number::ANY.parse_number(text).map_err(|why| Error::param(labels[index], &why)),
    };
    let is_empty = a.trim().is_empty() && b.trim().is_empty();
    Ok(if is_empty { None } else { Some([read(a, 0)?, read(b, 1)?]) })
}

fn ends(values: &[f64]) -> Option<[f64; 2]> {
    Some([values[lowest(values)?], values[highest(values)?]])
}

fn xs_of(points: &[[f64; 2]]) -> Vec<f64> {
    points.iter().map(|point| point[0]).collect()
}

impl Session {
    /// The measured points as a table to edit.
    pub fn points_table(&self) -> String {
        let points = self.link().map_or(&[][..], |link| link.options.points());
        let rows = points.iter().map(|[x, y]| format!("{}\t{}", exact(*x), exact(*y)));
        rows.collect::<Vec<_>>().join("\n")
    }

    pub fn with_placing(&self, fields: &PlacingFields) -> Result<String> {
        self.relinked(&|link| {
            let all = ends(&xs_of(link.options.points())).unwrap_or_default();
            let range = pair(&fields.range, ["From", "To"], all)?;
            if let Some([_, to]) = range.filter(|[from, to]| from > to) {
                return Err(Error::new(format!("From must not be above To, which is {to}.")));
            }
            let [x, y] = pair(&fields.per_unit, ["The scale"; 2], [1.0; 2])?.unwrap_or([1.0; 2]);
            if x.abs().min(y.abs()) < 1e-15 {
                return Err(Error::new("The scale must not be 0."));
            }
            let scale = [1.0 / x, if fields.is_flipped { -1.0 } else { 1.0 } / y];
            let placing = &mut link.options.placing;
            let before = (placing.origin, placing.scale);
            placing.origin = pair(&fields.origin, ["The origin"; 2], [0.0; 2])?;
            // A flip that is taken back stays said, or the next fit would find it again.
            placing.scale = (scale != [1.0; 2] || placing.scale.is_some()).then_some(scale);
            placing.range = range;
            // The points have moved, perhaps out of the zoom.
            link.options.zoom.take_if(|_| before != (placing.origin, placing.scale));
            Ok(())
        })
    }

    /// Counts only the points between two pixel columns of the last picture.
    pub fn with_range_picked(&self, run: usize, pixels: [f64; 2]) -> Result<String> {
        let placement = self.checked_report()?.shown_or_first(run).measurements.placement;
        self.relinked(&|link| {
            let picked =
                placement.zip(self.layout.windows.first()).and_then(|(placement, window)| {
                    let is_inside = |point: &&[f64; 2]| {
                        (pixels[0]..=pixels[1])
                            .contains(&window.x.pixel(placement.to_model(**point)[0]))
                    };
                    let points: Vec<_> =
                        link.options.points().iter().filter(is_inside).copied().collect();
                    ends(&xs_of(&points))
                });
            let none = || Error::new("No measured point lies in that stretch.");
            link.options.placing.range = Some(picked.ok_or_else(none)?);
            Ok(())
        })
    }

    /// Zooms to the points that count or to `all` of them, unless the run's own x shows them well.
    pub fn zoomed_to_points(&self, all: bool) -> Result<String> {
        const MOST_FILL: f64 = 0.7;
        /// On each side, as a share of the points' span.
        const MARGIN: f64 = 0.125;
        /// Wide enough for the six decimals that are written.
        const LEAST_SPAN: f64 = 1e-4;
        let first = self.checked_report()?.first_shown();
        let (outcome, measurements) = (&first.outcome, &first.measurements);
        let run = outcome.main_plot().and_then(|plot| ends(outcome.numbers(&plot.x)));
        let left_out = if all { &measurements.left_out[..] } else { &[] };
        let points = xs_of(&[&measurements.points, left_out].concat());
        let zoom = run.zip(ends(&points)).and_then(|([left, right], [from, to])| {
            let margin = MARGIN * (to - from);
            let is_part = to - from < MOST_FILL * (right - left);
            let needs_zoom = to - from >= LEAST_SPAN && (is_part || !left_out.is_empty());
            let start = if all { from - margin } else { (from - margin).max(left.min(from)) };
            needs_zoom.then(|| format!("{}:{}", trimmed(start, 6), trimmed(to + margin, 6)))
        });
        self.with("zoom", 0, zoom.as_deref())
    }
}
