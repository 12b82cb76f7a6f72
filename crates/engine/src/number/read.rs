use super::positive_zero;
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
pub fn parse_with_decimal_comma(text: &str) -> Option<f64> {
    let plain = text.trim().chars().map(|c| match c {
        ',' => '.',
        '−' | '–' => '-',
        // A query string reads the plus of `1e+3` as a space.
        ' ' => '+',
        c => c,
    });
    let number = nearest_float(&plain.collect::<String>())?;
    number.is_finite().then_some(positive_zero(number))
}

#[cfg(not(all(feature = "javascript", target_arch = "wasm32")))]
fn nearest_float(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// JavaScript reads these characters as Rust does, and saves a module 5 KB of code.
#[cfg(all(feature = "javascript", target_arch = "wasm32"))]
fn nearest_float(text: &str) -> Option<f64> {
    let is_decimal = |byte| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E');
    let number = wasm_bindgen::JsValue::from_str(text).unchecked_into_f64();
    (!text.is_empty() && text.bytes().all(is_decimal)).then_some(number)
}
