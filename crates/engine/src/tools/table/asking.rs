//! A table as the page and scripts read it: with their answers so far, and what is still to ask.

use super::Table;
use crate::{Error, Result};
use serde::{Deserialize, Serialize};

/// Answers to what a table may leave open.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TableChoices {
    /// The headings of the columns to use.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub columns: Option<(String, String)>,
    /// For a lone column of values, the x of the first.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub first_x: Option<f64>,
    /// The decimal mark, where a number such as `1.160` leaves it in doubt.
    #[cfg_attr(feature = "javascript", tsify(optional, type = r#""." | ",""#))]
    pub decimal: Option<char>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TableRead {
    /// Of the columns that have numbers.
    pub headings: Vec<String>,
    /// A value for `measured`, unless there is an error.
    pub measured: Option<String>,
    /// For x and for y, the names that its unit may go by.
    pub units: (Vec<String>, Vec<String>),
    /// How many rows have no y.
    pub empty_rows: usize,
    pub error: Option<Error>,
}

impl TableRead {
    pub fn of(text: &str, choices: &TableChoices) -> Self {
        let mut read = Self::default();
        read.error = read.fill(text, choices).err();
        read
    }

    fn fill(&mut self, text: &str, choices: &TableChoices) -> Result<()> {
        if choices.decimal.is_some_and(|mark| !matches!(mark, '.' | ',')) {
            return Err(Error::new("decimal must be a point or a comma."));
        }
        let mut table = Table { decimal: choices.decimal, ..Table::read(text)? };
        let numeric = table.numeric();
        self.headings = numeric.iter().map(|at| table.headings[*at].clone()).collect();
        let [x, y] = match (&choices.columns, choices.first_x, &numeric[..]) {
            (_, Some(first), &[y]) => [table.number_rows(first)?, y],
            (Some((x, y)), ..) => [table.find(x)?, table.find(y)?],
            _ => table.usual_columns()?,
        };
        self.measured = Some(table.measured(Some([x, y]), [1.0; 2])?);
        (self.units, self.empty_rows) = ((table.units(x), table.units(y)), table.empty_rows(y));
        Ok(())
    }
}
