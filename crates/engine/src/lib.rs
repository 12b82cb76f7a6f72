//! Tickplot's engine: links, runs, pictures, exports and tools, for whatever charts it is given.
//! A chart is a link, and data flows one way:
//!
//! ```text
//! text -> Draft -> Link -> Values -> RunOutcome -> ChartReport -> picture, table, answers
//! ```
//!
//! ```
//! use tickplot_engine::chart::{Catalogue, FixedChart, Game};
//! use tickplot_engine::outcome::{AnswerKind, Plot, RunOutcome};
//! use tickplot_engine::param::{Number, Param};
//!
//! static SPEED: Param = Param::number("speed", "Speed", Number::real(0.0, 9.0, 0.1, "")).or(2.0);
//! static WALK: FixedChart = FixedChart {
//!     id: "demo/walk",
//!     game: &Game { name: "Demo", credit: "" },
//!     title: "How far do I get?",
//!     params: &[&SPEED],
//!     main: &["speed"],
//!     run: |values| {
//!         let (mut out, speed) = (RunOutcome::default(), values.number(&SPEED));
//!         out.add_count("tick", "Tick", 0, 3);
//!         out.add_places("x", "Distance", "m", vec![0.0, speed, 2.0 * speed]);
//!         out.add_answer(AnswerKind::WithinRun, "far", "Distance", "m").is(2.0 * speed, 1);
//!         out.add_plot(Plot::new("tick", "x"));
//!         Ok(out)
//!     },
//! };
//! static CHARTS: Catalogue = Catalogue(&[&WALK]);
//!
//! let report = CHARTS.run("demo/walk?speed=4")?;
//! assert_eq!(report.runs[0].outcome.answer("far").unwrap().in_full(), "8.0 m");
//! # Ok::<(), tickplot_engine::Error>(())
//! ```

pub mod chart;
pub mod color;
pub mod describe;
pub mod draw;
mod error;
pub mod export;
pub mod link;
pub mod number;
pub mod outcome;
pub mod param;
pub mod report;
pub mod series;
pub mod session;
pub mod tools;
pub mod wording;
mod work;

pub use error::{Error, Result};
pub use link::Link;
pub use report::ChartReport;
pub use work::{LongRun, Work};

/// A name or a label, from a chart's code or from its link.
pub type Text = std::borrow::Cow<'static, str>;

/// The most rows that a run has after its row 0.
pub const MAX_ROWS: u32 = 100_000;
/// The most ticks that are run in search of an answer's event: room for a key that is let go in
/// the last possible row, and as much again.
pub const HORIZON: usize = 2 * MAX_ROWS as usize;
