tickplot_wasm::module!(plain tickplot_charts::catalogue::GD_JUMP);
