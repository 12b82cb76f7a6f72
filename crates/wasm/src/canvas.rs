use tickplot_charts::draw::FINE;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Safari draws nothing on a larger canvas, and Firefox nothing on a longer one.
const MOST_CANVAS_PIXELS: f64 = 16e6;
const LONGEST_CANVAS_SIDE: f64 = 16e3;

/// Sizes and scales a canvas for a picture, and returns its device pixels to a CSS pixel.
pub fn prepare(canvas: &HtmlCanvasElement, [width, height]: [f64; 2], density: f64) -> Option<f64> {
    let most =
        (MOST_CANVAS_PIXELS / (width * height)).sqrt().min(LONGEST_CANVAS_SIDE / width.max(height));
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
    Some(density)
}
