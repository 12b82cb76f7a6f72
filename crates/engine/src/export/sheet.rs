//! Tables: CSV, wikitext and Markdown.

use crate::number::positive_zero;
use crate::outcome::{Cells, Column};
use crate::wording::not_one_of;
use crate::{ChartReport, Error, Result};
use std::fmt::Write;

/// The part of a report that goes into a table. The default is every row and column.
#[derive(Default, serde::Deserialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TableOptions {
    /// The keys of the columns, in order.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub columns: Option<Vec<String>>,
    /// Takes the first row and every nth after it.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub every: Option<usize>,
    /// Gives just the answers, as for an infobox.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub answers: Option<bool>,
    /// Gives values in the units of the picture, such as gu/s. CSV always keeps the columns' own.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub picture_units: Option<bool>,
}

impl TableOptions {
    /// The indexes of the columns, and the distance between rows.
    fn resolve(&self, report: &ChartReport) -> Result<(Vec<usize>, usize)> {
        let keys: Vec<&str> =
            report.runs[0].outcome.columns.iter().map(|column| &*column.key).collect();
        let find = |asked: &String| {
            let found = keys.iter().position(|key| key.eq_ignore_ascii_case(asked.trim()));
            found.ok_or_else(|| Error::param("columns", &not_one_of(asked, &keys)))
        };
        match (&self.columns, self.every.unwrap_or(1)) {
            (_, 0) => Err(Error::param("every", "must be a whole number from 1 up.")),
            (Some(asked), _) if asked.is_empty() => {
                Err(Error::param("columns", "needs at least one column."))
            }
            (Some(asked), every) => Ok((asked.iter().map(find).collect::<Result<_>>()?, every)),
            (None, every) => Ok(((0..keys.len()).collect(), every)),
        }
    }
}

