//! What can be read from the catalogue and from an open chart.

use tickplot_charts::export::{self, TableOptions};
use tickplot_charts::outcome::RunOutcome;
use tickplot_charts::{CHARTS, describe, guide, number, tools};
use tickplot_wasm::{Fallible, View, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "ChartInfo[]")]
pub fn charts() -> JsValue {
    let charts: Vec<_> = CHARTS.charts().collect();
    to_js(&charts.iter().map(guide::describe).collect::<Vec<_>>())
}

#[wasm_bindgen(unchecked_return_type = "ChartResult")]
pub fn result(view: &View) -> Fallible<JsValue> {
    Ok(to_js(&describe::result(view.session.checked_report()?)))
}

#[wasm_bindgen]
pub fn svg(
    view: &View,
    site: Option<String>,
    #[wasm_bindgen(unchecked_param_type = "PictureOptions")] options: JsValue,
) -> Fallible<String> {
    let options = serde_wasm_bindgen::from_value(options)?;
    Ok(export::svg_with(view.session.checked_report()?, site.as_deref(), &options)?)
}

#[wasm_bindgen]
pub fn thumbnail(view: &View) -> Fallible<String> {
    Ok(export::thumbnail(view.session.checked_report()?)?)
}

#[wasm_bindgen(js_name = dataTemplate)]
pub fn data_template(view: &View) -> Fallible<String> {
    Ok(export::data_template(view.session.checked_report()?)?)
}

#[wasm_bindgen(js_name = fileName)]
pub fn file_name(view: &View) -> String {
    view.session.report().map(export::file_name).unwrap_or_default()
}

#[wasm_bindgen]
pub fn sheet(
    view: &View,
    #[wasm_bindgen(unchecked_param_type = r#""csv" | "wikitext" | "markdown""#)] format: &str,
    #[wasm_bindgen(unchecked_param_type = "TableOptions")] options: JsValue,
) -> Fallible<String> {
    let options: TableOptions = serde_wasm_bindgen::from_value(options)?;
    let write = match format {
        "csv" => export::csv,
        "wikitext" => export::wikitext,
        _ => export::markdown,
    };
    Ok(write(view.session.checked_report()?, &options)?)
}

#[wasm_bindgen]
pub fn snippet(
    view: &View,
    #[wasm_bindgen(unchecked_param_type = r#""address" | "template" | "html" | "iframe""#)]
    kind: &str,
    #[wasm_bindgen(unchecked_param_type = "Embedding")] embedding: JsValue,
) -> Fallible<String> {
    let embedding: export::Embedding = serde_wasm_bindgen::from_value(embedding)?;
    let report = view.session.checked_report()?;
    Ok(match kind {
        "address" => export::address(&report.link.to_string(), Some(&embedding.site)),
        "template" => embedding.template(report),
        "html" => embedding.html(report)?,
        _ => embedding.iframe(report),
    })
}

#[wasm_bindgen(unchecked_return_type = "string[][]")]
pub fn residuals(view: &View, run: usize, most: usize) -> JsValue {
    let report = view.session.report();
    let rows = report.and_then(|it| Some(it.runs.get(run)?.residuals(&it.link.options, most)));
    to_js(&rows.unwrap_or_default())
}

#[wasm_bindgen]
pub fn overtakes(view: &View) -> Vec<String> {
    let Some(report) = view.session.report() else { return Vec::new() };
    report.overtakes.iter().map(|it| report.overtake_in_words(it, true)).collect()
}

#[wasm_bindgen(unchecked_return_type = "Settings")]
pub fn settings(view: &View) -> JsValue {
    to_js(&view.session.settings())
}

#[wasm_bindgen(js_name = pointsTable)]
pub fn points_table(view: &View) -> String {
    view.session.points_table()
}

/// What the link gives a parameter.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(view: &View, name: &str, run: usize) -> Option<String> {
    Some(view.session.link().ok()?.draft().get(name, run)?.into())
}

fn outcome(view: &View, run: usize) -> Option<&RunOutcome> {
    Some(&view.session.report()?.runs.get(run)?.outcome)
}

#[wasm_bindgen(unchecked_return_type = "TableInfo | null")]
pub fn table(view: &View, run: usize) -> JsValue {
    to_js(&outcome(view, run).map(describe::table))
}

/// A row's cells as they are shown.
#[wasm_bindgen]
pub fn row(view: &View, run: usize, row: usize, picture_units: bool) -> Vec<String> {
    let columns = outcome(view, run).filter(|it| row < it.rows()).map_or(&[][..], |it| &it.columns);
    columns.iter().enumerate().map(|(at, it)| it.text_in(row, picture_units && at > 0)).collect()
}

/// A run's rows in the order of a column. Gaps come last either way.
#[wasm_bindgen]
pub fn order(view: &View, run: usize, column: usize, descending: bool) -> Vec<u32> {
    let Some(outcome) = outcome(view, run) else { return Vec::new() };
    let mut rows: Vec<u32> = (0..outcome.rows() as u32).collect();
    match outcome.columns.get(column) {
        Some(column) if column.is_numeric() => {
            let key = |row: &u32| {
                let value = column.shown(*row as usize) * if descending { -1.0 } else { 1.0 };
                if value.is_nan() { f64::INFINITY } else { value }
            };
            rows.sort_by(|a, b| key(a).total_cmp(&key(b)));
        }
        Some(column) => {
            rows.sort_by_cached_key(|row| column.text(*row as usize).to_lowercase());
            if descending {
                rows.reverse();
            }
        }
        None => {}
    }
    rows
}

/// NaN if the text is not plainly a number.
#[wasm_bindgen(js_name = parseNumber)]
pub fn parse_number(text: &str) -> f64 {
    number::parse(text).unwrap_or(f64::NAN)
}

#[wasm_bindgen(js_name = mostTableBytes)]
pub fn most_table_bytes() -> usize {
    tools::MAX_TABLE_BYTES
}

#[wasm_bindgen(js_name = readTable, unchecked_return_type = "TableRead")]
pub fn read_table(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "TableChoices")] choices: JsValue,
) -> Fallible<JsValue> {
    Ok(to_js(&tools::TableRead::of(text, &serde_wasm_bindgen::from_value(choices)?)))
}
