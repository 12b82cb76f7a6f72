//! "What value gives this answer?"

use super::job::{Job, Progress};
use super::unknown::Unknown;
use crate::error::not_one_of;
use crate::number::{dusted, readable, with_unit};
use crate::outcome::Answer;
use crate::{Error, Link, Result};
use serde::Serialize;

/// The range is first tried at this many places, or at every whole number if those are few.
const SCAN: usize = 200;
const MOST_SCAN_ROWS: f64 = 5e6;
/// How many of the places where the answer passes its target are narrowed down.
const CROSSINGS: usize = 6;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Solved {
    /// With the parameter set.
    pub link: String,
    /// False if the target lies beyond every answer; the link then gives the nearest.
    pub reached: bool,
    /// The result in a sentence.
    pub message: String,
}

struct Search {
    link: Link,
    unknown: Unknown,
    answer: usize,
    target: f64,
    most_whole_numbers: f64,
    /// Each value tried, with its answer less the target; NaN where there is no answer.
    tried: Vec<(f64, f64)>,
    progress: Progress,
}

/// Finds the value of `param` whose answer comes nearest to `target`. Of equally good values, it
/// takes the one nearest to the link's own.
///
/// ```
/// use tickplot_charts::{Link, tools::solve};
///
/// // A tank with no points has 10 gu/s at level 17.
/// let link = Link::parse("diep/speed?tank=basic&move=0&fire=off")?;
/// let solved = solve(link, "level", "end", 10.0)?.finish()?;
/// assert_eq!(solved.link, "diep/speed?tank=basic&level=17&move=0&fire=off");
/// # Ok::<(), tickplot_charts::Error>(())
/// ```
pub fn solve(link: Link, param: &str, answer: &str, target: f64) -> Result<Job<Solved>> {
    let unknown = Unknown::find(&link, param, "solve for")?;
    let outcome =
        (link.chart.run)(&link.values(unknown.run)).map_err(|it| it.in_run(unknown.run))?;
    let most_whole_numbers = (MOST_SCAN_ROWS / outcome.effort() as f64).clamp(SCAN as f64, 2500.0);
    let own = unknown.own(&link, &outcome).unwrap_or(unknown.number.min);
    let answers = outcome.answers;
    let found =
        answers.iter().position(|it| it.numeric && it.key.eq_ignore_ascii_case(answer.trim()));
    let index = found.ok_or_else(|| {
        let keys: Vec<&str> = answers.iter().filter(|it| it.numeric).map(|it| it.key).collect();
        Error::new(format!("The answer {}", not_one_of(answer, &keys)))
    })?;
    if !target.is_finite() {
        return Err(Error::new("The target must be a number."));
    }
    let answer = answers[index].clone();
    Ok(Job::new(move |progress| {
        Search {
            link,
            unknown,
            answer: index,
            target,
            most_whole_numbers,
            tried: Vec::new(),
            progress,
        }
        .run(answer, own)
    }))
}

impl Search {
    async fn miss_at(&mut self, value: f64, share: f64) -> f64 {
        self.unknown.set(&mut self.link, value);
        let outcome = (self.link.chart.run)(&self.link.values(self.unknown.run));
        let miss = outcome
            .ok()
            .and_then(|it| it.answers[self.answer].value)
            .map_or(f64::NAN, |it| it - self.target);
        self.tried.push((value, miss));
        self.progress.pause(share).await;
        miss
    }

    /// The slider's range evenly and, where more may be typed, the rest by powers.
    fn scan_places(&self, own: f64) -> Vec<f64> {
        let number = self.unknown.number;
        let [min, max, _] = number.slider_at(&self.link.values(self.unknown.run));
        let steps = if number.whole && max - min <= self.most_whole_numbers {
            (max - min) as usize
        } else {
            SCAN
        };
        let mut places: Vec<f64> =
            (0..=steps).map(|step| min + (max - min) * step as f64 / steps.max(1) as f64).collect();
        for (mut place, end) in [(min, number.typed[0]), (max, number.typed[1])] {
            while place != 0.0 && place.abs() < end.abs() && place * end > 0.0 {
                place = (place * 1.5).max(number.typed[0]).min(number.typed[1]);
                places.push(place);
            }
        }
        places.push(own);
        places.iter_mut().for_each(|place| *place = self.unknown.nearest_allowed(dusted(*place)));
        places.sort_by(f64::total_cmp);
        places.dedup();
        places
    }

