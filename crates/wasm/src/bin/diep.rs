tickplot_wasm::module!(plain tickplot_charts::catalogue::DIEP_PLAIN);
