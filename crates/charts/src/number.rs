//! Numbers as people type and read them.

// Rounds as the standard library does, without its 10 KB of tables.
use lexical_parse_float::FromLexical;

use crate::link::debris::is_invisible;

/// Why a text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NotANumber,
    /// `1,500` is one and a half in some countries and fifteen hundred in others.
    Ambiguous,
}

/// Reads a finite number, with a decimal point or comma and any kind of minus.
pub fn parse(text: &str) -> Result<f64, Unreadable> {
    let text = text.trim_matches(|it: char| it.is_whitespace() || is_invisible(it));
    if let Some((whole, fraction)) = text.split_once(',') {
        let whole = whole.trim_start_matches(|c: char| !c.is_ascii_digit());
        let grouped = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
        if grouped && fraction.len() == 3 && fraction.bytes().all(|c| c.is_ascii_digit()) {
            return Err(Unreadable::Ambiguous);
        }
    }
    parse_with_decimal_comma(text).ok_or(Unreadable::NotANumber)
}

/// As [`parse`], where a comma is known not to group thousands.
pub(crate) fn parse_with_decimal_comma(text: &str) -> Option<f64> {
    let plain = text.trim().chars().map(|c| match c {
        ',' => '.',
        '−' | '–' => '-',
        // A query string reads the plus of `1e+3` as a space.
        ' ' => '+',
        c => c,
    });
    let number = f64::from_lexical(plain.collect::<String>().as_bytes()).ok()?;
    number.is_finite().then_some(number + 0.0)
}

/// Every digit, as a link holds it. A tiny number takes an exponent in place of its many zeros.
pub(crate) fn exact(value: f64) -> String {
    let text = value.to_string();
    let Some((sign @ ("" | "-"), decimals)) = text.split_once("0.") else { return text };
    let digits = decimals.trim_start_matches('0');
    if decimals.len() <= 24 { text } else { format!("{sign}{digits}e-{}", decimals.len()) }
}

/// With exactly this many decimals, and never `-0`.
pub fn fixed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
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
    let text = fixed(value, decimals);
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').into() }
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

/// The float nearest to the value's text with this many decimals.
pub(crate) fn rounded(value: f64, decimals: usize) -> f64 {
    parse_with_decimal_comma(&fixed(value, decimals)).unwrap_or(value)
}

/// Removes the dust that adding decimal fractions leaves, as in 0.30000000000000004.
pub(crate) fn dusted(value: f64) -> f64 {
    rounded(value, if value.abs() < 1e3 { 11 } else { 7 })
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `size`.
pub(crate) fn round_step(size: f64) -> f64 {
    let size = size.clamp(1e-15, 1e30) * (1.0 - 1e-9);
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

/// A count with its noun, as in `1 tick` and `2 ticks`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A value and its unit, which may be empty.
pub(crate) fn with_unit(value: &str, unit: &str) -> String {
    match unit {
        "" | "°" | "%" | "×" => format!("{value}{unit}"),
        _ => format!("{value} {unit}"),
    }
}

/// The index of the first largest value; gaps (NaN) are passed over.
pub(crate) fn highest(values: &[f64]) -> Option<usize> {
    first_extreme(values, 1.0)
}

/// The index of the first smallest value; gaps (NaN) are passed over.
pub(crate) fn lowest(values: &[f64]) -> Option<usize> {
    first_extreme(values, -1.0)
}

fn first_extreme(values: &[f64], sign: f64) -> Option<usize> {
    let (mut best, mut record) = (None, f64::NEG_INFINITY);
    for (index, value) in values.iter().enumerate() {
        if value * sign > record {
            (best, record) = (Some(index), value * sign);
        }
    }
    best
}

/// The index of the value nearest to `target`, in values that rise.
pub(crate) fn nearest(values: &[f64], target: f64) -> usize {
    let after = values.partition_point(|value| *value < target).min(values.len().saturating_sub(1));
    match after.checked_sub(1) {
        Some(before) if target - values[before] <= values[after] - target => before,
        _ => after,
    }
}
