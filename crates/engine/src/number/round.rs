use super::{fixed, parse_with_decimal_comma};

/// Turns -0 into 0, which nobody wants to read.
pub fn positive_zero(value: f64) -> f64 {
    value + 0.0
}

/// The float nearest to the value's text with this many decimals.
pub fn rounded(value: f64, decimals: usize) -> f64 {
    let text = (value.abs() < super::write::HUGE).then(|| fixed(value, decimals));
    text.and_then(|text| parse_with_decimal_comma(&text)).unwrap_or(value)
}

/// The greatest number with this many decimals that is not above the value, but for float error.
pub fn rounded_down(value: f64, decimals: usize) -> f64 {
    let scale = (0..decimals).fold(1.0, |scale, _| scale * 10.0);
    ((value + 1e-11) * scale).floor() / scale
}

const MOST_DECIMALS: usize = 12;

/// The value rounded to fewer and then to more digits.
pub fn roundings(value: f64) -> impl Iterator<Item = f64> {
    (0..=MOST_DECIMALS).map(move |decimals| rounded(value, decimals))
}

/// The decimals at which `size` is at least `least` of the last digit.
pub fn decimals_to_show(size: f64, least: f64) -> usize {
    let sizes = std::iter::successors(Some(size), |size| Some(size * 10.0));
    sizes.take(MOST_DECIMALS).take_while(|size| *size < least).count()
}

/// Removes what adding decimal fractions leaves, as in 0.30000000000000004.
pub fn without_float_error(value: f64) -> f64 {
    rounded(value, if value.abs() < 1e3 { 11 } else { 7 })
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `size`.
pub fn round_step(size: f64) -> f64 {
    let size = size.clamp(1e-15, 1e300) * (1.0 - 1e-9);
    let (mut up, mut down) = (1.0, 1.0);
    while up * 10.0 <= size {
        up *= 10.0;
    }
    while 1.0 / down > size {
        down *= 10.0;
    }
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|digit| digit * up / down);
    steps.find(|step| *step >= size).unwrap_or(10.0 * up / down)
}
