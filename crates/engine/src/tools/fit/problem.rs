//! What is fitted: the residuals of a chart, for any values and any reading of the points.

use super::points::Points;
use super::reading::Reading;
use super::variable::Variable;
use crate::link::Placement;
use crate::outcome::{Plot, RunOutcome};
use crate::report::{Curve, plotted};
use crate::tools::unknown::Unknown;
use crate::wording::counted;
use crate::{ChartReport, Error, Link, MAX_ROWS, Result, Text};

/// The residual of a point when the chart refuses the values.
const REFUSED: f64 = 1e30;

/// What the points follow.
#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    /// Motion, with an x that rises as time does.
    Time,
    /// Motion seen from above.
    Path,
    /// No motion, so x and y are what they are: a level, a frame rate or a sweep.
    Still,
}

/// The parameter that sets the number of rows.
#[derive(Clone, Copy)]
struct Length {
    unknown: Unknown,
    own: f64,
    /// The x at which the link's own run ends.
    own_end: f64,
    /// The run ends by itself, wherever its values take it.
    is_automatic: bool,
}

pub struct Problem {
    /// As it was given.
    pub link: Link,
    pub unknowns: Vec<Unknown>,
    /// One for each unknown, and then the x of the origin.
    pub variables: Vec<Variable>,
    pub points: Points,
    pub course: Course,
    /// The model's units in one measured unit, before any flip.
    pub scale: [f64; 2],
    pub y_is_place: bool,
    /// The player heads toward lower x, which the link does not say.
    pub is_mirrored: bool,
    /// The factor and the unit in which the picture shows y.
    pub shown_in: (f64, String),
    /// The rows that the last set of residuals took.
    pub effort: usize,
    /// With a sweep: the index of the swept parameter, and the key of the plotted answer.
    swept: Option<(usize, Text)>,
    length: Option<Length>,
    /// The link with the values being tried.
    trial: Link,
}

/// What is left of the points by one set of values, in the model's units.
#[derive(Default)]
pub struct Misfit {
    /// One for each row before the landing.
    pub residuals: Vec<f64>,
    /// The measured y that is the model's 0.
    pub level: f64,
    /// How many rows come before the motion starts.
    pub waiting_rows: usize,
    /// How many lie far past the end of the curve, or have no value at all.
    pub unreached: usize,
}

impl Length {
    fn of(link: &Link, run: usize, outcome: &RunOutcome) -> Option<Self> {
        let param = link.chart.length().filter(|_| link.options.sweep.is_none())?;
        let unknown = Unknown { run, ..Unknown::find(link, param.name, "fit").ok()? };
        let plot = outcome.main_plot().filter(|plot| !plot.is_path())?;
        let own_end = *outcome.numbers(&plot.x).last().filter(|end| **end > 0.0)?;
        let is_automatic = link.values(run).maybe(&param).is_none();
        Some(Self { unknown, own: unknown.own(link, outcome)?, own_end, is_automatic })
    }

    /// The length that reaches this x.
    fn reaching(&self, x: f64) -> f64 {
        (self.own * x / self.own_end - 1e-9).ceil()
    }
}

