//! Plain shapes in a game's own units: the world around a curve, and what moves in a replay.

use crate::Text;

fn sin_cos_deg(angle_deg: f64) -> (f64, f64) {
    libm::sincos(angle_deg.to_radians())
}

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
        let corner = |step: u8| {
            let (sin, cos) = sin_cos_deg(f64::from(step) * 10.0);
            [x + radii[0] * cos, y + radii[1] * sin]
        };
        Self { corners: (0..36).map(corner).collect(), tone, opacity }
    }

    /// A narrow triangle around a point.
    pub fn arrow([x, y]: [f64; 2], heading_deg: f64, size: f64, opacity: f64) -> Self {
        let (sin, cos) = sin_cos_deg(heading_deg);
        let turned = |[along, across]: [f64; 2]| {
            [x + size * (along * cos - across * sin), y + size * (along * sin + across * cos)]
        };
        Self::polygon(&[[0.65, 0.0], [-0.35, 0.28], [-0.35, -0.28]].map(turned), Tone::Run, opacity)
    }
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

#[derive(Clone, Copy)]
pub enum Body {
    Disc,
    /// A square that stands on the curve, with its hitbox in the middle; both by their sides.
    Square {
        side: f64,
        hitbox: f64,
    },
    /// Points the way that this column says, in degrees, or else to the right.
    Arrow {
        heading: Option<&'static str>,
    },
}

impl Replay {
    /// One disc.
    pub fn of(clock: (impl Into<Text>, f64), along: impl Into<Text>) -> Option<Self> {
        Self::of_body(clock, along, Body::Disc)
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
        let mut keys = vec![&*self.clock.0];
        for actor in &self.actors {
            keys.push(&actor.along);
            if let Body::Arrow { heading: Some(key) } = actor.body {
                keys.push(key);
            }
        }
        keys
    }
}
