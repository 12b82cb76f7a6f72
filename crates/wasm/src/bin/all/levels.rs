//! Opening levels and replays, and building a level by hand.

use tickplot_charts::levels::building::Builder;
use tickplot_charts::levels::files::{self, FileKind, LevelOpening, OpenedLevel};
use tickplot_charts::levels::palette;
use tickplot_wasm::{Fallible, View, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Fallible<()> {
    Ok(files::check_size(bytes as usize)?)
}

/// None if it is neither a level nor a replay.
#[wasm_bindgen(js_name = isReplay)]
pub fn is_replay(bytes: &[u8]) -> Option<bool> {
    Some(files::kind_of(bytes))
        .filter(|it| *it != FileKind::Unknown)
        .map(|it| it == FileKind::Replay)
}

/// A level file that is being opened. Free it after use.
#[wasm_bindgen]
pub struct LevelFile {
    opening: Option<LevelOpening>,
    level: OpenedLevel,
}

#[wasm_bindgen]
impl LevelFile {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Fallible<LevelFile> {
        Ok(Self { opening: Some(LevelOpening::new(bytes)?), level: OpenedLevel::default() })
    }

    /// Returns whether there is more to do.
    pub fn work(&mut self) -> Fallible<bool> {
        let is_done = self.opening.as_mut().map_or(Ok(true), LevelOpening::step)?;
        if let Some(opening) = self.opening.take_if(|_| is_done) {
            self.level = opening.finish()?;
        }
        Ok(!is_done)
    }

    pub fn progress(&self) -> f64 {
        self.opening.as_ref().map_or(1.0, LevelOpening::progress)
    }

    pub fn packed(&self) -> String {
        self.level.packed.clone()
    }

    /// The open chart with all of it, or with the stretch from a percentage on.
    #[wasm_bindgen(unchecked_return_type = "Brought")]
    pub fn bring(&self, view: &View, from: Option<f64>) -> Fallible<JsValue> {
        Ok(to_js(&files::with_level(&view.session, &self.level, from)?))
    }
}

#[wasm_bindgen(js_name = bringReplay, unchecked_return_type = "Brought")]
pub fn bring_replay(view: &View, run: usize, bytes: &[u8]) -> Fallible<JsValue> {
    Ok(to_js(&files::with_replay(&view.session, run, bytes)?))
}

#[wasm_bindgen(js_name = clicksOf)]
pub fn clicks_of(replay: &[u8], level: &str) -> Fallible<String> {
    Ok(files::clicks_of(replay, level)?)
}

#[wasm_bindgen(js_name = showsExample)]
pub fn shows_example(view: &View) -> bool {
    files::shows_example(&view.session)
}

#[wasm_bindgen(unchecked_return_type = "Piece[]")]
pub fn pieces() -> JsValue {
    to_js(&palette::pieces())
}

#[wasm_bindgen(js_name = partAt, unchecked_return_type = "Part | null")]
pub fn part_at(view: &View, run: usize, reach: f64, x: f64, y: f64) -> JsValue {
    to_js(&Builder::new(&view.session, run).ok().and_then(|it| it.part_at([x, y], reach)))
}

#[wasm_bindgen(unchecked_return_type = "Part | null")]
pub fn part(
    view: &View,
    run: usize,
    #[wasm_bindgen(unchecked_param_type = "PartId")] id: JsValue,
) -> Fallible<JsValue> {
    let id = serde_wasm_bindgen::from_value(id)?;
    Ok(to_js(&Builder::new(&view.session, run).ok().and_then(|it| it.part(id))))
}

#[wasm_bindgen(unchecked_return_type = "Changed")]
pub fn changed(
    view: &View,
    run: usize,
    #[wasm_bindgen(unchecked_param_type = "Change")] change: JsValue,
) -> Fallible<JsValue> {
    let change = serde_wasm_bindgen::from_value(change)?;
    Ok(to_js(&Builder::new(&view.session, run)?.changed(change)?))
}
