//! What the rows above a table's data say about its columns.

use super::cell::is_unit;
use super::rows::Row;

const COUNTS: &[&str] = &["tick", "ticks", "frame", "frames", "f", "step", "framecount"];
const SECONDS: &[&str] = &["s", "sec", "secs", "seconds"];
const TIMES: &[&str] = &["t", "time", "timestamp", "ms", "zeit", "temps", "tiempo"];
#[rustfmt::skip]
const QUANTITIES: &[&str] = &[
    "height", "heights", "position", "positions", "pos", "distance", "speed", "speeds", "velocity",
    "value", "values", "x", "y", "z", "h", "v", "vx", "vy",
];

/// In lower case. A unit such as `gu/s` is one word.
pub fn words(heading: &str) -> Vec<String> {
    let words = heading.split(|it: char| !it.is_alphanumeric() && !"/%".contains(it));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// The rows of the header, the names first. Under the names may stand symbols, and then units.
pub fn header<'a>(above: &'a [Row], places: &[usize]) -> &'a [Row] {
    let cells = |at: usize| places.iter().map(move |place| above[at].cell(*place));
    let is_header =
        |at: usize| cells(at).filter(|cell| !cell.is_empty()).count() >= places.len().min(2);
    let is_units = |at| {
        cells(at).all(|cell| cell.is_empty() || is_unit(cell.trim_matches(['(', ')', '[', ']'])))
    };
    let is_symbols = |at| cells(at).all(|cell| cell.chars().count() <= 3);
    let Some(last) = above.len().checked_sub(1).filter(|last| is_header(*last)) else { return &[] };
    let mut first = last;
    while first > 0 && is_units(last) && (first == last || is_symbols(first)) {
        // A title has digits or commas of its own, or a gap under it.
        let is_names = cells(first - 1)
            .all(|cell| !cell.is_empty() && !cell.ends_with(|it: char| it.is_ascii_digit()));
        if !is_names || above[first - 1].line + 1 != above[first].line {
            break;
        }
        first -= 1;
    }
    &above[first..]
}

/// How plainly a heading names an x axis: a clock most, then a lone `x` or `s`. A rate names none.
pub fn rank_as_x(words: &[String]) -> u8 {
    let says =
        |names: &[&str]| words.iter().any(|word| word != "s" && names.contains(&word.as_str()));
    match words.first().map_or("", String::as_str) {
        _ if says(&["per"]) => 0,
        _ if says(COUNTS) || says(SECONDS) || says(TIMES) || says(&["fps"]) => 2,
        first => u8::from(matches!(first, "x" | "s")),
    }
}

/// The units that a column's words may mean, as charts name them. Fractions of a time are seconds.
pub fn units(words: &[String], has_fractions: bool) -> Vec<String> {
    let says = |names: &[&str]| words.iter().any(|word| names.contains(&word.as_str()));
    let meant: &[&str] = match () {
        () if says(&["ms"]) => &["ms"],
        () if says(SECONDS) => &["s"],
        () if says(COUNTS) => &["frames", "ticks"],
        () if says(TIMES) && has_fractions => &["s"],
        () => &[],
    };
    meant.iter().map(|unit| unit.to_string()).chain(words.iter().cloned()).collect()
}

/// Whether the rows are one column of numbers that the separator has cut in two, as `11,2` and
/// `1 040` are under `height`. Under a title they are two columns.
pub fn says_one_column(above: &[Row], data: &[Row], separator: u8) -> bool {
    let wholes: Option<Vec<f64>> = data.iter().map(|row| whole_part(row, separator)).collect();
    let (Some([line]), Some(wholes)) = (above.last().map(|row| &row.cells[..]), wholes) else {
        return false;
    };
    let name = words(line.split(['(', '[']).next().unwrap_or_default());
    let names_a_quantity = name.iter().any(|word| QUANTITIES.contains(&word.as_str()));
    let counts_up = wholes.len() >= 3
        && wholes.windows(3).all(|it| it[0] < it[1] && it[1] - it[0] == it[2] - it[1]);
    match (name.len(), names_a_quantity) {
        (1, true) if separator == b',' => true,
        (1, _) | (_, true) => !counts_up,
        // Only a row that was not cut, such as `40`, tells a longer heading from a title.
        _ => !counts_up && data.iter().any(|row| row.cells.len() == 1),
    }
}

/// What stands before the separator, if the row can be one number with that inside it.
fn whole_part(row: &Row, separator: u8) -> Option<f64> {
    let (first, second) = (row.cell(0), row.cell(1));
    let can_be_inside = separator == b',' || (separator == b' ' && matches!(second.len(), 0 | 3));
    let is_one = can_be_inside && row.cells.len() <= 2 && !first.contains('.');
    crate::number::parse(first)
        .ok()
        .filter(|_| is_one && second.bytes().all(|it| it.is_ascii_digit()))
}
