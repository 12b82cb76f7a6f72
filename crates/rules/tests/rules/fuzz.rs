use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use tickplot_rules::{EXAMPLES, FUNCTIONS, KEYWORDS, compile, declared_names, tokens};

use crate::{declaring, knob, ticking};

fn seeded(cases: u32) -> Config {
    Config {
        cases: cases * knob("TICKPLOT_FUZZ"),
        rng_seed: RngSeed::Fixed(knob("TICKPLOT_SEED").into()),
        failure_persistence: None,
        ..Config::default()
    }
}

fn piece() -> impl Strategy<Value = &'static str> {
    let symbols = "( ) { } , ; = == += + - * / % ^ < >= && || ! ? : . .. \" “ # /* ++ − ² é İ";
    let values = "x y a jump Math for var end elif float 0 1 0,5 .5 1e 1e999 0x 0xF 2f";
    prop_oneof![
        3 => select(symbols.split(' ').collect::<Vec<_>>()),
        3 => select(values.split(' ').collect::<Vec<_>>()),
        2 => select(&[" ", "\n", "\r", "\u{feff}"][..]),
        2 => select(KEYWORDS),
        1 => select(FUNCTIONS).prop_map(|it| it.0),
    ]
}

/// Any text either runs or has mistakes that an editor can show.
fn check(text: &str) {
    let mut end = 0;
    for (span, _) in tokens(text) {
        assert!(span.start >= end && !text[span.start..span.end].is_empty());
        end = span.end;
    }
    declared_names(text);
    match compile(text, &["zoom"]) {
        Ok(program) => {
            let settings = program.defaults();
            assert_eq!(program.branches_on(&settings, 3).len(), program.branches.len());
            if let Ok(run) = program.run(&settings, 30) {
                assert!(run.columns.iter().flatten().all(|it| it.is_finite()));
                assert_eq!(program.answer(&settings, &run).len(), program.answers.len());
            }
        }
        Err(mistakes) => {
            assert!((1..=20).contains(&mistakes.len()));
            assert!(mistakes.is_sorted_by_key(|it| it.span.start));
            for mistake in mistakes {
                let marked = &text[mistake.span.start..mistake.span.end];
                assert!(!marked.is_empty() || text.is_empty(), "{mistake}");
                assert!(mistake.message.ends_with(['.', '?']), "{mistake}");
                assert!(
                    mistake.message.len() < 600 && !mistake.message.contains('\n'),
                    "{mistake}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn random_bytes_are_refused_in_good_order(bytes in vec(any::<u8>(), 0..200), text in ".{0,40}") {
        check(&String::from_utf8_lossy(&bytes));
        check(&text);
    }

    #[test]
    fn token_soup_is_refused_in_good_order(pieces in vec(piece(), 0..25), gap in " ?") {
        let soup = pieces.join(&gap);
        check(&soup);
        check(&ticking(&soup));
        check(&ticking(&format!("x = {soup}")));
        check(&declaring(&format!("answer a = {soup}")));
    }

    #[test]
    fn edited_examples_run_or_are_refused_in_good_order(
        example in select(EXAMPLES),
        edits in vec((any::<Index>(), 0..6_usize, piece()), 1..4),
    ) {
        let mut characters: Vec<char> = example.1.chars().collect();
        for (place, removed, added) in edits {
            let start = place.index(characters.len() - removed);
            characters.splice(start..start + removed, added.chars());
        }
        check(&characters.iter().collect::<String>());
    }
}

#[test]
fn an_example_can_be_typed_letter_by_letter() {
    for (_, text) in EXAMPLES {
        text.char_indices().for_each(|(end, _)| check(&text[..end]));
    }
}
