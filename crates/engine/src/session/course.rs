//! Moving along a course, and picking a spot on it.

use super::Session;
use super::edit::to_the_pixel;
use crate::draw::{Window, course};
use crate::link::Draft;
use crate::outcome::Course;
use crate::series::nearest;
use crate::{Error, Result};
use serde::Serialize;

/// A picked spot's surroundings cannot be made out in a wider view.
const WIDEST_FOR_A_SPOT: f64 = 80.0;

/// A part of the picture, and the course's units at its sides.
#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Pane {
    /// Left, top, width and height.
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number, number, number]"))]
    pub rect: [f64; 4],
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number]"))]
    pub across: [f64; 2],
    #[cfg_attr(feature = "javascript", tsify(type = "[number, number]"))]
    pub up: [f64; 2],
}

/// A course as it was last drawn.
#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CourseState {
    pub view: Pane,
    pub strip: Pane,
    /// The strip shows the spots, which are the table's rows.
    pub strip_has_spots: bool,
    /// What a spot is called, how many there are, and the picked one, from 0.
    pub noun: &'static str,
    pub spots: usize,
    pub picked: Option<usize>,
}

impl From<&Window> for Pane {
    fn from(Window { x, y }: &Window) -> Self {
        let ([left, right], [bottom, top]) = (x.pixels, y.pixels);
        Self { rect: [left, top, right - left, bottom - top], across: x.values, up: y.values }
    }
}

impl Session {
    /// A run's course, with its view and its strip, if the last picture was of one.
    pub fn course(&self, run: usize) -> Result<(&dyn Course, &[Window; 2])> {
        let course = self.report().and_then(|it| it.shown_or_first(run).outcome.course());
        let windows = self.layout.windows.first_chunk();
        course.zip(windows).ok_or_else(|| Error::new("The picture does not show the level."))
    }

    pub fn course_state(&self, run: usize) -> Option<CourseState> {
        let (course, [view, strip]) = self.course(run).ok()?;
        let spots = course.spots();
        Some(CourseState {
            view: view.into(),
            strip: strip.into(),
            strip_has_spots: self.report()?.first_shown().outcome.panels.len() > 1,
            noun: spots.noun,
            spots: spots.places.len(),
            picked: spots.picked,
        })
    }

    /// The cursor for an x of the course.
    pub fn cursor_along(&self, x: f64) -> Option<usize> {
        let outcome = &self.report()?.longest().outcome;
        let xs = outcome.numbers(&outcome.main_plot()?.x);
        (!xs.is_empty()).then(|| nearest(xs, x))
    }

    /// The spot that is nearest to a place, and at most `reach` from it. Without a y, any will do.
    pub fn spot_near(&self, run: usize, x: f64, y: Option<f64>, reach: f64) -> Option<usize> {
        let apart = |&[at_x, at_y]: &[f64; 2]| {
            let up = at_y - y.unwrap_or(at_y);
            ((at_x - x) * (at_x - x) + up * up).sqrt()
        };
        let apart: Vec<f64> = self.course(run).ok()?.0.spots().places.iter().map(apart).collect();
        crate::series::lowest(&apart).filter(|spot| apart[*spot] <= reach)
    }

    /// Keeps a range of x in a link. With none, it is the last picture's.
    pub fn keep_view(&self, draft: &mut Draft, across: Option<[f64; 2]>) {
        let Ok((course, [view, _])) = self.course(0) else { return };
        let [from, to] = course::allowed(course.ends(), across.unwrap_or(view.x.values));
        let per_pixel = (to - from) / (view.x.pixels[1] - view.x.pixels[0]);
        let [from, to] = [from, to].map(|x| to_the_pixel(x, per_pixel));
        draft.set("zoom", 0, Some(&format!("{from}:{to}")));
    }

    pub fn with_view(&self, across: [f64; 2]) -> Result<String> {
        self.redrafted(&|draft| self.keep_view(draft, Some(across)))
    }

    /// Picks a spot. The view goes to it if it is out of sight, or if it `centres`.
    pub fn with_spot(&self, run: usize, spot: usize, centres: bool) -> Result<String> {
        let (course, [view, _]) = self.course(run)?;
        let (spots, [from, to]) = (course.spots(), view.x.values);
        let Some([x, _]) = spots.places.get(spot) else { return self.redrafted(&|_| ()) };
        let (span, margin) = (to - from, (to - from) / 8.0);
        self.redrafted(&|draft| {
            draft.set(spots.param, run, Some(&(spot + 1).to_string()));
            if !centres && (from + margin..to - margin).contains(x) {
                self.keep_view(draft, None);
            } else if span > WIDEST_FOR_A_SPOT || draft.get("zoom", 0).is_none() {
                draft.set("zoom", 0, None);
            } else {
                self.keep_view(draft, Some([x - span / 2.0, x + span / 2.0]));
            }
        })
    }
}
