//! The interpreter against Node.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::random::Random;
use crate::{declaring, knob, program, run};

const TICKS: u32 = 12;

/// The lines that a script prints.
fn node(script: &str) -> Vec<String> {
    let mut node = Command::new("node")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Node is installed");
    node.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = node.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// What the prelude's `report` prints.
fn report(rules: &str) -> String {
    let program = program(rules);
    let settings = program.defaults();
    let run = match program.run(&settings, TICKS) {
        Ok(run) => run,
        Err(mistake) => {
            let tick = mistake.message.split([' ', ',']).nth(2).unwrap();
            return format!("line {} tick {tick}", mistake.line);
        }
    };
    let mut words: Vec<_> =
        run.columns.iter().flatten().map(|it| it.to_bits().to_string()).collect();
    for answer in program.answer(&settings, &run) {
        words.push(answer.map_or("absent".into(), |it| it.value.to_bits().to_string()));
    }
    words.push(run.stopped.to_string());
    let ran = program.branches_on(&settings, run.columns[0].len() as u32 - 1);
    words.extend((0..ran.len()).filter(|it| ran[*it]).map(|it| it.to_string()));
    words.join(" ")
}

#[test]
fn random_programs_have_every_bit_of_the_same_lines_in_javascript() {
    for batch in 0..knob("TICKPLOT_FUZZ") {
        let first_seed = u64::from(knob("TICKPLOT_SEED")) << 40 | u64::from(batch) << 16;
        let twins: Vec<_> = (0..2000).map(|it| Random::new(first_seed + it).program()).collect();
        let mut script = format!("const TICKS = {TICKS};\n{}", include_str!("node-prelude.txt"));
        for twin in &twins {
            script += &format!("report(() => {{\n{}}});\n", twin.js);
        }
        let expected = node(&script);
        assert_eq!(expected.len(), twins.len());
        for (twin, expected) in twins.iter().zip(&expected) {
            assert_eq!(&report(&twin.rules), expected, "\n{}", twin.rules);
        }
        let failures = expected.iter().filter(|it| it.starts_with("line")).count();
        assert!((100..1200).contains(&failures), "both endings are well tried: {failures}");
    }
}

#[test]
fn the_other_functions_differ_from_javascripts_in_the_last_digit_at_most() {
    let values = ["0", "-0", "1", "-1", "0.3", "-0.7", "2", "3", "12.5", "1e22", "1/0", "0/0"];
    let mut calls = Vec::new();
    for a in values {
        let of_one = ["exp", "ln", "sin", "cos", "tan", "asin", "acos", "atan"];
        calls.extend(of_one.map(|name| format!("{name}({a})")));
        for b in values {
            calls.extend(["pow", "atan2", "hypot"].map(|name| format!("{name}({a}, {b})")));
        }
    }
    let print = |call: &String| format!("console.log(Math.{});\n", call.replace("ln", "log"));
    for (call, expected) in calls.iter().zip(node(&calls.iter().map(print).collect::<String>())) {
        let expected: f64 = expected.parse().unwrap();
        let value =
            |formula: String| run(&declaring(&format!("state y = {formula}")), 0).columns[1][0];
        if expected.is_nan() {
            assert_eq!(value(format!("{call} != {call}")), 1.0, "{call}");
        } else if expected.is_infinite() {
            assert_eq!(value(format!("{call} == {} / 0", expected.signum())), 1.0, "{call}");
        } else {
            assert!(value(call.clone()).to_bits().abs_diff(expected.to_bits()) <= 1, "{call}");
        }
    }
}
