//! The table for programs.

use super::TableOptions;
use crate::number::positive_zero;
use crate::outcome::Cells;
use crate::{ChartReport, Error, Result};
use std::fmt::Write;

/// A unit is the only free text. An apostrophe keeps a spreadsheet from working it out.
fn as_text(unit: &str) -> String {
    let is_formula = unit.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{unit}") } else { unit.into() }
}

/// A header of column keys, and numbers at full precision. Several runs follow one another under
/// a first column `run`. A spreadsheet finds no formula in it.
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
            for answer in
                super::listed_answers(report).into_iter().map(|at| &run.outcome.answers[at])
            {
                let value = answer.value.map_or(answer.text.clone(), |value| value.to_string());
                let unit = as_text(&answer.unit);
                write(Some(number), &mut |record| record.extend([&*answer.key, &value, &unit]))?;
            }
        }
    } else {
        let (style, mut text) = (options.style(report)?, String::new());
        let is_chosen = options.columns.is_some() || report.chosen_columns.is_some();
        let all = (0..report.runs[0].outcome.columns.len()).collect();
        let (columns, every) = (if is_chosen { style.columns } else { all }, style.every);
        let is_taken = report.runs[0].outcome.column("run").is_some();
        write(Some(if is_taken { "run-number" } else { "run" }), &mut |record| {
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
