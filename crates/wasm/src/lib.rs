//! What every wasm module has: a view of one open chart. The bindings convert and call; the engine
//! decides. `bin/` has small modules for each game, and `all` with every chart and tool.

mod canvas;
mod course;
mod play;
mod source;
mod view;

pub use view::View;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

// Smaller than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

pub type Fallible<T> = Result<T, JsError>;

/// As plain objects and arrays, with `null` for what is absent.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

/// Makes a module that shows every link of a catalogue or, marked `plain`, only the plain ones.
/// `stepping` is the same as `plain`, for charts with long runs.
#[macro_export]
macro_rules! module {
    (plain $catalogue:path) => {
        $crate::module!(tickplot_charts::session::Session::plain, $catalogue);
    };
    (stepping $catalogue:path) => {
        $crate::module!(tickplot_charts::session::Session::stepping, $catalogue);
    };
    ($catalogue:path) => {
        $crate::module!(tickplot_charts::session::Session::new, $catalogue);
        $crate::with_play!();

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = sharedWith)]
        pub fn shared_with(view: &$crate::View, other: &str, before: &str) -> Option<String> {
            view.session.shared_with(other, before)
        }

        /// The first rows of the table, as people read it.
        #[wasm_bindgen::prelude::wasm_bindgen(js_name = sheetRows, unchecked_return_type = "SheetRows | null")]
        pub fn sheet_rows(view: &$crate::View, most: usize) -> wasm_bindgen::JsValue {
            let sheet = view.session.report().map(tickplot_charts::report::Sheet::of);
            $crate::to_js(&sheet.map(|sheet| sheet.first_rows(most)))
        }
    };
    ($session:path, $catalogue:path) => {
        fn main() {}

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = newView)]
        pub fn new_view() -> $crate::View {
            $crate::View::new($session(&$catalogue))
        }
    };
}
