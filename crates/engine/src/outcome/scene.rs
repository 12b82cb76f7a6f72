//! Plain shapes in a game's own units: the world around a curve, and what moves in it.

/// A colour by its role; the theme gives its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// The run's own colour.
    Run,
    Ink,
    Muted,
    Ground,
    Yellow,
    Pink,
    Red,
    Blue,
    Green,
    Orange,
    Purple,
}

/// A convex polygon.
#[derive(Clone)]
pub struct Shape {
    pub corners: Vec<[f64; 2]>,
    pub tone: Tone,
    /// How opaque its inside is; its outline always shows.
    pub opacity: f64,
}

impl Shape {
    /// A side at this distance is out of any picture, and does not stretch the axes.
    pub const FAR: f64 = 1e9;

    pub fn polygon(corners: &[[f64; 2]], tone: Tone, opacity: f64) -> Self {
        Self { corners: corners.to_vec(), tone, opacity }
    }

    pub fn rect([left, bottom, right, top]: [f64; 4], tone: Tone, opacity: f64) -> Self {
        Self::polygon(&[[left, bottom], [right, bottom], [right, top], [left, top]], tone, opacity)
    }

    /// A square that stands on a point.
    pub fn square([x, y]: [f64; 2], side: f64, tone: Tone, opacity: f64) -> Self {
        Self::rect([x - side / 2.0, y, x + side / 2.0, y + side], tone, opacity)
    }

    pub fn oval([x, y]: [f64; 2], radii: [f64; 2], tone: Tone, opacity: f64) -> Self {
        // Turning by a fixed 10° keeps trigonometry out of the modules that have no other use for it.
        const TURN: [f64; 2] = [0.984_807_753_012_208, 0.173_648_177_666_930_33];
        let turned = |&[cos, sin]: &[f64; 2]| {
            Some([cos * TURN[0] - sin * TURN[1], sin * TURN[0] + cos * TURN[1]])
        };
        let circle = std::iter::successors(Some([1.0, 0.0]), turned).take(36);
        let corners = circle.map(|[cos, sin]| [x + radii[0] * cos, y + radii[1] * sin]).collect();
        Self { corners, tone, opacity }
    }

    /// A narrow triangle around a point.
    pub fn arrow(at: [f64; 2], heading_deg: f64, size: f64, opacity: f64) -> Self {
        let corners = [[0.65, 0.0], [-0.35, 0.28], [-0.35, -0.28]].map(|at| at.map(|it| size * it));
        Self::polygon(&corners.map(Self::turn_about(at, heading_deg)), Tone::Run, opacity)
    }

    /// The same shape with each corner put elsewhere.
    pub fn placed(mut self, place: &dyn Fn([f64; 2]) -> [f64; 2]) -> Self {
        self.corners.iter_mut().for_each(|corner| *corner = place(*corner));
        self
    }

    /// Puts a corner that is given from a point around that point, turned anticlockwise.
    pub fn turn_about([x, y]: [f64; 2], degrees: f64) -> impl Fn([f64; 2]) -> [f64; 2] {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        move |[along, across]| [x + along * cos - across * sin, y + along * sin + across * cos]
    }
}

/// Where a record of a list that lies along x is in the picture.
#[derive(Clone, Copy, PartialEq)]
pub enum RecordPlace {
    OnCurve,
    /// On the curve, and it acts in this row. It moves from row to row.
    InRow(usize),
    /// An object of the world, by its left, bottom, right and top.
    Object([f64; 4]),
}
