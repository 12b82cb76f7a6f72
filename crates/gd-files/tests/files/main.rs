//! Level files and replay files, against the reference run `orb-chain`.
#![cfg(not(target_arch = "wasm32"))]

mod fuzz;
mod levels;
mod replays;
mod stretches;

use std::path::Path;

use tickplot_physics::gd::level::{Input, Level, Recording};

const LEVEL_FILES: [&str; 4] = ["gmd", "gmd2", "lvl", "official.txt"];
const REPLAY_FILES: [&str; 4] = ["gdr", "gdr.json", "gdr2", "slc"];

fn vector(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/vectors/gd").join(name))
        .unwrap()
}

fn file(extension: &str) -> Vec<u8> {
    vector(&format!("files/orb-chain.{extension}"))
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

fn plain() -> String {
    text(vector("levels/orb-chain.txt")).trim().into()
}

fn level() -> Level {
    Level::parse(&plain()).unwrap()
}

fn recording() -> Recording {
    let run = text(vector("levels/orb-chain.csv"));
    let inputs = run.lines().find_map(|line| line.strip_prefix("# inputs: ")).unwrap();
    Recording::new(inputs.split(',').map(|input| match input.split_once('@').unwrap() {
        ("press", tick) => Input::press(tick.parse().unwrap()),
        (_, tick) => Input::release(tick.parse().unwrap()),
    }))
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}
