tickplot_wasm::module!(plain tickplot_charts::catalogue::WHEELLESS);
