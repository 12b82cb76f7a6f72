//! A player as it is seen in a replay, standing on its place. We take its height from the engine's
//! usual hulls; its outline is ours.

use crate::prelude::*;
use tickplot_physics::ns::Class;

/// A convex part, in heights from the middle of its feet.
type Part = &'static [[f32; 2]];

#[rustfmt::skip]
const UPRIGHT: &[Part] = &[
    &[[-0.07, 0.84], [0.08, 0.84], [0.1, 0.92], [0.05, 1.0], [-0.06, 1.0], [-0.09, 0.92]],
    &[[-0.09, 0.46], [0.09, 0.46], [0.13, 0.81], [-0.14, 0.81]],
    &[[-0.09, 0.46], [0.02, 0.46], [-0.09, 0.0], [-0.2, 0.0]],
    &[[-0.02, 0.46], [0.09, 0.46], [0.2, 0.0], [0.08, 0.0]],
    &[[0.0, 0.61], [0.36, 0.65], [0.36, 0.69], [0.0, 0.7]],
];
#[rustfmt::skip]
const WITH_SCYTHES: &[Part] = &[
    &[[0.08, 0.84], [0.3, 0.82], [0.22, 0.96], [0.06, 1.0]],
    &[[-0.1, 0.46], [0.03, 0.46], [0.14, 0.84], [-0.02, 0.92], [-0.14, 0.76]],
    &[[-0.1, 0.48], [0.0, 0.46], [-0.24, 0.0]],
    &[[-0.06, 0.46], [0.06, 0.5], [0.12, 0.0]],
    &[[0.04, 0.76], [0.3, 0.6], [0.32, 0.68]],
    &[[0.27, 0.66], [0.4, 0.26], [0.37, 0.62]],
];
#[rustfmt::skip]
const ON_ALL_FOURS: &[Part] = &[
    &[[-0.6, 0.5], [0.25, 0.42], [0.35, 0.8], [0.0, 1.0], [-0.55, 0.8]],
    &[[0.28, 0.48], [0.85, 0.42], [0.75, 0.65], [0.35, 0.82]],
    &[[-0.55, 0.55], [-0.3, 0.5], [-0.62, 0.0]],
    &[[-0.35, 0.5], [-0.18, 0.48], [-0.28, 0.0]],
    &[[-0.1, 0.48], [0.08, 0.46], [0.08, 0.0]],
    &[[0.05, 0.46], [0.26, 0.46], [0.5, 0.0]],
];

fn figure(class: Class) -> (&'static [Part], f64) {
    match class {
        Class::Marine | Class::Heavy | Class::Jetpack => (UPRIGHT, 72.0),
        Class::Fade => (WITH_SCYTHES, 72.0),
        Class::Skulk | Class::Gorge | Class::Lerk => (ON_ALL_FOURS, 36.0),
        Class::Onos => (ON_ALL_FOURS, 108.0),
    }
}

/// `along` is the column of its place.
pub fn replay(class: Class, along: &'static str) -> Option<Replay> {
    let (parts, height) = figure(class);
    let body = Body::new(move |pose| {
        let place =
            |corner: &[f32; 2]| [0, 1].map(|axis| pose.at[axis] + height * f64::from(corner[axis]));
        let shape = |part: &Part| Shape {
            corners: part.iter().map(place).collect(),
            tone: Tone::Run,
            opacity: 0.6,
        };
        parts.iter().map(shape).collect()
    });
    let floor = Shape::rect([-Shape::FAR, -Shape::FAR, Shape::FAR, 0.0], Tone::Ground, 1.0);
    let height = 2.0 * height.max(72.0);
    let stage = Stage { view: View::Side, height, grid: 32.0, shapes: vec![floor], glides: false };
    Some(Replay::staged(("time", 1.0), vec![Actor::new(along, body)], stage))
}
