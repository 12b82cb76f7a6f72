//! Draws on a canvas. plotters-canvas would send the colour and the font anew, as text, with each
//! dot and label; this sends only what has changed.

use plotters::style::text_anchor::HPos;
use plotters::style::{FontStyle, RGBAColor, ShapeStyle, TextStyle};
use std::f64::consts::TAU;
use tickplot_charts::draw::{FINE, Surface, fine};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Safari draws nothing on a larger canvas, and Firefox nothing on a longer one.
const MOST_CANVAS_PIXELS: f64 = 16e6;
const LONGEST_CANVAS_SIDE: f64 = 16e3;

pub struct Canvas {
    /// Device pixels in a CSS pixel.
    pub density: f64,
    context: CanvasRenderingContext2d,
    fill: Option<RGBAColor>,
    /// The size and the weight.
    font: Option<(f64, bool)>,
    align: &'static str,
}

fn css(RGBAColor(red, green, blue, opacity): RGBAColor) -> String {
    let opacity = (opacity * 255.0).round() as u8;
    format!("#{:08x}", u32::from_be_bytes([red, green, blue, opacity]))
}

impl Canvas {
    /// Sizes and scales a canvas for a picture.
    pub fn new(
        canvas: &HtmlCanvasElement,
        [width, height]: [f64; 2],
        density: f64,
    ) -> Option<Self> {
        let most = (MOST_CANVAS_PIXELS / (width * height))
            .sqrt()
            .min(LONGEST_CANVAS_SIDE / width.max(height));
        let density = density.min(most);
        let pixels = [width, height].map(|size| (size * density).round() as u32);
        // Setting a size clears and reallocates, even if it is the same.
        if pixels != [canvas.width(), canvas.height()] {
            canvas.set_width(pixels[0]);
            canvas.set_height(pixels[1]);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(density / FINE, 0.0, 0.0, density / FINE, 0.0, 0.0).ok()?;
        // At a line's width this looks round, and is quicker to rasterise.
        context.set_line_join("bevel");
        context.set_text_baseline("middle");
        Some(Self { density, context, fill: None, font: None, align: "" })
    }

    fn fill_with(&mut self, color: RGBAColor) {
        if self.fill != Some(color) {
            self.fill = Some(color);
            self.context.set_fill_style_str(&css(color));
        }
    }

    fn trace(&self, path: &[[f64; 2]]) {
        self.context.begin_path();
        // A path's first line only says where it starts.
        for (x, y) in path.iter().map(fine) {
            self.context.line_to(x.into(), y.into());
        }
    }
}

impl Surface for Canvas {
    fn stroke(&mut self, path: &[[f64; 2]], style: &ShapeStyle) -> bool {
        self.context.set_stroke_style_str(&css(style.color));
        self.context.set_line_width(style.stroke_width.into());
        self.trace(path);
        self.context.stroke();
        true
    }

    fn fill(&mut self, path: &[[f64; 2]], style: &ShapeStyle) -> bool {
        self.fill_with(style.color);
        self.trace(path);
        self.context.fill();
        true
    }

    fn rect(&mut self, (x, y): (i32, i32), to: (i32, i32), style: &ShapeStyle) -> bool {
        self.fill_with(style.color);
        self.context.fill_rect(x.into(), y.into(), (to.0 - x).into(), (to.1 - y).into());
        true
    }

    fn disc(&mut self, (x, y): (i32, i32), radius: u32, style: &ShapeStyle) -> bool {
        self.fill_with(style.color);
        self.context.begin_path();
        let arc = self.context.arc(x.into(), y.into(), radius.into(), 0.0, TAU);
        self.context.fill();
        arc.is_ok()
    }

    fn text(&mut self, text: &str, (x, y): (i32, i32), style: &TextStyle) -> bool {
        let (font, (red, green, blue)) = (&style.font, style.color.rgb);
        self.fill_with(RGBAColor(red, green, blue, style.color.alpha));
        let (size, is_bold) = (font.get_size(), matches!(font.get_style(), FontStyle::Bold));
        if self.font != Some((size, is_bold)) {
            self.font = Some((size, is_bold));
            let weight = if is_bold { "bold " } else { "" };
            self.context.set_font(&format!("{weight}{}px {}", size as u32, font.get_name()));
        }
        let align = match style.pos.h_pos {
            HPos::Left => "start",
            HPos::Center => "center",
            HPos::Right => "end",
        };
        if self.align != align {
            self.align = align;
            self.context.set_text_align(align);
        }
        self.context.fill_text(text, x.into(), y.into()).is_ok()
    }
}
