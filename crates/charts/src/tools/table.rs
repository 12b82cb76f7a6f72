//! Tables of measurements, as people paste and save them.

use crate::error::quoted;
use crate::link::{MAX_MEASURED, spell_points};
use crate::number::{self, Unreadable, dusted};
use crate::{Error, Result};

pub const MAX_TABLE_BYTES: usize = 4 * 1024 * 1024;

/// A line's number in the text, and its cells.
type Row = (usize, Vec<String>);

/// The rows of a table, below any title and header.
///
/// ```
/// let table = tickplot_charts::tools::Table::read("My jump\n\ntick;height\n1;0,5\n2;−1,25\n")?;
/// assert_eq!(table.headings, ["tick", "height"]);
/// assert_eq!(table.measured(None, [1.0, 1.0])?, "1:0.5,2:-1.25");
/// # Ok::<(), tickplot_charts::Error>(())
/// ```
pub struct Table {
    /// One for each column that holds anything.
    pub headings: Vec<String>,
    /// Where those columns stand among a row's cells.
    places: Vec<usize>,
    rows: Vec<Row>,
    separator: u8,
}

/// Drops thousands separators where they cannot be decimal ones: `1,040.5`, `1.040,5`, `1 040`.
fn ungrouped(cell: &str) -> String {
    let both = cell.contains(',') && cell.contains('.');
    let (whole, decimals) = cell.split_at(cell.rfind([',', '.']).unwrap_or(cell.len()));
    let groups: Vec<&str> =
        whole.split(|c: char| c.is_whitespace() || (both && matches!(c, ',' | '.'))).collect();
    let is_group = |group: &&str| group.len() == 3 && group.bytes().all(|c| c.is_ascii_digit());
    let grouped = (1..=3).contains(&groups[0].bytes().filter(u8::is_ascii_digit).count())
        && groups[1..].iter().all(is_group);
    if grouped { groups.concat() + decimals } else { cell.into() }
}

fn is_number(cell: &str) -> bool {
    number::parse(cell) != Err(Unreadable::NotANumber)
}

fn numbers_in(row: &Row) -> usize {
    row.1.iter().filter(|cell| is_number(cell)).count()
}

/// The rows that hold anything. A space as the separator stands for any run of blanks.
fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    if separator == b' ' {
        rows.extend(
            text.lines()
                .enumerate()
                .map(|(at, line)| (at + 1, line.split_whitespace().map(String::from).collect())),
        );
    } else {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        for record in builder.from_reader(text.as_bytes()).records().map_while(|record| record.ok())
        {
            // The reader puts a record's position before the empty lines that lead up to it.
            let (line, byte) =
                record.position().map_or((1, 0), |it| (it.line() as usize, it.byte() as usize));
            let empty_lines = text.as_bytes()[byte..].iter().take_while(|it| **it == b'\n').count();
            rows.push((line + empty_lines, record.iter().map(ungrouped).collect()));
        }
    }
    rows.retain(|row| row.1.iter().any(|cell| !cell.is_empty()));
    rows
}

impl Table {
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > MAX_TABLE_BYTES {
            return Err(Error::new("The table is larger than the limit of 4 MB."));
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        // The separator is the one that makes the most rows of numbers. A comma comes last,
        // because `1,5 2,5` has decimal commas.
        let opening = text.split_inclusive('\n').take(300).collect::<String>();
        let score = |separator: &u8| {
            let whole_cells = |row: &&Row| {
                *separator != b' ' || !row.1.iter().any(|cell| cell.ends_with([',', ';']))
            };
            split(&opening, *separator)
                .iter()
                .filter(whole_cells)
                .filter(|row| numbers_in(row) >= 2)
                .count()
        };
        let separator = [b',', b' ', b';', b'\t'].into_iter().max_by_key(score).unwrap_or(b',');
        let mut rows = split(&text, separator);
        let first = first_data_row(&rows).ok_or_else(|| {
            Error::new(
                "The table has no row with two numbers. It needs a column for x and one for y.",
            )
        })?;
        let data = rows.split_off(first);
        if data.len() > MAX_MEASURED {
            return Err(Error::new(format!(
                "The table has {} rows; the limit is {MAX_MEASURED}.",
                data.len()
            )));
        }
        let mut filled = Vec::new();
        for (_, cells) in &data {
            filled.resize(filled.len().max(cells.len()), 0);
            cells
                .iter()
                .zip(&mut filled)
                .for_each(|(cell, count)| *count += usize::from(!cell.is_empty()));
        }
        let places: Vec<usize> = (0..filled.len()).filter(|place| filled[*place] > 0).collect();
        let header = rows
            .last()
            .map(|row| &row.1)
            .filter(|cells| separator != b' ' || cells.len() == places.len());
        let header = header.filter(|cells| places.iter().all(|place| *place < cells.len()));
        let heading = |(number, place): (usize, &usize)| match header.map(|cells| &cells[*place]) {
            Some(cell) if !cell.is_empty() => crate::error::shortened(cell, 40),
            _ => format!("Column {}", number + 1),
        };
        Ok(Self {
            headings: places.iter().enumerate().map(heading).collect(),
            places,
            rows: data,
            separator,
        })
    }

