//! Tickplot's charts. A chart is a link, and data flows one way:
//!
//! ```text
//! text -> Link (checked) -> each run's Outcome -> Report -> picture, table, answers
//! ```
//!
//! ```
//! let report = tickplot_charts::run("diep/speed?tank=booster&level=45&move=7&reload=7")?;
//! let end_speed = report.runs[0].outcome.answer("end").unwrap();
//! assert_eq!((end_speed.text.as_str(), end_speed.unit), ("16.15", "gu/s"));
//!
//! let svg = tickplot_charts::export::svg(&report, None)?;
//! assert!(svg.contains("How fast does this tank get?"));
//! # Ok::<(), tickplot_charts::Error>(())
//! ```

#[macro_use]
pub mod param;

pub mod catalogue;
pub mod describe;
pub mod draw;
mod error;
pub mod export;
mod games;
pub mod link;
pub mod number;
pub mod outcome;
pub mod report;
pub mod session;
pub mod tools;

pub use error::{Error, Result};
pub use link::Link;
pub use report::Report;

/// The most rows that a run has after its row 0.
pub const MAX_ROWS: u32 = 100_000;
/// The most ticks that are run in search of an answer's event: room for a key that is let go in
/// the last possible row, and as much again.
pub const HORIZON: usize = 2 * MAX_ROWS as usize;

/// Checks a link and runs it.
pub fn run(link: &str) -> Result<Report> {
    let mut report = Report::start(Link::parse(link)?)?;
    while report.work()? {}
    Ok(report)
}
