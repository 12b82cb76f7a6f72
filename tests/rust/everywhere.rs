//! What must hold natively and in wasm alike.

mod pins;

use include_dir::{Dir, include_dir};
use tickplot_charts::export::{self, TableOptions};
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

/// A reference run names its link and its tolerance in comments, above the table that it expects.
fn check_vector(name: &str, text: &str) {
    let comment = |key: &str| text.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    let tolerance: f64 = comment("# tolerance: ").parse().unwrap();
    let report = tickplot_charts::run(comment("# link: ")).unwrap();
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
    assert!(files.len() >= 61, "only {} reference runs were found", files.len());
    for file in files {
        check_vector(&file.path().display().to_string(), file.contents_utf8().unwrap());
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
