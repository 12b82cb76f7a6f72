//! What `<tickplot-chart>` holds: one open chart.

use crate::canvas::Canvas;
use crate::{Fallible, to_js};
use serde::Serialize;
use tickplot_charts::describe;
use tickplot_charts::draw::{Figure, Handle, Pen, Theme, Viewport};
use tickplot_charts::session::Session;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

/// Where things are in the picture, in CSS pixels.
#[derive(Serialize, tsify::Tsify)]
struct Drawn<'a> {
    width: f64,
    height: f64,
    /// The height that curves cannot do without.
    least: f64,
    /// The left and right end of the top panel's x axis, if it has one.
    #[tsify(type = "[number, number] | null")]
    axis: Option<[f64; 2]>,
    /// The key of the column along it.
    along: &'a str,
    handles: &'a [Handle],
}

#[wasm_bindgen]
pub struct View {
    #[wasm_bindgen(skip)]
    pub session: Session,
    #[wasm_bindgen(skip)]
    pub viewport: Viewport,
}

impl View {
    pub fn new(session: Session) -> Self {
        Self { session, viewport: Viewport::default() }
    }

    /// Returns the picture's width, its height and its least height.
    fn paint(&mut self, canvas: &HtmlCanvasElement, density: f64, dark: bool) -> Option<[f64; 3]> {
        let report = self.session.report()?;
        let (figure, theme) = (Figure::new(report, self.viewport)?, Theme::of(report, dark));
        let mut canvas = Canvas::new(canvas, figure.size, density)?;
        let ([width, height], least, density) = (figure.size, figure.least_height, canvas.density);
        let mut pen = Pen::new(&mut canvas, &theme, density);
        self.session.layout = figure.draw(&mut pen, 0.0, &self.session.layout.windows);
        Some([width, height, least])
    }
}

#[wasm_bindgen]
impl View {
    pub fn open(&mut self, link: &str, hold_axes: bool) {
        self.viewport.follow = None;
        self.session.open(link, hold_axes);
    }

    pub fn work(&mut self) -> bool {
        self.session.work()
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self, run: usize, is_explorer: bool) -> JsValue {
        to_js(&self.session.state(run, is_explorer))
    }

    #[wasm_bindgen(unchecked_return_type = "ParamInfo[]")]
    pub fn params(&self) -> JsValue {
        to_js(&self.session.link().map_or(Vec::new(), |link| describe::params(&link.chart)))
    }

    pub fn link(&self) -> Option<String> {
        self.session.spelled()
    }

    pub fn with(&self, name: &str, run: usize, text: Option<String>) -> Fallible<String> {
        Ok(self.session.with(name, run, text.as_deref())?)
    }

    #[wasm_bindgen(js_name = withRecord)]
    pub fn with_record(
        &self,
        name: &str,
        run: usize,
        item: Option<usize>,
        cells: Vec<String>,
    ) -> Fallible<String> {
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        Ok(self.session.with_record(name, run, item, &cells)?)
    }

    pub fn showing(&self, run: usize, answer: usize) -> Fallible<String> {
        Ok(self.session.showing(run, answer)?)
    }

    pub fn zoomed(&self, from_pixel: f64, to_pixel: f64) -> Fallible<String> {
        Ok(self.session.zoomed([from_pixel, to_pixel])?)
    }

    #[wasm_bindgen(js_name = placeAt, unchecked_return_type = "[x: string, row: string] | null")]
    pub fn place_at(&self, run: usize, pixel: f64) -> JsValue {
        to_js(&self.session.place_at(run, pixel))
    }

    pub fn resize(&mut self, width: f64, height: f64, runs_are_named: bool) {
        self.viewport = Viewport { width, height, runs_are_named, ..self.viewport };
    }

    pub fn point(
        &mut self,
        run: usize,
        cursor: Option<usize>,
        seconds: Option<f64>,
        replaying: bool,
        frozen: bool,
    ) {
        self.viewport = Viewport { run, cursor, seconds, replaying, frozen, ..self.viewport };
    }

    #[wasm_bindgen(unchecked_return_type = "Drawn | null")]
    pub fn draw(&mut self, canvas: &HtmlCanvasElement, density: f64, dark: bool) -> JsValue {
        let Some([width, height, least]) = self.paint(canvas, density, dark) else {
            return JsValue::NULL;
        };
        let layout = &self.session.layout;
        let plot =
            self.session.report().and_then(|report| report.first_shown().outcome.main_plot());
        let (axis, along) =
            (layout.windows.first().map(|it| it.x.pixels), plot.map_or("", |it| &it.x));
        to_js(&Drawn { width, height, least, axis, along, handles: &layout.handles })
    }

    pub fn summary(&self) -> String {
        self.session.report().map(|report| report.summary()).unwrap_or_default()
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
}
