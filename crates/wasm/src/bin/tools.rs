//! The module behind the JavaScript functions and the explorer's panels.

use serde::Serialize;
use tickplot_charts::export::{self, TableOptions};
use tickplot_charts::link::Draft;
use tickplot_charts::tools::{self, Job};
use tickplot_charts::{Link, describe, number};
use tickplot_wasm::to_js;
use wasm_bindgen::prelude::*;

type Fallible<T> = Result<T, JsError>;

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(unchecked_return_type = "ChartInfo[]")]
pub fn charts() -> JsValue {
    to_js(&describe::charts())
}

/// A link that has been run. Free it after use.
#[wasm_bindgen]
pub struct Report(tickplot_charts::Report);

fn table_options(options: JsValue) -> Fallible<TableOptions> {
    Ok(serde_wasm_bindgen::from_value(options)?)
}

#[wasm_bindgen]
impl Report {
    /// A sweep is only begun: call `work` until it returns false.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Fallible<Report> {
        Ok(Self(tickplot_charts::Report::start(Link::parse(link)?)?))
    }

    pub fn work(&mut self) -> Fallible<bool> {
        Ok(self.0.work()?)
    }

    #[wasm_bindgen(unchecked_return_type = "ChartResult")]
    pub fn result(&self) -> JsValue {
        to_js(&describe::result(&self.0))
    }

    pub fn svg(&self, site: Option<String>) -> Fallible<String> {
        Ok(export::svg(&self.0, site.as_deref())?)
    }

    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TableOptions")] options: JsValue,
    ) -> Fallible<String> {
        Ok(export::csv(&self.0, &table_options(options)?)?)
    }

    pub fn wikitext(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TableOptions")] options: JsValue,
    ) -> Fallible<String> {
        Ok(export::wikitext(&self.0, &table_options(options)?)?)
    }

    pub fn markdown(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TableOptions")] options: JsValue,
    ) -> Fallible<String> {
        Ok(export::markdown(&self.0, &table_options(options)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "string[][]")]
    pub fn residuals(&self) -> JsValue {
        to_js(&self.0.residuals())
    }
}

#[wasm_bindgen(unchecked_return_type = "Snippets")]
pub fn snippets(link: &str, site: &str) -> Fallible<JsValue> {
    Ok(to_js(&export::snippets(&Link::parse(link)?, site)))
}

fn edited(
    link: &str,
    edit: impl FnOnce(&mut Link) -> tickplot_charts::Result<()>,
) -> Fallible<String> {
    let mut link = Link::parse(link)?;
    edit(&mut link)?;
    Ok(link.to_string())
}

#[wasm_bindgen(js_name = addRun)]
pub fn add_run(link: &str, copy_of: usize) -> Fallible<String> {
    edited(link, |link| link.add_run(copy_of))
}

#[wasm_bindgen(js_name = removeRun)]
pub fn remove_run(link: &str, run: usize) -> Fallible<String> {
    edited(link, |link| {
        link.remove_run(run);
        Ok(())
    })
}

#[wasm_bindgen(js_name = overlayChoices)]
pub fn overlay_choices(link: &str, name: &str) -> Fallible<String> {
    edited(link, |link| link.overlay_choices(name))
}

fn redrafted(link: &str, edit: impl FnOnce(&mut Draft)) -> Fallible<String> {
    let mut draft = Draft::parse(link)?;
    edit(&mut draft);
    Ok(draft.tidy())
}

#[wasm_bindgen(js_name = withMeasured)]
pub fn with_measured(
    link: &str,
    points: Option<String>,
    x_unit: &str,
    y_unit: &str,
) -> Fallible<String> {
    redrafted(link, |draft| draft.set_measured(points.as_deref(), [x_unit, y_unit]))
}

#[wasm_bindgen(js_name = foundPlacing)]
pub fn found_placing(link: &str) -> String {
    Draft::parse(link).map_or(String::new(), |draft| draft.findable_placing())
}

#[wasm_bindgen(js_name = withoutPlacing)]
pub fn without_placing(link: &str) -> Fallible<String> {
    redrafted(link, Draft::forget_placing)
}

/// NaN if the text is not plainly a number.
#[wasm_bindgen(js_name = parseNumber)]
pub fn parse_number(text: &str) -> f64 {
    number::parse(text).unwrap_or(f64::NAN)
}

/// Updates the progress, and gives null or the result.
type Step = dyn FnMut(&mut f64) -> Fallible<JsValue>;

/// A solve or a fit that is under way. Free it after use.
#[wasm_bindgen]
pub struct Task {
    step: Box<Step>,
    pub progress: f64,
}

impl Task {
    fn of<T: Serialize + 'static>(mut job: Job<T>) -> Self {
        let step = move |progress: &mut f64| {
            let result = job.step().transpose()?;
            *progress = job.progress();
            Ok(to_js(&result))
        };
        Self { step: Box::new(step), progress: 0.0 }
    }
}

#[wasm_bindgen]
impl Task {
    pub fn solve(link: &str, param: &str, answer: &str, target: &str) -> Fallible<Task> {
        Ok(Self::of(tools::solve(Link::parse(link)?, param, answer, tools::read_target(target)?)?))
    }

    pub fn fit(link: &str, params: Vec<String>) -> Fallible<Task> {
        let params: Vec<&str> = params.iter().map(String::as_str).collect();
        Ok(Self::of(tools::fit(Link::parse(link)?, &params)?))
    }

    /// Null until the last step.
    #[wasm_bindgen(unchecked_return_type = "Solved | Fitted | null")]
    pub fn step(&mut self) -> Fallible<JsValue> {
        (self.step)(&mut self.progress)
    }
}

#[wasm_bindgen(js_name = readTable, unchecked_return_type = "TableRead")]
pub fn read_table(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "TableChoices")] choices: JsValue,
) -> Fallible<JsValue> {
    Ok(to_js(&tools::TableRead::of(text, &serde_wasm_bindgen::from_value(choices)?)))
}
