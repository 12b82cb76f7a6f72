//! Tables of measurements, as people paste and save them. Each is read right, or refused.

mod asking;
mod cell;
mod header;
mod numbers;
mod rows;

pub use asking::{TableChoices, TableRead};

use crate::link::{MAX_MEASURED, spell_points};
use crate::number::without_float_error;
use crate::wording::{not_one_of, shortened};
use crate::{Error, Result};
use cell::{Quantity, has_number, vector};
use rows::Row;

pub const MAX_TABLE_BYTES: usize = 4 * 1024 * 1024;
const MAX_ROW_BYTES: usize = 16 * 1024;
const MAX_CELLS: usize = 1_000_000;

/// The rows of a table, below any title and header. A refusal that an answer would lift has the
/// question as its `param`: `columns`, `firstX` or `decimal`.
///
/// ```
/// let table = tickplot_engine::tools::Table::read("My jump\n\ntick;height\n1;0,5\n2;−1,25\n")?;
/// assert_eq!(table.headings, ["tick", "height"]);
/// assert_eq!(table.measured(None, [1.0, 1.0])?, "1:0.5,2:-1.25");
/// # Ok::<(), tickplot_engine::Error>(())
/// ```
pub struct Table {
    /// One for each column that holds anything; no two are the same.
    pub headings: Vec<String>,
    /// The decimal mark, for numbers such as `1.160` that the table itself leaves in doubt.
    decimal: Option<char>,
    columns: Vec<Column>,
    /// For each row, its line in the text.
    lines: Vec<usize>,
    separator: u8,
}

struct Column {
    cells: Vec<String>,
    /// Those of its heading, and of any symbol and unit under that.
    words: Vec<String>,
}

fn refusal(question: &str, message: String) -> Error {
    Error { param: question.into(), ..Error::new(message) }
}

/// Refuses what is far past the limits before any cell is read.
fn check_size(text: &str) -> Result<()> {
    if text.len() > MAX_TABLE_BYTES {
        return Err(Error::new("The table is larger than the limit of 4 MB."));
    }
    let lines = || text.split(['\n', '\r']);
    let rows = lines().filter(|line| line.bytes().any(|it| it.is_ascii_digit())).count();
    if rows > 2 * MAX_MEASURED {
        return Err(too_many_rows(rows));
    }
    if lines().any(|line| line.len() > MAX_ROW_BYTES) {
        return Err(Error::new("The table has a row that is longer than the limit of 16 KB."));
    }
    Ok(())
}

fn too_many_rows(rows: usize) -> Error {
    Error::new(format!("The table has {rows} rows; the limit is {MAX_MEASURED}."))
}

/// The rows above the data, and the data.
fn parted(text: &str, separator: u8) -> Result<(Vec<Row>, Vec<Row>)> {
    let mut above = rows::split(text, separator);
    let swallows_rows = |cell: &String| {
        cell.lines().skip(1).any(|line| line.starts_with(|it: char| it.is_ascii_digit()))
    };
    if let Some(row) = above.iter().find(|row| row.cells.iter().any(swallows_rows)) {
        return Err(Error::new(format!(
            "Row {} opens a quote that runs on over the rows below it.",
            row.line
        )));
    }
    let first = rows::first_data_row(&above)
        .ok_or_else(|| Error::new("The table has no cell that is a number or a time."))?;
    let data = above.split_off(first);
    if above.is_empty()
        && data[0].cells.len() > 2
        && header::rank_as_x(&header::words(data[0].cell(0))) == 2
        && !has_number(data[0].cell(0))
    {
        return Err(Error::new("The table lies on its side. It needs a row for each measurement."));
    }
    if data.len() > MAX_MEASURED {
        return Err(too_many_rows(data.len()));
    }
    if data.len() * data.iter().map(|row| row.cells.len()).max().unwrap_or(0) > MAX_CELLS {
        return Err(Error::new("The table has more cells than the limit of a million."));
    }
    Ok((above, data))
}

impl Table {
    pub fn read(text: &str) -> Result<Self> {
        check_size(text)?;
        let text = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .replace(crate::link::debris::is_invisible, "");
        let mut separator = rows::separator(&text);
        let (mut above, mut data) = parted(&text, separator)?;
        if header::says_one_column(&above, &data, separator) {
            separator = b';';
            (above, data) = parted(&text, separator)?;
        }
        let width = data.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let holding = |has: fn(&str) -> bool| -> Vec<usize> {
            (0..width).filter(|place| data.iter().any(|row| has(row.cell(*place)))).collect()
        };
        let (filled, numeric) = (holding(|cell| !cell.is_empty()), holding(has_number));
        // Blanks cut a heading of two words apart, so that none can be trusted.
        let header = Some(header::header(&above, &numeric))
            .filter(|rows| separator != b' ' || rows.iter().all(|row| row.cells.len() <= width))
            .unwrap_or_default();
        if let (b',', Some(names)) = (separator, header.first())
            && let Some(row) = data
                .iter()
                .find(|row| row.cells.iter().skip(names.cells.len()).any(|it| has_number(it)))
        {
            return Err(Error::new(format!(
                "Row {} has more numbers than the header has names. If commas are inside its numbers, part the columns with semicolons or tabs.",
                row.line
            )));
        }
        let lines = data.iter().map(|row| row.line).collect();
        let mut table =
            Self { headings: Vec::new(), decimal: None, columns: Vec::new(), lines, separator };
        for place in filled {
            let names: Vec<&str> = header.iter().map(|row| row.cell(place)).collect();
            table.add(&names, data.iter().map(|row| row.cell(place)).collect());
        }
        Ok(table)
    }

