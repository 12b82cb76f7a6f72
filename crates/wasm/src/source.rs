//! What a module adds for a chart that a text declares.

/// The other modules are spared these.
#[macro_export]
macro_rules! with_source {
    () => {
        /// The text, unless the chart has none or it cannot be unpacked.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn source(view: &$crate::View) -> Option<String> {
            view.session.draft().ok()?.source_text().ok()
        }

        /// Where the keys are in the last picture.
        #[wasm_bindgen::prelude::wasm_bindgen(unchecked_return_type = "Lane[]")]
        pub fn lanes(view: &$crate::View) -> wasm_bindgen::JsValue {
            $crate::to_js(&view.session.layout.lanes)
        }

        /// `ends` has each hold's first and last tick. A last tick of 0 is none.
        #[wasm_bindgen::prelude::wasm_bindgen(js_name = withHolds)]
        pub fn with_holds(
            view: &$crate::View,
            name: &str,
            run: usize,
            ends: &[u32],
        ) -> $crate::Fallible<String> {
            use tickplot_charts::param::Hold;
            let hold = |ends: &[u32]| Hold { from: ends[0], to: (ends[1] > 0).then_some(ends[1]) };
            let holds: Vec<Hold> = ends.chunks_exact(2).map(hold).collect();
            Ok(view.session.with(name, run, Some(&Hold::spell_all(&holds)))?)
        }
    };
}
