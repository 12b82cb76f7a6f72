//! The language's tests, as one program so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod declarations;
mod editor;
mod expressions;
mod fuzz;
mod limits;
mod mistakes;
mod node;
mod random;
mod ticks;

use tickplot_rules::{Program, Run, compile};

/// `TICKPLOT_FUZZ` multiplies the number of cases, and `TICKPLOT_SEED` changes the seed.
fn knob(name: &str) -> u32 {
    std::env::var(name).map_or(1, |text| text.parse().unwrap())
}

fn program(text: &str) -> Program {
    compile(text, &[]).unwrap_or_else(|mistakes| panic!("{}\n{text}", mistakes[0]))
}

/// Some lines, between a state `x` and a tick that counts in it.
fn declaring(lines: &str) -> String {
    format!("state x = 0\n{lines}\neach tick {{ x += 1 }}\n")
}

/// Some statements as a tick, from line 6 on.
fn ticking(statements: &str) -> String {
    format!(
        "state x = 0\nstate y = 0\nslider a = 1\nkey jump = 2..3\neach tick {{\n  {statements}\n}}\nplot x\n"
    )
}

fn run(text: &str, ticks: u32) -> Run {
    let program = program(text);
    program.run(&program.defaults(), ticks).unwrap()
}
