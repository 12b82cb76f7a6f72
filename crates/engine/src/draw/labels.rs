//! Finds room for labels, away from the curves and from each other.

use super::geometry::{Point, Rect};
use super::pen::{PLAIN, Pen};
use super::theme::faded;
use plotters::style::RGBAColor;

const CELL: f64 = 6.0;
const HEIGHT: f64 = 16.0;

pub(super) struct Labels {
    area: Rect,
    columns: usize,
    /// Which cells of a coarse grid have ink in them.
    inked: Vec<bool>,
    placed: Vec<Rect>,
}

impl Labels {
    pub fn new(area: Rect) -> Self {
        let [columns, rows] = [area.width(), area.height()].map(|size| (size / CELL) as usize + 1);
        Self { area, columns, inked: vec![false; columns * rows], placed: Vec::new() }
    }

    /// The cells that a rectangle covers, row by row.
    fn cells(&self, rect: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (area, columns) = (self.area, self.columns);
        let column = |x: f64| ((x.min(area.right) - area.left) / CELL) as usize;
        let row = |y: f64| ((y.min(area.bottom) - area.top) / CELL) as usize;
        let (first, last) = (column(rect.left), column(rect.right));
        (row(rect.top)..row(rect.bottom) + 1)
            .map(move |row| row * columns + first..row * columns + last + 1)
    }

    /// Keeps labels off a line that lies in the area.
    pub fn avoid(&mut self, line: &[Point]) {
        for pair in line.windows(2) {
            let ([x, y], [across, down]) =
                (pair[0], [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]]);
            let pieces = (across.abs().min(down.abs()) / CELL).ceil().max(1.0);
            for piece in 0..pieces as u32 {
                let [from, to] = [piece, piece + 1].map(|it| f64::from(it) / pieces);
                let ([a, b], [c, d]) =
                    ([x + across * from, x + across * to], [y + down * from, y + down * to]);
                for cells in self.cells(Rect {
                    left: a.min(b),
                    right: a.max(b),
                    top: c.min(d),
                    bottom: c.max(d),
                }) {
                    self.inked[cells].fill(true);
                }
            }
        }
    }

    /// Takes the free corner with the least ink; the first of equals. With none, there is no label.
    fn put(
        &mut self,
        pen: &mut Pen,
        text: &str,
        corners: &[Point],
        color: RGBAColor,
        over_ink: bool,
    ) {
        let width = PLAIN.width(text) + 6.0;
        let mut best: Option<(usize, Rect)> = None;
        for &[left, top] in corners {
            let rect = Rect::at(
                [left.min(self.area.right - width).max(self.area.left + 2.0), top],
                width,
                HEIGHT,
            );
            let inside = rect.top >= self.area.top - 4.0
                && rect.bottom <= self.area.bottom
                && rect.right <= self.area.right + 4.0;
            if inside && !self.is_taken(rect) {
                let inked = |cells: std::ops::Range<usize>| {
                    self.inked[cells].iter().filter(|it| **it).count()
                };
                let ink = self.cells(rect.grown(-2.0)).map(inked).sum();
                if best.is_none_or(|(least, _)| ink < least) {
                    best = Some((ink, rect));
                }
            }
        }
        if let Some((ink, rect)) = best.filter(|(ink, _)| over_ink || *ink == 0) {
            if ink > 0 {
                pen.rect(rect, faded(pen.theme.paper, 0.85));
            }
            pen.text(
                text,
                [rect.left + width / 2.0, rect.top + HEIGHT / 2.0],
                PLAIN.centred(),
                color,
            );
            self.placed.push(rect);
        }
    }

    /// Gives every label a backing, where ink fills whole areas.
    pub fn back_all(&mut self) {
        self.inked.fill(true);
    }

    pub fn is_taken(&self, rect: Rect) -> bool {
        self.placed.iter().any(|other| other.meets(&rect))
    }

    /// Keeps later labels out of a rectangle altogether.
    pub fn reserve(&mut self, rect: Rect) {
        self.placed.push(rect);
    }

    pub fn beside_point(&mut self, pen: &mut Pen, text: &str, [x, y]: Point, color: RGBAColor) {
        let text = PLAIN.cut(text, self.area.width() - 10.0);
        let width = PLAIN.width(&text) + 6.0;
        let (above, level, below) = (y - HEIGHT - 6.0, y - HEIGHT / 2.0, y + 6.0);
        let (left, middle, right) = (x - width - 6.0, x - width / 2.0, x + 6.0);
        let corners = [
            [middle, above],
            [right, above + 3.0],
            [left, above + 3.0],
            [middle, below],
            [right, below - 3.0],
            [left, below - 3.0],
            [right, level],
            [left, level],
            [middle, above - HEIGHT],
            [middle, below + HEIGHT],
        ];
        // A bare number must stay next to its point, or it seems to name another.
        self.put(
            pen,
            &text,
            &corners[..if text.len() > 4 { corners.len() } else { 4 }],
            color,
            true,
        );
    }

    /// Without `over_ink`, the label is left out where it would cover a curve.
    pub fn along_level(
        &mut self,
        pen: &mut Pen,
        text: &str,
        y: f64,
        color: RGBAColor,
        over_ink: bool,
    ) {
        let (left, right) = (self.area.left, self.area.right);
        let corners = [
            [right, y - HEIGHT - 1.0],
            [left, y - HEIGHT - 1.0],
            [right, y + 2.0],
            [left, y + 2.0],
            [left, y - 2.0 * HEIGHT],
        ];
        self.put(pen, text, &corners, color, over_ink);
    }
}
