//! What a course paints with: plain strokes in its own units, cut to the view.

use super::contents::draw_shape;
use super::geometry::{Point, Rect, dashes};
use super::pen::{Font, PLAIN, Pen, SMALL};
use super::theme::faded;
use super::trace::{Trace, simplified};
use super::window::Window;
use crate::outcome::{Shape, Tone};
use plotters::style::RGBAColor;

/// Pixels by which a line may stray from its points.
const TOLERANCE: f64 = 0.2;

/// Which part of a text stands at its place.
#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// Places are in the course's units, and widths, radii and shifts in pixels.
pub struct Brush<'a, 'pen> {
    pub(super) pen: &'a mut Pen<'pen>,
    pub(super) window: &'a Window,
    pub(super) run: usize,
    /// No other run is shown.
    pub is_alone: bool,
    /// This is the run that the controls edit.
    pub is_picked: bool,
}

impl Brush<'_, '_> {
    /// Left, bottom, right and top.
    pub fn view(&self) -> [f64; 4] {
        let ([left, right], [bottom, top]) = (self.window.x.values, self.window.y.values);
        [left, bottom, right, top]
    }

    /// How many units a pixel is wide and tall.
    pub fn pixel(&self) -> [f64; 2] {
        let rect = self.window.rect();
        [self.window.x.span() / rect.width(), self.window.y.span() / rect.height()]
    }

    fn color(&self, tone: Tone, opacity: f64) -> RGBAColor {
        faded(self.pen.theme.tone(tone, self.run), opacity)
    }

    /// An upright box, by its left, bottom, right and top, with so many pixels more on each side.
    pub fn patch(&mut self, sides: [f64; 4], more: f64, tone: Tone, opacity: f64) {
        let [left, bottom] = self.window.pixel([sides[0], sides[1]]);
        let [right, top] = self.window.pixel([sides[2], sides[3]]);
        let view = self.window.rect();
        let cut = Rect {
            left: (left - more).max(view.left),
            top: (top - more).max(view.top),
            right: (right + more).min(view.right),
            bottom: (bottom + more).min(view.bottom),
        };
        self.pen.rect(cut, self.color(tone, opacity));
    }

    /// With its outline.
    pub fn shape(&mut self, shape: &Shape) {
        draw_shape(self.pen, self.window, shape, self.run);
    }

    /// A convex polygon, without an outline.
    pub fn fill(&mut self, corners: &[Point], tone: Tone, opacity: f64) {
        let cut = self.window.rect().clip_polygon(self.window.pixels(corners));
        self.pen.fill(&cut, self.color(tone, opacity));
    }

    fn cut_line(&self, points: &[Point]) -> Vec<Vec<Point>> {
        let stretches = self.window.rect().clip_line(&self.window.pixels(points));
        stretches.iter().map(|stretch| simplified(stretch, TOLERANCE)).collect()
    }

    pub fn line(&mut self, points: &[Point], width: f64, tone: Tone, opacity: f64) {
        for stretch in self.cut_line(points) {
            self.pen.line(&stretch, self.color(tone, opacity), width);
        }
    }

    pub fn dashed_line(&mut self, points: &[Point], tone: Tone) {
        for dash in self.cut_line(points).iter().flat_map(|stretch| dashes(stretch, 4.0, 3.0)) {
            self.pen.line(&dash, self.color(tone, 0.9), 1.25);
        }
    }

    /// A line whose x rises, and which may have far more points than there are pixels.
    pub fn curve(&mut self, xs: &[f64], ys: &[f64], width: f64, tone: Tone) {
        let columns = self.window.rect().width() / 2.0;
        let trace = Trace::of_rising(xs, ys, 1.0, self.window.x.values, columns);
        self.line(&trace.points, width, tone, 1.0);
    }

    pub fn dot(&mut self, at: Point, radius: f64, tone: Tone) {
        let at = self.window.pixel(at);
        if self.window.rect().grown(0.5).holds(at) {
            self.pen.dot(at, radius, self.color(tone, 1.0));
        }
    }

    pub fn ring(&mut self, at: Point, radius: f64, tone: Tone) {
        self.dot(at, radius, tone);
        let at = self.window.pixel(at);
        if self.window.rect().grown(0.5).holds(at) {
            self.pen.dot(at, radius - 1.25, self.pen.theme.paper);
        }
    }

    /// Words on a plate, so many pixels above a place. The plate is kept in view.
    pub fn callout(&mut self, text: &str, at: Point, above: f64, tone: Tone) {
        const HEIGHT: f64 = 20.0;
        let ([x, y], view) = (self.window.pixel(at), self.window.rect());
        if !view.holds([x, view.top]) {
            return;
        }
        let text = PLAIN.cut(text, view.width() - 16.0);
        let width = PLAIN.width(&text) + 12.0;
        let left = (x - width / 2.0).min(view.right - width).max(view.left);
        let top = (y - above - HEIGHT).min(view.bottom - HEIGHT).max(view.top + 2.0);
        let plate = Rect::at([left, top], width, HEIGHT);
        self.pen.rect(plate, self.color(tone, 1.0));
        self.pen.rect(plate.grown(-1.0), self.pen.theme.paper);
        let middle = [left + width / 2.0, top + HEIGHT / 2.0];
        self.pen.text(&text, middle, PLAIN.centred(), self.pen.theme.ink);
    }

    /// A few words by a place in view, shifted right and down.
    pub fn text(&mut self, text: &str, at: Point, shift: Point, align: Align, tone: Tone) {
        let ([x, y], view) = (self.window.pixel(at), self.window.rect());
        let (font, before): (Font, f64) = match align {
            Align::Start => (SMALL, 0.0),
            Align::Middle => (SMALL.centred(), 0.5),
            Align::End => (SMALL.right(), 1.0),
        };
        let left = x + shift[0] - before * SMALL.width(text);
        let fits = left >= 0.0 && left + SMALL.width(text) <= view.right + 2.0;
        if view.grown(0.5).holds([x, y]) && fits {
            self.pen.text(text, [x + shift[0], y + shift[1]], font, self.color(tone, 1.0));
        }
    }
}
