//! What a fit found, and what it assumed, in data and in words.

use super::choice::Explanation;
use super::problem::{Course, Misfit, Problem};
use super::reading::Reading;
use super::uncertainty::Certainty;
use crate::link::Placing;
use crate::number::{decimals_to_show, readable, trimmed, without_float_error};
use crate::param::Param;
use crate::series::highest;
use crate::wording::{counted, with_unit};
use crate::{Error, Result};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fitted {
    /// With the parameters set, and with the origin, scale and range that were found.
    pub link: String,
    /// The root mean square of what is left, in the plotted column's unit.
    pub rms: f64,
    /// The same as the picture shows it, with its unit.
    pub rms_text: String,
    /// One for each parameter, in the order in which they were asked for.
    pub values: Vec<FittedValue>,
    /// How the points were read, in a sentence or two.
    pub assumed: String,
    /// Why the result should not be trusted, if it should not.
    pub warning: Option<String>,
    /// All of it in words.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    Found,
    /// The points show no effect of it, as with no drag.
    Absent,
    /// The fit would take it further if it could, or the game's value is at the very end.
    AtBound,
    /// The points cannot tell.
    Unknown,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct FittedValue {
    pub name: String,
    pub label: String,
    pub finding: Finding,
    /// Absent if the points cannot tell.
    pub value: Option<f64>,
    /// Its standard error or, for a whole number, how many steps away another fits about as well.
    pub uncertainty: Option<f64>,
    /// The value with its uncertainty and unit, or words in their place.
    pub text: String,
}

fn give_or_take(value: f64, uncertainty: f64) -> String {
    // One digit of the uncertainty, or two if the first is 1.
    let decimals = decimals_to_show(uncertainty, 1.95);
    // Less is float error.
    match uncertainty > 1e-6 * value.abs().max(1e-3) {
        true => format!("{} ± {}", trimmed(value, decimals), trimmed(uncertainty, decimals)),
        false => value.to_string(),
    }
}

impl FittedValue {
    fn new(param: Param, value: f64, certainty: Certainty, has_failed: bool) -> Self {
        let (name, label, unit) = (param.name.into(), param.label.into(), param.unit());
        let bound =
            param.as_number().iter().flat_map(|it| it.typed).position(|bound| bound == value);
        let (finding, uncertainty, text) = match (certainty, bound) {
            (Certainty::Untold, _) => (Finding::Unknown, None, "the points cannot tell".into()),
            (_, None) | (Certainty::Plain(..) | Certainty::PlainByDefault(..), _) if has_failed => {
                (Finding::Unknown, None, "no value fits".into())
            }
            (Certainty::PlainByDefault(plain, it), _) => (
                Finding::Absent,
                it,
                format!("taken as {}, which the points are too few to check", plain.words),
            ),
            (Certainty::Plain(plain, None), _) => {
                (Finding::Absent, None, format!("taken as {}", plain.words))
            }
            (Certainty::Plain(plain, Some(it)), _) => (
                Finding::Absent,
                Some(it),
                format!("{}, taken as {}", give_or_take(value, it), plain.words),
            ),
            (Certainty::Within(_), Some(end)) => {
                let (end, value) = (["lower", "upper"][end], with_unit(&value.to_string(), unit));
                (Finding::AtBound, None, format!("at its {end} bound of {value}"))
            }
            (Certainty::Within(it), None) => {
                (Finding::Found, Some(it), with_unit(&give_or_take(value, it), unit))
            }
        };
        let value = Some(value).filter(|_| finding != Finding::Unknown);
        Self { name, label, finding, value, uncertainty, text }
    }
}

fn warning(best: &Explanation, spare_rows: f64) -> Option<&'static str> {
    if best.is_failure() {
        Some("The curve does not follow these points, whatever its values.")
    } else if best.noise.has_pattern || best.is_doubtful() {
        Some(
            "The points stray from the curve, so the model, or a value that was not fitted, may not be your game's.",
        )
    } else if spare_rows <= 0.0 {
        Some("There are no more points than unknowns, so nothing checks this fit.")
    } else {
        None
    }
}

