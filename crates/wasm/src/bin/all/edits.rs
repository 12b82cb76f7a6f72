//! The edits that only the explorer makes. Each gives the open chart's link, changed.

use tickplot_charts::parse;
use tickplot_wasm::{Fallible, View};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = withRunAdded)]
pub fn with_run_added(view: &View, copy_of: usize) -> Fallible<String> {
    Ok(view.session.relinked(&|link| link.add_run(copy_of))?)
}

#[wasm_bindgen(js_name = withRunRemoved)]
pub fn with_run_removed(view: &View, run: usize) -> Fallible<String> {
    Ok(view.session.relinked(&|link| {
        link.remove_run(run);
        Ok(())
    })?)
}

#[wasm_bindgen(js_name = withChoicesOverlaid)]
pub fn with_choices_overlaid(view: &View, name: &str) -> Fallible<String> {
    Ok(view.session.relinked(&|link| link.overlay_choices(name))?)
}

#[wasm_bindgen(js_name = withSweep)]
pub fn with_sweep(
    view: &View,
    option: &str,
    name: Option<String>,
    from: &str,
    to: &str,
    step: &str,
) -> Fallible<String> {
    Ok(view.session.with_sweep(option, name.as_deref(), [from, to, step])?)
}

#[wasm_bindgen(js_name = withList)]
pub fn with_list(view: &View, name: &str, entries: Vec<String>) -> Fallible<String> {
    Ok(view.session.with_list(name, &entries)?)
}

#[wasm_bindgen(js_name = withMeasured)]
pub fn with_measured(
    view: &View,
    points: Option<String>,
    x_unit: &str,
    y_unit: &str,
    is_same_table: bool,
) -> Fallible<String> {
    Ok(view.session.redrafted(&|draft| {
        draft.set_measured(points.as_deref(), [x_unit, y_unit], is_same_table)
    })?)
}

#[wasm_bindgen(js_name = zoomedToPoints)]
pub fn zoomed_to_points(view: &View, all: bool) -> Fallible<String> {
    Ok(view.session.zoomed_to_points(all)?)
}

#[wasm_bindgen(js_name = withPlacing)]
pub fn with_placing(
    view: &View,
    #[wasm_bindgen(unchecked_param_type = "PlacingFields")] fields: JsValue,
) -> Fallible<String> {
    Ok(view.session.with_placing(&serde_wasm_bindgen::from_value(fields)?)?)
}

#[wasm_bindgen(js_name = withRangePicked)]
pub fn with_range_picked(view: &View, run: usize, from: f64, to: f64) -> Fallible<String> {
    Ok(view.session.with_range_picked(run, [from, to])?)
}

/// A link with the values that it shares with each of `sources`, in turn. As `Link::adopt`.
#[wasm_bindgen]
pub fn adopting(link: &str, sources: Vec<String>, resets: bool) -> String {
    let Ok(mut target) = parse(link) else { return link.into() };
    for source in sources.iter().filter_map(|source| parse(source).ok()) {
        target.adopt(&source, resets);
    }
    target.to_string()
}

#[wasm_bindgen(js_name = withCaption)]
pub fn with_caption(view: &View, name: &str, run: usize, text: &str) -> Fallible<String> {
    Ok(view.session.with_caption(name, run, text)?)
}
