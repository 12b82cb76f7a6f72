//! A ship as it is seen in a replay. The post gives it no size, so it always has the same on screen.

use crate::prelude::*;
use tickplot_physics::wheelless::{Drive, State};

const LENGTH_PIXELS: f64 = 30.0;

/// All that is kept of a tick, since a run may have 100,000.
struct Look {
    heading_deg: f32,
    /// The direction in which it is really going.
    course: [f32; 2],
    flame: f32,
    tone: Tone,
}

fn look(state: &State) -> Look {
    let (flame, tone) = match state.drive {
        Drive::Start | Drive::Coast => (0.0, Tone::Orange),
        Drive::Thrust => (0.5 * state.ramp as f32, Tone::Orange),
        _ => (1.1, Tone::Pink),
    };
    let course = state.velocity.map(|it| (it / state.speed().max(1e-9)) as f32);
    Look { heading_deg: state.heading_deg as f32, course, flame, tone }
}

/// Its flame grows with its thrust, and a grey line shows its course.
pub fn ship(states: &[State]) -> Body {
    let looks: Vec<Look> = states.iter().map(look).collect();
    Body::new(move |pose| {
        let Look { heading_deg, course, flame, tone } = looks[pose.row];
        let (size, flame) = (LENGTH_PIXELS * pose.units_per_pixel, f64::from(flame));
        let turn = Shape::turn_about(pose.at, heading_deg.into());
        let place = |corner: [f64; 2]| turn(corner.map(|it| it * size));
        let ahead = |axis: usize| pose.at[axis] + 1.6 * size * f64::from(course[axis]);
        let part = |corners: &[[f64; 2]], tone, opacity| {
            Shape::polygon(corners, tone, opacity).placed(&place)
        };
        vec![
            Shape::polygon(&[pose.at, [ahead(0), ahead(1)]], Tone::Muted, 0.0),
            part(&[[-0.35, 0.13], [-0.35 - flame, 0.0], [-0.35, -0.13]], tone, 0.7),
            part(&[[0.1, 0.0], [-0.45, 0.36], [-0.45, -0.36]], Tone::Run, 0.5),
            part(
                &[[0.65, 0.0], [0.0, 0.17], [-0.35, 0.15], [-0.35, -0.15], [0.0, -0.17]],
                Tone::Run,
                1.0,
            ),
        ]
    })
}

/// A straight road, with its stretches of dirt.
pub fn road(states: &[State]) -> Stage {
    let dirt = states.chunk_by(|a, b| a.on_dirt == b.on_dirt).filter(|same| same[0].on_dirt);
    let patch = |same: &[State]| {
        let [from, to] = [&same[0], &same[same.len() - 1]].map(|state| state.position[0]);
        Shape::rect([from, -Shape::FAR, to, Shape::FAR], Tone::Yellow, 0.2)
    };
    Stage {
        view: View::Above,
        height: 18.0,
        grid: 5.0,
        shapes: dirt.map(patch).collect(),
        glides: false,
    }
}
