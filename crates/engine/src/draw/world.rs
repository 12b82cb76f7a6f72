//! A world: its shapes, its equal scales, and the actor that moves in it.

use super::axis::Extent;
use super::contents::{GHOST_OPACITY, draw_shape};
use super::geometry::{Rect, distance};
use super::labels::Labels;
use super::panel_runs::{Layer, PanelRuns};
use super::pen::Pen;
use super::window::Window;
use crate::outcome::{Pose, Shape, Tone};
use crate::series::highest;

/// More would cover each other many times over, and stall the page.
const MOST_SHAPES: usize = 1500;

/// These are reached only through a world, so a module whose charts have none is spared them.
pub(crate) struct WorldCode {
    pub(super) extend: fn(&Layer, [&mut Extent; 2], bool, bool),
    pub(super) window: fn(Rect, [Extent; 2], bool, Option<&Window>) -> Window,
    pub(super) draw: fn(&PanelRuns, &mut Pen, &Window, &mut Labels),
    pub(super) act: fn(&mut Pen, &Window, &Layer, usize),
}

pub(crate) static WORLD_CODE: WorldCode = WorldCode { extend, window: Window::around, draw, act };

/// Makes room for the shapes and, in a replay, for the body at its peak.
fn extend(layer: &Layer, [x, y]: [&mut Extent; 2], is_zoomed: bool, replaying: bool) {
    let (outcome, plot) = (layer.outcome, layer.plot);
    if let Some(replay) = outcome.replay.as_ref().filter(|_| replaying) {
        let peak = highest(outcome.numbers(&plot.y)).map_or(0.0, |row| layer.point(row)[1]);
        let (at, ends) = ([0.0, peak.min(y.0[1])], x.0);
        let pose = Pose { outcome, row: 0, at, units_per_pixel: 0.0 };
        for shape in replay.actors[0].body.shapes(&pose) {
            for [across, up] in shape.corners {
                ends.iter().filter(|_| !is_zoomed).for_each(|end| x.include(end + across));
                y.include(up);
            }
        }
    }
    for corner in plot.shapes().iter().flat_map(|shape| &shape.corners).filter(|_| !is_zoomed) {
        for (extent, at) in [(&mut *x, corner[0]), (&mut *y, corner[1])] {
            if at.abs() < Shape::FAR {
                extent.include(at);
            }
        }
    }
}

fn draw(panel: &PanelRuns, pen: &mut Pen, window: &Window, labels: &mut Labels) {
    let mut drawn: Vec<(usize, &Shape)> = Vec::new();
    for layer in &panel.layers {
        // What stands for the actor at other times would be taken for it.
        let shows = |shape: &&Shape| shape.tone != Tone::Run || !panel.is_replayed;
        for shape in layer.plot.shapes().iter().filter(shows) {
            // Runs often share their world, or nearly, and a second coat would blur it.
            let covers = |&(run, other): &(usize, &Shape)| {
                let is_object = !matches!(shape.tone, Tone::Run | Tone::Ground);
                let apart =
                    distance(window.pixel(other.corners[0]), window.pixel(shape.corners[0]));
                let reach = if run == layer.run { 1.0 } else { 10.0 };
                other.corners == shape.corners
                    || (is_object && other.tone == shape.tone && apart < reach)
            };
            let mut neighbours = drawn.iter().take(64).chain(drawn.iter().rev().take(4));
            if drawn.len() == MOST_SHAPES || neighbours.any(covers) {
                continue;
            }
            let outline = draw_shape(pen, window, shape, layer.run);
            if !outline.is_empty() {
                drawn.push((layer.run, shape));
            }
            if shape.tone != Tone::Ground {
                outline.iter().for_each(|line| labels.avoid(line));
            }
        }
    }
}

fn act(pen: &mut Pen, window: &Window, layer: &Layer, row: usize) {
    let Some(replay) = &layer.outcome.replay else { return };
    let (at, units_per_pixel) = (layer.point(row), window.x.span() / window.rect().width());
    let pose = Pose { outcome: layer.outcome, row, at, units_per_pixel };
    let is_ghost = layer.plot.death.is_some_and(|death| row > death);
    for mut shape in replay.actors[0].body.shapes(&pose) {
        if is_ghost {
            (shape.tone, shape.opacity) = (Tone::Muted, shape.opacity * GHOST_OPACITY);
        }
        draw_shape(pen, window, &shape, layer.run);
    }
}
