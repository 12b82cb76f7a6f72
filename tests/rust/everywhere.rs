//! What must hold natively and in wasm alike.

mod pins;

use include_dir::{Dir, include_dir};
use tickplot_charts::export::{self, TableOptions};
use tickplot_charts::link::packed::pack;
use tickplot_charts::outcome::RunOutcome;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

static VECTORS: Dir = include_dir!("$CARGO_MANIFEST_DIR/vectors");

fn records(text: &str) -> Vec<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new()
        .comment(Some(b'#'))
        .has_headers(false)
        .from_reader(text.as_bytes());
    reader.records().map(Result::unwrap).collect()
}

fn comment<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().find_map(|line| Some(line.strip_prefix(&format!("# {key}:"))?.trim()))
}

/// A run of rules names an example and a query in place of a link.
fn link_of(text: &str) -> String {
    let Some(file) = comment(text, "rules") else { return comment(text, "link").unwrap().into() };
    let file_of = |name: &str| format!("{}.rules", name.to_lowercase().replace(' ', "-"));
    let example = tickplot_rules::EXAMPLES.iter().find(|(name, _)| file_of(name) == file);
    format!("custom/rules?rules={}&{}", pack(example.unwrap().1), comment(text, "query").unwrap())
}

fn check_answers(name: &str, text: &str, outcome: &RunOutcome) {
    for expected in comment(text, "answers").into_iter().flat_map(|all| all.split(", ")) {
        let tolerance: f64 = comment(text, "answer-tolerance").unwrap().parse().unwrap();
        let (key, wanted) = expected.split_once('=').unwrap();
        let agrees = match outcome.answer(key).unwrap().value {
            Some(got) => (got - wanted.parse::<f64>().unwrap()).abs() <= tolerance,
            None => wanted == "absent",
        };
        assert!(agrees, "{name}: {:?} is not {expected}", outcome.answer(key));
    }
}

/// A reference run names its link and its tolerance in comments, above the table that it expects.
fn check_vector(name: &str, text: &str) {
    let tolerance: f64 = comment(text, "tolerance").unwrap().parse().unwrap();
    let report = tickplot_charts::run(&link_of(text)).unwrap();
    check_answers(name, text, &report.runs[0].outcome);
    let (expected, actual) =
        (records(text), records(&export::csv(&report, &TableOptions::default()).unwrap()));
    // A later release may add columns after a reference run's own.
    assert!(actual[0].iter().take(expected[0].len()).eq(&expected[0]), "{name}: header");
    assert_eq!(actual.len(), expected.len(), "{name}: rows");
    for (row, (actual, expected)) in actual.iter().zip(&expected).enumerate() {
        for (got, wanted) in actual.iter().zip(expected) {
            let agrees = match (got.parse::<f64>(), wanted.parse::<f64>()) {
                (Ok(got), Ok(wanted)) => (got - wanted).abs() <= tolerance,
                _ => got == wanted,
            };
            assert!(agrees, "{name}, row {row}: got {actual:?}, expected {expected:?}");
        }
    }
}

#[test]
fn every_reference_run_is_met() {
    let files: Vec<_> = VECTORS.dirs().flat_map(Dir::files).collect();
    assert!(files.len() >= 73, "only {} reference runs were found", files.len());
    for file in files {
        check_vector(&file.path().display().to_string(), file.contents_utf8().unwrap());
    }
}

/// Its inputs are as `press@89,release@94`.
fn link_to_level(level: &str, text: &str) -> String {
    let inputs = comment(text, "inputs").unwrap();
    let clicks = inputs.replace(",release@", ":").replace("press@", "");
    format!("gd/level?clicks={clicks}&level={}", level.trim())
}

#[test]
fn every_level_run_is_met() {
    let files = VECTORS.get_dir("gd/levels").unwrap().files();
    let tables: Vec<_> = files.filter(|file| file.path().extension().unwrap() == "csv").collect();
    assert!(tables.len() >= 23, "only {} level runs were found", tables.len());
    for file in tables {
        let (name, text) = (file.path().display(), file.contents_utf8().unwrap());
        let level = VECTORS.get_file(file.path().with_extension("txt")).unwrap();
        let report = tickplot_charts::run(&link_to_level(level.contents_utf8().unwrap(), text));
        let (outcome, rows) = (&report.unwrap().runs[0].outcome.clone(), records(text));
        let tolerance: f64 = comment(text, "tolerance").unwrap().parse().unwrap();
        for row in &rows[1..] {
            for (key, wanted) in rows[0].iter().zip(row) {
                let got = outcome.numbers(key)[row[0].parse::<usize>().unwrap()];
                let agrees =
                    wanted.parse().map_or(got.is_nan(), |it: f64| (got - it).abs() <= tolerance);
                assert!(agrees, "{name}: {key} is {got} in {row:?}");
            }
        }
        assert_eq!((outcome.rows() - 1).to_string(), rows[rows.len() - 1][0], "{name}");
        let value = |key| outcome.answer(key).unwrap().value;
        let death = comment(text, "result").unwrap().strip_prefix("dead at tick ");
        assert_eq!(value("death"), death.map(|tick| tick.parse().unwrap()), "{name}");
        assert_eq!(value("progress") == Some(100.0), death.is_none(), "{name}");
        assert_eq!(value("exact"), Some(100.0), "{name}");
    }
}

#[test]
fn every_kept_link_gives_what_it_always_has() {
    for line in pins::kept() {
        let link = line.split('\t').next().unwrap();
        let now = pins::pin(link);
        assert_eq!(now.split('\t').nth(1), line.split('\t').nth(1), "the canonical form of {link}");
        // A later release may add columns and answers, so each kept one is looked for.
        for kept in line.split(['\t', ' ']).skip(2) {
            assert!(
                now.split(['\t', ' ']).any(|it| it == kept),
                "{link} no longer has {kept}:\n{now}"
            );
        }
    }
}
