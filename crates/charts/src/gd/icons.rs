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

/// In blocks from its centre, upright and at the normal size.
fn parts(mode: Mode) -> Vec<Shape> {
    let solid = |corners: &[[f64; 2]]| Shape::polygon(corners, Tone::Run, 0.6);
    let rect = |sides, opacity| Shape::rect(sides, Tone::Run, opacity);
    let oval = |y, radii, opacity| Shape::oval([0.0, y], radii, Tone::Run, opacity);
    let both_ways = |axis: usize, corners: &[[f64; 2]]| {
        let mirror = move |mut corner: [f64; 2]| {
            corner[axis] = -corner[axis];
            corner
        };
        [solid(corners), solid(corners).placed(&mirror)]
    };
    let with = |body: Shape, limbs: &[Shape]| [&[body], limbs].concat();
    match mode {
        Mode::Cube => {
            vec![rect([-0.5, -0.5, 0.5, 0.5], 0.45), rect([-0.28, -0.28, 0.28, 0.28], 0.3)]
        }
        Mode::Ship => vec![
            rect([-0.25, 0.0, 0.2, 0.45], 0.3),
            solid(&[[-0.62, 0.12], [-0.45, -0.38], [0.25, -0.38], [0.68, -0.1], [0.3, 0.04]]),
        ],
        Mode::Ball => vec![oval(0.0, [0.5; 2], 0.45), rect([-0.48, -0.08, 0.48, 0.08], 0.5)],
        Mode::Ufo => vec![oval(0.12, [0.32, 0.36], 0.2), oval(-0.2, [0.62, 0.22], 0.7)],
        Mode::Wave => both_ways(1, &[[0.42, 0.0], [-0.3, 0.3], [-0.15, 0.0]]).into(),
        Mode::Robot => with(
            rect([-0.38, -0.02, 0.45, 0.5], 0.45),
            &both_ways(0, &[[0.06, -0.02], [0.24, -0.02], [0.4, -0.5], [0.12, -0.5]]),
        ),
        Mode::Spider => with(
            oval(0.14, [0.45, 0.28], 0.45),
            &[
                both_ways(0, &[[0.25, 0.0], [0.5, 0.08], [0.62, -0.45]]),
                both_ways(0, &[[0.04, -0.1], [0.24, -0.08], [0.24, -0.45]]),
            ]
            .concat(),
        ),
        Mode::Swing => with(
            oval(0.0, [0.42; 2], 0.45),
            &both_ways(1, &[[-0.1, 0.4], [-0.62, 0.5], [-0.38, 0.16]]),
        ),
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
        let outline = parts(mode).into_iter().map(|part| part.placed(&place));
        [hitbox(side, Tone::Muted)]
            .into_iter()
            .chain(outline)
            .chain([hitbox(mode.inner_box_units(), Tone::Red)])
            .collect()
    }
}
