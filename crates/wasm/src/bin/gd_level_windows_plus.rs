tickplot_wasm::module!(tickplot_charts::catalogue::GD_LEVELS);
tickplot_wasm::with_course!();
