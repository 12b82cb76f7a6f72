//! Tickplot's charts of five games, and of your own. A chart is a link:
//!
//! ```
//! let report = tickplot_charts::run("diep/speed?tank=booster&level=45&move=7&reload=7")?;
//! assert_eq!(report.runs[0].outcome.answer("end").unwrap().in_full(), "16.15 gu/s");
//!
//! let svg = tickplot_charts::export::svg(&report, None)?;
//! assert!(svg.contains("How fast does this tank get?"));
//! # Ok::<(), tickplot_charts::Error>(())
//! ```
//!
//! The tools work on any of them:
//!
//! ```
//! use tickplot_charts::{parse, tools};
//!
//! // A tank with no points has 10 gu/s at level 17.
//! let tank = parse("diep/speed?tank=basic&move=0&fire=off")?;
//! let solved = tools::solve(tank, "level", "end", 10.0)?.finish()?;
//! assert_eq!(solved.link, "diep/speed?tank=basic&level=17&move=0&fire=off");
//!
//! // Heights in five frames of a recording.
//! let jump = parse("custom/motion?measured=1200:0,1201:9,1202:17,1203:24,1204:30")?;
//! let fitted = tools::fit(jump, &["speed", "accel", "keep"])?.finish()?;
//! assert!(fitted.link.starts_with("custom/motion?speed=10&accel=-1&keep=1&measured-origin=1200:0"));
//! # Ok::<(), tickplot_charts::Error>(())
//! ```

pub mod catalogue;
mod custom;
mod diep;
mod gd;
pub mod guide;
mod model;
mod ns;
mod prelude;
mod uh;
mod wheelless;

pub use catalogue::CHARTS;
use catalogue::GUIDES;
pub use custom::rules;
pub use gd::levels;
pub use tickplot_engine::*;

/// Checks a link, or a page's address that ends in one.
///
/// ```
/// let link = tickplot_charts::parse("https://example.org/#DIEP/Speed?Level=30&amp;tank=Penta Shot")?;
/// assert_eq!(link.to_string(), "diep/speed?tank=penta-shot&level=30");
/// # Ok::<(), tickplot_charts::Error>(())
/// ```
pub fn parse(link: &str) -> Result<Link> {
    CHARTS.parse(link)
}

/// Checks a link and runs it.
pub fn run(link: &str) -> Result<ChartReport> {
    CHARTS.run(link)
}
