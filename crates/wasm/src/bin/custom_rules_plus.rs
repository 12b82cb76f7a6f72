tickplot_wasm::module!(tickplot_charts::catalogue::CUSTOM_RULES);
tickplot_wasm::with_source!();
