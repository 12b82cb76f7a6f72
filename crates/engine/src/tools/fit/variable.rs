//! A number that a fit varies: one of the chart's parameters, or the x at which the motion starts.

use super::points::Points;
use crate::param::Slider;
use crate::tools::unknown::Unknown;

#[derive(Clone, Copy)]
pub struct Variable {
    /// What the link itself gives it.
    pub own: f64,
    pub default: f64,
    pub bounds: [f64; 2],
    /// Where its usual values lie.
    pub slider: Slider,
    pub whole: bool,
    /// It has no natural size, so its usual values may be far smaller than its slider's.
    pub any_size: bool,
    /// A slope is taken over this share of its value, or over `least_step`.
    relative_step: f64,
    least_step: f64,
}

impl Variable {
    /// `size` is the points' largest step, in the model's units.
    pub fn of_parameter(
        unknown: &Unknown,
        [own, default]: [f64; 2],
        mut slider: Slider,
        size: f64,
    ) -> Self {
        let (number, any_size) = (unknown.number, unknown.number.any_size);
        if any_size {
            // The slider says nothing of the game's units, but the points do.
            let reach = 2.0 * size.max(1e-6);
            slider =
                [unknown.nearest_allowed(-reach), unknown.nearest_allowed(reach), reach / 200.0];
        }
        // Some engines round their speeds, so a tiny step would see no slope.
        let least_step = slider[2] * if any_size { 1e-5 } else { 1e-2 };
        let (bounds, whole) = (number.typed, number.whole);
        Self { own, default, bounds, slider, whole, any_size, relative_step: 1e-6, least_step }
    }

    /// From as long before the first row as the rows last, up to the first row that moves.
    pub fn of_start(points: &Points) -> Self {
        let standing = points.standing_rows();
        let (own, first_moving) =
            (points.x(standing - 1), points.x(standing.min(points.all.len() - 1)));
        let earliest = points.x(0) - points.duration();
        let bounds = [earliest.min(first_moving), earliest.max(first_moving)];
        let step = points.interval().abs().max(1e-9);
        let slider = [bounds[0], bounds[1], step];
        let least_step = step * 1e-4;
        Self {
            own,
            default: own,
            bounds,
            slider,
            whole: false,
            any_size: false,
            relative_step: 0.0,
            least_step,
        }
    }

    pub fn nearest_allowed(&self, value: f64) -> f64 {
        if self.whole { value.round() } else { value }.max(self.bounds[0]).min(self.bounds[1])
    }

    /// The step over which to take a slope at this value.
    pub fn step_at(&self, value: f64) -> f64 {
        (value.abs() * self.relative_step).max(self.least_step)
    }

    /// The width of its slider.
    pub fn span(&self) -> f64 {
        self.slider[1] - self.slider[0]
    }
}
