//! What is tested natively alone.
#![allow(
    clippy::disallowed_methods,
    reason = "Closed forms should not share the code's own powers"
)]

mod answers;
mod catalogue;
mod claims;
mod docs;
mod exports;
mod fit;
mod fit_as_measured;
mod fuzz;
mod laws;
mod level_building;
mod levels;
mod links;
mod pictures;
mod pins;
mod play;
mod properties;
mod rewritten;
mod rules;
mod solve;
mod steps;
mod strategies;
mod sweeps;
mod tables;

use tickplot_charts::ChartReport;
use tickplot_charts::link::Draft;
use tickplot_charts::outcome::Answer;

fn run(link: &str) -> ChartReport {
    tickplot_charts::run(link).unwrap_or_else(|error| panic!("{link}: {error}"))
}

fn refusal(link: &str) -> tickplot_charts::Error {
    tickplot_charts::run(link).err().unwrap_or_else(|| panic!("{link} was not refused"))
}

fn column(link: &str, key: &str) -> Vec<f64> {
    let numbers = run(link).runs[0].outcome.numbers(key).to_vec();
    assert!(!numbers.is_empty(), "{link} has no numbers in {key}");
    numbers
}

fn maybe_answer(link: &str, key: &str) -> Option<f64> {
    full_answer(link, key).value
}

fn answer(link: &str, key: &str) -> f64 {
    maybe_answer(link, key).unwrap_or_else(|| panic!("{link}: {key} is absent"))
}

fn full_answer(link: &str, key: &str) -> Answer {
    run(link).runs[0].outcome.answer(key).unwrap_or_else(|| panic!("{link} has no {key}")).clone()
}

/// A parameter's number in the first run.
fn value(link: &str, name: &str) -> f64 {
    let link = tickplot_charts::parse(link).unwrap();
    link.values(0).all()[link.chart.index_of(name).unwrap()].number().unwrap()
}

/// The link with some of its values replaced.
fn with(link: &str, values: &[(&str, &str)]) -> String {
    let mut draft = Draft::parse(link, &tickplot_charts::CHARTS).unwrap();
    values.iter().for_each(|(name, text)| draft.set(name, 0, Some(text)));
    draft.to_string()
}

fn notes(link: &str) -> String {
    run(link).runs[0].outcome.notes.iter().map(|note| note.text.as_str()).collect()
}

fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
}

/// Whether generated files are to be written, rather than checked.
fn updating() -> bool {
    std::env::var_os("TICKPLOT_UPDATE").is_some()
}

/// Asserts that a value rounds to a figure, at as many decimals as the figure is written with.
#[track_caller]
fn rounds_to(value: f64, figure: &str) {
    let decimals = figure.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let off = (value - figure.parse::<f64>().unwrap()).abs();
    assert!(off <= 0.500_001 / 10_f64.powi(decimals as i32), "{value} does not round to {figure}");
}
