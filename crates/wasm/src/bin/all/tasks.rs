//! Solves and fits of an open chart.

use serde::Serialize;
use tickplot_charts::link::{Draft, join_run};
use tickplot_charts::tools::{self, Job};
use tickplot_charts::{Work, parse};
use tickplot_wasm::{Fallible, View, to_js};
use wasm_bindgen::prelude::*;

trait Search: Work {
    fn found(&self) -> JsValue;
}

impl<T: Serialize> Search for Job<T> {
    fn found(&self) -> JsValue {
        to_js(&self.result())
    }
}

/// A solve or a fit that is under way. Free it after use.
#[wasm_bindgen]
pub struct Task(Box<dyn Search>);

#[wasm_bindgen]
impl Task {
    pub fn solve(
        view: &View,
        param: &str,
        run: usize,
        answer: &str,
        target: &str,
    ) -> Fallible<Task> {
        let (link, target) =
            (view.session.checked_report()?.link.clone(), tools::read_target(target)?);
        Ok(Self(Box::new(tools::solve(link, &join_run(param, run), answer, target)?)))
    }

    /// With `anew`, it finds where the motion starts and ends whatever the link says.
    pub fn fit(view: &View, params: Vec<String>, run: usize, anew: bool) -> Fallible<Task> {
        let mut link = view.session.checked_report()?.link.clone();
        if anew {
            link = parse(&view.session.redrafted(&Draft::forget_placing)?)?;
        }
        let names: Vec<String> = params.iter().map(|name| join_run(name, run)).collect();
        Ok(Self(Box::new(tools::fit(link, &names.iter().map(String::as_str).collect::<Vec<_>>())?)))
    }

    /// Returns whether there is more to do.
    pub fn work(&mut self) -> Fallible<bool> {
        Ok(self.0.work()?)
    }

    pub fn progress(&self) -> f64 {
        self.0.progress().unwrap_or(1.0)
    }

    #[wasm_bindgen(unchecked_return_type = "Solved | Fitted")]
    pub fn result(&self) -> JsValue {
        self.0.found()
    }
}
