//! "What value gives this answer?"

mod search;

use super::job::Job;
use super::unknown::Unknown;
use crate::number::readable;
use crate::outcome::Answer;
use crate::param::{Number, Value};
use crate::wording::{not_one_of, with_unit};
use crate::{Error, Link, Result};
use search::{Search, Try};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Solved {
    /// With the parameter set.
    pub link: String,
    /// False if the target lies beyond every answer; the link then gives the nearest.
    pub reached: bool,
    /// The result in a sentence.
    pub message: String,
}

/// Reads a target as a link's numbers are read.
pub fn read_target(text: &str) -> Result<f64> {
    Number::ANY.parse_number(text).map_err(|why| Error::new(format!("The target {why}")))
}

/// Finds the value of `param` whose answer comes nearest to `target`. Of equally good values, it
/// takes the one nearest to the link's own.
pub fn solve(link: Link, param: &str, answer: &str, target: f64) -> Result<Job<Solved>> {
    let unknown = Unknown::find(&link, param, "solve for")?;
    let outcome = link.chart.run(&link.values(unknown.run)).map_err(|it| it.in_run(unknown.run))?;
    let effort = outcome.effort() + outcome.ticks_ahead;
    let own = unknown.own(&link, &outcome).unwrap_or(unknown.number.min);
    let answers = outcome.answers;
    let found =
        answers.iter().position(|it| it.numeric && it.key.eq_ignore_ascii_case(answer.trim()));
    let index = found.ok_or_else(|| {
        let keys: Vec<&str> = answers.iter().filter(|it| it.numeric).map(|it| &*it.key).collect();
        Error::new(format!("The answer {}", not_one_of(answer, &keys)))
    })?;
    if !target.is_finite() {
        return Err(Error::new("The target must be a number."));
    }
    let answer = answers[index].clone();
    Ok(Job::new(async move |progress| {
        let mut search = Search {
            link,
            unknown,
            own,
            answer: index,
            target,
            effort,
            tried: Vec::new(),
            progress,
        };
        let found = search.find().await.ok_or_else(|| {
            Error::new(format!(
                "{} has no value for any {}.",
                answer.label,
                unknown.param(&search.link).name
            ))
        })?;
        Ok(match search.nearer_leap(found).await {
            Some(nearer) => verdict(search, &answer, nearer, Some(found)),
            None => verdict(search, &answer, found, None),
        })
    }))
}

fn verdict(mut search: Search, answer: &Answer, found: Try, further: Option<Try>) -> Solved {
    let Search { unknown, target, .. } = search;
    // An answer that shows as its target has reached it.
    let shown_alike = found.miss.abs() <= 0.5 / libm::pow(10.0, answer.decimals as f64 + 1.0);
    let reached = shown_alike || search.has_tried_both_sides();
    let words = |Try { value, miss }| {
        let value = with_unit(&value.to_string(), unknown.param(&search.link).unit());
        (
            format!("{} {value}", unknown.param(&search.link).label),
            with_unit(&readable(target + miss), &answer.unit),
        )
    };
    let ((at, got), target) = (words(found), with_unit(&readable(target), &answer.unit));
    let mut message = match reached {
        true if got == target || further.is_some() => format!("{at} gives {got}."),
        true => format!("{at} gives {got}, the nearest to {target}."),
        false => format!(
            "{}: {target} is out of reach. The nearest is {got}, with {at}.",
            answer.label_in_full()
        ),
    };
    if let Some((at, got)) = further.map(words) {
        message += &format!(" Much further from the present value, {at} gives {got}.");
    }
    search.link.set_keeping_times(unknown.run, unknown.index, Value::Number(found.value));
    Solved { link: search.link.to_string(), reached, message }
}
