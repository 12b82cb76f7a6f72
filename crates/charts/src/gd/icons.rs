//! Each mode's outline, which is our own, with the hitboxes over it.

use crate::prelude::*;
use tickplot_physics::gd::{Gravity, Mode, Size, UNITS_PER_BLOCK};

/// The player in one tick.
pub struct Icon {
    pub mode: Mode,
    pub size: Size,
    pub gravity: Gravity,
    /// Clockwise.
    pub angle_deg: f64,
    pub centre: [f64; 2],
}

/// In hundredths of a block from the centre, upright and at the normal size.
enum Part {
    Polygon(&'static [[i8; 2]]),
    /// Its height, and its radii.
    Oval(i8, [i8; 2]),
}

#[rustfmt::skip]
fn parts(mode: Mode) -> &'static [Part] {
    use Part::*;
    match mode {
        Mode::Cube => &[
            Polygon(&[[-50, -50], [50, -50], [50, 50], [-50, 50]]),
            Polygon(&[[-28, -28], [28, -28], [28, 28], [-28, 28]]),
        ],
        Mode::Ship => &[
            Polygon(&[[-25, 0], [20, 0], [20, 45], [-25, 45]]),
            Polygon(&[[-62, 12], [-45, -38], [25, -38], [68, -10], [30, 4]]),
        ],
        Mode::Ball => &[Oval(0, [50, 50]), Oval(0, [48, 8])],
        Mode::Ufo => &[Oval(12, [32, 36]), Oval(-20, [62, 22])],
        Mode::Wave => &[
            Polygon(&[[42, 0], [-30, 30], [-15, 0]]),
            Polygon(&[[42, 0], [-30, -30], [-15, 0]]),
        ],
        Mode::Robot => &[
            Polygon(&[[-38, -2], [45, -2], [45, 50], [-38, 50]]),
            Polygon(&[[6, -2], [24, -2], [40, -50], [12, -50]]),
            Polygon(&[[-6, -2], [-24, -2], [-40, -50], [-12, -50]]),
        ],
        Mode::Spider => &[
            Oval(14, [45, 28]),
            Polygon(&[[25, 0], [50, 8], [62, -45]]),
            Polygon(&[[-25, 0], [-50, 8], [-62, -45]]),
            Polygon(&[[4, -10], [24, -8], [24, -45]]),
            Polygon(&[[-4, -10], [-24, -8], [-24, -45]]),
        ],
        Mode::Swing => &[
            Oval(0, [42, 42]),
            Polygon(&[[-10, 40], [-62, 50], [-38, 16]]),
            Polygon(&[[-10, -40], [-62, -50], [-38, -16]]),
        ],
    }
}

impl Part {
    fn shape(&self) -> Shape {
        let blocks = |[x, y]: [i8; 2]| [f64::from(x) / 100.0, f64::from(y) / 100.0];
        let mut shape = Shape { corners: Vec::new(), tone: Tone::Run, opacity: 0.45 };
        match *self {
            Self::Polygon(corners) => corners.iter().for_each(|it| shape.corners.push(blocks(*it))),
            Self::Oval(y, radii) => {
                shape = Shape::oval(blocks([0, y]), blocks(radii), shape.tone, shape.opacity);
            }
        }
        shape
    }
}

impl Icon {
    /// The outer box touches objects, and the inner one dies in blocks.
    pub fn shapes(&self) -> Vec<Shape> {
        let Self { mode, size, gravity, angle_deg, centre } = *self;
        let [side, usual] = [size, Size::Normal].map(|size| mode.hitbox_units(size));
        let turn = Shape::turn_about(centre, -angle_deg);
        let place = |[x, y]: [f64; 2]| turn([x, y * gravity.sign()].map(|it| it * side / usual));
        let hitbox = |units: f64, tone| {
            let side = units / UNITS_PER_BLOCK;
            Shape::square([centre[0], centre[1] - side / 2.0], side, tone, 0.0)
        };
        let mut shapes = vec![hitbox(side, Tone::Muted)];
        for part in parts(mode) {
            shapes.push(part.shape().placed(&place));
        }
        shapes.push(hitbox(mode.inner_box_units(), Tone::Red));
        shapes
    }
}
