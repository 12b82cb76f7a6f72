//! A level as plain shapes. What is outlined, or filled in red, is a true hitbox.

use super::attempt::Attempt;
use super::{blocks, coverage, mode_tone, outline, sides};
use crate::gd::params::{MODES, SIZES, SPEEDS};
use crate::gd::world::{orb_tone, pad_tone};
use crate::prelude::*;
use tickplot_engine::draw::{Align, Brush};
use tickplot_physics::gd::level::{self, Kind, Letter, Level, Object};
use tickplot_physics::gd::{Gravity, Orb, Size, Speed, UNITS_PER_BLOCK};

const FAR: f64 = Shape::FAR;
/// Smaller blocks, in pixels, are only drawn as the cells that they cover.
const LEAST_FOR_SHAPES: f64 = 6.0;
const LEAST_FOR_NAMES: f64 = 11.0;
/// A spike's picture reaches so many blocks past its hitbox.
const OVERHANG: f64 = 1.0;

pub fn objects_in(level: &Level, [from, to]: [f64; 2]) -> impl Iterator<Item = &Object> {
    level.objects_within(from * UNITS_PER_BLOCK..=to * UNITS_PER_BLOCK)
}

/// As in the game.
fn speed_tone(speed: Speed) -> Tone {
    match speed {
        Speed::Half => Tone::Yellow,
        Speed::Normal => Tone::Blue,
        Speed::Double => Tone::Green,
        Speed::Triple => Tone::Pink,
        Speed::Quadruple => Tone::Red,
    }
}

/// A portal's colour and its name.
pub fn portal(kind: Kind) -> Option<(Tone, &'static str)> {
    Some(match kind {
        Kind::Mode(mode) => (mode_tone(mode), MODES.choice_of(mode).label),
        Kind::Size(Size::Mini) => (Tone::Pink, SIZES.choice_of(Size::Mini).label),
        Kind::Size(size) => (Tone::Green, SIZES.choice_of(size).label),
        Kind::Speed(speed) => (speed_tone(speed), SPEEDS.choice_of(speed).label),
        Kind::Gravity(Gravity::Up) => (Tone::Yellow, "Up"),
        Kind::Gravity(Gravity::Down) => (Tone::Blue, "Down"),
        Kind::GravityToggle => (Tone::Green, "Flip"),
        Kind::Teleport => (Tone::Blue, "Teleport"),
        _ => return None,
    })
}

pub fn hitbox(object: &Object, tone: Tone, opacity: f64) -> Shape {
    let [left, bottom, right, top] = sides(&object.bounds);
    let polygon = |corners: &[(f64, f64)]| {
        let corners = corners.iter().map(|&(x, y)| [x, y].map(blocks)).collect();
        Shape { corners, tone, opacity }
    };
    match object.shape {
        level::Shape::Box => Shape::rect([left, bottom, right, top], tone, opacity),
        level::Shape::Turned(turned) => polygon(&turned.corners(object.bounds.centre())),
        level::Shape::Slope(slope) => polygon(&slope.corners(&object.bounds)),
        level::Shape::Circle => {
            Shape::oval(centre(object), [(right - left) / 2.0; 2], tone, opacity)
        }
    }
}

fn centre(object: &Object) -> [f64; 2] {
    let (x, y) = object.bounds.centre();
    [x, y].map(blocks)
}

fn paint_outline(brush: &mut Brush, object: &Object, tone: Tone) {
    let mut corners = hitbox(object, tone, 0.0).corners;
    corners.push(corners[0]);
    brush.line(&corners, 1.0, tone, 0.55);
}

/// A spike looks much larger than its hitbox, and players know it by that look.
fn paint_spike(brush: &mut Brush, object: &Object) {
    let turn = Shape::turn_about([object.x, object.y].map(blocks), -f64::from(object.heading_deg));
    let is_on_side = (object.heading_deg / 90.0).round() % 2.0 != 0.0;
    let size = [object.bounds.width(), object.bounds.height()].map(blocks);
    let [width, height] = if is_on_side { [size[1], size[0]] } else { size };
    let (half_width, half_height) = ((2.5 * width).min(0.5), (1.25 * height).min(0.5));
    if width < 0.5 && height < 0.6 {
        let corners = [[-half_width, -half_height], [half_width, -half_height], [0.0, half_height]];
        brush.fill(&corners.map(turn), Tone::Muted, 0.3);
    }
    match object.shape {
        level::Shape::Box => brush.patch(sides(&object.bounds), 0.0, Tone::Red, 0.85),
        _ => brush.fill(&hitbox(object, Tone::Red, 0.0).corners, Tone::Red, 0.85),
    }
}

fn paint_orb(brush: &mut Brush, object: &Object, orb: Orb) {
    let (at, tone) = (centre(object), orb_tone(orb));
    let radius = 0.3 / brush.pixel()[0];
    paint_outline(brush, object, tone);
    brush.ring(at, 1.35 * radius, tone);
    brush.dot(at, 0.85 * radius, tone);
    if matches!(orb, Orb::Dash | Orb::PinkDash) {
        brush.dashed_line(&[at, [at[0] + 1.5, at[1] + 1.5 * object.rise]], tone);
    }
}

