//! The few strokes that every picture is made of, on a plotters back end.

use super::Theme;
use super::geometry::{Point, Rect};
use crate::wording::shortened;
use plotters::backend::DrawingBackend;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{FontDesc, FontFamily, FontStyle, RGBAColor, ShapeStyle, TextStyle};

/// Back ends take whole coordinates, which makes curves wobble. So they get this many to a
/// pixel, and whoever owns the surface scales it down.
pub const FINE: f64 = 16.0;

/// Fonts that are about as wide as Arial, which [`Font::width`] assumes.
pub(crate) const FONT_FAMILY: &str =
    "-apple-system, Segoe UI, Roboto, Helvetica, Arial, sans-serif";

type Coord = (i32, i32);

/// What is drawn on, which may be any plotters back end. It has no type parameter, so that the
/// drawing code is compiled once. Each call says whether it worked.
pub trait Surface {
    fn stroke(&mut self, path: &[Point], style: &ShapeStyle) -> bool;
    fn fill(&mut self, path: &[Point], style: &ShapeStyle) -> bool;
    fn rect(&mut self, from: Coord, to: Coord, style: &ShapeStyle) -> bool;
    fn disc(&mut self, centre: Coord, radius: u32, style: &ShapeStyle) -> bool;
    fn text(&mut self, text: &str, at: Coord, style: &TextStyle) -> bool;
}

/// A point in the units of a [`Surface`].
pub fn fine(&[x, y]: &Point) -> Coord {
    ((x * FINE + 0.5) as i32, (y * FINE + 0.5) as i32)
}

impl<B: DrawingBackend> Surface for B {
    fn stroke(&mut self, path: &[Point], style: &ShapeStyle) -> bool {
        self.draw_path(path.iter().map(fine), style).is_ok()
    }

    fn fill(&mut self, path: &[Point], style: &ShapeStyle) -> bool {
        self.fill_polygon(path.iter().map(fine), style).is_ok()
    }

    fn rect(&mut self, from: Coord, to: Coord, style: &ShapeStyle) -> bool {
        self.draw_rect(from, to, style, true).is_ok()
    }

    fn disc(&mut self, centre: Coord, radius: u32, style: &ShapeStyle) -> bool {
        self.draw_circle(centre, radius, style, true).is_ok()
    }

    fn text(&mut self, text: &str, at: Coord, style: &TextStyle) -> bool {
        self.draw_text(text, style, at).is_ok()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: f64,
    pub bold: bool,
    pub align: HPos,
}

pub(super) const PLAIN: Font = Font { size: 12.0, bold: false, align: HPos::Left };
pub(super) const SMALL: Font = Font { size: 11.0, ..PLAIN };
pub(super) const BOLD: Font = Font { bold: true, ..PLAIN };

impl Font {
    pub const fn centred(self) -> Self {
        Self { align: HPos::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: HPos::Right, ..self }
    }

    /// An estimate, so that a canvas and an SVG are laid out alike with no font at hand.
    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|c| self.advance(c)).sum()
    }

    fn advance(self, letter: char) -> f64 {
        let ems = match letter {
            ' ' | '.' | ',' | ':' | ';' | '/' | '\'' | '!' | 'i' | 'j' | 'l' | 'f' | 't' | 'I' => {
                0.29
            }
            'r' | '(' | ')' | '-' | '*' | '°' => 0.36,
            'm' | 'w' | 'M' | 'W' | '%' | '@' => 0.88,
            'A'..='Z' | '&' => 0.69,
            '\u{2000}'.. => 1.0,
            _ => 0.56,
        };
        ems * self.size * if self.bold { 1.07 } else { 1.0 }
    }

    /// How many characters of a text fit in a width.
    pub fn fitting(self, text: &str, width: f64) -> usize {
        let mut left = width + 0.01;
        let fits = |letter: &char| {
            left -= self.advance(*letter);
            left >= 0.0
        };
        text.chars().take_while(fits).count()
    }

    /// The text, cut with an ellipsis if it is wider than this.
    pub fn cut(self, text: &str, width: f64) -> String {
        let room = if self.width(text) <= width + 0.01 { width } else { width - self.size };
        shortened(text, self.fitting(text, room))
    }
}