/// A header of column keys, and numbers at full precision. Several runs follow one another under
/// a first column `run`. No cell holds free text, so a spreadsheet finds no formula in it.
pub fn csv(report: &ChartReport, options: &TableOptions) -> Result<String> {
    let failed = |cause: &dyn std::fmt::Display| {
        Error::new(format!("The CSV could not be written: {cause}"))
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut record = csv::StringRecord::new();
    let mut write = |run: Option<&str>, cells: &mut dyn FnMut(&mut csv::StringRecord)| {
        record.clear();
        record.extend(run.filter(|_| report.runs.len() > 1));
        cells(&mut record);
        writer.write_record(&record).map_err(|cause| failed(&cause))
    };
    let numbered = report.runs.iter().zip(["1", "2", "3", "4", "5", "6", "7", "8"]);
    if options.answers == Some(true) {
        write(Some("run"), &mut |record| record.extend(["answer", "value", "unit"]))?;
        for (run, number) in numbered {
            for answer in &run.outcome.answers {
                let value = answer.value.map_or(answer.text.clone(), |value| value.to_string());
                write(Some(number), &mut |record| {
                    record.extend([&*answer.key, &value, &answer.unit])
                })?;
            }
        }
    } else {
        let ((columns, every), mut text) = (options.resolve(report)?, String::new());
        write(Some("run"), &mut |record| {
            record.extend(columns.iter().map(|at| &*report.runs[0].outcome.columns[*at].key))
        })?;
        for (run, number) in numbered {
            for row in (0..run.outcome.rows()).step_by(every) {
                write(Some(number), &mut |record| {
                    for at in &columns {
                        text.clear();
                        match &run.outcome.columns[*at].cells {
                            Cells::Numbers(numbers) if numbers[row].is_nan() => {}
                            Cells::Numbers(numbers) => {
                                _ = write!(text, "{}", positive_zero(numbers[row]))
                            }
                            Cells::Words(words) => text += &words[row],
                        }
                        record.push_field(&text);
                    }
                })?;
            }
        }
    }
    let bytes = writer.into_inner().map_err(|cause| failed(&cause))?;
    String::from_utf8(bytes).map_err(|cause| failed(&cause))
}

/// Calls `write` with the header and then with each row, as people read them.
fn rows(
    report: &ChartReport,
    options: &TableOptions,
    write: &mut dyn FnMut(&[String]),
) -> Result<()> {
    let several = report.runs.len() > 1;
    if options.answers == Some(true) {
        let labels =
            report.runs.iter().map(|run| if several { run.label.clone() } else { "Value".into() });
        write(&["Answer".into()].into_iter().chain(labels).collect::<Vec<_>>());
        for index in 0..report.runs[0].outcome.answers.len() {
            let values = report.runs.iter().map(|run| run.outcome.answers[index].in_full());
            write(&[report.answer_label(index)].into_iter().chain(values).collect::<Vec<_>>());
        }
        return Ok(());
    }
    let (columns, every) = options.resolve(report)?;
    let mut line = |first: &str, run: usize, cell: &dyn Fn(&Column, usize) -> String| {
        let cells = columns.iter().map(|at| cell(&report.runs[run].outcome.columns[*at], *at));
        write(&several.then(|| first.into()).into_iter().chain(cells).collect::<Vec<_>>());
    };
    // A row's key stays a tick.
    let converts = |at: usize| at > 0 && options.picture_units == Some(true);
    // Two models may have their own units for one column.
    let unit = |at: usize| {
        let mut units: Vec<&str> = report
            .runs
            .iter()
            .map(|run| &run.outcome.columns[at])
            .map(|it| if converts(at) { it.shown_in().1 } else { &*it.unit })
            .collect();
        units.dedup();
        units.join(", then ")
    };
    line("Run", 0, &|column, at| column.heading(&unit(at)));
    for (index, run) in report.runs.iter().enumerate() {
        for row in (0..run.outcome.rows()).step_by(every) {
            line(&run.label, index, &|column, at| column.text_in(row, converts(at)));
        }
    }
    Ok(())
}

/// Writes each character that is markup as a numeric entity, which wikitext and Markdown both read.
fn escaped(text: &str, markup: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter.is_ascii_punctuation() && markup.contains(letter) {
            true => _ = write!(plain, "&#{};", u32::from(letter)),
            false => plain.push(letter),
        }
    }
    plain
}

const WIKI_MARKUP: &str = "&<>[]{}|!'~_:=";
const MARKDOWN_MARKUP: &str = "&<>[]|\\`*_~:@#$!";

/// A MediaWiki table. Every cell follows a space, because `|-1.5` would start a new row.
pub fn wikitext(report: &ChartReport, options: &TableOptions) -> Result<String> {
    let caption = match (&report.link.options.title, report.settings().join(", ")) {
        (None, settings) if !settings.is_empty() => format!("{} ({settings})", report.title()),
        _ => report.title().into(),
    };
    let mut table = format!("{{| class=\"wikitable\"\n|+ {}\n", escaped(&caption, WIKI_MARKUP));
    let mut is_header = true;
    rows(report, options, &mut |cells| {
        let (start, between) =
            if std::mem::take(&mut is_header) { ("! ", " !! ") } else { ("|-\n| ", " || ") };
        let cells: Vec<String> = cells.iter().map(|cell| escaped(cell, WIKI_MARKUP)).collect();
        table.extend([start, &cells.join(between), "\n"]);
    })?;
    Ok(table + "|}\n")
}

/// A table for GitHub, Reddit and Discourse.
pub fn markdown(report: &ChartReport, options: &TableOptions) -> Result<String> {
    let mut table = String::new();
    rows(report, options, &mut |cells| {
        let rule = if table.is_empty() {
            format!("|{}\n", " --- |".repeat(cells.len()))
        } else {
            String::new()
        };
        let cells: Vec<String> = cells.iter().map(|cell| escaped(cell, MARKDOWN_MARKUP)).collect();
        table.extend(["| ", &cells.join(" | "), " |\n", &rule]);
    })?;
    Ok(table)
}
