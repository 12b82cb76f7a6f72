//! What the rows above a table's data say about its columns.

use super::cell::is_unit;
use super::rows::Row;

const COUNTS: &[&str] = &["tick", "ticks", "frame", "frames", "f", "step"];
const SECONDS: &[&str] = &["s", "sec", "secs", "seconds"];
const TIMES: &[&str] = &["t", "time", "timestamp", "ms"];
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

/// How plainly a heading names an x axis: a clock most, then `x`.
pub fn rank_as_x(words: &[String]) -> u8 {
    match words.first().map_or("", String::as_str) {
        word if [COUNTS, SECONDS, TIMES].concat().contains(&word) => 2,
        word => u8::from(word == "x"),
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

/// `height` over `11,2` and `21,6` is one column with decimal commas. `My jump` is a title, and so
/// is any line over first parts that count up, unless it is just the name of a quantity.
pub fn says_one_column(above: &[Row], data: &[Row]) -> bool {
    let Some([line]) = above.last().map(|row| &row.cells[..]) else { return false };
    let wholes: Option<Vec<f64>> = data.iter().map(whole_part).collect();
    let Some(wholes) = wholes else { return false };
    let counts_up = wholes.len() >= 3
        && wholes.windows(3).all(|it| it[0] < it[1] && it[1] - it[0] == it[2] - it[1]);
    let name = words(line.split(['(', '[']).next().unwrap_or_default());
    let names_a_quantity = name.iter().any(|word| QUANTITIES.contains(&word.as_str()));
    let has_lone_numbers = data.iter().any(|row| row.cells.len() == 1);
    match name.len() {
        1 => names_a_quantity || !counts_up,
        _ => (names_a_quantity || has_lone_numbers) && !counts_up,
    }
}

/// What stands before the comma, if the row can be one number with a decimal comma.
fn whole_part(row: &Row) -> Option<f64> {
    let is_decimals = row.cells.len() <= 2 && row.cell(1).bytes().all(|it| it.is_ascii_digit());
    crate::number::parse(row.cell(0)).ok().filter(|_| is_decimals && !row.cell(0).contains('.'))
}
