//! A report's table as people read it: with the screen's names and units, and even decimals.

use super::ChartReport;
use crate::number::{decimals_to_show, fixed, rounded_down};
use crate::outcome::{Cells, Column, DASH};
use serde::Serialize;

/// What may be chosen about it.
#[derive(Clone)]
pub struct SheetStyle {
    /// The indexes of the report's columns, in order.
    pub columns: Vec<usize>,
    /// The distance between rows.
    pub every: usize,
    pub in_picture_units: bool,
    pub merges_rows: bool,
    /// For every column that is not whole numbers.
    pub decimals: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SheetColumn {
    pub heading: String,
    pub is_number: bool,
    #[serde(skip)]
    pub names_articles: bool,
    /// Its index among a run's columns; none for the column of the runs' names.
    #[serde(skip)]
    pub source: Option<usize>,
    /// The run that it is from, where runs stand side by side and not one under another.
    #[serde(skip)]
    run: Option<usize>,
    #[serde(skip)]
    converts: bool,
    #[serde(skip)]
    decimals: usize,
}

/// A cell's text, and what follows it without being a part of it.
pub type SheetCell<'a> = (String, &'a str);

pub struct Sheet<'a> {
    report: &'a ChartReport,
    style: SheetStyle,
    pub columns: Vec<SheetColumn>,
    /// How many runs stand one under another.
    stacked: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SheetRows {
    pub columns: Vec<SheetColumn>,
    pub rows: Vec<Vec<String>>,
}

/// Enough for four digits of the largest value and at least two, or fewer if those lose nothing.
pub(super) fn even_decimals(columns: &[&Column], converts: bool, most: Option<usize>) -> usize {
    let (mut largest, mut needed) = (0.0_f64, 0);
    for column in columns {
        let factor = if converts { column.shown_in().0 } else { 1.0 };
        for value in column.numbers() {
            largest = largest.max((value * factor).abs());
            // Float error is far smaller than the value, even where that is small itself.
            let is_cut =
                |scaled: f64| (scaled - scaled.round()).abs() > 1e-4 * scaled.abs().min(1.0);
            while needed < 9
                && value.abs() > 1e-9
                && is_cut(value * factor * f64::from(10_u32.pow(needed)))
            {
                needed += 1;
            }
        }
    }
    let most = most.unwrap_or(decimals_to_show(largest, 1000.0).max(2));
    most.min(needed as usize)
}

impl SheetStyle {
    /// As the link says.
    pub fn of(report: &ChartReport) -> Self {
        let merges_rows = report.link.options.display.merges_rows == Some(true);
        let all = &report.runs[0].outcome.columns;
        let usual = || (0..all.len()).filter(|index| !all[*index].is_for_programs).collect();
        let columns = report.chosen_columns.clone().unwrap_or_else(usual);
        Self { columns, every: 1, in_picture_units: true, merges_rows, decimals: None }
    }
}

impl<'a> Sheet<'a> {
    pub fn of(report: &'a ChartReport) -> Self {
        Self::new(report, SheetStyle::of(report))
    }

    pub fn new(report: &'a ChartReport, style: SheetStyle) -> Self {
        let of_runs = |index: usize| -> Vec<&Column> {
            report.runs.iter().map(|run| &run.outcome.columns[index]).collect()
        };
        let column = |index: usize, run: Option<usize>| {
            let all = of_runs(index);
            // A row's key stays a tick.
            let (own, converts) = (all[run.unwrap_or(0)], index > 0 && style.in_picture_units);
            let unit = |it: &'a Column| if converts { it.shown_in().1 } else { &it.unit };
            // Two models may have their own units for one column.
            let mut units: Vec<&str> = all.iter().map(|it| unit(it)).collect();
            units.dedup();
            let heading = match run {
                Some(run) => format!("{}, {}", own.heading(unit(own)), report.runs[run].label),
                None => own.heading(&units.join(", then ")),
            };
            let most = style
                .decimals
                .or(own.decimals.filter(|_| converts || own.alias.is_none()))
                .or((index == 0 || own.rounds_down).then_some(4));
            let decimals = even_decimals(&all, converts, most);
            let (is_number, names_articles) = (own.is_numeric(), own.names_articles);
            SheetColumn {
                heading,
                is_number,
                names_articles,
                source: Some(index),
                run,
                converts,
                decimals,
            }
        };
        // Runs that list the same things are compared along each row.
        let keys = of_runs(0);
        let is_same_list = |key: &&Column| matches!((&key.cells, &keys[0].cells), (Cells::Words(a), Cells::Words(b)) if a == b);
        let side_by_side = keys.len() > 1 && keys.iter().all(is_same_list);
        let mut columns = Vec::new();
        if keys.len() > 1 && !side_by_side {
            let (heading, names_articles) = ("Run".into(), false);
            columns.push(SheetColumn {
                heading,
                is_number: false,
                names_articles,
                source: None,
                ..column(0, None)
            });
        }
        for &index in &style.columns {
            let runs = if side_by_side && index > 0 { keys.len() } else { 1 };
            columns.extend((0..runs).map(|run| column(index, (runs > 1).then_some(run))));
        }
        let stacked = if side_by_side { 1 } else { keys.len() };
        Self { report, style, columns, stacked }
    }

    fn cell(&self, column: &SheetColumn, run: usize, row: usize) -> SheetCell<'a> {
        let run = &self.report.runs[column.run.unwrap_or(run)];
        let Some(own) = column.source.map(|index| &run.outcome.columns[index]) else {
            return (run.label.clone(), "");
        };
        let text = match (own.names.get(row), own.numbers().get(row)) {
            (Some((name, after)), _) => return (name.to_string(), after),
            (None, None) => own.text(row),
            (None, Some(_)) if own.shown(row).is_nan() => DASH.into(),
            (None, Some(&value)) => {
                let value = if column.converts { own.shown(row) } else { value };
                let down = || rounded_down(value, column.decimals);
                fixed(if own.rounds_down { down() } else { value }, column.decimals)
            }
        };
        (text, "")
    }

    /// Gives `take` each row, for as long as it returns true.
    pub fn rows(&self, take: &mut dyn FnMut(Vec<SheetCell<'a>>) -> bool) {
        let key = self.columns.iter().position(|it| it.source.is_some()).unwrap_or(0);
        // A range needs the rows' own key, and something after it to be the same.
        let has_key = self.columns[key].source == Some(0) && self.columns[key].is_number;
        let merges = self.style.merges_rows && has_key && key + 1 < self.columns.len();
        for run in 0..self.stacked {
            let cells =
                |row| self.columns.iter().map(|it| self.cell(it, run, row)).collect::<Vec<_>>();
            let rows = (0..self.report.runs[run].outcome.rows()).step_by(self.style.every);
            let mut rows = rows.map(cells).peekable();
            while let Some(mut first) = rows.next() {
                let mut last = None;
                while let Some(next) =
                    rows.next_if(|next| merges && next[key + 1..] == first[key + 1..])
                {
                    last = Some(next);
                }
                if let Some(last) = last {
                    first[key].0 += &format!("–{}", last[key].0);
                }
                if !take(first) {
                    return;
                }
            }
        }
    }

    pub fn first_rows(self, most: usize) -> SheetRows {
        let mut rows = Vec::new();
        self.rows(&mut |cells| {
            rows.push(cells.into_iter().map(|(text, after)| text + after).collect());
            rows.len() < most
        });
        SheetRows { columns: self.columns, rows }
    }
}
