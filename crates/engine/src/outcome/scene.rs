//! Plain shapes in a game's own units: the world around a curve, and what moves in a replay.

use super::RunOutcome;
use crate::Text;
use std::sync::Arc;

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

/// How to play a run back at the game's speed.
#[derive(Clone)]
pub struct Replay {
    /// A column, and the factor that turns it into seconds.
    pub clock: (Text, f64),
    pub actors: Vec<Actor>,
}

/// Something that moves: in the world if there is one, else along a track above the plot.
#[derive(Clone)]
pub struct Actor {
    /// The column of its place on the track.
    pub along: Text,
    pub body: Body,
    /// Its name on the track; may be empty.
    pub name: &'static str,
}

/// An actor at one moment.
pub struct Pose<'a> {
    pub outcome: &'a RunOutcome,
    pub row: usize,
    pub at: [f64; 2],
    pub units_per_pixel: f64,
    /// It is drawn in a world, to scale, and not on a track.
    pub in_world: bool,
}

/// The shapes of an actor in any pose.
#[derive(Clone)]
pub struct Body(Arc<DrawBody>);
type DrawBody = dyn Fn(&Pose) -> Vec<Shape> + Send + Sync;

fn disc(pose: &Pose) -> Vec<Shape> {
    vec![Shape::oval(pose.at, [8.0 * pose.units_per_pixel; 2], Tone::Run, 0.75)]
}

impl Body {
    pub fn new(shapes: impl Fn(&Pose) -> Vec<Shape> + Send + Sync + 'static) -> Self {
        Self(Arc::new(shapes))
    }

    pub fn disc() -> Self {
        Self(Arc::new(disc))
    }

    /// A square that stands on the curve, with its hitbox in the middle; both by their sides.
    pub fn square(side: f64, hitbox: f64) -> Self {
        Self(Arc::new(move |pose| match pose.at {
            [x, y] if pose.in_world => vec![
                Shape::square([x, y], side, Tone::Run, 0.45),
                Shape::square([x, y + (side - hitbox) / 2.0], hitbox, Tone::Red, 0.0),
            ],
            _ => disc(pose),
        }))
    }

    /// In a world, it points the way that this column says, in degrees. Else it points right.
    pub fn arrow(heading: Option<&'static str>) -> Self {
        Self(Arc::new(move |pose| {
            let heading = heading.filter(|_| pose.in_world);
            let degrees = heading.map_or(0.0, |key| pose.outcome.numbers(key)[pose.row]);
            vec![Shape::arrow(pose.at, degrees, 26.0 * pose.units_per_pixel, 0.85)]
        }))
    }

    pub fn shapes(&self, pose: &Pose) -> Vec<Shape> {
        (self.0)(pose)
    }
}

impl Replay {
    /// One disc.
    pub fn of(clock: (impl Into<Text>, f64), along: impl Into<Text>) -> Option<Self> {
        Self::of_body(clock, along, Body::disc())
    }

    pub fn of_body(
        clock: (impl Into<Text>, f64),
        along: impl Into<Text>,
        body: Body,
    ) -> Option<Self> {
        let actors = vec![Actor { along: along.into(), body, name: "" }];
        Some(Self { clock: (clock.0.into(), clock.1), actors })
    }

    /// The keys of all the columns that it names.
    pub(super) fn columns(&self) -> Vec<&str> {
        self.actors.iter().map(|actor| &*actor.along).chain([&*self.clock.0]).collect()
    }
}