fn paint_object(brush: &mut Brush, object: &Object) {
    let [left, bottom, right, top] = sides(&object.bounds);
    let (middle, mut name) = (centre(object), "");
    match object.kind {
        Kind::Block if !object.passable => {}
        Kind::Block | Kind::Breakable => brush.shape(&hitbox(object, Tone::Muted, 0.08)),
        Kind::Slope => brush.shape(&hitbox(object, Tone::Ground, 1.0)),
        Kind::SlopeHazard | Kind::Saw => brush.shape(&hitbox(object, Tone::Red, 0.25)),
        Kind::Hazard => paint_spike(brush, object),
        Kind::Pad(pad) => brush.shape(&hitbox(object, pad_tone(pad), 1.0)),
        Kind::Orb(orb) => paint_orb(brush, object, orb),
        Kind::Letter(letter) => {
            brush.dashed_line(&outline([left, bottom, right, top]), Tone::Muted);
            name = match letter {
                Letter::D => "D",
                Letter::H => "H",
                Letter::J => "J",
                Letter::S => "S",
            };
        }
        kind => {
            let (tone, own_name) = portal(kind).unwrap_or((Tone::Muted, object.name));
            let radii = [(right - left) * 0.3, (top - bottom) * 0.45];
            paint_outline(brush, object, tone);
            brush.shape(&Shape::oval(middle, radii, tone, 0.2));
            if kind == Kind::Teleport {
                let exit = [middle[0], middle[1] + blocks(object.rise)];
                brush.shape(&Shape::oval(exit, radii, Tone::Orange, 0.2));
            }
            name = own_name;
        }
    }
    if 1.0 / brush.pixel()[0] >= LEAST_FOR_NAMES {
        let is_inside = matches!(object.kind, Kind::Letter(_));
        let (at, shift) = if is_inside { (middle, 0.0) } else { ([middle[0], top], -8.0) };
        brush.text(name, at, [0.0, shift], Align::Middle, Tone::Muted);
    }
}

fn paint_objects(level: &Level, brush: &mut Brush) {
    let (view, pixel) = (brush.view(), brush.pixel());
    let objects = objects_in(level, [view[0] - OVERHANG, view[2] + OVERHANG]);
    let mut objects = objects.filter(|object| {
        let is_near = blocks(object.bounds.top) > view[1] - OVERHANG
            && blocks(object.bounds.bottom) < view[3] + OVERHANG;
        is_near || object.kind == Kind::Teleport
    });
    if 1.0 / pixel[0] < LEAST_FOR_SHAPES {
        for (sides, tone, opacity) in
            coverage::patches(&mut objects, view, pixel.map(|it| 1.5 * it))
        {
            brush.patch(sides, 0.0, tone, opacity);
        }
        return;
    }
    let objects: Vec<&Object> = objects.collect();
    // Two boxes are far quicker to draw than one with an outline.
    for (more, tone, opacity) in [(0.5, Tone::Muted, 1.0), (-0.5, Tone::Ground, 1.0)] {
        for block in objects.iter().filter(|it| it.kind == Kind::Block && !it.passable) {
            brush.patch(sides(&block.bounds), more, tone, opacity);
        }
    }
    objects.iter().for_each(|object| paint_object(brush, object));
}

/// The floors and ceilings that the run is kept between.
fn paint_corridors(attempt: &Attempt, brush: &mut Brush) {
    let [left, _, right, _] = brush.view();
    let frames = &attempt.frames[attempt.ticks_within([left, right])];
    for same in frames.chunk_by(|a, b| a.corridor == b.corridor) {
        let Some(corridor) = same[0].corridor else { continue };
        let across = [same[0].x, same[same.len() - 1].x].map(blocks);
        for (y, beyond) in [(blocks(corridor.floor), -FAR), (blocks(corridor.ceiling), FAR)] {
            let sides = [across[0], y.min(beyond), across[1], y.max(beyond)];
            brush.patch(sides, 0.0, Tone::Ground, 0.7);
            brush.line(&across.map(|x| [x, y]), 1.0, Tone::Muted, 1.0);
        }
    }
}

pub fn paint(attempt: &Attempt, brush: &mut Brush) {
    let [left, bottom, right, top] = brush.view();
    paint_corridors(attempt, brush);
    brush.patch([-FAR, -FAR, FAR, 0.0], 0.0, Tone::Ground, 1.0);
    brush.line(&[[left, 0.0], [right, 0.0]], 1.25, Tone::Muted, 1.0);
    paint_objects(attempt.level(), brush);
    let finish = blocks(attempt.level().finish_x());
    brush.dashed_line(&[[finish, bottom.max(0.0)], [finish, top]], Tone::Muted);
    brush.text("Finish", [finish, top], [-5.0, 10.0], Align::End, Tone::Muted);
}