impl Problem {
    pub fn new(link: Link, unknowns: Vec<Unknown>) -> Result<Self> {
        let ChartReport { link, mut runs, .. } = ChartReport::start(link)?;
        let (run, placing) = (unknowns[0].run, &link.options.placing);
        let shown = runs.swap_remove(run).outcome;
        let swept = link.options.sweep.as_ref().zip(shown.main_plot());
        let swept = swept.map(|(sweep, plot)| (sweep.param, plot.y.clone()));
        if let Some(unknown) =
            unknowns.iter().find(|it| swept.as_ref().is_some_and(|swept| swept.0 == it.index))
        {
            return Err(Error::param(
                unknown.param(&link).name,
                "is on the x axis, so it cannot be fitted.",
            ));
        }
        let course = match shown.main_plot().is_some_and(Plot::is_path) {
            true => Course::Path,
            false if shown.replay.is_some() => Course::Time,
            false => Course::Still,
        };
        let mut placement = placing.on(&shown)?;
        let mut points = link.options.points().to_vec();
        points.retain(|point| placing.includes(*point));
        let is_place = |key: &Text| shown.column(key).is_some_and(|column| column.is_place);
        let [x_is_place, y_is_place] =
            shown.main_plot().map_or([false; 2], |it| [&it.x, &it.y].map(is_place));
        // Early in the table, since a path may turn back later.
        let heads_left = points.len() > 1 && points[points.len().div_ceil(8)][0] < points[0][0];
        let is_mirrored =
            x_is_place && heads_left && placing.scale.is_none() && placing.units.is_none();
        placement.scale[0] *= if is_mirrored { -1.0 } else { 1.0 };
        if course == Course::Time && placing.origin.is_some() {
            points.retain(|point| placement.to_model(*point)[0] >= 0.0);
        }
        if points.len() < unknowns.len() {
            let (has, needs) =
                (counted(points.len(), "point"), counted(unknowns.len(), "parameter"));
            let counting =
                if points.len() < link.options.points().len() { " in range" } else { "" };
            let why = format!("has {has}{counting}, which is too few to fit {needs}.");
            return Err(Error::param("measured", &why));
        }
        if course != Course::Path {
            points.sort_by(|a, b| placement.to_model(*a)[0].total_cmp(&placement.to_model(*b)[0]));
        }
        let (points, values, defaults) =
            (Points::new(points), link.values(run), link.chart.defaults());
        let own_run = link.chart.run(&values)?;
        if swept.is_some() && own_run.effort() * points.all.len() > 2 * MAX_ROWS as usize {
            let why = format!(
                "needs a run for each point of a sweep, and those may have {} rows in all.",
                2 * MAX_ROWS
            );
            return Err(Error::param("measured", &why));
        }
        let variable = |unknown: &Unknown| {
            let own = unknown.own(&link, &own_run).unwrap_or(unknown.number.min);
            let default = defaults.all()[unknown.index].number().unwrap_or(own);
            let size = points.largest_step() * placement.scale[1].abs();
            Variable::of_parameter(unknown, [own, default], unknown.slider(&link), size)
        };
        Ok(Self {
            variables: unknowns.iter().map(variable).chain([Variable::of_start(&points)]).collect(),
            length: Length::of(&link, run, &shown),
            trial: link.clone(),
            y_is_place,
            is_mirrored,
            scale: placement.scale,
            shown_in: shown
                .column(shown.panels[0].column())
                .map_or((1.0, String::new()), |it| (it.shown_in().0, it.shown_in().1.into())),
            effort: own_run.effort(),
            link,
            unknowns,
            points,
            course,
            swept,
        })
    }

    /// The index of the variable that is the x of the origin.
    pub fn start_index(&self) -> usize {
        self.unknowns.len()
    }

    /// Frame 1200 of a recording is not tick 1200 of a jump that lasts 30.
    pub fn can_start_at_zero(&self) -> bool {
        const MOST_DURATIONS_AWAY: f64 = 20.0;
        let [first, duration] =
            [self.points.x(0), self.points.duration()].map(|it| it * self.scale[0]);
        let own_end = self.length.map_or(f64::INFINITY, |length| length.own_end);
        duration == 0.0
            || (first + duration > 0.0 && first <= own_end.max(MOST_DURATIONS_AWAY * duration))
    }

    /// The link with these values, and a run that reaches the last point. Only while `searching`
    /// is a run shortened that goes far past that.
    pub fn set(&self, link: &mut Link, reading: &Reading, values: &[f64], searching: bool) {
        for (unknown, value) in self.unknowns.iter().zip(values) {
            unknown.set(link, unknown.nearest_allowed(*value));
        }
        let Some(length) = self.length else { return };
        let last = self.points.x(reading.rows_used(self.points.all.len()) - 1);
        let needed = length.reaching((last - values[self.start_index()]) * self.scale[0]);
        // A frame rate that is being fitted changes how far a length reaches.
        let ample = 3.0 * needed.max(0.0) + 10.0;
        let Unknown { run, index, .. } = length.unknown;
        if needed > length.own {
            length.unknown.set(link, length.unknown.nearest_allowed(needed));
        } else if searching && ample < length.own && !length.is_automatic {
            length.unknown.set(link, ample);
        } else {
            link.runs[run].given[index].clone_from(&self.link.runs[run].given[index]);
        }
    }

    pub fn misfit(&mut self, reading: &Reading, values: &[f64]) -> Misfit {
        let mut trial = std::mem::replace(&mut self.trial, Link::of(self.link.chart.clone()));
        self.set(&mut trial, reading, values, true);
        self.trial = trial;
        let rows = reading.rows_used(self.points.all.len());
        let origin = [values[self.start_index()], reading.level.unwrap_or_default()];
        let misfit = match self.swept.clone() {
            Some(swept) => {
                Some(self.misfit_of_sweep(swept, Placement { origin, scale: self.scale }))
            }
            None => self.misfit_of_run(reading, origin, rows),
        };
        misfit.unwrap_or(Misfit {
            residuals: vec![REFUSED; rows],
            unreached: rows,
            ..Misfit::default()
        })
    }

