//! Clipping and dashing. plotters moves outside points to the edge, where they look like a floor.

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

fn between(from: Point, to: Point, share: f64) -> Point {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

pub fn distance(from: Point, to: Point) -> f64 {
    let (across, down) = (to[0] - from[0], to[1] - from[1]);
    (across * across + down * down).sqrt()
}

impl Rect {
    pub fn at([left, top]: Point, width: f64, height: f64) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }

    pub fn grown(&self, by: f64) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    pub fn holds(&self, [x, y]: Point) -> bool {
        x >= self.left && x <= self.right && y >= self.top && y <= self.bottom
    }

    pub fn meets(&self, other: &Rect) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// How far inside each of the four sides a point is.
    fn depths(&self, [x, y]: Point) -> [f64; 4] {
        [x - self.left, self.right - x, y - self.top, self.bottom - y]
    }

    /// The stretches of a line that lie inside. A NaN breaks the line.
    pub fn clip_line(&self, line: &[Point]) -> Vec<Vec<Point>> {
        if line.iter().all(|point| self.holds(*point)) {
            return vec![line.to_vec()];
        }
        let mut stretches: Vec<Vec<Point>> = Vec::new();
        let mut unbroken = false;
        for pair in line.windows(2) {
            let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
            for (from, to) in self.depths(pair[0]).into_iter().zip(self.depths(pair[1])) {
                match (from >= 0.0, to >= 0.0) {
                    (true, true) => {}
                    _ if (from + to).is_nan() => leaves = -1.0,
                    (false, true) => enters = enters.max(from / (from - to)),
                    (true, false) => leaves = leaves.min(from / (from - to)),
                    (false, false) => leaves = -1.0,
                }
            }
            if enters <= leaves {
                let end = between(pair[0], pair[1], leaves);
                match stretches.last_mut().filter(|_| unbroken) {
                    Some(stretch) => stretch.push(end),
                    None => stretches.push(vec![between(pair[0], pair[1], enters), end]),
                }
            }
            unbroken = leaves == 1.0 && enters <= leaves;
        }
        stretches
    }

    /// The part of a polygon that lies inside.
    pub fn clip_polygon(&self, mut corners: Vec<Point>) -> Vec<Point> {
        for side in 0..4 {
            let depth = |corner: Point| self.depths(corner)[side];
            if corners.iter().all(|corner| depth(*corner) >= 0.0) {
                continue;
            }
            let mut kept = Vec::with_capacity(corners.len() + 2);
            for (index, &from) in corners.iter().enumerate() {
                let to = corners[(index + 1) % corners.len()];
                if depth(from) >= 0.0 {
                    kept.push(from);
                }
                if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                    kept.push(between(from, to, depth(from) / (depth(from) - depth(to))));
                }
            }
            corners = kept;
        }
        corners
    }
}

/// Cuts a line that has been clipped into dashes.
pub fn dashes(line: &[Point], dash: f64, gap: f64) -> Vec<Vec<Point>> {
    let (mut dashes, mut current) = (Vec::new(), line[..line.len().min(1)].to_vec());
    let (mut left, mut drawing) = (dash, true);
    for pair in line.windows(2) {
        let (length, mut done) = (distance(pair[0], pair[1]), 0.0);
        while length - done > left {
            done += left;
            current.push(between(pair[0], pair[1], done / length));
            if drawing {
                dashes.push(std::mem::take(&mut current));
            }
            drawing = !drawing;
            left = if drawing { dash } else { gap };
        }
        left -= length - done;
        if drawing {
            current.push(pair[1]);
        }
    }
    dashes.push(current);
    dashes
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: Rect = Rect { left: 0.0, top: 0.0, right: 10.0, bottom: 10.0 };

    #[test]
    fn a_line_that_leaves_is_broken_and_not_drawn_along_the_edge() {
        let dip = [[0.0, 5.0], [2.0, 15.0], [8.0, 15.0], [10.0, 5.0]];
        assert_eq!(BOX.clip_line(&dip), [[[0.0, 5.0], [1.0, 10.0]], [[9.0, 10.0], [10.0, 5.0]]]);
    }

    #[test]
    fn a_gap_breaks_a_line() {
        let line = [[0.0, 1.0], [1.0, 1.0], [2.0, f64::NAN], [3.0, 1.0], [4.0, 1.0]];
        assert_eq!(BOX.clip_line(&line), [[[0.0, 1.0], [1.0, 1.0]], [[3.0, 1.0], [4.0, 1.0]]]);
    }

    #[test]
    fn dashes_go_round_corners() {
        let bend = [[0.0, 0.0], [2.0, 0.0], [2.0, 5.0]];
        let expected = [vec![[0.0, 0.0], [2.0, 0.0], [2.0, 1.0]], vec![[2.0, 3.0], [2.0, 5.0]]];
        assert_eq!(dashes(&bend, 3.0, 2.0), expected);
    }
}
