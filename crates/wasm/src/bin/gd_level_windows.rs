tickplot_wasm::module!(stepping tickplot_charts::catalogue::GD_LEVELS);
tickplot_wasm::with_course!();
