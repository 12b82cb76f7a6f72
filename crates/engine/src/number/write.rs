use super::convert::{digits, with_decimals};

/// Every digit, as a link holds it. A tiny number takes an exponent in place of its many zeros.
pub fn exact(value: f64) -> String {
    let text = digits(value);
    let Some((sign @ ("" | "-"), decimals)) = text.split_once("0.") else { return text };
    let figures = decimals.trim_start_matches('0');
    if decimals.len() <= 24 { text } else { format!("{sign}{figures}e-{}", decimals.len()) }
}

/// From here on a float holds no decimals, and its digits are too many to read.
pub(super) const HUGE: f64 = 1e16;

/// With exactly this many decimals, and never `-0`. A huge number takes an exponent.
pub fn fixed(value: f64, decimals: usize) -> String {
    if value.abs() >= HUGE && value.is_finite() {
        let (mut mantissa, mut exponent) = (value, 0);
        while mantissa.abs() >= 9.9995 {
            (mantissa, exponent) = (mantissa / 10.0, exponent + 1);
        }
        return format!("{}e{exponent}", trimmed(mantissa, 3));
    }
    let text = with_decimals(value, decimals);
    match text.strip_prefix('-') {
        Some(size) if size.bytes().all(|c| c == b'0' || c == b'.') => size.into(),
        _ => text,
    }
}

/// As [`fixed`], with a plus on what is not negative.
pub fn signed(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if text.starts_with('-') { text } else { format!("+{text}") }
}

/// With at most this many decimals.
pub fn trimmed(value: f64, decimals: usize) -> String {
    without_zeros(fixed(value, decimals))
}

/// A number's text without the zeros that end its decimals.
pub fn without_zeros(text: String) -> String {
    let has_decimals = text.contains('.') && !text.contains('e');
    if has_decimals { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// As every readout and table shows it: four decimals, or four digits of a small number.
pub fn readable(value: f64) -> String {
    // Most cells of a table are whole, and those are several times quicker to write.
    if value == f64::from(value as i32) {
        return (value as i32).to_string();
    }
    let (mut decimals, mut size) = (4, value.abs());
    while size < 0.1 && decimals < 9 {
        (decimals, size) = (decimals + 1, size * 10.0);
    }
    trimmed(value, decimals)
}
