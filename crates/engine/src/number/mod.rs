//! Numbers as people type and read them.

mod read;
mod round;
mod write;

pub use read::{Unreadable, parse, parse_with_decimal_comma};
pub use round::{
    decimals_to_show, positive_zero, round_step, rounded, roundings, without_float_error,
};
pub use write::{exact, fixed, readable, signed, trimmed};
