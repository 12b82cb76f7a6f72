//! What the editor of rules asks.

use tickplot_charts::rules::{editing, retyping, rewriting};
use tickplot_wasm::{Fallible, View, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "Remark[]")]
pub fn colouring(text: &str) -> JsValue {
    to_js(&editing::colouring(text))
}

#[wasm_bindgen(unchecked_return_type = "[word: string, what: string][]")]
pub fn completions(text: &str) -> JsValue {
    to_js(&editing::completions(text))
}

#[wasm_bindgen(unchecked_return_type = "Inspection")]
pub fn inspect(view: &View, run: usize, cursor: Option<usize>) -> JsValue {
    to_js(&editing::inspect(&view.session, run, cursor))
}

#[wasm_bindgen(js_name = withText)]
pub fn with_text(link: &str, text: &str) -> Fallible<String> {
    Ok(retyping::with_text(link, text)?)
}

#[wasm_bindgen(unchecked_return_type = "Rewritten | null")]
pub fn rewritten(view: &View, run: usize) -> JsValue {
    to_js(&view.session.link().ok().and_then(|link| rewriting::rewritten(link, run)))
}
