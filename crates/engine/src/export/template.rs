//! A MediaWiki template that holds a table, so that `{{Speed|booster|end}}` gives one of its cells.

use super::markup::{WIKI_MARKUP, escaped, foot};
use crate::link::Sweep;
use crate::outcome::Cells;
use crate::param::{Choices, Kind};
use crate::report::{MAX_SWEEP_SAMPLES, Sheet, SheetStyle};
use crate::{ChartReport, Error, Result, Work};

/// A chart of one tank or weapon, swept over all of them; nothing for any other chart.
fn over_all(report: &ChartReport) -> Result<Option<ChartReport>> {
    let mut link = report.link.clone();
    let from_data =
        link.chart.params().position(|it| matches!(it.kind, Kind::Choice(Choices::From(_))));
    let Some(param) = from_data.filter(|_| link.options.sweep.is_none()) else { return Ok(None) };
    link.options = Default::default();
    link.options.sweep = Some(Sweep { param, range: Vec::new() });
    let mut swept = ChartReport::start(link)?;
    swept.work_to_the_end()?;
    Ok(Some(swept))
}

/// The cases of a `#switch` that a key or a name picks.
fn cases(key: &str, name: &str) -> String {
    let mut cases = vec![key.to_lowercase(), name.to_lowercase()];
    cases.dedup();
    // `#switch` decodes entities before it compares.
    cases.iter().map(|case| format!("|{}", escaped(case, WIKI_MARKUP))).collect()
}

/// Its first argument names a row and its second a column, by key or by name, in any letter case.
pub fn data_template(report: &ChartReport) -> Result<String> {
    let swept = over_all(report)?;
    let report = swept.as_ref().unwrap_or(report);
    let outcome = &report.runs[0].outcome;
    if report.runs.len() > 1 {
        return Err(Error::new(
            "A data template holds one run. Remove the others, and export each by itself.",
        ));
    }
    if outcome.rows() > MAX_SWEEP_SAMPLES {
        return Err(Error::new(format!("A data template holds at most {MAX_SWEEP_SAMPLES} rows.")));
    }
    let mut style = SheetStyle { merges_rows: false, ..SheetStyle::of(report) };
    let key = outcome.columns.iter().position(|it| !it.is_for_programs && it.names_articles);
    let key = key.filter(|_| !outcome.columns[0].is_numeric()).unwrap_or(0);
    style.columns.retain(|index| *index != key);
    style.columns.insert(0, key);
    let columns: Vec<_> = style.columns.iter().map(|index| &outcome.columns[*index]).collect();
    // A grid's column is keyed as `reload=7`, which an argument cannot be.
    let fields: Vec<&str> =
        columns.iter().map(|it| it.key.rsplit('=').next().unwrap_or_default()).collect();

    let (sheet, mut rows) = (Sheet::new(report, style), Vec::new());
    let mut example = String::new();
    sheet.rows(&mut |cells| {
        let own_key = match &columns[0].cells {
            Cells::Words(words) => &*words[rows.len()],
            Cells::Numbers(_) => &cells[0].0,
        };
        if rows.is_empty() {
            example = escaped(own_key, WIKI_MARKUP);
        }
        let cell = |(field, (text, _)): (&&str, &(String, &str))| {
            format!("{}={}", cases(field, field), escaped(text, WIKI_MARKUP))
        };
        let values: String = fields.iter().zip(&cells).skip(1).map(cell).collect();
        let unknown = r#"|#default=<strong class="error">No such column.</strong>"#;
        rows.push(format!(
            "{}={{{{#switch:{{{{lc:{{{{{{2|}}}}}}}}}}{values}{unknown}}}}}\n",
            cases(own_key, &cells[0].0)
        ));
        true
    });

    let plain = |text: &str| escaped(text, WIKI_MARKUP);
    let listed = fields.iter().zip(&sheet.columns).skip(1);
    let listed: String = listed
        .map(|(field, it)| format!("* <code>{}</code>: {}\n", plain(field), plain(&it.heading)))
        .collect();
    let mut about = report.settings().join(", ");
    about += if about.is_empty() { "" } else { ". " };
    Ok(format!(
        "<includeonly>{{{{#switch:{{{{lc:{{{{{{1|}}}}}}}}}}\n{}|#default=<strong class=\"error\">No such row.</strong>\n}}}}</includeonly><noinclude>\n\
         <code>&#123;&#123;{{{{PAGENAME}}}}|{example}|{}&#125;&#125;</code> gives one value. The first argument is the {}, by its key or its name. The second is one of these:\n\n\
         {listed}\n{}{} To make this page anew, open <code>{}</code>.\n</noinclude>\n",
        rows.concat(),
        plain(fields.get(1).unwrap_or(&"")),
        plain(&columns[0].label.to_lowercase()),
        plain(&about),
        foot(report, WIKI_MARKUP).join(" "),
        plain(&report.link.to_string()),
    ))
}
