//! Least squares on points as people measure them, with no guess from the user.
//!
//! The `points` can be read in several ways (`reading`). Each reading's best values are found by
//! `search`, `choice` takes the simplest that is within the noise, and the rest says how sure it is.

mod choice;
mod points;
mod problem;
mod reading;
mod search;
mod tidy;
mod uncertainty;
mod variable;
mod verdict;

pub use verdict::{Finding, Fitted, FittedValue};

use super::job::{Job, Progress};
use super::unknown::Unknown;
use crate::{Error, Link, Result};
use problem::Problem;
use reading::readings;
use search::Search;

const MOST_UNKNOWNS: usize = 8;
/// The rows that finding one value's uncertainty may take, and so may tidying up.
const ROWS_TO_FINISH: usize = 20_000_000;

/// Fits the named parameters to the link's `measured` points.
pub fn fit(link: Link, params: &[&str]) -> Result<Job<Fitted>> {
    let mut unknowns: Vec<Unknown> = Vec::new();
    for name in params {
        let unknown = Unknown::find(&link, name, "fit")?;
        if unknown.number.is_length {
            return Err(Error::param(
                unknown.param(&link).name,
                "only says how long the run is, so it cannot be fitted.",
            ));
        }
        if unknowns.iter().any(|other| other.run != unknown.run) {
            return Err(Error::new("The parameters to fit must belong to one run."));
        }
        if unknowns.iter().all(|other| other.index != unknown.index) {
            unknowns.push(unknown);
        }
    }
    if !(1..=MOST_UNKNOWNS).contains(&unknowns.len()) {
        return Err(Error::new(format!("Choose 1 to {MOST_UNKNOWNS} parameters to fit.")));
    }
    let problem = Problem::new(link, unknowns)?;
    Ok(Job::new(move |progress| run(problem, progress)))
}

async fn run(problem: Problem, progress: Progress) -> Result<Fitted> {
    let (readings, points) = (readings(&problem), &problem.points);
    let size = points.spread.max(points.all[0][1].abs() * 1e-3) * problem.scale[1];
    let perfect = 1e-20 * size * size * points.all.len() as f64;
    let reading = readings[0].clone();
    let mut search = Search { problem, reading, progress, share: 0.0, rows_left: 0, perfect };
    let mut best = search.choose(&readings).await;

    search.share = 0.9;
    let mut certainties = Vec::new();
    for index in 0..search.problem.unknowns.len() {
        search.rows_left = ROWS_TO_FINISH;
        certainties.push(search.certainty(&best, index).await);
    }
    let spare_rows = best.reading.spare_rows(search.problem.points.all.len());

    search.rows_left = ROWS_TO_FINISH;
    search.restore(&mut best, &certainties).await;
    search.settle_origin(&mut best).await;
    best.guess = search.round(&best).await;
    let misfit = search.misfit(&best.guess.values);
    search.problem.verdict(&best, &misfit, &certainties, spare_rows)
}
