tickplot_wasm::module!(plain tickplot_charts::catalogue::NS_MOVING);
