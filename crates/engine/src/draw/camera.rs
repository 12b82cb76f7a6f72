//! Chooses the part of a course that is in view.

use super::Viewport;
use super::geometry::{Point, Rect};
use super::window::Window;
use crate::outcome::Course;

/// How much of its height is in view at first, and at the least for a short course.
const USUAL_HEIGHT: f64 = 11.5;
const LEAST_USUAL_HEIGHT: f64 = 6.0;
const LEAST_USUAL_WIDTH: f64 = 16.0;
/// A course that is at most so many usual views long is shown whole.
const WHOLE_WITHIN: f64 = 1.6;
const NARROWEST: f64 = 1.0;
/// Kept around the ends and the path.
const MARGIN: f64 = 1.5;
const GROUND_PIXELS: f64 = 14.0;
/// The share of the view that lies behind the player in a replay.
const BEHIND: f64 = 0.35;

/// The range of this span that starts nearest to `from`, and shows no more than the course.
fn within(ends: [f64; 2], from: f64, span: f64) -> [f64; 2] {
    let from = from.min(ends[1] + MARGIN - span).max(ends[0] - MARGIN);
    [from, from + span]
}

fn usual(course: &dyn Course, rect: Rect) -> [f64; 2] {
    let (ends, aspect) = (course.ends(), rect.width() / rect.height());
    let (whole, usual) =
        (ends[1] - ends[0] + 2.0 * MARGIN, (USUAL_HEIGHT * aspect).max(LEAST_USUAL_WIDTH));
    let span =
        if whole <= WHOLE_WITHIN * usual { whole.max(LEAST_USUAL_HEIGHT * aspect) } else { usual };
    within(ends, course.focus().map_or(f64::MIN, |x| x - span / 2.0), span)
}

/// The nearest range to this that is neither far too narrow or wide, nor off the course.
pub(crate) fn allowed(ends: [f64; 2], [from, to]: [f64; 2]) -> [f64; 2] {
    let span = (to - from).min(1.1 * (ends[1] - ends[0]) + 60.0).max(NARROWEST);
    let centre = ((from + to) / 2.0).min(ends[1] + span / 4.0).max(ends[0]);
    [centre - span / 2.0, centre + span / 2.0]
}

/// The view keeps the `pointed` place in sight and, in a replay, follows it.
pub(super) fn window(
    course: &dyn Course,
    rect: Rect,
    zoom: Option<[f64; 2]>,
    viewport: &Viewport,
    pointed: Option<Point>,
) -> Window {
    let asked = viewport.across.or(zoom).map(|range| allowed(course.ends(), range));
    let mut across = asked.unwrap_or_else(|| usual(course, rect));
    let span = across[1] - across[0];
    let followed = pointed.filter(|_| viewport.replaying);
    if let Some([x, _]) = followed {
        across = within(course.ends(), x - BEHIND * span, span);
    }
    if let Some([x, _]) = pointed.filter(|[x, _]| *x < across[0] || *x > across[1]) {
        across = [x - span / 2.0, x + span / 2.0];
    }

    let height = span * rect.height() / rect.width();
    let (margin, [low, high]) = (MARGIN.min(height / 4.0), course.heights(across));
    // As low as shows the path, or around its middle if it does not fit.
    let mut bottom = (high + margin - height).min((low + high - height) / 2.0);
    if let Some([_, y]) = followed {
        bottom = bottom.min(y - margin).max(y + margin - height);
    } else if let Some(middle) = viewport.middle {
        bottom = middle - height / 2.0;
    }
    let bottom = bottom.max(-GROUND_PIXELS * span / rect.width());
    Window::new(rect, across, [bottom, bottom + height])
}