impl Problem {
    /// `best` has its origin settled, and `spare_rows` is what it had before that.
    pub(super) fn verdict(
        &self,
        best: &Explanation,
        misfit: &Misfit,
        certainties: &[Certainty],
        spare_rows: f64,
    ) -> Result<Fitted> {
        let (reading, values) = (&best.reading, &best.guess.values);
        let residuals = &misfit.residuals[misfit.waiting_rows..];
        if misfit.unreached > 0 || residuals.is_empty() {
            let outside = counted(misfit.unreached.max(misfit.waiting_rows), "point");
            return Err(Error::param(
                "measured",
                &format!("has {outside} outside the range that the chart covers."),
            ));
        }
        let rms = (residuals.iter().map(|it| it * it).sum::<f64>() / residuals.len() as f64).sqrt();

        let mut link = self.link.clone();
        self.set(&mut link, reading, values, false);
        let origin = [values[self.start_index()], misfit.level].map(without_float_error);
        link.options.placing = self.placing(reading, origin, misfit);
        let assumed = self.assumed(&link.options.placing, reading, misfit);

        let found = self.unknowns.iter().zip(values).zip(certainties);
        let values: Vec<_> = found
            .map(|((unknown, value), it)| {
                FittedValue::new(unknown.param(&link), *value, *it, best.is_failure())
            })
            .collect();
        let (factor, unit) = &self.shown_in;
        let rms_text = with_unit(&readable(rms * factor), unit);
        let left = format!("The RMS error left is {rms_text}.");
        let warning =
            self.stray_point(best, misfit).or(warning(best, spare_rows).map(String::from));
        let findings = values.iter().map(|it| format!("{}: {}.", it.label, it.text));
        let sentences = warning.clone().into_iter().chain(findings).chain([left, assumed.clone()]);
        let message = sentences.collect::<Vec<_>>().join(" ");
        Ok(Fitted { link: link.to_string(), rms, rms_text, values, assumed, warning, message })
    }

    /// Names a point that makes most of the error by itself, as a typing mistake does.
    fn stray_point(&self, best: &Explanation, misfit: &Misfit) -> Option<String> {
        /// Among fewer, one point makes most of the error by chance.
        const LEAST_ROWS: usize = 10;
        let squares: Vec<f64> = misfit.residuals.iter().map(|it| it * it).collect();
        let row = highest(&squares)
            .filter(|_| squares.len() >= LEAST_ROWS && best.share_missed > 0.005)?;
        let [x, y] = self.points.all[row].map(readable);
        let warning =
            format!("The point {x}:{y} lies far from the rest, and pulls the fit. Is it mistyped?");
        (squares[row] > 0.7 * squares.iter().sum::<f64>()).then_some(warning)
    }

    /// The link's own placing, with what a reading has found.
    fn placing(&self, reading: &Reading, origin: [f64; 2], misfit: &Misfit) -> Placing {
        let mut placing = self.link.options.placing.clone();
        if origin != [0.0; 2] {
            placing.origin = Some(origin);
        }
        if reading.flipped || self.is_mirrored {
            placing.scale = Some(
                [self.is_mirrored, reading.flipped].map(|flips| if flips { -1.0 } else { 1.0 }),
            );
        }
        let used = &self.points.all[misfit.waiting_rows..misfit.residuals.len()];
        let counting = self.link.options.points().iter().filter(|it| placing.includes(**it));
        if used.len() < counting.count() {
            let [from, to] = [used[0][0], used[used.len() - 1][0]];
            placing.range = Some([from.min(to), from.max(to)]);
        }
        placing
    }

    fn assumed(&self, placing: &Placing, reading: &Reading, misfit: &Misfit) -> String {
        let [x, y] = placing.origin.unwrap_or_default().map(readable);
        let is_flipped = placing.scale.is_some_and(|[_, y]| y < 0.0);
        let direction = if is_flipped { ", the other way up" } else { "" };
        let mut text = match (placing.origin, self.course) {
            (None, Course::Still) if !is_flipped => "The points are taken as they are.".into(),
            (_, Course::Still) => format!("x counts from {x} and y from {y}{direction}."),
            _ if self.link.options.placing.origin.is_some() => {
                format!(
                    "As the link says, the motion starts at x = {x}, and y counts from {y}{direction}."
                )
            }
            _ => format!(
                "The motion is taken to start at x = {x}, with y counted from {y}{direction}."
            ),
        };
        if self.is_mirrored {
            text += " It heads toward lower x.";
        }
        let rows = self.points.all.len();
        let left_out = [
            (misfit.waiting_rows, "before it starts"),
            (rows - reading.rows_used(rows), "from the landing on"),
            (self.link.options.points().len() - rows, "outside the link's range"),
        ];
        let parts = left_out.iter().filter(|(count, _)| *count > 0);
        let parts: Vec<String> =
            parts.map(|(count, why)| format!("{} {why}", counted(*count, "row"))).collect();
        if !parts.is_empty() {
            text += &format!(" Left out: {}.", parts.join(" and "));
        }
        text
    }
}
