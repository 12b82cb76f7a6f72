//! A column's numbers, with what the rest of the table says about its decimal mark.

use super::cell::Quantity;
use super::{Table, refusal};
use crate::Result;
use crate::wording::quoted;

const IN_DOUBT: &str =
    "may have a thousands separator or decimals. Say which, or write it without separators";

/// `frame` and `frames` are one unit; `m` and `ms` are not.
fn is_same_unit(a: &str, b: &str) -> bool {
    a == b || (a.len().min(b.len()) > 2 && a.trim_end_matches('s') == b.trim_end_matches('s'))
}

impl Table {
    /// Whether some number has this as its decimal mark beyond doubt. Semicolons part the columns
    /// of tables with decimal commas.
    fn shows(&self, mark: char) -> bool {
        let cells = self.columns.iter().flat_map(|column| &column.cells);
        let mut marks =
            cells.filter(|it| it.contains(mark)).filter_map(|it| Quantity::read(it)?.mark());
        marks.any(|(own, in_doubt)| {
            own == mark && (!in_doubt || (mark, self.separator) == (',', b';'))
        })
    }

    /// The decimal mark of a column's numbers such as `1.160` and `1,160`, if it can be told.
    fn decimal_in(&self, cells: &[String]) -> Option<char> {
        // Beside 950, 1.160 is as likely the next step as a plunge.
        let is_hundreds = |it: Quantity| it.mark().is_none() && it.value(false).abs() >= 100.0;
        let has_hundreds = cells.iter().filter_map(|cell| Quantity::read(cell)).any(is_hundreds);
        match () {
            () if self.shows(',') => Some(','),
            () if self.shows('.') => Some('.'),
            () if self.separator == b';' || has_hundreds => None,
            () => Some('.'),
        }
    }

    /// A column's number in each of the rows.
    pub(super) fn numbers(&self, column: usize, rows: &[usize]) -> Result<Vec<f64>> {
        let (cells, heading) = (&self.columns[column].cells, &self.headings[column]);
        let (decimal, mut unit) = (self.decimal_in(cells), String::new());
        let number = |row: &usize| {
            let (cell, line) = (&cells[*row], self.lines[*row]);
            let refuse = |question, why: &str| {
                let what = if cell.is_empty() { "the cell".into() } else { quoted(cell) };
                refusal(question, format!("Row {line}, {heading}: {what} {why}."))
            };
            let unreadable = if cell.is_empty() { "is empty" } else { "is not a number" };
            let quantity = Quantity::read(cell).ok_or_else(|| refuse("", unreadable))?;
            if unit.is_empty() {
                unit.clone_from(&quantity.unit);
            } else if !quantity.unit.is_empty() && !is_same_unit(&quantity.unit, &unit) {
                return Err(refuse("", &format!("is not in {unit}, as the rows above are")));
            }
            let is_grouped = match (quantity.mark(), self.decimal) {
                (Some((mark, true)), Some(chosen)) => mark != chosen,
                (Some((mark, true)), None) if Some(mark) != decimal => {
                    return Err(refuse("decimal", IN_DOUBT));
                }
                _ => false,
            };
            let value = quantity.value(is_grouped);
            if value.abs() <= 1e15 { Ok(value) } else { Err(refuse("", "is too large")) }
        };
        rows.iter().map(number).collect()
    }
}