    /// Halves a stretch at whose ends the answer is on either side of the target, or is absent.
    async fn bisect(&mut self, (mut low, low_miss): (f64, f64), mut high: f64, share: f64) {
        let side = |miss: f64| miss.partial_cmp(&0.0);
        for _ in 0..44 {
            let middle = self.unknown.nearest_allowed((low + high) / 2.0);
            if middle == low || middle == high {
                break;
            }
            let miss = self.miss_at(middle, share).await;
            match side(miss) == side(low_miss) {
                _ if miss == 0.0 => break,
                true => low = middle,
                false => high = middle,
            }
        }
    }

    fn best(&self, own: f64) -> Option<(f64, f64)> {
        let slack = self.slack();
        let least = self.tried.iter().map(|it| it.1.abs()).fold(f64::INFINITY, f64::min);
        let equals = self.tried.iter().filter(|it| it.1.abs() <= least + slack);
        equals.min_by(|a, b| (a.0 - own).abs().total_cmp(&(b.0 - own).abs())).copied()
    }

    fn slack(&self) -> f64 {
        1e-9 * self.target.abs().max(1e-3)
    }

    fn brackets(&self, own: f64) -> Vec<[(f64, f64); 2]> {
        let mut tried = self.tried.clone();
        tried.sort_by(|a, b| a.0.total_cmp(&b.0));
        let crosses = |pair: &&[(f64, f64)]| {
            pair[0].1 * pair[1].1 < 0.0 || pair[0].1.is_nan() != pair[1].1.is_nan()
        };
        let mut brackets: Vec<_> =
            tried.windows(2).filter(crosses).map(|pair| [pair[0], pair[1]]).collect();
        brackets.sort_by(|a, b| (a[0].0 - own).abs().total_cmp(&(b[0].0 - own).abs()));
        brackets.truncate(CROSSINGS);
        brackets
    }

    async fn run(mut self, answer: Answer, own: f64) -> Result<Solved> {
        let places = self.scan_places(own);
        for (index, place) in places.iter().enumerate() {
            self.miss_at(*place, 0.5 * index as f64 / places.len() as f64).await;
        }
        // The best may lie between two places without a crossing: at a peak, or on a sawtooth.
        if let Some((value, _)) = self.best(own).filter(|best| best.1.abs() > self.slack()) {
            let at = places.partition_point(|place| *place < value);
            let mut reach =
                (places[(at + 1).min(places.len() - 1)] - places[at.saturating_sub(1)]) / 2.0;
            for _ in 0..if self.brackets(own).is_empty() { 8 } else { 1 } {
                let centre = self.best(own).map_or(value, |best| best.0);
                for step in -7..=7 {
                    let place =
                        self.unknown.nearest_allowed(centre + reach * f64::from(step) / 8.0);
                    if (places[0]..=places[places.len() - 1]).contains(&place)
                        && self.tried.iter().all(|it| it.0 != place)
                    {
                        self.miss_at(place, 0.6).await;
                    }
                }
                reach /= 8.0;
            }
        }
        for (index, [low, high]) in self.brackets(own).into_iter().enumerate() {
            self.bisect(low, high.0, 0.65 + 0.05 * index as f64).await;
        }

        let (name, target) =
            (self.unknown.param.label, with_unit(&readable(self.target), answer.unit));
        let (mut value, mut miss) = self.best(own).ok_or_else(|| {
            Error::new(format!(
                "{} has no value for any {}.",
                answer.label, self.unknown.param.name
            ))
        })?;
        let has = |side: fn(&f64) -> bool| self.tried.iter().any(|it| side(&it.1));
        // An answer that shows as its target has reached it.
        let shown_alike = miss.abs() <= 0.5 / 10_f64.powi(answer.decimals as i32 + 1);
        let reached = shown_alike || (has(|miss| *miss < 0.0) && has(|miss| *miss > 0.0));
        for rounded in self.unknown.roundings(value) {
            let rounded_miss = self.miss_at(rounded, 0.95).await;
            if rounded_miss.abs() <= miss.abs() + 100.0 * self.slack() {
                (value, miss) = (rounded, rounded_miss);
                break;
            }
        }
        self.unknown.set(&mut self.link, value);
        let at = format!("{name} {}", with_unit(&value.to_string(), self.unknown.number.unit));
        let got = with_unit(&readable(self.target + miss), answer.unit);
        let can_run_longer =
            self.link.chart.length().is_some() && self.tried.iter().any(|it| it.1.is_nan());
        let hint = if can_run_longer { " A longer run may reach it." } else { "" };
        let message = match reached {
            true if got == target => format!("{at} gives {got}."),
            true => format!("{at} gives {got}, the nearest to {target}."),
            false => format!(
                "{}: {target} is out of reach. The nearest is {got}, with {at}.{hint}",
                answer.label
            ),
        };
        Ok(Solved { link: self.link.to_string(), reached, message })
    }
}
