//! Numbers as people type and read them.

#[cfg_attr(all(feature = "javascript", target_arch = "wasm32"), path = "host.rs")]
#[cfg_attr(not(all(feature = "javascript", target_arch = "wasm32")), path = "native.rs")]
mod convert;
mod read;
mod round;
mod write;

pub use convert::digits;
pub use read::{Unreadable, parse, parse_with_decimal_comma};
pub use round::{
    decimals_to_show, positive_zero, round_step, rounded, rounded_down, roundings,
    without_float_error,
};
pub use write::{exact, fixed, readable, signed, trimmed, without_zeros};
