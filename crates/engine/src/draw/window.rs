//! Chooses a panel's axes, and holds them still while a slider moves a little.

use super::axis::{Extent, Scale};
use super::geometry::{Point, Rect};
use crate::number::round_step;

/// A panel's two scales.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window {
    pub x: Scale,
    pub y: Scale,
}

/// Old axes are kept until the curve fills less than this share of them.
const LEAST_FILL: f64 = 0.5;
/// The least distance between lines of the grid.
pub(super) const GRID_PIXELS: f64 = 40.0;

fn contains(outer: [f64; 2], inner: [f64; 2]) -> bool {
    outer[0] <= inner[0] && inner[1] <= outer[1]
}

fn span(range: [f64; 2]) -> f64 {
    range[1] - range[0]
}

/// A round range of y around the data, with some pixels of room below and above it.
pub(super) fn y_range(
    data: Extent,
    height: f64,
    room: [f64; 2],
    held: Option<&Window>,
) -> [f64; 2] {
    let [low, high] = data.range();
    let [below, above] = room.map(|pixels| (high - low) * (pixels / height).min(0.2));
    let needed = [low - below, if high == 0.0 { high } else { high + above }];
    match held.map(|window| window.y.values) {
        Some(old) if contains(old, needed) && span(needed) >= LEAST_FILL * span(old) => old,
        _ => {
            let step = round_step(span(needed) * GRID_PIXELS / height) / 2.0;
            [(needed[0] / step + 1e-9).floor() * step, (needed[1] / step - 1e-9).ceil() * step]
        }
    }
}

impl Window {
    pub(super) fn new(rect: Rect, x: [f64; 2], y: [f64; 2]) -> Self {
        let x = Scale { values: x, pixels: [rect.left, rect.right] };
        Self { x, y: Scale { values: y, pixels: [rect.bottom, rect.top] } }
    }

    /// Equal scales that show all of the data. Spare height goes above a floor, if there is one.
    pub(super) fn around(
        rect: Rect,
        data: [Extent; 2],
        has_floor: bool,
        held: Option<&Window>,
    ) -> Self {
        let margin = (rect.height() / 6.0).min(22.0);
        let [x, y] =
            data.map(|extent| if extent.0[0] <= extent.0[1] { extent.0 } else { [0.0; 2] });
        let room = [rect.width(), rect.height()].map(|pixels| (pixels - 2.0 * margin).max(10.0));
        let per_pixel = (span(x) / room[0]).max(span(y) / room[1]);
        let per_pixel = if per_pixel > 1e-12 { per_pixel } else { 0.01 };
        if let Some(old) = held.filter(|old| old.rect() == rect) {
            let old_per_pixel = old.x.span() / rect.width();
            let padded =
                |[low, high]: [f64; 2]| [low - 8.0 * old_per_pixel, high + 8.0 * old_per_pixel];
            let fits = contains(old.x.values, padded(x)) && contains(old.y.values, padded(y));
            if fits && per_pixel >= LEAST_FILL * old_per_pixel {
                return *old;
            }
        }
        let (width, height) = (rect.width() * per_pixel, rect.height() * per_pixel);
        let left = (x[0] + x[1] - width) / 2.0;
        let bottom =
            if has_floor { y[0] - margin * per_pixel } else { (y[0] + y[1] - height) / 2.0 };
        Self::new(rect, [left, left + width], [bottom, bottom + height])
    }

    pub(super) fn rect(&self) -> Rect {
        let ([left, right], [bottom, top]) = (self.x.pixels, self.y.pixels);
        Rect { left, top, right, bottom }
    }

    pub fn pixel(&self, [x, y]: Point) -> Point {
        [self.x.pixel(x), self.y.pixel(y)]
    }

    pub(super) fn pixels(&self, points: &[Point]) -> Vec<Point> {
        let origin = [self.x.values[0], self.y.values[0]];
        let [across, up] = [self.x, self.y].map(|it| (it.pixels[1] - it.pixels[0]) / it.span());
        let pixel = |[x, y]: &Point| {
            [self.x.pixels[0] + (x - origin[0]) * across, self.y.pixels[0] + (y - origin[1]) * up]
        };
        points.iter().map(pixel).collect()
    }
}