    /// x and then y, unless the header plainly has them the other way round.
    fn usual_columns(&self) -> [usize; 2] {
        let is_one_of = |column: usize, names: &[&str]| {
            let word = self.headings[column].split(['(', '[']).next().unwrap_or_default().trim();
            names.iter().any(|name| word.eq_ignore_ascii_case(name))
        };
        let starts_with_a_clock =
            is_one_of(0, &["tick", "frame", "t", "time", "s", "seconds", "x"]);
        if is_one_of(1, &["tick", "frame"]) && !starts_with_a_clock { [1, 0] } else { [0, 1] }
    }

    /// A value for `measured`. `columns` picks x and y among the headings, and may be left out
    /// of a table of two. Each is divided by its factor, to undo a unit that players prefer.
    pub fn measured(&self, columns: Option<[usize; 2]>, factors: [f64; 2]) -> Result<String> {
        let count = self.places.len();
        let columns = match columns {
            Some(columns) if columns.iter().all(|column| *column < count) => columns,
            None if count == 2 => self.usual_columns(),
            _ => {
                let widest = self
                    .rows
                    .iter()
                    .find(|row| row.1.get(self.places[count - 1]).is_some_and(|it| !it.is_empty()));
                let (line, headings) =
                    (widest.map_or(0, |row| row.0), self.headings[..count.min(12)].join(", "));
                return Err(Error::new(format!(
                    "Row {line} has {count} columns ({headings}). Choose the two to use."
                )));
            }
        };
        // Semicolons, or one `0,5`, show that the table's commas are decimal, so `1,250` is too.
        let cells = || self.rows.iter().flat_map(|row| &row.1);
        let decimal_commas = cells().any(|cell| {
            cell.contains(',') && (self.separator == b';' || number::parse(cell).is_ok())
        });
        let mut points = Vec::with_capacity(self.rows.len());
        for (line, cells) in &self.rows {
            let mut point = [0.0; 2];
            for axis in 0..2 {
                let cell = cells.get(self.places[columns[axis]]).map_or("", String::as_str);
                let problem = |what: &str| {
                    Error::new(format!("Row {line}, {}: {what}", self.headings[columns[axis]]))
                };
                let value = match number::parse(cell) {
                    _ if cell.is_empty() => Err(problem("the cell is empty.")),
                    Ok(value) if value.abs() > 1e15 => {
                        Err(problem(&format!("{} is too large.", quoted(cell))))
                    }
                    Ok(_) if decimal_commas && looks_grouped(cell) => {
                        Err(problem(&ambiguous(cell)))
                    }
                    Ok(value) => Ok(value),
                    Err(Unreadable::Ambiguous) => number::parse_with_decimal_comma(cell)
                        .filter(|_| decimal_commas)
                        .ok_or_else(|| problem(&ambiguous(cell))),
                    Err(Unreadable::NotANumber) => {
                        Err(problem(&format!("{} is not a number.", quoted(cell))))
                    }
                }?;
                point[axis] =
                    if factors[axis] == 1.0 { value } else { dusted(value / factors[axis]) };
            }
            points.push(point);
        }
        Ok(spell_points(&points))
    }
}

/// Among decimal commas, `1.250` may be twelve hundred and fifty.
fn looks_grouped(cell: &str) -> bool {
    !cell.contains(',') && number::parse(&cell.replace('.', ",")) == Err(Unreadable::Ambiguous)
}

fn ambiguous(cell: &str) -> String {
    format!(
        "{} may have a thousands separator or decimals. Write it without separators, and with a decimal point.",
        quoted(cell)
    )
}

/// Where the data starts. A row with a number in it is data, however broken, unless it has words
/// and another shape than the rest, as the title `Jump 2 at 60 fps` has.
fn first_data_row(rows: &[Row]) -> Option<usize> {
    let full: Vec<&Row> = rows.iter().filter(|row| numbers_in(row) >= 2).collect();
    let width = full.get(full.len() / 2)?.1.len();
    let is_data = |row: &Row| {
        let has_words = row.1.iter().any(|cell| !cell.is_empty() && !is_number(cell));
        numbers_in(row) > 0 && (row.1.len() == width || !has_words)
    };
    let first_full = rows.iter().position(|row| numbers_in(row) >= 2 && is_data(row))?;
    Some(first_full - rows[..first_full].iter().rev().take_while(|row| is_data(row)).count())
}
