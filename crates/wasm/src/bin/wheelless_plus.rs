tickplot_wasm::module!(tickplot_charts::catalogue::WHEELLESS);
