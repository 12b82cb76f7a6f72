//! Least squares, with no guess from the user.

mod problem;
mod search;

use super::job::Job;
use super::unknown::Unknown;
use crate::number::counted;
use crate::{Error, Link, Result};
use problem::Problem;
use serde::Serialize;

const MOST_UNKNOWNS: usize = 8;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fitted {
    /// With the parameters set.
    pub link: String,
    /// The root mean square of what is left, in the plotted column's unit.
    pub rms: f64,
}

/// Fits the named parameters to the link's `measured` points.
///
/// ```
/// use tickplot_charts::{Link, tools::fit};
///
/// // Heights after 1, 2, 3 and 4 ticks of a jump with no drag.
/// let link = Link::parse("custom/motion?keep=1&measured=1:9,2:17,3:24,4:30")?;
/// let fitted = fit(link, &["speed", "accel"])?.finish()?;
/// assert!(fitted.link.starts_with("custom/motion?speed=10&accel=-1&keep=1&"));
/// # Ok::<(), tickplot_charts::Error>(())
/// ```
pub fn fit(link: Link, params: &[&str]) -> Result<Job<Fitted>> {
    let mut unknowns: Vec<Unknown> = Vec::new();
    for name in params {
        let unknown = Unknown::find(&link, name, "fit")?;
        if unknown.number.is_length {
            return Err(Error::param(
                unknown.param.name,
                "only says how long the run is, so it cannot be fitted.",
            ));
        }
        if unknowns.iter().any(|other| other.run != unknown.run) {
            return Err(Error::new("The parameters to fit must belong to one run."));
        }
        if unknowns.iter().all(|other| other.index != unknown.index) {
            unknowns.push(unknown);
        }
    }
    if !(1..=MOST_UNKNOWNS).contains(&unknowns.len()) {
        return Err(Error::new(format!("Choose 1 to {MOST_UNKNOWNS} parameters to fit.")));
    }
    let points = link.options.points().len();
    if points < unknowns.len() {
        let (has, needs) = (counted(points, "point"), counted(unknowns.len(), "parameter"));
        return Err(Error::param(
            "measured",
            &format!("has {has}, which is too few to fit {needs}."),
        ));
    }
    let problem = Problem::new(link, unknowns)?;
    Ok(Job::new(move |progress| search::run(problem, progress)))
}
