//! The level as plain shapes. The curve is the path of the middle of the player's underside.

use super::params::ACTIONS;
use crate::prelude::*;
use tickplot_physics::gd::{Action, Gravity, Orb, Pad, Setup, State};

const FAR: f64 = Shape::FAR;

pub fn orb_tone(orb: Orb) -> Tone {
    match orb {
        Orb::Yellow => Tone::Yellow,
        Orb::Pink | Orb::PinkDash => Tone::Pink,
        Orb::Red => Tone::Red,
        Orb::Blue => Tone::Blue,
        Orb::Green | Orb::Dash => Tone::Green,
        Orb::Black => Tone::Ink,
    }
}

pub fn pad_tone(pad: Pad) -> Tone {
    match pad {
        Pad::Yellow => Tone::Yellow,
        Pad::Pink => Tone::Pink,
        Pad::Red => Tone::Red,
        Pad::Blue => Tone::Blue,
    }
}

/// `gravity` is where it pulled just before the action.
fn add_action(
    shapes: &mut Vec<Shape>,
    setup: &Setup,
    action: Action,
    [x, y]: [f64; 2],
    gravity: Gravity,
) {
    let (body, up) = (setup.body_blocks(), gravity.sign());
    match action {
        Action::Pad(pad) => {
            let base = if gravity == Gravity::Down { y } else { y + body };
            let dome =
                [[-0.42, 0.0], [-0.3, 0.13], [-0.1, 0.19], [0.1, 0.19], [0.3, 0.13], [0.42, 0.0]];
            shapes.push(Shape::polygon(
                &dome.map(|[dx, dy]| [x + dx, base + up * dy]),
                pad_tone(pad),
                0.9,
            ));
        }
        Action::Orb(orb) => {
            shapes.push(Shape::oval([x, y], [0.38; 2], orb_tone(orb), 0.12));
            shapes.push(match orb {
                Orb::Dash | Orb::PinkDash => Shape {
                    tone: orb_tone(orb),
                    ..Shape::arrow([x, y], setup.dash_angle_deg, 0.5, 0.9)
                },
                _ => Shape::oval([x, y], [0.22; 2], orb_tone(orb), 0.9),
            });
        }
        Action::Flip => {
            let tone = if gravity == Gravity::Down { Tone::Yellow } else { Tone::Blue };
            shapes.push(Shape::oval([x, y + body / 2.0], [0.25, 1.1], tone, 0.25));
        }
        Action::Jump | Action::Hold | Action::Release => {
            let opacity = if action == Action::Release { 0.0 } else { 0.8 };
            let mark = [[x, y - 0.03], [x - 0.08, y - 0.17], [x + 0.08, y - 0.17]];
            shapes.push(Shape::polygon(&mark, Tone::Muted, opacity));
        }
    }
}

pub fn floor() -> Shape {
    Shape::rect([-FAR, -FAR, FAR, 0.0], Tone::Ground, 1.0)
}

/// One on the floor, whose cell starts at `x`.
pub fn add_spike(shapes: &mut Vec<Shape>, x: f64) {
    shapes.push(Shape::polygon(&[[x, 0.0], [x + 1.0, 0.0], [x + 0.5, 1.0]], Tone::Muted, 0.35));
    shapes.push(Shape::rect(Setup::spike_hitbox_blocks(x), Tone::Red, 0.5));
}

/// The floor, the ceiling, the objects that the run reaches, and the player in the `bodies` rows.
pub fn shapes(setup: &Setup, spikes: &[f64], states: &[State], bodies: &[usize]) -> Vec<Shape> {
    let mut shapes = vec![floor()];
    if let Some(ceiling) = setup.ceiling_blocks {
        shapes.push(Shape::rect([-FAR, ceiling, FAR, FAR], Tone::Ground, 1.0));
    }
    if setup.slope > 0.0 {
        let (y, rise) = (setup.height_blocks, setup.slope * setup.gravity.sign());
        shapes.push(Shape::polygon(
            &[[-1.0, y - rise], [0.0, y - rise], [0.0, y]],
            Tone::Ground,
            1.0,
        ));
    }
    for state in bodies.iter().map(|row| &states[*row]) {
        shapes.push(Shape::square(
            [state.x_blocks, state.y_blocks],
            setup.body_blocks(),
            Tone::Run,
            0.12,
        ));
    }
    let end = states[states.len() - 1].x_blocks;
    spikes.iter().filter(|x| **x <= end + 1.0).for_each(|x| add_spike(&mut shapes, *x));
    for event in &setup.events {
        let row = states.partition_point(|state| state.x_blocks < event.x_blocks);
        if let Some(state) = states.get(row) {
            let gravity = row.checked_sub(1).map_or(setup.gravity, |before| states[before].gravity);
            add_action(&mut shapes, setup, event.action, [event.x_blocks, state.y_blocks], gravity);
        }
    }
    shapes
}

/// Each pad's and orb's own part of the curve: from where it acts until the next, or a landing.
/// `alive` is how many of the states count.
pub fn stretches(setup: &Setup, states: &[State], alive: usize) -> Vec<Stretch> {
    /// More cannot be told apart.
    const MOST: usize = 200;
    let mut starts: Vec<(usize, Tone, &str)> = Vec::new();
    for event in setup.events.iter().take(MOST) {
        let tone = match event.action {
            Action::Pad(pad) => pad_tone(pad),
            Action::Orb(orb) => orb_tone(orb),
            _ => continue,
        };
        let row = states.partition_point(|state| state.x_blocks < event.x_blocks);
        let label = ACTIONS.choice_of(Some(event.action)).label;
        starts.insert(starts.partition_point(|it| it.0 <= row), (row, tone, label));
    }
    let mut stretches = Vec::new();
    for (index, &(start, tone, label)) in starts.iter().enumerate() {
        let next = starts.get(index + 1).map_or(alive, |it| alive.min(it.0 + 1));
        let end =
            (start + 1..next).find(|row| states[*row].touched_ground).map_or(next, |row| row + 1);
        if end > start + 1 {
            stretches.push(Stretch { rows: start..end, tone, label });
        }
    }
    stretches
}

/// The colour of the one kind of pad or orb that a run has.
pub fn color(stretches: &[Stretch]) -> Option<Color> {
    let tone = stretches.first()?.tone;
    let color = match tone {
        Tone::Yellow => Color::Yellow,
        Tone::Pink => Color::Pink,
        Tone::Red => Color::Red,
        Tone::Green => Color::Green,
        Tone::Blue => Color::Cyan,
        _ => Color::Grey,
    };
    stretches.iter().all(|stretch| stretch.tone == tone).then_some(color)
}

/// The rows from which a fall has its top speed, so that the parabola gives way to a straight line.
pub fn straight_falls(states: &[State]) -> impl Iterator<Item = usize> {
    (1..states.len().saturating_sub(2)).filter(|row| {
        let [before, now, next] =
            [row - 1, *row, row + 1].map(|row| states[row].vy * states[row].gravity.sign());
        now < 0.0 && now < before && next == now
    })
}
