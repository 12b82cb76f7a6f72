//! The module behind `<tickplot-chart>`: one open chart, and its canvas.

use plotters_canvas::CanvasBackend;
use serde::Serialize;
use tickplot_charts::describe;
use tickplot_charts::draw::{FINE, Figure, Pen, Scale, Spot, Theme, Viewport};
use tickplot_charts::outcome::Outcome;
use tickplot_charts::session::Session;
use tickplot_wasm::to_js;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Safari draws nothing on a larger canvas, and Firefox nothing on a longer one.
const MOST_CANVAS_PIXELS: f64 = 16e6;
const LONGEST_CANVAS_SIDE: f64 = 16e3;

fn main() {
    console_error_panic_hook::set_once();
}

/// Where things are in the picture, in CSS pixels.
#[derive(Serialize, tsify::Tsify)]
struct Drawn<'a> {
    width: f64,
    height: f64,
    /// The top panel's x axis, if it has one.
    x: Option<Scale>,
    spots: &'a [Spot],
}

/// Sizes and scales a canvas for a picture, and returns its device pixels to a CSS pixel.
fn prepare(canvas: &HtmlCanvasElement, [width, height]: [f64; 2], density: f64) -> Option<f64> {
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

#[wasm_bindgen]
#[derive(Default)]
pub struct View {
    session: Session,
    viewport: Viewport,
}

impl View {
    fn paint(&mut self, canvas: &HtmlCanvasElement, density: f64, dark: bool) -> Option<[f64; 2]> {
        let figure = Figure::new(self.session.report()?, self.viewport);
        let (size, density) = (figure.size, prepare(canvas, figure.size, density)?);
        let mut backend = CanvasBackend::with_canvas_object(canvas.clone())?;
        let mut pen = Pen::new(&mut backend, Theme::of(dark), density);
        self.session.layout = figure.draw(&mut pen, 0.0, &self.session.layout.windows);
        Some(size)
    }

    fn outcome(&self, run: usize) -> Option<&Outcome> {
        Some(&self.session.report()?.runs.get(run)?.outcome)
    }
}

#[wasm_bindgen]
impl View {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn open(&mut self, link: &str, hold_axes: bool) {
        self.session.open(link, hold_axes);
    }

    pub fn work(&mut self) -> bool {
        self.session.work()
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self, run: usize, with_controls: bool) -> JsValue {
        to_js(&self.session.state(run, with_controls))
    }

    #[wasm_bindgen(unchecked_return_type = "ParamInfo[]")]
    pub fn params(&self) -> JsValue {
        to_js(&self.session.link().map_or(Vec::new(), |link| describe::params(link.chart)))
    }

    /// The canonical link or, while it has a mistake, the link as it is.
    pub fn link(&self) -> Option<String> {
        self.session.with("", 0, None).ok()
    }

    #[wasm_bindgen(js_name = textOf)]
    pub fn text_of(&self, name: &str, run: usize) -> Option<String> {
        Some(self.session.link().ok()?.draft().get(name, run)?.into())
    }

    pub fn with(&self, name: &str, run: usize, text: Option<String>) -> Result<String, JsError> {
        Ok(self.session.with(name, run, text.as_deref())?)
    }

    #[wasm_bindgen(js_name = withRecord)]
    pub fn with_record(
        &self,
        name: &str,
        run: usize,
        item: Option<usize>,
        cells: Vec<String>,
    ) -> Result<String, JsError> {
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        self.with(name, run, Some(self.session.link()?.edited_list(name, run, item, &cells)?))
    }

    pub fn resize(&mut self, width: f64, height: f64) {
        (self.viewport.width, self.viewport.height) = (width, height);
    }

    pub fn point(&mut self, cursor: Option<usize>, replaying: bool, frozen: bool) {
        self.viewport = Viewport { cursor, replaying, frozen, ..self.viewport };
    }

    #[wasm_bindgen(unchecked_return_type = "Drawn | null")]
    pub fn draw(&mut self, canvas: &HtmlCanvasElement, density: f64, dark: bool) -> JsValue {
        let Some([width, height]) = self.paint(canvas, density, dark) else { return JsValue::NULL };
        let layout = &self.session.layout;
        to_js(&Drawn {
            width,
            height,
            x: layout.windows.first().map(|window| window.x),
            spots: &layout.spots,
        })
    }

    pub fn summary(&self) -> String {
        self.session.report().map(|report| report.summary()).unwrap_or_default()
    }

    pub fn overtakes(&self) -> Vec<String> {
        let Some(report) = self.session.report() else { return Vec::new() };
        report.overtakes.iter().map(|it| report.overtake_in_words(it, true)).collect()
    }

    #[wasm_bindgen(js_name = cursorAt)]
    pub fn cursor_at(&self, x: f64, y: f64) -> Option<usize> {
        self.session.cursor_at([x, y])
    }

    #[wasm_bindgen(js_name = cursorPixel)]
    pub fn cursor_pixel(&self, cursor: usize) -> Option<f64> {
        self.session.cursor_pixel(cursor)
    }

    #[wasm_bindgen(js_name = cursorAtSeconds)]
    pub fn cursor_at_seconds(&self, seconds: f64) -> Option<usize> {
        Some(self.session.report()?.longest().row_at_seconds(seconds))
    }

    #[wasm_bindgen(js_name = secondsAt)]
    pub fn seconds_at(&self, cursor: usize) -> Option<f64> {
        self.session.report()?.longest().seconds_at(cursor)
    }

    #[wasm_bindgen(unchecked_return_type = "Readout | null")]
    pub fn read(&self, cursor: usize) -> JsValue {
        to_js(&self.session.report().and_then(|report| report.read(cursor)))
    }

    #[wasm_bindgen(unchecked_return_type = "TableInfo | null")]
    pub fn table(&self, run: usize) -> JsValue {
        to_js(&self.outcome(run).map(describe::table))
    }

    /// The x of each measured point that counts, on the chart's own axis.
    #[wasm_bindgen(js_name = measuredXs)]
    pub fn measured_xs(&self) -> Vec<f64> {
        let points = self.session.report().map_or(&[][..], |it| &it.measurements.points);
        points.iter().map(|point| point[0]).collect()
    }

    /// A row's cells as they are shown.
    pub fn row(&self, run: usize, row: usize, picture_units: bool) -> Vec<String> {
        let columns =
            self.outcome(run).filter(|it| row < it.rows()).map_or(&[][..], |it| &it.columns);
        columns
            .iter()
            .enumerate()
            .map(|(at, column)| column.text_in(row, picture_units && at > 0))
            .collect()
    }
}
