//! Tools that work on every chart: solve, fit, and reading a table of measurements.

mod fit;
mod job;
mod solve;
mod table;
mod unknown;

pub use fit::{Finding, Fitted, FittedValue, fit};
pub use job::Job;
pub use solve::{Solved, read_target, solve};
pub use table::{MAX_TABLE_BYTES, Table, TableChoices, TableRead};
