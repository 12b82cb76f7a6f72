//! The functions whose edge cases are JavaScript's, and not Rust's or C's.

use super::Op;

/// Not a number if either is, and -0 is less than 0.
#[inline(always)]
pub fn min(a: f64, b: f64) -> f64 {
    if a < b {
        a
    } else if b < a {
        b
    } else if a == b {
        f64::from_bits(a.to_bits() | b.to_bits())
    } else {
        f64::NAN
    }
}

#[inline(always)]
pub fn max(a: f64, b: f64) -> f64 {
    -min(-a, -b)
}

#[inline(always)]
pub fn sign(x: f64) -> f64 {
    if x > 0.0 {
        1.0
    } else if x < 0.0 {
        -1.0
    } else {
        x
    }
}

#[inline(always)]
pub fn approach(x: f64, target: f64, step: f64) -> f64 {
    if x > target { max(x - step, target) } else { min(x + step, target) }
}

/// The result of an operation, if it is one of those that call `libm`.
#[inline(never)]
pub fn call(op: Op, a: f64, b: f64) -> Option<f64> {
    Some(match op {
        Op::Round => libm::round(a),
        Op::Remainder => libm::fmod(a, b),
        Op::Pow if a.abs() == 1.0 && !b.is_finite() => f64::NAN,
        Op::Pow => libm::pow(a, b),
        Op::Hypot => libm::hypot(a, b),
        Op::Exp => libm::exp(a),
        Op::Ln => libm::log(a),
        Op::Sin => libm::sin(a),
        Op::Cos => libm::cos(a),
        Op::Tan => libm::tan(a),
        Op::Asin => libm::asin(a),
        Op::Acos => libm::acos(a),
        Op::Atan => libm::atan(a),
        Op::Atan2 => libm::atan2(a, b),
        _ => return None,
    })
}