    /// Adds a column or, where its cells hold positions, one for each of their parts.
    fn add(&mut self, names: &[&str], cells: Vec<&str>) {
        let name = names.first().filter(|name| !name.is_empty()).map(|name| shortened(name, 40));
        let name = name.unwrap_or(format!("Column {}", self.columns.len() + 1));
        let parts = cells.iter().find(|cell| has_number(cell)).and_then(|cell| vector(cell));
        let Some(parts) = parts else { return self.push(name, names, cells) };
        for (part, axis) in ["x", "y", "z"].into_iter().enumerate().take(parts.len()) {
            let part_of =
                |cell| vector(cell).and_then(|parts| parts.get(part).copied()).unwrap_or(cell);
            self.push(
                format!("{name} {axis}"),
                &[axis],
                cells.iter().map(|cell| part_of(cell)).collect(),
            );
        }
    }

    fn push(&mut self, name: String, names: &[&str], cells: Vec<&str>) {
        let is_taken = self.headings.iter().any(|other| other.eq_ignore_ascii_case(&name));
        self.headings.push(if is_taken {
            format!("{name} ({})", self.columns.len() + 1)
        } else {
            name
        });
        let cells = cells.into_iter().map(String::from).collect();
        self.columns.push(Column { cells, words: header::words(&names.join(" ")) });
    }

    /// Gives a lone column of values its x: `first`, and one more in each row. Returns the new column.
    fn number_rows(&mut self, first: f64) -> Result<usize> {
        // An empty line after every row is only spacing. One here and there may be a missing value.
        let gaps = || self.lines.windows(2).map(|pair| (pair[0], pair[1] - pair[0]));
        let least = gaps().map(|(_, gap)| gap).min();
        if let Some((line, _)) = gaps().find(|(_, gap)| Some(*gap) > least) {
            let why = "is empty, so the rows after it cannot be numbered. Remove it, or add a column for x.";
            return Err(Error::new(format!("Row {} {why}", line + 1)));
        }
        let cells: Vec<String> =
            (0..self.lines.len()).map(|row| (first + row as f64).to_string()).collect();
        self.push("Row".into(), &["tick"], cells.iter().map(String::as_str).collect());
        Ok(self.columns.len() - 1)
    }

    /// The columns that have numbers; the others are notes.
    fn numeric(&self) -> Vec<usize> {
        (0..self.columns.len())
            .filter(|at| self.columns[*at].cells.iter().any(|it| has_number(it)))
            .collect()
    }

    /// The column with this heading.
    fn find(&self, heading: &str) -> Result<usize> {
        let found = self.headings.iter().position(|it| it.eq_ignore_ascii_case(heading.trim()));
        let names: Vec<&str> = self.headings.iter().map(String::as_str).collect();
        found.ok_or_else(|| refusal("columns", format!("A column {}", not_one_of(heading, &names))))
    }

    /// Of two columns with numbers, x and then y: in that order unless the header says otherwise.
    fn usual_columns(&self) -> Result<[usize; 2]> {
        let (numeric, rank) =
            (self.numeric(), |at: usize| header::rank_as_x(&self.columns[at].words));
        match numeric[..] {
            [first, second] if rank(second) > rank(first) => Ok([second, first]),
            [first, second] => Ok([first, second]),
            [] | [_] => Err(refusal(
                "firstX",
                "The table has one column of numbers. It needs another, for x.".into(),
            )),
            [.., last] => {
                let row =
                    self.columns[last].cells.iter().position(|it| has_number(it)).unwrap_or(0);
                let names: Vec<&str> =
                    numeric.iter().take(12).map(|at| self.headings[*at].as_str()).collect();
                let (line, count, names) = (self.lines[row], numeric.len(), names.join(", "));
                Err(refusal(
                    "columns",
                    format!("Row {line} has {count} columns ({names}). Choose the two to use."),
                ))
            }
        }
    }

    /// The names that a column's unit may go by, as its cells or its heading tell.
    fn units(&self, column: usize) -> Vec<String> {
        let Column { cells, words } = &self.columns[column];
        let quantities = || cells.iter().filter_map(|cell| Quantity::read(cell));
        let own =
            quantities().map(|it| it.unit).find(|unit| !unit.is_empty()).map(|unit| vec![unit]);
        header::units(
            own.as_ref().unwrap_or(words),
            quantities().any(|it| it.value(false).fract() != 0.0),
        )
    }

    /// How many rows have no value in this column, and so measure nothing.
    fn empty_rows(&self, y: usize) -> usize {
        self.columns[y].cells.iter().filter(|cell| cell.is_empty()).count()
    }

    /// A value for `measured`. `columns` picks x and y among the headings, and may be left out
    /// where two have numbers. Each is divided by its factor.
    pub fn measured(&self, columns: Option<[usize; 2]>, factors: [f64; 2]) -> Result<String> {
        let [x, y] = match columns.filter(|it| it.iter().all(|column| *column < self.columns.len()))
        {
            Some(columns) => columns,
            None => self.usual_columns()?,
        };
        let rows: Vec<usize> =
            (0..self.lines.len()).filter(|row| !self.columns[y].cells[*row].is_empty()).collect();
        let divided = |value: f64, factor: f64| {
            if factor == 1.0 { value } else { without_float_error(value / factor) }
        };
        let points = self.numbers(x, &rows)?.into_iter().zip(self.numbers(y, &rows)?);
        let points: Vec<_> =
            points.map(|(x, y)| [divided(x, factors[0]), divided(y, factors[1])]).collect();
        Ok(spell_points(&points))
    }
}
