//! The lines of `kept-links.tsv`: a link, its canonical form, and its numbers to the last bit.

use tickplot_charts::outcome::Cells;

pub fn kept() -> impl Iterator<Item = &'static str> {
    include_str!("../kept-links.tsv").lines().filter(|line| !line.starts_with('#'))
}

/// 32-bit FNV-1a, as in `browser/pins.js`.
fn hash(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// What is absent counts as -1e300, and -0 as 0.
fn bytes(number: f64) -> [u8; 8] {
    (if number.is_nan() { -1e300 } else { number + 0.0 }).to_le_bytes()
}

pub fn pin(link: &str) -> String {
    let report = tickplot_charts::run(link).unwrap_or_else(|error| panic!("{link}: {error}"));
    let outcomes = || report.runs.iter().map(|run| &run.outcome);
    let mut pins = Vec::new();
    for (index, column) in report.runs[0].outcome.columns.iter().enumerate() {
        let all = outcomes().flat_map(|outcome| match &outcome.columns[index].cells {
            Cells::Numbers(numbers) => numbers.iter().flat_map(|it| bytes(*it)).collect(),
            Cells::Words(words) => words.concat().into_bytes(),
        });
        pins.push(format!("{}={:08x}", column.key, hash(all)));
    }
    for (index, answer) in report.runs[0].outcome.answers.iter().enumerate() {
        let all =
            outcomes().flat_map(|outcome| bytes(outcome.answers[index].value.unwrap_or(f64::NAN)));
        pins.push(format!("{}:{:08x}", answer.key, hash(all)));
    }
    format!("{link}\t{}\t{}", report.link, pins.join(" "))
}
