//! The edits that only the explorer makes. Each gives the open chart's link, changed.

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
    name: Option<String>,
    from: &str,
    to: &str,
    step: &str,
) -> Fallible<String> {
    Ok(view.session.with_sweep(name.as_deref(), [from, to, step])?)
}

#[wasm_bindgen(js_name = withControls)]
pub fn with_controls(view: &View, names: Vec<String>) -> Fallible<String> {
    Ok(view.session.with_controls(&names)?)
}

#[wasm_bindgen(js_name = withMeasured)]
pub fn with_measured(
    view: &View,
    points: Option<String>,
    x_unit: &str,
    y_unit: &str,
) -> Fallible<String> {
    Ok(view.session.redrafted(&|draft| draft.set_measured(points.as_deref(), [x_unit, y_unit]))?)
}

#[wasm_bindgen(js_name = zoomedToPoints)]
pub fn zoomed_to_points(view: &View) -> Fallible<String> {
    Ok(view.session.zoomed_to_points()?)
}
