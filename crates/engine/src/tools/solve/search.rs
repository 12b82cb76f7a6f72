//! How a value is solved for: a scan of its range, closer looks wherever the answer nears its
//! target, and bisection wherever it passes it.

use crate::Link;
use crate::number::without_float_error;
use crate::param::{Slider, Value};
use crate::tools::job::Progress;
use crate::tools::unknown::Unknown;

/// The range is first tried at this many places, or at every whole number if those are few.
const SCAN: usize = 200;
const MOST_WHOLE_NUMBERS: usize = 2500;
const MOST_SCAN_ROWS: usize = 5_000_000;
/// How many of the places where the answer passes its target are narrowed down.
const CROSSINGS: usize = 12;
/// A closer look cuts at most `STRETCHES_CUT` stretches into `CUTS` each.
const STRETCHES_CUT: usize = 40;
const CUTS: usize = 8;

#[derive(Clone, Copy)]
pub struct Try {
    pub value: f64,
    /// Its answer less the target; NaN where there is no answer.
    pub miss: f64,
}

/// Two neighbouring tries, the lower value first.
type Stretch = [Try; 2];

/// How far an answer may stray within a stretch.
#[derive(Clone, Copy)]
enum Reach {
    /// By the largest step nearby: whole teeth may lie in it.
    Tooth,
    /// By its gentlest slope nearby: only a tooth's tip lies in it.
    Slope,
}

pub struct Search {
    pub link: Link,
    pub unknown: Unknown,
    /// The link's own value.
    pub own: f64,
    /// The answer's index.
    pub answer: usize,
    pub target: f64,
    /// The rows that a try takes.
    pub effort: usize,
    /// By rising value.
    pub tried: Vec<Try>,
    pub progress: Progress,
}

impl Search {
    async fn miss_at(&mut self, value: f64, share: f64) -> f64 {
        let place = self.tried.partition_point(|it| it.value < value);
        if let Some(known) = self.tried.get(place).filter(|it| it.value == value) {
            return known.miss;
        }
        let values =
            self.link.values_with(self.unknown.run, &[(self.unknown.index, Value::Number(value))]);
        let outcome = values.and_then(|values| self.link.chart.run(&values).ok());
        let answer = outcome.and_then(|it| it.answers[self.answer].value);
        let miss = answer.map_or(f64::NAN, |answer| answer - self.target);
        self.tried.insert(place, Try { value, miss });
        self.progress.pause(share).await;
        miss
    }

    fn slider(&self) -> Slider {
        self.unknown.slider(&self.link)
    }

    /// A miss this small is float error.
    fn slack(&self) -> f64 {
        1e-9 * self.target.abs().max(1e-3)
    }

    /// From the link's own value to the nearer end of a stretch, or 0 inside it.
    fn distance(&self, [from, to]: &Stretch) -> f64 {
        (from.value - self.own).max(self.own - to.value).max(0.0)
    }

    fn nearest(&self, mut stretches: Vec<Stretch>, most: usize) -> Vec<Stretch> {
        stretches.sort_by(|a, b| self.distance(a).total_cmp(&self.distance(b)));
        stretches.truncate(most);
        stretches
    }

    fn best(&self) -> Option<Try> {
        let least = self.tried.iter().map(|it| it.miss.abs()).fold(f64::INFINITY, f64::min);
        let equals = self.tried.iter().filter(|it| it.miss.abs() <= least + self.slack());
        let distance = |it: &Try| (it.value - self.own).abs();
        equals.min_by(|a, b| distance(a).total_cmp(&distance(b))).copied()
    }

    pub fn has_tried_both_sides(&self) -> bool {
        self.tried.iter().any(|it| it.miss < 0.0) && self.tried.iter().any(|it| it.miss > 0.0)
    }

    /// The stretches at whose ends the answer is on either side of the target, or is absent.
    fn crossings(&self) -> Vec<Stretch> {
        let crosses =
            |[a, b]: &Stretch| a.miss * b.miss < 0.0 || a.miss.is_nan() != b.miss.is_nan();
        let stretches = self.tried.windows(2).map(|pair| [pair[0], pair[1]]);
        self.nearest(stretches.filter(crosses).collect(), CROSSINGS)
    }

    /// The slider's range evenly and, where more may be typed, the rest by powers.
    async fn scan(&mut self) {
        let (number, [min, max, _]) = (self.unknown.number, self.slider());
        let affordable = (MOST_SCAN_ROWS / self.effort).clamp(SCAN, MOST_WHOLE_NUMBERS);
        let span = (max - min) as usize;
        let steps = if number.whole && span <= affordable { span } else { SCAN };
        let mut places: Vec<f64> =
            (0..=steps).map(|step| min + (max - min) * step as f64 / steps.max(1) as f64).collect();
        for (mut place, end) in [(min, number.typed[0]), (max, number.typed[1])] {
            while place != 0.0 && place.abs() < end.abs() && place * end > 0.0 {
                place = (place * 1.5).max(number.typed[0]).min(number.typed[1]);
                places.push(place);
            }
        }
        places.push(self.own);
        for (index, place) in places.iter().enumerate() {
            let share = 0.5 * index as f64 / places.len() as f64;
            self.miss_at(self.unknown.nearest_allowed(without_float_error(*place)), share).await;
        }
    }

