tickplot_wasm::module!(plain tickplot_charts::catalogue::CUSTOM_RULES);
tickplot_wasm::with_source!();
