//! How a run is played back, and how a reader steers it live.

use super::{RunOutcome, Shape, Tone, View};
use crate::draw::{self, Pen, Rect, Viewport};
use crate::link::Draft;
use crate::param::Values;
use crate::{ChartReport, Text};
use std::sync::Arc;

/// How to play a run back at the game's speed.
#[derive(Clone)]
pub struct Replay {
    /// A column, and the factor that turns it into seconds.
    pub clock: (Text, f64),
    pub actors: Vec<Actor>,
    /// Where they move if the plot is no world. Without one, they get a bare track.
    pub(crate) stage: Option<Stage>,
    /// Draws that above the plot, and returns the height that it took.
    pub(crate) draw: fn(&mut Pen, &ChartReport, Rect, &Viewport) -> f64,
    /// Without one, a reader who plays has the chart's keys, if any.
    pub steering: Option<&'static Steering>,
}

/// Something that moves.
#[derive(Clone)]
pub struct Actor {
    /// The columns of its place outside a world.
    pub along: Text,
    pub up: Option<&'static str>,
    pub body: Body,
    /// May be empty.
    pub name: &'static str,
}

/// A small scene to scale, whose view follows the actors.
#[derive(Clone)]
pub struct Stage {
    pub view: View,
    /// How much of it is in view from bottom to top, and the side of its grid's squares.
    pub height: f64,
    pub grid: f64,
    pub shapes: Vec<Shape>,
    /// A row is many ticks, so the actors move evenly from one to the next.
    pub glides: bool,
}

/// An actor at one moment.
pub struct Pose<'a> {
    pub outcome: &'a RunOutcome,
    pub row: usize,
    pub at: [f64; 2],
    pub units_per_pixel: f64,
}

/// The shapes of an actor in any pose, to scale.
#[derive(Clone)]
pub struct Body(Arc<DrawBody>);
type DrawBody = dyn Fn(&Pose) -> Vec<Shape> + Send + Sync;

/// What a reader did while playing: after so many ticks, a control took this value. A key's is 1 or 0.
#[derive(Clone, Copy)]
pub struct Move {
    pub tick: u32,
    pub control: usize,
    pub value: f64,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Device {
    Key,
    /// A key that a press anywhere in the picture works too.
    Button,
    /// The direction from the actor to the pointer, in degrees anticlockwise from x.
    Pointer,
}

/// How a chart takes a reader's moves.
pub struct Steering {
    /// Each with its name and its label.
    pub controls: &'static [(Device, &'static str, &'static str)],
    /// Puts the moves in a run's entries, in place of the inputs of these values.
    pub write: fn(&mut Draft, usize, &Values, &[Move]),
    /// The moves that some values have, for a chart that is practised: it starts again after a death,
    /// and can be played from the middle.
    pub read: Option<fn(&Values) -> Vec<Move>>,
}

impl Body {
    pub fn new(shapes: impl Fn(&Pose) -> Vec<Shape> + Send + Sync + 'static) -> Self {
        Self(Arc::new(shapes))
    }

    pub fn disc() -> Self {
        Self::new(|pose| {
            vec![Shape::oval(pose.at, [8.0 * pose.units_per_pixel; 2], Tone::Run, 0.75)]
        })
    }

    pub fn shapes(&self, pose: &Pose) -> Vec<Shape> {
        (self.0)(pose)
    }
}

impl Actor {
    pub fn new(along: impl Into<Text>, body: Body) -> Self {
        Self { along: along.into(), up: None, body, name: "" }
    }
}

impl Replay {
    pub fn of(clock: (&'static str, f64), actor: Actor) -> Self {
        let clock = (clock.0.into(), clock.1);
        Self { clock, actors: vec![actor], stage: None, draw: draw::track::draw, steering: None }
    }

    pub fn staged(clock: (&'static str, f64), actors: Vec<Actor>, stage: Stage) -> Self {
        let clock = (clock.0.into(), clock.1);
        Self { clock, actors, stage: Some(stage), draw: draw::stage::draw, steering: None }
    }

    pub fn steered(self, steering: &'static Steering) -> Self {
        Self { steering: Some(steering), ..self }
    }

    /// The keys of all the columns that it names.
    pub(super) fn columns(&self) -> Vec<&str> {
        let places = self.actors.iter().flat_map(|actor| [Some(&*actor.along), actor.up]);
        places.flatten().chain([&*self.clock.0]).collect()
    }
}
