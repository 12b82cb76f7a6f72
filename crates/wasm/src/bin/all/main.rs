//! The module with every chart and tool: behind the JavaScript functions and the explorer's panels.

mod editor;
mod edits;
mod levels;
mod reads;
mod tasks;

tickplot_wasm::module!(tickplot_charts::CHARTS);
tickplot_wasm::with_course!();
tickplot_wasm::with_source!();