    async fn cut(&mut self, [from, to]: Stretch) {
        for cut in 1..CUTS {
            let place = from.value + (to.value - from.value) * cut as f64 / CUTS as f64;
            self.miss_at(self.unknown.nearest_allowed(place), 0.6).await;
        }
    }

    /// The best may lie beside the best so far with no crossing to show it, as a peak does.
    async fn look_around_best(&mut self) {
        let Some(best) = self.best().filter(|best| best.miss.abs() > self.slack()) else { return };
        let at = self.tried.partition_point(|it| it.value < best.value);
        let (before, after) = (self.tried[at.saturating_sub(1)], self.tried.get(at + 1).copied());
        self.cut([before, best]).await;
        self.cut([best, after.unwrap_or(best)]).await;
    }

    /// Ticks make an answer a sawtooth, which can meet its target between two places that are on
    /// the same side of it. So each stretch is cut up where the answer comes within its `reach`.
    async fn look_between(&mut self, reach: Reach) {
        let (tried, mut stretches) = (&self.tried, Vec::new());
        for (at, pair) in tried.windows(2).enumerate() {
            let around = |places: usize| {
                let near = &tried[at.saturating_sub(places)..(at + 2 + places).min(tried.len())];
                near.windows(2)
                    .map(|it| (it[1].value - it[0].value, (it[1].miss - it[0].miss).abs()))
            };
            let reach = match reach {
                Reach::Tooth => around(CUTS).map(|(_, rise)| rise).fold(0.0, f64::max),
                Reach::Slope => {
                    let slopes = around(1).map(|(width, rise)| rise / width);
                    slopes.fold(f64::NAN, f64::min) * (pair[1].value - pair[0].value)
                }
            };
            if pair[0].miss.abs().min(pair[1].miss.abs()) < 1.5 * reach {
                stretches.push([pair[0], pair[1]]);
            }
        }
        for stretch in self.nearest(stretches, STRETCHES_CUT) {
            self.cut(stretch).await;
        }
    }

    async fn bisect(&mut self, [mut low, mut high]: Stretch) {
        /// Enough to reach a float's last digits.
        const HALVINGS: usize = 40;
        let side = |miss: f64| miss.partial_cmp(&0.0);
        for _ in 0..HALVINGS {
            let value = self.unknown.nearest_allowed((low.value + high.value) / 2.0);
            let miss = self.miss_at(value, 0.8).await;
            match side(miss) == side(low.miss) {
                _ if miss == 0.0 => break,
                true => low = Try { value, miss },
                false => high = Try { value, miss },
            }
        }
    }

    /// Where many values give the same answer, goes to the slider place nearest the link's own.
    async fn slide_toward_own(&mut self, mut best: Try) -> Try {
        let ([.., step], mut too_far) = (self.slider(), self.own);
        loop {
            let value = without_float_error(((best.value + too_far) / 2.0 / step).round() * step);
            if (value - best.value) * (too_far - value) <= 0.0 {
                return best;
            }
            match self.miss_at(value, 0.9).await {
                miss if miss.abs() <= best.miss.abs() + self.slack() => best = Try { value, miss },
                _ => too_far = value,
            }
        }
    }

    /// As few digits as do about as well.
    async fn round(&mut self, best: Try) -> Try {
        for value in self.unknown.roundings(best.value) {
            let miss = self.miss_at(value, 0.95).await;
            if miss.abs() <= 1.05 * best.miss.abs() + 100.0 * self.slack() {
                return Try { value, miss };
            }
        }
        best
    }

    /// Nothing if no value has an answer.
    pub async fn find(&mut self) -> Option<Try> {
        self.scan().await;
        for _ in 0..if self.crossings().is_empty() { 8 } else { 1 } {
            self.look_around_best().await;
        }
        for reach in [Reach::Tooth, Reach::Tooth, Reach::Slope, Reach::Slope] {
            self.look_between(reach).await;
        }
        for crossing in self.crossings() {
            let is_nearer_hit = |it: Try| {
                it.miss.abs() <= self.slack()
                    && self.distance(&[it, it]) <= self.distance(&crossing)
            };
            if !self.best().is_some_and(is_nearer_hit) {
                self.bisect(crossing).await;
            }
        }
        let best = self.slide_toward_own(self.best()?).await;
        Some(self.round(best).await)
    }

    /// A value less than half as far from the link's own as the one `found`, where the answer only
    /// just leaps past its target, as it does with one more frame in the air.
    pub async fn nearer_leap(&mut self, found: Try) -> Option<Try> {
        /// Of the target.
        const SMALL_SHARE: f64 = 0.01;
        let [min, max, step] = self.slider();
        let [low, high] = self.crossings().into_iter().find(|[a, b]| a.miss * b.miss < 0.0)?;
        let leap = if low.miss.abs() < high.miss.abs() { low } else { high };
        let is_apart = (leap.value - found.value).abs() > step.max((max - min) / 20.0);
        let is_nearer = 2.0 * self.distance(&[leap, leap]) < self.distance(&[found, found]);
        if !(is_apart && is_nearer && leap.miss.abs() <= SMALL_SHARE * self.target.abs()) {
            return None;
        }
        Some(self.round(leap).await)
    }
}
