//! Boxes, upright and turned. Edges that just meet do touch.

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Rect {
    pub left: f64,
    pub bottom: f64,
    pub right: f64,
    pub top: f64,
}

impl Rect {
    pub(super) fn around(x: f64, y: f64, half_width: f64, half_height: f64) -> Rect {
        Rect {
            left: x - half_width,
            bottom: y - half_height,
            right: x + half_width,
            top: y + half_height,
        }
    }

    /// Its x and y.
    #[inline(always)]
    pub fn centre(&self) -> (f64, f64) {
        ((self.left + self.right) / 2.0, (self.bottom + self.top) / 2.0)
    }

    /// From left to right.
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    /// From bottom to top.
    pub fn height(&self) -> f64 {
        self.top - self.bottom
    }

    /// Whether the two overlap or meet.
    #[inline(always)]
    pub fn touches(&self, other: &Rect) -> bool {
        self.left <= other.right
            && other.left <= self.right
            && self.bottom <= other.top
            && other.bottom <= self.top
    }

    /// With this much more on each side.
    pub(super) fn grown(&self, sideways: f64, upright: f64) -> Rect {
        Rect {
            left: self.left - sideways,
            bottom: self.bottom - upright,
            right: self.right + sideways,
            top: self.top + upright,
        }
    }

    pub(super) fn scaled(&self, sideways: f64, upright: f64) -> Rect {
        self.grown(self.width() * (sideways - 1.0) / 2.0, self.height() * (upright - 1.0) / 2.0)
    }
}

/// A clockwise turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Turn {
    sin: f64,
    cos: f64,
}

impl Turn {
    pub fn degrees(angle_deg: f64) -> Turn {
        let (sin, cos) = crate::sin_cos_deg(angle_deg);
        Turn { sin, cos }
    }

    /// Exact, so that edges on the grid still meet.
    pub fn right_angles(count: i64) -> Turn {
        let (sin, cos) = [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)][(count & 3) as usize];
        Turn { sin, cos }
    }

    pub fn apply(self, x: f64, y: f64) -> (f64, f64) {
        (x * self.cos + y * self.sin, y * self.cos - x * self.sin)
    }
}

/// A box at any angle, without its position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnedBox {
    pub(super) half_width: f64,
    pub(super) half_height: f64,
    pub(super) turn: Turn,
}

impl TurnedBox {
    /// Its corners in order around it, when its centre is at `(x, y)`.
    pub fn corners(&self, (x, y): (f64, f64)) -> [(f64, f64); 4] {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(side, end)| {
            let (dx, dy) = self.turn.apply(side * self.half_width, end * self.half_height);
            (x + dx, y + dy)
        })
    }

    pub(super) fn bounds(&self, x: f64, y: f64) -> Rect {
        Rect::around(x, y, self.extent_along((1.0, 0.0)), self.extent_along((0.0, 1.0)))
    }

    /// They touch unless an axis of one of them separates them. `apart` is from centre to centre.
    pub(super) fn touches(&self, other: &TurnedBox, apart: (f64, f64)) -> bool {
        let overlap_along = |&axis: &(f64, f64)| {
            dot(apart, axis).abs() <= self.extent_along(axis) + other.extent_along(axis)
        };
        self.axes().iter().all(overlap_along) && other.axes().iter().all(overlap_along)
    }

    fn axes(&self) -> [(f64, f64); 2] {
        let Turn { sin, cos } = self.turn;
        [(cos, -sin), (sin, cos)]
    }

    fn extent_along(&self, axis: (f64, f64)) -> f64 {
        let [across, up] = self.axes();
        self.half_width * dot(across, axis).abs() + self.half_height * dot(up, axis).abs()
    }
}

fn dot(a: (f64, f64), b: (f64, f64)) -> f64 {
    a.0 * b.0 + a.1 * b.1
}

/// The same angle, from -180 to 180 degrees.
pub(super) fn shorter_way(angle_deg: f64) -> f64 {
    angle_deg - nearest_multiple(angle_deg, 360.0)
}

pub(super) fn nearest_multiple(value: f64, step: f64) -> f64 {
    (value / step + 0.5).floor() * step
}
