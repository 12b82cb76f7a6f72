//! The ways in which points can be read: where their motion starts and ends, which way is up, and
//! which parameters play a part.

use super::points::Landing;
use super::problem::{Course, Problem};

// What each assumption adds to a reading's complexity. 1 is a parameter that is set free; what
// people's tables often need counts for less.
const FREED_PARAMETER: f64 = 1.0;
const FLIPPED: f64 = 0.3;
const STARTS_AFTER_STANDING: f64 = 0.2;
const STARTS_AT_FIRST_ROW: f64 = 0.4;
const STARTS_JUST_BEFORE: f64 = 0.5;
const STARTS_NEAR_STANDING: f64 = 0.7;
const STARTS_ANYWHERE: f64 = 1.3;
const LEVEL_FOUND: f64 = 0.85;
/// Added to that where it lies at an x that no row comes near.
const LEVEL_FAR_FROM_ROWS: f64 = 0.6;
const LAST_ROW_ON_GROUND: f64 = 0.5;
/// Above a freed parameter, so that a cap explains a level speed before a landing does.
const LANDED: f64 = 1.2;
/// For each row of another motion after the landing.
const ROW_IGNORED: f64 = 0.3;

#[derive(Clone)]
pub struct Reading {
    /// For each of the problem's variables, its value if it is not fitted.
    pub held: Vec<Option<f64>>,
    /// The measured y that is the model's 0, if it is not fitted.
    pub level: Option<f64>,
    pub flipped: bool,
    pub landing: Option<Landing>,
    pub complexity: f64,
    /// It takes the points where the link puts them.
    pub is_as_given: bool,
}

impl Reading {
    pub fn holding(&self, index: usize, value: Option<f64>) -> Self {
        let mut reading = self.clone();
        reading.held[index] = value;
        reading
    }

    /// How many more rows it explains than it has freedoms.
    pub fn spare_rows(&self, rows: usize) -> f64 {
        let explained = self.landing.map_or(rows, |it| it.row + it.still_rows - 1);
        explained as f64 - self.freedoms() as f64
    }

    fn freedoms(&self) -> usize {
        self.held.iter().chain([&self.level]).filter(|it| it.is_none()).count()
    }

    /// How many of the rows come before the landing.
    pub fn rows_used(&self, rows: usize) -> usize {
        self.landing.map_or(rows, |landing| landing.row)
    }
}

/// An x and a y of the origin, where they are not fitted, and the complexity of choosing those.
type Origin = (Option<f64>, Option<f64>, f64);

fn origins_in_time(problem: &Problem) -> Vec<Origin> {
    let (points, standing) = (&problem.points, problem.points.standing_rows());
    let mut starts = match standing {
        1 => vec![
            (Some(points.x(0)), STARTS_AT_FIRST_ROW),
            (Some(points.x(0) - points.interval()), STARTS_JUST_BEFORE),
            (None, STARTS_ANYWHERE),
        ],
        _ => vec![
            (Some(points.x(standing - 1)), STARTS_AFTER_STANDING),
            (None, STARTS_NEAR_STANDING),
        ],
    };
    let exactly = points.exactly_standing_rows();
    if exactly != standing {
        let complexity = if exactly > 1 { STARTS_AFTER_STANDING } else { STARTS_AT_FIRST_ROW };
        starts.push((Some(points.x(exactly - 1)), complexity));
    }
    if problem.can_start_at_zero() {
        starts.retain(|(x, _)| *x != Some(0.0));
        starts.push((Some(0.0), 0.0));
    }
    let mut origins = Vec::new();
    for (x, complexity) in starts {
        let is_far = x.is_some_and(|x| (points.x(0) - x) / points.interval() > 1.5);
        let level = LEVEL_FOUND + if is_far { LEVEL_FAR_FROM_ROWS } else { 0.0 };
        origins.push((x, Some(0.0), complexity));
        // A speed has a true 0, and a small shift of it would only hide a wrong model.
        if problem.y_is_place || points.is_far_from_zero() {
            origins.push((x, None, complexity + level));
        }
    }
    origins
}

/// A path may start at its first point, or a step before it.
fn origins_of_path(points: &[[f64; 2]]) -> Vec<Origin> {
    let ([x, y], [next_x, next_y]) = (points[0], *points.get(1).unwrap_or(&points[0]));
    vec![
        (Some(0.0), Some(0.0), 0.0),
        (Some(x), Some(y), STARTS_AT_FIRST_ROW + LEVEL_FOUND),
        (Some(2.0 * x - next_x), Some(2.0 * y - next_y), STARTS_JUST_BEFORE + LEVEL_FOUND),
    ]
}

fn landing_complexity(landing: Landing, rows: usize) -> f64 {
    let ignored = rows - landing.row - landing.still_rows;
    let is_last_row_on_ground = landing.still_rows == 1 && landing.is_on_ground;
    ROW_IGNORED * ignored as f64 + if is_last_row_on_ground { LAST_ROW_ON_GROUND } else { LANDED }
}

/// Adds a changed copy of each reading.
fn vary(
    readings: &mut Vec<Reading>,
    complexity: f64,
    change: impl Fn(&Reading) -> Option<Reading>,
) {
    let varied: Vec<Reading> = readings.iter().filter_map(change).collect();
    readings.extend(
        varied.into_iter().map(|it| Reading { complexity: it.complexity + complexity, ..it }),
    );
}

/// Every reading that the link leaves open and that the points are enough for, the simplest first.
pub fn readings(problem: &Problem) -> Vec<Reading> {
    let (placing, rows) = (&problem.link.options.placing, problem.points.all.len());
    let [given_x, given_y] = placing.origin.unwrap_or_default().map(Some);
    let origins = match problem.course {
        Course::Time if placing.origin.is_none() => origins_in_time(problem),
        Course::Path if placing.origin.is_none() => origins_of_path(&problem.points.all),
        _ => vec![(given_x, given_y, 0.0)],
    };
    let plain = problem.unknowns.iter().map(|it| it.number.plain.map(|plain| plain.value));
    let reading = |(x, level, complexity): Origin| Reading {
        held: plain.clone().chain([x]).collect(),
        level,
        flipped: false,
        landing: None,
        complexity,
        is_as_given: (x, level) == (given_x, given_y),
    };
    let mut readings: Vec<Reading> = origins.into_iter().map(reading).collect();
    for (index, _) in plain.clone().enumerate().filter(|(_, plain)| plain.is_some()) {
        vary(&mut readings, FREED_PARAMETER, |it| Some(it.holding(index, None)));
    }
    if problem.course != Course::Still && placing.scale.is_none() {
        vary(&mut readings, FLIPPED, |it| {
            Some(Reading { flipped: true, is_as_given: false, ..it.clone() })
        });
    }
    if problem.course == Course::Time && placing.range.is_none() {
        for landing in problem.points.landings() {
            vary(&mut readings, landing_complexity(landing, rows), |it| {
                let landed = Reading { landing: Some(landing), is_as_given: false, ..it.clone() };
                it.landing.is_none().then_some(landed)
            });
        }
    }
    readings.retain(|it| it.rows_used(rows) >= it.freedoms());
    readings.sort_by(|a, b| a.complexity.total_cmp(&b.complexity));
    readings
}
