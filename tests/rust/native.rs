//! What is tested natively alone.

mod catalogue;
mod claims;
mod docs;
mod exports;
mod fuzz;
mod laws;
mod links;
mod pins;
mod properties;
mod strategies;
mod tables;
mod tools;

use tickplot_charts::Report;

fn run(link: &str) -> Report {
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
    run(link).runs[0].outcome.answer(key).unwrap_or_else(|| panic!("{link} has no {key}")).value
}

fn answer(link: &str, key: &str) -> f64 {
    maybe_answer(link, key).unwrap_or_else(|| panic!("{link}: {key} is absent"))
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
