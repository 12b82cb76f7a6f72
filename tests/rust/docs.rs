//! Generates docs/reference.md from the catalogue.

use crate::*;
use tickplot_charts::CHARTS;
use tickplot_charts::chart::Chart;
use tickplot_charts::describe::default_in_words;
use tickplot_charts::param::{Choices, Field, FieldKind, Kind, Number, Param};

const PATH: &str = "../docs/reference.md";

fn number(number: &Number) -> String {
    let unit = if number.unit.is_empty() { String::new() } else { format!(" ({})", number.unit) };
    number.accepts() + &unit
}

fn choices(choices: &Choices) -> String {
    choices.keys().iter().map(|key| format!("`{key}`")).collect::<Vec<_>>().join(", ")
}

fn field(field: &Field) -> String {
    let accepts = match &field.kind {
        FieldKind::Number(it) => number(it),
        FieldKind::Choice(it) if it.keys().len() > 30 => "as in `diep/speed`".into(),
        FieldKind::Choice(it) => choices(it),
        FieldKind::Name { .. } => "letters of any script, digits, spaces, `-`, `_` and `'`".into(),
        FieldKind::Flag => format!("a closing `{}`", char::from(field.prefix)),
    };
    let default = match field.default {
        None => String::new(),
        Some("") => ", optional".into(),
        Some(default) => format!(", {default} if left off"),
    };
    format!("<br>{}: {accepts}{default}", field.label)
}

fn accepts(param: &Param) -> String {
    match &param.kind {
        Kind::Number(it) => number(it),
        Kind::Choice(it) => choices(it),
        Kind::Code { example, .. } => format!("such as `{example}`, or `none`"),
        Kind::Holds(_) => "ticks, such as `1..5,20,40..`, or `none`".into(),
        Kind::Source(_) => "[a text](rules.md)".into(),
        Kind::List(list) => {
            let part = |field: &Field| match (field.kind, field.prefix) {
                (FieldKind::Flag, letter) => char::from(letter).to_string(),
                (_, 0) => field.label.to_uppercase(),
                (_, prefix) => format!("{}{}", char::from(prefix), field.label.to_uppercase()),
            };
            let form: String = list.fields.iter().map(part).collect();
            let empty = list.empty.map_or(String::new(), |word| format!(", or `{word}`"));
            format!(
                "up to {} of `{form}`{empty}{}",
                list.most,
                list.fields.iter().map(field).collect::<String>()
            )
        }
    }
}

fn section(chart: &Chart) -> String {
    let mut text = format!("\n## `{}`\n\n{}\n\n", chart.id(), chart.title());
    if chart.param_count() > 0 {
        text += "| Parameter | Accepts | Default | Meaning |\n| --- | --- | --- | --- |\n";
    }
    for param in &chart.params().collect::<Vec<_>>() {
        let assumed = if param.assumed { " (assumed)" } else { "" };
        text += &format!(
            "| `{}` | {} | {}{assumed} | {} |\n",
            param.name,
            accepts(param),
            default_in_words(param),
            param.help
        );
    }
    let entry = |key: &str, label: &str, unit: &str| {
        format!("`{key}` ({})", [label, unit].join(if unit.is_empty() { "" } else { ", " }))
    };
    let outcome = &run(chart.id()).runs[0].outcome;
    let columns: Vec<String> =
        outcome.columns.iter().map(|it| entry(&it.key, &it.label, &it.unit)).collect();
    let answers: Vec<String> =
        outcome.answers.iter().map(|it| entry(&it.key, &it.label_in_full(), &it.unit)).collect();
    text + &format!("\nColumns: {}.\n\nAnswers: {}.\n", columns.join(", "), answers.join(", "))
}

#[test]
fn the_reference_is_up_to_date() {
    let opening = "# Chart reference\n\nEvery chart's parameters, columns and answers. [Links](links.md) has the parameters that all charts share.\nThis page is generated from the catalogue by `TICKPLOT_UPDATE=1 cargo test`.\n";
    let reference =
        CHARTS.charts().fold(opening.to_string(), |text, chart| text + &section(&chart));
    if updating() {
        std::fs::write(PATH, &reference).unwrap();
    }
    assert!(
        std::fs::read_to_string(PATH).unwrap() == reference,
        "Run TICKPLOT_UPDATE=1 cargo test"
    );
}
