//! What a module adds for a chart whose picture is a part of a course.

/// The other modules are spared these.
#[macro_export]
macro_rules! with_course {
    () => {
        /// `across` is empty, or the range of x in place of the link's.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn aim(view: &mut $crate::View, across: &[f64], middle: Option<f64>) {
            (view.viewport.across, view.viewport.middle) = (across.try_into().ok(), middle);
        }

        #[wasm_bindgen::prelude::wasm_bindgen(unchecked_return_type = "CourseState | null")]
        pub fn course(view: &$crate::View, run: usize) -> wasm_bindgen::JsValue {
            $crate::to_js(&view.session.course_state(run))
        }

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = cursorAlong)]
        pub fn cursor_along(view: &$crate::View, x: f64) -> Option<usize> {
            view.session.cursor_along(x)
        }

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = spotNear)]
        pub fn spot_near(
            view: &$crate::View,
            run: usize,
            reach: f64,
            x: f64,
            y: Option<f64>,
        ) -> Option<usize> {
            view.session.spot_near(run, x, y, reach)
        }

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = withView)]
        pub fn with_view(view: &$crate::View, from: f64, to: f64) -> $crate::Fallible<String> {
            Ok(view.session.with_view([from, to])?)
        }

        #[wasm_bindgen::prelude::wasm_bindgen(js_name = withSpot)]
        pub fn with_spot(
            view: &$crate::View,
            run: usize,
            spot: usize,
            centres: bool,
        ) -> $crate::Fallible<String> {
            Ok(view.session.with_spot(run, spot, centres)?)
        }
    };
}
