//! What a module adds so that its charts can be played live.

/// The smallest modules are spared these.
#[macro_export]
macro_rules! with_play {
    () => {
        /// Free it after use.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub struct Play(tickplot_charts::session::Play);

        #[wasm_bindgen::prelude::wasm_bindgen]
        impl Play {
            #[wasm_bindgen(constructor)]
            pub fn new(view: &mut $crate::View, run: usize, from: u32) -> $crate::Fallible<Play> {
                let play = tickplot_charts::session::Play::new(&view.session, run, from)?;
                view.viewport.follow = Some(play.follow());
                Ok(Self(play))
            }

            #[wasm_bindgen(unchecked_return_type = "PlayControl[]")]
            pub fn controls(&self) -> wasm_bindgen::JsValue {
                $crate::to_js(&self.0.controls)
            }

            pub fn steer(&mut self, control: usize, value: f64, ahead: f64) {
                self.0.steer(control, value, ahead);
            }

            #[wasm_bindgen(unchecked_return_type = "Phase")]
            pub fn advance(
                &mut self,
                view: &mut $crate::View,
                seconds: f64,
            ) -> $crate::Fallible<wasm_bindgen::JsValue> {
                self.0.advance(&mut view.session, seconds)?;
                Ok($crate::to_js(&self.0.phase))
            }

            pub fn attempts(&self) -> u32 {
                self.0.attempts
            }

            /// The pixel in the middle of the top panel, where a steered actor is.
            pub fn middle(&self, view: &$crate::View) -> Vec<f64> {
                let scales = view.session.layout.windows.iter().take(1).flat_map(|it| [it.x, it.y]);
                scales.map(|scale| (scale.pixels[0] + scale.pixels[1]) / 2.0).collect()
            }

            pub fn link(&self) -> $crate::Fallible<String> {
                Ok(self.0.link()?)
            }
        }
    };
}
