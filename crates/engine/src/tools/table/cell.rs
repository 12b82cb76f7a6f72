//! One cell of a table: a number with its unit, a time, several numbers, or words.

use crate::number::{self, Unreadable, without_float_error};

/// What may follow a number. Any other letters, as in `2k` or `3rd`, could change its meaning.
#[rustfmt::skip]
const UNITS: &[&str] = &[
    "ms", "s", "sec", "secs", "seconds", "f", "frame", "frames", "tick", "ticks",
    "px", "pixel", "pixels", "block", "blocks", "tile", "tiles", "stud", "studs", "field", "fields",
    "u", "unit", "units", "du", "gu", "mm", "cm", "m", "km", "ft", "°", "deg", "%", "fps", "hz",
];

pub struct Quantity {
    /// The number or, of a time, its seconds.
    digits: String,
    minutes: Option<f64>,
    /// In lower case; empty if it has none.
    pub unit: String,
}

/// One of [`UNITS`], or one of them per another.
pub fn is_unit(text: &str) -> bool {
    text.to_lowercase().split('/').all(|part| UNITS.contains(&part.trim_end_matches(['²', '2'])))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit())
}

/// Drops thousands separators where they cannot be decimal ones: `1,040.5`, `1 040`, `1.040.000`.
fn ungrouped(cell: &str) -> String {
    let last_mark = cell.rfind([',', '.']).filter(|at| !cell[..*at].contains(&cell[*at..=*at]));
    let (whole, decimals) = cell.split_at(last_mark.unwrap_or(cell.len()));
    let groups: Vec<&str> =
        whole.split(|c: char| c.is_whitespace() || ",.'’".contains(c)).collect();
    let grouped = (1..=3).contains(&groups[0].bytes().filter(u8::is_ascii_digit).count())
        && groups[1..].iter().all(|group| group.len() == 3 && is_digits(group));
    if grouped { groups.concat() + decimals } else { cell.into() }
}

/// `1:02.5` or `1:00:02`, and CelesteTAS's `0:01.250(75)` and `1.250(75)`.
fn time(cell: &str) -> Option<Quantity> {
    let counted =
        cell.strip_suffix(')').and_then(|it| it.split_once('(')).filter(|it| is_digits(it.1));
    let parts: Vec<&str> = counted.map_or(cell, |(time, _frames)| time).split(':').collect();
    let (seconds, larger) = parts.split_last()?;
    let is_sixtieths =
        |part: &&str| part.split(['.', ',']).next().is_some_and(|it| it.len() == 2 && it < "60");
    let is_time = (larger.len() == 1 || larger.len() == 2 || counted.is_some())
        && larger.iter().all(|part| is_digits(part))
        && parts[1..].iter().all(is_sixtieths)
        && seconds.split(['.', ',']).all(is_digits);
    let seconds = number::parse_with_decimal_comma(seconds).filter(|_| is_time)?;
    let minutes =
        larger.iter().try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?));
    Some(Quantity { digits: seconds.to_string(), minutes, unit: "s".into() })
}

impl Quantity {
    pub fn read(cell: &str) -> Option<Self> {
        let unit_at =
            cell.find(|c: char| (c.is_alphabetic() && !"eE".contains(c)) || "°%".contains(c));
        let (digits, unit) = cell.split_at(unit_at.unwrap_or(cell.len()));
        let digits = ungrouped(digits.trim_end());
        match number::parse(&digits) {
            Err(Unreadable::NotANumber) => time(cell),
            _ if unit.is_empty() || is_unit(unit) => {
                Some(Self { digits, minutes: None, unit: unit.to_lowercase() })
            }
            _ => None,
        }
    }

    /// Its comma or point, if that could be a decimal one; and whether it could also part thousands.
    pub fn mark(&self) -> Option<(char, bool)> {
        let mark = self
            .digits
            .chars()
            .find(|it| matches!(it, ',' | '.'))
            .filter(|_| self.minutes.is_none())?;
        Some((mark, number::parse(&self.digits.replace('.', ",")) == Err(Unreadable::Ambiguous)))
    }

    /// With `grouped`, its mark parts thousands.
    pub fn value(&self, grouped: bool) -> f64 {
        let digits =
            if grouped { self.digits.replace([',', '.'], "") } else { self.digits.clone() };
        let number = number::parse_with_decimal_comma(&digits).unwrap_or(f64::NAN);
        self.minutes.map_or(number, |minutes| without_float_error(60.0 * minutes + number))
    }
}

/// The two or three numbers of a position in one cell, as in `19.00, 142.25` or `(1, 2, 3)`.
pub fn vector(cell: &str) -> Option<Vec<&str>> {
    let inside =
        cell.trim_start_matches(['(', '[', '{', '<']).trim_end_matches([')', ']', '}', '>']);
    // A comma with no space after it may be a decimal one, unless there are decimal points.
    let has_points = inside.matches('.').count() >= 2;
    let parts: Vec<&str> =
        inside.split(if has_points { "," } else { ", " }).map(str::trim).collect();
    let is_vector =
        matches!(parts.len(), 2 | 3) && parts.iter().all(|it| Quantity::read(it).is_some());
    (is_vector && Quantity::read(cell).is_none()).then_some(parts)
}

pub fn has_number(cell: &str) -> bool {
    let has_digit = cell.bytes().any(|it| it.is_ascii_digit());
    has_digit && (is_digits(cell) || Quantity::read(cell).is_some() || vector(cell).is_some())
}
