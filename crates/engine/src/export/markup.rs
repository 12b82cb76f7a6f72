//! Tables for people: wikitext and Markdown.

use super::{TableOptions, listed_answers};
use crate::report::{Sheet, SheetCell};
use crate::{ChartReport, Error, Result};
use std::fmt::Write;

/// Writes each character that is markup as a numeric entity, which wikitext and Markdown both read.
pub(super) fn escaped(text: &str, markup: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter.is_ascii_punctuation() && markup.contains(letter) {
            true => _ = write!(plain, "&#{};", u32::from(letter)),
            false => plain.push(letter),
        }
    }
    plain
}

pub(super) const WIKI_MARKUP: &str = "&<>[]{}|!'~_:=";
const MARKDOWN_MARKUP: &str = "&<>[]|\\`*_~@#$!:";

/// How a column is written.
struct Format {
    heading: String,
    is_number: bool,
    is_linked: bool,
}

/// The formats of the columns, and then each row by `write`.
fn table(
    report: &ChartReport,
    options: &TableOptions,
    write: &mut dyn FnMut(&[Format], &[SheetCell]),
) -> Result<Vec<Format>> {
    if options.answers == Some(true) {
        if report.link.options.across.is_some() {
            return Err(Error::param(
                "answers",
                "are not given for a two-way table. Export its rows.",
            ));
        }
        let plain =
            |heading: &str| Format { heading: heading.into(), is_number: false, is_linked: false };
        let labels =
            report.runs.iter().map(|run| if report.runs.len() > 1 { &run.label } else { "Value" });
        let formats: Vec<Format> = ["Answer"].into_iter().chain(labels).map(plain).collect();
        for index in listed_answers(report) {
            let values = report.runs.iter().map(|run| run.outcome.answers[index].in_full());
            let cells = [report.answer_label(index)].into_iter().chain(values).map(|it| (it, ""));
            write(&formats, &cells.collect::<Vec<_>>());
        }
        return Ok(formats);
    }
    let sheet = Sheet::new(report, options.style(report)?);
    let formats: Vec<Format> = (sheet.columns.iter())
        .map(|it| Format {
            heading: it.heading.clone(),
            is_number: it.is_number,
            is_linked: it.names_articles && options.link_names == Some(true),
        })
        .collect();
    sheet.rows(&mut |cells| {
        write(&formats, &cells);
        true
    });
    Ok(formats)
}

/// What a table is of. An author's own title says it all, but for what a grid's cells hold.
fn caption(report: &ChartReport) -> String {
    let about = report.runs[0].outcome.panels[0].as_grid().map_or("", |grid| &grid.about);
    match (&report.link.options.title, about, report.settings().join(", ").as_str()) {
        (Some(title), "", _) => title.clone(),
        (Some(title), about, _) => format!("{title}: {about}"),
        (None, "", "") => report.title().into(),
        (None, "", settings) => format!("{} ({settings})", report.title()),
        (None, about, "") => about.into(),
        (None, about, settings) => format!("{about}: {settings}"),
    }
}

/// A MediaWiki table, with its notes and credit below. Every cell follows a space, because `|-1.5`
/// would start a new row.
///
/// A wiki that writes decimal commas sorts `16.15` as 1615. The order is still right, because a
/// column has one number of decimals.
pub fn wikitext(report: &ChartReport, options: &TableOptions) -> Result<String> {
    let is_list = options.answers != Some(true);
    let mut body = String::new();
    let formats = table(report, options, &mut |formats, cells| {
        let cell = |(format, (text, after)): (&Format, &SheetCell)| {
            let [text, after] = [text, *after].map(|it| escaped(it, WIKI_MARKUP));
            let style =
                if is_list && !format.is_number { r#"style="text-align:left" | "# } else { "" };
            if format.is_linked {
                format!("{style}[[{text}]]{after}")
            } else {
                format!("{style}{text}{after}")
            }
        };
        let cells: Vec<String> = formats.iter().zip(cells).map(cell).collect();
        body.extend(["|-\n| ", &cells.join(" || "), "\n"]);
    })?;
    let heading = |format: &Format| {
        let sorting = if format.is_number { r#"data-sort-type="number" | "# } else { "" };
        format!("{sorting}{}", escaped(&format.heading, WIKI_MARKUP))
    };
    let headings: Vec<String> = formats.iter().map(heading).collect();
    let look = if is_list {
        r#"class="wikitable sortable" style="text-align:right""#
    } else {
        r#"class="wikitable""#
    };
    let caption = escaped(&caption(report), WIKI_MARKUP);
    let foot = foot(report, WIKI_MARKUP).join("<br>");
    Ok(format!(
        "{{| {look}\n|+ {caption}\n! {}\n{body}|}}\n<small>{foot}</small>\n",
        headings.join(" !! ")
    ))
}

pub(super) fn foot(report: &ChartReport, markup: &str) -> Vec<String> {
    let credit = report.credit();
    report
        .table_notes()
        .into_iter()
        .chain([credit.as_str()])
        .map(|it| escaped(it, markup))
        .collect()
}

/// A table for GitHub, Reddit and Discourse, with its caption, notes and credit below.
pub fn markdown(report: &ChartReport, options: &TableOptions) -> Result<String> {
    let line = |cells: &mut dyn Iterator<Item = String>| {
        let cells: Vec<String> = cells.map(|cell| escaped(&cell, MARKDOWN_MARKUP)).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    let mut body = String::new();
    let formats = table(report, options, &mut |_, cells| {
        body += &line(&mut cells.iter().map(|(text, after)| format!("{text}{after}")));
    })?;
    let header = line(&mut formats.iter().map(|it| it.heading.clone()));
    let rule: String =
        formats.iter().map(|it| if it.is_number { " ---: |" } else { " --- |" }).collect();
    // In italics, so that no title starts a list or a heading.
    let caption = escaped(&caption(report), MARKDOWN_MARKUP);
    let foot = foot(report, MARKDOWN_MARKUP).join("\n\n");
    Ok(format!("{header}|{rule}\n{body}\n*{caption}*\n\n{foot}\n"))
}
