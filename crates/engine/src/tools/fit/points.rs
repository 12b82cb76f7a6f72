//! What measured points show by themselves: how finely they were read, and where the player stands.

/// Points in the order of time, in the user's own numbers.
pub struct Points {
    pub all: Vec<[f64; 2]>,
    /// The step in which y was written down, such as 1 for whole pixels; 0 if it shows none.
    pub resolution: f64,
    /// From the lowest y to the highest.
    pub spread: f64,
    /// Values of y that are this close may be the same but for noise.
    tolerance: f64,
}

/// A place at which the motion may have ended.
#[derive(Clone, Copy, PartialEq)]
pub struct Landing {
    /// The first row that is not in motion.
    pub row: usize,
    /// How many rows stand still from there. Any after those are another motion.
    pub still_rows: usize,
    /// They are level with the start, or with 0.
    pub is_on_ground: bool,
}

fn resolution(points: &[[f64; 2]]) -> f64 {
    let decimals = |[_, y]: &[f64; 2]| y.to_string().split_once('.').map_or(0, |it| it.1.len());
    match points.iter().map(decimals).max().unwrap_or(0) {
        decimals @ 0..=9 => (0..decimals).fold(1.0, |step, _| step / 10.0),
        _ => 0.0,
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

impl Points {
    pub fn new(all: Vec<[f64; 2]>) -> Self {
        let [low, high] =
            [f64::min, f64::max].map(|pick| all.iter().map(|it| it[1]).fold(f64::NAN, pick));
        // Third differences cancel a parabola and a standstill alike. Their median is about three
        // standard deviations of the noise, which is about as far as two noisy rows lie apart.
        let third = |it: &[[f64; 2]]| (it[3][1] - 3.0 * it[2][1] + 3.0 * it[1][1] - it[0][1]).abs();
        let noise = median(all.windows(4).map(third).collect());
        let (resolution, spread) = (resolution(&all), high - low);
        let tolerance = (1.5 * noise).min(0.05 * spread).max(resolution) + 1e-9 * spread;
        Self { all, resolution, spread, tolerance }
    }

    pub fn x(&self, row: usize) -> f64 {
        self.all[row][0]
    }

    fn y(&self, row: usize) -> f64 {
        self.all[row][1]
    }

    /// From the first x to the last.
    pub fn duration(&self) -> f64 {
        self.x(self.all.len() - 1) - self.x(0)
    }

    /// The usual step of x from one row to the next.
    pub fn interval(&self) -> f64 {
        median(self.all.windows(2).map(|it| it[1][0] - it[0][0]).filter(|it| *it != 0.0).collect())
    }

    /// The largest step of y from one row to the next.
    pub fn largest_step(&self) -> f64 {
        (1..self.all.len()).map(|row| self.step_into(row)).fold(0.0, f64::max)
    }

    fn step_into(&self, row: usize) -> f64 {
        (self.y(row) - self.y(row.saturating_sub(1))).abs()
    }

    fn is_level(&self, row: usize, y: f64) -> bool {
        (self.y(row) - y).abs() <= self.tolerance
    }

    /// How many rows at the start are level with the first, itself included.
    pub fn standing_rows(&self) -> usize {
        (0..self.all.len()).find(|row| !self.is_level(*row, self.y(0))).unwrap_or(1)
    }

    /// The same for rows that are exactly level, as they are where there is no noise.
    pub fn exactly_standing_rows(&self) -> usize {
        (0..self.all.len()).find(|row| self.y(*row) != self.y(0)).unwrap_or(1)
    }

    /// Whether every row is further from 0 than the rows are from each other.
    pub fn is_far_from_zero(&self) -> bool {
        self.all.iter().all(|[_, y]| y.abs() > self.spread)
    }

    /// Where the motion stops short for good, and where an arc ends and another begins.
    pub fn landings(&self) -> Vec<Landing> {
        let (rows, first_moving) = (self.all.len(), self.standing_rows());
        let around = |(anchor, tolerance): (usize, f64)| {
            let level = |row: &usize| (self.y(*row) - self.y(anchor)).abs() <= tolerance;
            let row = anchor - (0..anchor).rev().take_while(level).count();
            let is_on_ground = self.is_level(row, self.y(0)) || self.is_level(row, 0.0);
            Landing { row, still_rows: (row..rows).take_while(level).count(), is_on_ground }
        };
        let is_sudden = |&Landing { row, .. }: &Landing| {
            let [before, into] = [row - 1, row].map(|row| self.step_into(row));
            // A last row alone is a landing only as the step that a floor cuts short, after a turn.
            let is_cut_short = into < before && self.turns_before(row);
            before.max(into) > 2.0 * self.tolerance && (row + 1 < rows || is_cut_short)
        };
        // A few rows say little of the noise, so a standstill may be rougher than it seems.
        let ends = [self.tolerance, 3.0 * self.tolerance].map(|tolerance| (rows - 1, tolerance));
        let foot = self.foot_of_first_arc().map(|row| (row, self.tolerance));
        let mut landings: Vec<Landing> = ends.into_iter().chain(foot).map(around).collect();
        landings.dedup();
        landings.retain(|it| it.row > first_moving + 1 && is_sudden(it));
        landings
    }

    /// The row at which the motion turns for the second time.
    fn foot_of_first_arc(&self) -> Option<usize> {
        let mut direction =
            (self.y(self.standing_rows().min(self.all.len() - 1)) - self.y(0)).signum();
        let (mut furthest, mut top) = (0, None);
        for row in 1..self.all.len() {
            let gain = (self.y(row) - self.y(furthest)) * direction;
            if gain > 0.0 {
                furthest = row;
            } else if gain < -2.0 * self.tolerance && top.is_some() {
                // A dip of a row or two is a mistake in the table.
                return Some(furthest).filter(|foot| top < foot.checked_sub(2));
            } else if gain < -2.0 * self.tolerance {
                (direction, furthest, top) = (-direction, row, Some(furthest));
            }
        }
        None
    }

    fn turns_before(&self, end: usize) -> bool {
        let steps = || self.all[..end].windows(2).map(|it| it[1][1] - it[0][1]);
        steps().any(|step| step > 0.0) && steps().any(|step| step < 0.0)
    }

    /// What share of the points' spread an error is, beyond what rounding explains.
    pub fn share_missed(&self, rms: f64) -> f64 {
        if rms > self.resolution / 2.0 { rms / self.spread } else { 0.0 }
    }

    /// The sum of squares of a landing's still rows around their own mean.
    pub fn scatter(&self, landing: Landing) -> f64 {
        let ys = || self.all[landing.row..][..landing.still_rows].iter().map(|it| it[1]);
        let mean = ys().sum::<f64>() / landing.still_rows as f64;
        ys().map(|y| (y - mean) * (y - mean)).sum()
    }
}
