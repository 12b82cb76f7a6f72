//! Pictures that are more than a stack of panels. Only the modules of their charts hold their code.

use crate::ChartReport;
use crate::draw::{self, Brush, Layout, Pen, Rect, Viewport};
use std::any::Any;
use std::sync::Arc;

/// Lays a run's panels out in a way of its own.
#[derive(Clone)]
pub struct Staging {
    /// The pixels that it needs beyond those of its first panel.
    pub(crate) extra_height: f64,
    pub(crate) draw: fn(&mut Pen, &ChartReport, Rect, &Viewport) -> Layout,
    pub(crate) course: Option<Arc<dyn Course>>,
}

impl Staging {
    /// The last panel is a path through a course, of which a part is in view. Under it is a strip
    /// of the whole, in which the course shows any panel before that.
    pub fn course(course: Arc<dyn Course>, strip_height: f64) -> Option<Self> {
        Some(Self { extra_height: strip_height, draw: draw::course::draw, course: Some(course) })
    }

    /// The first panel is bars, and the second a plot that stands over them.
    pub fn plot_over_bars(plot_height: f64) -> Option<Self> {
        Some(Self { extra_height: plot_height, draw: draw::inset::draw, course: None })
    }
}

/// A world seen from the side, with its ground at 0, that is too long to show or to list at once.
/// It paints what is in the brush's view.
pub trait Course: Any + Send + Sync {
    /// The x of its start and of its end.
    fn ends(&self) -> [f64; 2];
    /// Whether the run has reached that end.
    fn is_finished(&self) -> bool;
    /// The x to open on, if not its start.
    fn focus(&self) -> Option<f64>;
    /// The lowest and highest y that matter between two x.
    fn heights(&self, across: [f64; 2]) -> [f64; 2];
    /// What all runs share, behind the paths.
    fn paint_scenery(&self, brush: &mut Brush);
    /// What is this run's own, behind the paths and then over them.
    fn paint_run(&self, brush: &mut Brush, is_over_paths: bool);
    /// The range of y of the strip.
    fn strip_heights(&self) -> [f64; 2];
    /// `is_first` is for the one run that also paints what all share.
    fn paint_strip(&self, brush: &mut Brush, is_first: bool);
    fn spots(&self) -> Spots<'_>;
}

/// The places on a path of which a reader can pick one.
pub struct Spots<'a> {
    /// What one is called.
    pub noun: &'static str,
    /// The parameter that counts them, from 1.
    pub param: &'static str,
    pub places: &'a [[f64; 2]],
    /// From 0.
    pub picked: Option<usize>,
}
