//! The figures in the posts, or the right ones where a post slips. Each test is named for its claim.

mod custom;
mod diep;
mod gd;
mod ns;
mod uh;
mod wheelless;

/// The rows of a file in `figures/`, under its header.
fn figures(text: &str) -> Vec<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(text.as_bytes());
    reader.records().map(Result::unwrap).collect()
}