    fn misfit_of_sweep(&mut self, (swept, key): (usize, Text), placement: Placement) -> Misfit {
        let (link, mut effort) = (&self.trial, 0);
        let residual = |point: &[f64; 2]| {
            let [x, y] = placement.to_model(*point);
            let value = link
                .chart
                .param(swept)
                .parse(&crate::number::without_float_error(x).to_string())
                .ok()?;
            let outcome =
                link.chart.run(&link.values_with(self.unknowns[0].run, &[(swept, value)])?).ok()?;
            effort += outcome.effort() + outcome.ticks_ahead;
            Some(y - outcome.answer(&key)?.value?)
        };
        let residuals: Vec<f64> =
            self.points.all.iter().map(residual).map(|it| it.unwrap_or(REFUSED)).collect();
        self.effort = self.effort.max(effort);
        let unreached = residuals.iter().filter(|it| **it == REFUSED).count();
        Misfit { residuals, level: placement.origin[1], waiting_rows: 0, unreached }
    }

    fn misfit_of_run(
        &mut self,
        reading: &Reading,
        origin: [f64; 2],
        rows: usize,
    ) -> Option<Misfit> {
        let values = self.trial.values(self.unknowns[0].run).for_rows_only();
        let outcome = plotted(&self.trial, &values).ok()?;
        // On a path, each point is looked for along it.
        let per_point = if self.course == Course::Path { 4 * outcome.effort().isqrt() } else { 1 };
        self.effort = outcome.effort() + rows * per_point;
        let mut scale = self.trial.options.placing.on(&outcome).ok()?.scale;
        scale[0] *= if self.is_mirrored { -1.0 } else { 1.0 };
        scale[1] *= if reading.flipped { -1.0 } else { 1.0 };
        let placement = Placement { origin, scale };
        let points: Vec<[f64; 2]> =
            self.points.all[..rows].iter().map(|it| placement.to_model(*it)).collect();
        let mut misfit =
            compare(&Curve::of(&outcome)?, &points, self.course, reading.level.is_none());
        misfit.level = origin[1] + misfit.level / scale[1];
        Some(misfit)
    }
}

/// The points against the curve. With `finds_level` they are first moved up or down to suit it
/// best, and the misfit's `level` is by how much.
fn compare(curve: &Curve, points: &[[f64; 2]], course: Course, finds_level: bool) -> Misfit {
    let duration = points[points.len() - 1][0] - points[0][0];
    let at_start = 1e-9 * duration;
    let unmoved =
        if course == Course::Time { points.partition_point(|it| it[0] <= at_start) } else { 0 };
    let mut misfit = Misfit { residuals: Vec::with_capacity(points.len()), ..Misfit::default() };
    // How far each point lies past the curve's end, which draws the curve toward it.
    let mut overshoots = Vec::new();
    for (row, &[x, y]) in points.iter().enumerate() {
        let comparison = curve.compare([if row < unmoved { curve.first_x() } else { x }, y]);
        let is_past = comparison.residual.is_nan();
        if is_past {
            overshoots.push((row, (x - comparison.model[0]).abs()));
        }
        misfit.residuals.push(if is_past { y - comparison.model[1] } else { comparison.residual });
    }
    if finds_level {
        // Where the curve does not start from 0, a waiting row may be at either.
        let telling = &misfit.residuals[if curve.first_y() == 0.0 { 0 } else { unmoved }..];
        misfit.level = telling.iter().sum::<f64>() / telling.len().max(1) as f64;
        misfit.residuals.iter_mut().for_each(|residual| *residual -= misfit.level);
    }
    for (row, &[x, y]) in points[..unmoved].iter().enumerate() {
        // A speed is 0 until the take-off sets it.
        let is_at_rest = (y - misfit.level).abs() < 0.1 * curve.first_y().abs();
        if is_at_rest {
            misfit.residuals[row] = y - misfit.level;
        }
        if is_at_rest || x < -at_start {
            misfit.waiting_rows = row + 1;
        }
    }
    for (row, overshoot) in overshoots {
        let residual = &mut misfit.residuals[row];
        *residual = (*residual * *residual + overshoot * overshoot).sqrt().min(REFUSED);
        misfit.unreached += usize::from(overshoot > 0.1 * duration);
    }
    misfit
}
