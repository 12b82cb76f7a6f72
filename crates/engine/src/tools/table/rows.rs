//! From a table's text to its rows of cells, and which of those are data.

use super::cell::has_number;

/// So much of a table's start tells its shape.
const OPENING_ROWS: usize = 300;
const OPENING_BYTES: usize = 32 * 1024;

pub struct Row {
    /// Its line in the text, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }

    fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| has_number(cell)).count()
    }
}

/// The rows that hold anything but lines. A space as the separator stands for any run of blanks.
pub fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut rows = Vec::new();
    if separator == b' ' {
        let cells = |line: &str| line.split_whitespace().map(String::from).collect();
        rows.extend(text.lines().zip(1..).map(|(text, line)| Row { line, cells: cells(text) }));
    } else {
        // Wikitext parts its header's cells with `!`.
        let text = if separator == b'|' { &text.replace('!', "|") } else { text };
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        for record in builder.from_reader(text.as_bytes()).records().map_while(Result::ok) {
            // The reader puts a record's position before the empty lines that lead up to it.
            let (line, byte) =
                record.position().map_or((1, 0), |it| (it.line() as usize, it.byte() as usize));
            let empty_lines = text.as_bytes()[byte..].iter().take_while(|it| **it == b'\n').count();
            // Wikitext puts a cell's attributes before it, with a bar of their own.
            let is_cell =
                |cell: &&str| separator != b'|' || !(cell.contains("=\"") && cell.ends_with('"'));
            let cells = record.iter().filter(is_cell).map(String::from).collect();
            rows.push(Row { line: line + empty_lines, cells });
        }
    }
    rows.retain(|row| row.cells.iter().any(|cell| cell.contains(|it| !"-:+=}".contains(it))));
    rows
}

/// The one that makes the most rows of numbers. Of equals, a comma comes last, because `1,5 2,5`
/// has decimal commas; with none, the tab leaves each line whole.
pub fn separator(text: &str) -> u8 {
    let mut room = OPENING_BYTES;
    let fits = |line: &&str| {
        let had_room = room > 0;
        room = room.saturating_sub(line.len());
        had_room
    };
    let opening: String = text.split_inclusive('\n').take(OPENING_ROWS).take_while(fits).collect();
    let score = |separator: &u8| {
        let is_cut_wrongly = |row: &&Row| {
            *separator == b' ' && row.cells.iter().any(|cell| cell.ends_with([',', ';', '|']))
        };
        split(&opening, *separator)
            .iter()
            .filter(|row| !is_cut_wrongly(row) && row.numbers() >= 2)
            .count()
    };
    let best = [b',', b' ', b'|', b';', b'\t'].into_iter().max_by_key(score).unwrap_or(b'\t');
    // Pairs as a link has them. A column of times does not count up before its colon.
    let firsts =
        split(&opening, b':').into_iter().filter(|row| row.cells.len() == 2 && row.numbers() == 2);
    let firsts: Vec<f64> =
        firsts.filter_map(|row| crate::number::parse(row.cell(0)).ok()).collect();
    if firsts.len() > score(&best).max(1) && firsts.is_sorted_by(|a, b| a < b) {
        b':'
    } else {
        best
    }
}

/// Where the data starts. A row with a number where the others have theirs is data, however broken,
/// unless it starts with words and has another width, as the title `Jump 2 at 60 fps` has.
pub fn first_data_row(rows: &[Row]) -> Option<usize> {
    let first_digit = rows.iter().position(|row| row.numbers() > 0)?;
    let rows = &rows[..rows.len().min(first_digit + OPENING_ROWS)];
    let enough = if rows.iter().any(|row| row.numbers() >= 2) { 2 } else { 1 };
    let full: Vec<usize> = (0..rows.len()).filter(|at| rows[*at].numbers() >= enough).collect();
    let usual = &rows[*full.get(full.len() / 2)?];
    let places: Vec<usize> =
        (0..usual.cells.len()).filter(|it| has_number(usual.cell(*it))).collect();
    let is_data = |row: &Row| {
        let cells = || places.iter().map(|place| row.cell(*place));
        let starts_with_words = cells().take(1).any(|cell| !cell.is_empty() && !has_number(cell));
        cells().any(has_number) && (row.cells.len() == usual.cells.len() || !starts_with_words)
    };
    let first_full = full.into_iter().find(|at| is_data(&rows[*at]))?;
    Some(first_full - rows[..first_full].iter().rev().take_while(|row| is_data(row)).count())
}
