use super::convert::nearest_float;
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
