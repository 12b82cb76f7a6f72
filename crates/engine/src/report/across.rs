//! One answer by two parameters: a row for each value of `sweep`, a column for each of `across`.

use super::caveats::Caveats;
use super::sample::Sample;
use super::sheet::even_decimals;
use super::sweep::{MAX_SWEEP_ROWS, MAX_SWEEP_SAMPLES, samples, table_of, too_much_work};
use super::{Run, Sampler};
use crate::link::Sweep;
use crate::number::fixed;
use crate::outcome::{Cells, DASH, Grid, GridCell, Panel};
use crate::param::Value;
use crate::wording::not_one_of;
use crate::{Error, Link, Result, Text};

/// Without a step of its own, a parameter has about this many rows, and this many columns.
const USUAL_VALUES: [f64; 2] = [21.0, 11.0];
/// A parameter with no more whole values than this has them all.
const MOST_WHOLE_VALUES: f64 = 60.0;
const MOST_COLUMNS: usize = 200;
/// For an answer that the link's own values do not have.
const USUAL_DECIMALS: usize = 2;

pub(super) struct Crosser {
    /// The parameter of the rows and its values, then those of the columns.
    axes: [(usize, Vec<Value>); 2],
    answer: Text,
    decimals: usize,
    /// One for each run.
    caveats: Vec<Caveats>,
    done: usize,
    total: usize,
    rows_left: usize,
}

impl Crosser {
    /// Puts an empty grid in place of each run's own picture and table.
    pub fn begin(link: &Link, [down, across]: [&Sweep; 2], runs: &mut [Run]) -> Result<Self> {
        if down.param == across.param {
            return Err(Error::param("across", "must be another parameter than the sweep's."));
        }
        let axis = |sweep: &Sweep, usual: f64| {
            let (param, values) = (link.chart.param(sweep.param), &runs[0].values);
            let slider = param.as_number().filter(|it| it.whole).and(param.slider_at(values));
            let ends = slider
                .map(|[min, max, _]| sweep.range.get(..2).map_or(max - min, |it| it[1] - it[0]));
            let most = if ends.is_some_and(|span| span < MOST_WHOLE_VALUES) {
                MOST_WHOLE_VALUES
            } else {
                usual
            };
            Ok((sweep.param, samples(&param, &sweep.range, values, most)?))
        };
        let axes = [axis(down, USUAL_VALUES[0])?, axis(across, USUAL_VALUES[1])?];
        let cells = axes[0].1.len() * axes[1].1.len();
        if cells > MAX_SWEEP_SAMPLES || axes[1].1.len() > MOST_COLUMNS {
            let why = format!(
                "gives over {MAX_SWEEP_SAMPLES} cells or {MOST_COLUMNS} columns. Use larger steps."
            );
            return Err(Error::param("across", &why));
        }
        let effort =
            |run: &Run| link.chart.most_effort(&run.values).unwrap_or(run.outcome.effort());
        if runs.iter().map(|run| effort(run) as f64).sum::<f64>() * cells as f64
            > MAX_SWEEP_ROWS as f64
        {
            return Err(too_much_work());
        }

        let numeric: Vec<_> = runs[0].outcome.answers.iter().filter(|it| it.numeric).collect();
        let keys: Vec<&str> = numeric.iter().map(|it| &*it.key).collect();
        let asked = link.options.plot.as_deref().or(keys.first().copied()).unwrap_or_default();
        let found = numeric.iter().find(|it| it.key == asked);
        let answer =
            (*found.ok_or_else(|| Error::param("plot", &not_one_of(asked, &keys)))?).clone();

        let decimals = answer.value.map_or(USUAL_DECIMALS, |_| answer.decimals);
        let [down, across] = [down.param, across.param].map(|index| link.chart.param(index));
        for run in runs.iter_mut() {
            let own = std::mem::take(&mut run.outcome);
            let mut table = table_of(&down, &axes[0].1, &own);
            // They are of one cell only, so none is shown.
            table.answers = own.answers;
            table.answers.iter_mut().for_each(|it| it.headline = false);
            let mut headings = vec![table.columns[0].heading(down.unit())];
            for value in &axes[1].1 {
                let (key, label) = (format!("{}={value}", across.name), across.describe(value));
                headings.push(label.clone());
                table.add_numbers(key, label, "", vec![f64::NAN; axes[0].1.len()]).decimals =
                    Some(decimals);
            }
            let row =
                |row| (table.columns[0].text(row), vec![GridCell::default(); axes[1].1.len()]);
            let rows = (0..axes[0].1.len()).map(row).collect();
            let unit =
                if answer.unit.is_empty() { String::new() } else { format!(" ({})", answer.unit) };
            let about = answer.label_in_full() + &unit;
            table.panels.push(Panel::Grid(Grid { headings, rows, about, ..Grid::default() }));
            run.outcome = table;
        }
        let (total, rows_left) = (cells * runs.len(), 2 * MAX_SWEEP_ROWS);
        let caveats = vec![Caveats::default(); runs.len()];
        Ok(Self { axes, answer: answer.key, decimals, caveats, done: 0, total, rows_left })
    }

    /// All runs are shaded on one scale.
    fn fill_grids(&self, runs: &mut [Run]) {
        let (mut low, mut high) = (f64::MAX, f64::MIN);
        let columns: Vec<_> = runs.iter().flat_map(|run| &run.outcome.columns[1..]).collect();
        let decimals = even_decimals(&columns, false, Some(self.decimals));
        for column in columns {
            for value in column.numbers() {
                (low, high) = (low.min(*value), high.max(*value));
            }
        }
        for (Run { outcome, .. }, caveats) in runs.iter_mut().zip(&self.caveats) {
            caveats.tell(outcome);
            let Panel::Grid(grid) = &mut outcome.panels[0] else { continue };
            for (row, (_, cells)) in grid.rows.iter_mut().enumerate() {
                for (cell, column) in cells.iter_mut().zip(&outcome.columns[1..]) {
                    let value = column.numbers()[row];
                    cell.text = if value.is_nan() { DASH.into() } else { fixed(value, decimals) };
                    // A gap and a grid of one value have no shade.
                    cell.shade = ((value - low) / (high - low)).max(0.0);
                }
            }
        }
    }
}

impl Sampler for Crosser {
    fn progress(&self) -> f64 {
        self.done as f64 / self.total as f64
    }

    /// Fills one cell of one run.
    fn step(&mut self, link: &Link, runs: &mut [Run]) -> Result<bool> {
        let [(down, rows), (across, columns)] = &self.axes;
        let (cell, run) = (self.done / runs.len(), self.done % runs.len());
        let (row, column) = (cell / columns.len(), cell % columns.len());
        let changes = [(*down, rows[row].clone()), (*across, columns[column].clone())];
        let tried = link.values_with(run, &changes).map(|it| Sample::run(link, it, self.total));
        if let Some(sample) = &tried {
            self.rows_left = self.rows_left.checked_sub(sample.effort).ok_or_else(too_much_work)?;
            let name = |at: usize| link.chart.param(changes[at].0).describe(&changes[at].1);
            self.caveats[run].see(&sample.outcome, &|| format!("{} with {}", name(0), name(1)));
        }
        let outcome = tried.and_then(|sample| sample.outcome.ok());
        if let Cells::Numbers(cells) = &mut runs[run].outcome.columns[column + 1].cells {
            cells[row] = outcome.and_then(|it| it.answer(&self.answer)?.value).unwrap_or(f64::NAN);
        }
        self.done += 1;
        if self.done == self.total {
            self.fill_grids(runs);
        }
        Ok(self.done < self.total)
    }
}