pub struct Pen<'a> {
    surface: &'a mut dyn Surface,
    pub(super) theme: &'a Theme,
    /// Device pixels in a CSS pixel.
    density: f64,
    font_factor: f64,
    /// Whether each tick gets a dot, where they can be told apart.
    pub(super) dots_ticks: bool,
    /// Whether the back end has taken every stroke so far.
    pub ok: bool,
}

impl<'a> Pen<'a> {
    pub fn new(backend: &'a mut dyn Surface, theme: &'a Theme, density: f64) -> Self {
        Self { surface: backend, theme, density, font_factor: 1.0, dots_ticks: true, ok: true }
    }

    /// For a back end that shrinks the font sizes that it is given by this factor.
    pub fn enlarging_fonts(self, font_factor: f64) -> Self {
        Self { font_factor, ..self }
    }

    /// For a picture that must be small: the dots are half of an SVG.
    pub fn without_tick_dots(self) -> Self {
        Self { dots_ticks: false, ..self }
    }

    pub(super) fn line(&mut self, path: &[Point], color: RGBAColor, width: f64) {
        let style = ShapeStyle { color, filled: false, stroke_width: (width * FINE) as u32 };
        self.ok &= path.len() < 2 || self.surface.stroke(path, &style);
    }

    pub(super) fn fill(&mut self, path: &[Point], color: RGBAColor) {
        self.ok &= path.len() < 3 || self.surface.fill(path, &color.into());
    }

    /// Its sides lie on device pixels, so that they are sharp.
    pub(super) fn rect(&mut self, rect: Rect, color: RGBAColor) {
        let snap = |at: f64| (at * self.density).round() / self.density;
        let [from, to] =
            [[rect.left, rect.top], [rect.right, rect.bottom]].map(|it| fine(&it.map(snap)));
        self.ok &= from.0 >= to.0 || from.1 >= to.1 || self.surface.rect(from, to, &color.into());
    }

    /// Whole device pixels, or a grid's lines would differ in width at a density such as 1.5.
    fn half_hairline(&self) -> f64 {
        self.density.floor().max(1.0) / self.density / 2.0
    }

    pub(super) fn horizontal(&mut self, y: f64, [left, right]: [f64; 2], color: RGBAColor) {
        let half = self.half_hairline();
        self.rect(Rect { left, right, top: y - half, bottom: y + half }, color);
    }

    pub(super) fn vertical(&mut self, x: f64, [top, bottom]: [f64; 2], color: RGBAColor) {
        let half = self.half_hairline();
        self.rect(Rect { top, bottom, left: x - half, right: x + half }, color);
    }

    pub(super) fn dot(&mut self, at: Point, radius: f64, color: RGBAColor) {
        self.ok &= self.surface.disc(fine(&at), (radius * FINE) as u32, &color.into());
    }

    /// A dot that stands out from the line under it.
    pub(super) fn ringed_dot(&mut self, at: Point, radius: f64, color: RGBAColor) {
        self.dot(at, radius + 1.5, self.theme.paper);
        self.dot(at, radius, color);
    }

    /// `at` is halfway up the text.
    pub(super) fn text(&mut self, text: &str, at: Point, font: Font, color: RGBAColor) {
        let weight = if font.bold { FontStyle::Bold } else { FontStyle::Normal };
        let face = FontDesc::new(
            FontFamily::Name(FONT_FAMILY),
            font.size * FINE * self.font_factor,
            weight,
        );
        let style = face.color(&color).pos(Pos::new(font.align, VPos::Center));
        self.ok &= text.is_empty() || self.surface.text(text, fine(&at), &style);
    }
}
