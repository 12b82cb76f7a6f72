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

    /// Where the motion stops short for good, and where it first comes back to its starting level
    /// and stays there before it goes on.
    pub fn landings(&self) -> Vec<Landing> {
        let (rows, first_moving) = (self.all.len(), self.standing_rows());
        let (last, ground) = (self.y(rows - 1), self.y(0));
        let still = |from: usize, y| (from..rows).take_while(|row| self.is_level(*row, y)).count();
        let landing = |row: usize, y| {
            let is_on_ground = self.is_level(row, ground) || self.is_level(row, 0.0);
            Landing { row, still_rows: still(row, y), is_on_ground }
        };
        let at_rest = rows - (0..rows).rev().take_while(|row| self.is_level(*row, last)).count();
        let between = (first_moving..at_rest).find(|row| still(*row, ground) >= 2);
        let landings = [Some(landing(at_rest, last)), between.map(|row| landing(row, ground))];
        let is_sudden = |Landing { row, still_rows, .. }: &Landing| {
            let [before, into] = [row - 1, *row].map(|row| self.step_into(row));
            // One row alone is a landing only as the step that a floor cuts short, after a turn.
            let is_cut_short = into < before && self.turns_before(*row);
            before.max(into) > 2.0 * self.tolerance && (*still_rows >= 2 || is_cut_short)
        };
        landings
            .into_iter()
            .flatten()
            .filter(|it| it.row > first_moving + 1)
            .filter(is_sudden)
            .collect()
    }

    fn turns_before(&self, end: usize) -> bool {
        let steps = || self.all[..end].windows(2).map(|it| it[1][1] - it[0][1]);
        steps().any(|step| step > 0.0) && steps().any(|step| step < 0.0)
    }

    /// The sum of squares of a landing's still rows around their own mean.
    pub fn scatter(&self, landing: Landing) -> f64 {
        let ys = || self.all[landing.row..][..landing.still_rows].iter().map(|it| it[1]);
        let mean = ys().sum::<f64>() / landing.still_rows as f64;
        ys().map(|y| (y - mean) * (y - mean)).sum()
    }
}
