//! The `plot` parameter: shows one column in place of a chart's own panels.

use crate::outcome::{Bar, Bars, Panel, Plot, RunOutcome};
use crate::wording::not_one_of;
use crate::{Error, Result, Text};

impl RunOutcome {
    /// The keys of the columns that `plot` accepts.
    pub fn plottable(&self) -> Vec<&str> {
        let numeric = self.columns.iter().skip(1).filter(|column| column.is_numeric());
        numeric.map(|column| &*column.key).collect()
    }
}

/// Returns the key of the column, which may have been asked for by its label.
pub(super) fn apply(asked: &str, outcome: &mut RunOutcome) -> Result<Text> {
    let keys = outcome.plottable();
    let labelled =
        |key: &&&str| outcome.column(key).is_some_and(|it| it.label.eq_ignore_ascii_case(asked));
    let found = keys.iter().find(|key| **key == asked).or_else(|| keys.iter().find(labelled));
    let found = found.ok_or_else(|| Error::param("plot", &not_one_of(asked, &keys)))?;
    let key = Text::from(found.to_string());
    let own = outcome.panels.iter().position(|panel| panel.column() == key);
    let panel = match outcome.panels.swap_remove(own.unwrap_or(0)) {
        panel if own.is_some() => panel,
        Panel::Plot(plot) => Panel::Plot(other_column(plot, key.clone(), outcome)),
        Panel::Bars(bars) => Panel::Bars(Bars { value: key.clone(), part: None, ..bars }),
        Panel::Grid(_) => {
            let bar = |row| Bar { row, name: outcome.columns[0].text(row), note: String::new() };
            let filled = |row: &usize| !outcome.numbers(&key)[*row].is_nan();
            let bars = (0..outcome.rows()).filter(filled).map(bar).collect();
            Panel::Bars(Bars { value: key.clone(), bars, ..Bars::default() })
        }
    };
    (outcome.panels, outcome.staging) = (vec![panel], None);
    Ok(key)
}

fn other_column(plot: Plot, y: Text, outcome: &RunOutcome) -> Plot {
    let clock = outcome.replay.as_ref().map(|replay| &replay.clock.0);
    let x = clock.filter(|_| plot.goes_by_clock()).unwrap_or(&plot.x);
    let first_numbers = outcome.columns.iter().find(|column| column.is_numeric());
    let x = first_numbers.filter(|_| *x == y).map_or(x, |column| &column.key).clone();
    // Marks and levels speak of the other column; bands speak of x.
    let bands = if x == plot.x { plot.bands } else { Vec::new() };
    let race = plot.race.filter(|_| x == plot.x);
    Plot { bands, race, death: plot.death, floats: plot.floats, ..Plot::new(x, y) }
}
