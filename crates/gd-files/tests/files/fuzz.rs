//! No file makes a reader panic, and damage never passes a checksum.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use tickplot_gd_files::level_string::{decode, encode};
use tickplot_gd_files::{kind_of, read_level, read_replay};

use crate::{LEVEL_FILES, REPLAY_FILES, file, level, plain};

/// `TICKPLOT_FUZZ` multiplies the number of cases, and `TICKPLOT_SEED` changes the seed.
/// `PROPTEST_CASES` sets the number outright.
fn seeded(cases: u32) -> Config {
    let [times, seed] = ["TICKPLOT_FUZZ", "TICKPLOT_SEED"]
        .map(|name| std::env::var(name).map_or(1, |text| text.parse::<u32>().unwrap()));
    let rng_seed = RngSeed::Fixed(seed.into());
    Config { rng_seed, failure_persistence: None, ..Config::with_cases(cases * times) }
}

fn damaged(files: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), select(&b"\0\x7f\x80\xff<>&,;19"[..])];
    let edit = (any::<Index>(), 0..3_usize, vec(byte, 0..3));
    (select(files), vec(edit, 1..4)).prop_map(|(mut bytes, edits)| {
        for (place, cut, inserted) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), inserted);
        }
        bytes
    })
}

fn read_every_way(bytes: &[u8]) {
    kind_of(bytes);
    let level_error = read_level(bytes).map(|opened| opened.stretch(50.0, [150; 2])).err();
    let string_error = decode(&String::from_utf8_lossy(bytes)).err();
    for error in [level_error, string_error, read_replay(bytes, &level()).err()].iter().flatten() {
        assert!(error.to_string().ends_with('.'));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_replay_is_read_or_declined(bytes in damaged(REPLAY_FILES.map(file).into())) {
        read_every_way(&bytes);
    }

    #[test]
    fn a_damaged_plain_level_is_read_or_declined(bytes in damaged(vec![plain().into()])) {
        read_every_way(&bytes);
    }

    #[test]
    fn a_damaged_level_file_is_declined_or_the_same(bytes in damaged(LEVEL_FILES.map(file).into())) {
        if let Ok(opened) = read_level(&bytes) {
            prop_assert_eq!(opened.plain, read_level(plain().as_bytes()).unwrap().plain);
        }
    }

    #[test]
    fn any_bytes_after_a_true_beginning_are_read_or_declined(
        extension in select([LEVEL_FILES, REPLAY_FILES].concat()),
        length in 0..100_usize,
        rest in vec(any::<u8>(), 0..60),
    ) {
        let mut bytes = file(extension);
        bytes.truncate(length);
        read_every_way(&[bytes, rest].concat());
    }

    #[test]
    fn any_recorded_positions_give_rising_ticks(
        rows in vec((prop_oneof![0..700_u32, any::<u32>()], -50.0..1000.0, any::<bool>()), 1..20),
    ) {
        let inputs = rows.iter().map(|(frame, _, down)| json!({"frame": frame, "btn": 1, "down": down}));
        let fixes = rows.iter().map(|(frame, x, _)| json!({"frame": frame, "p1": {"x": x, "y": 105}}));
        let file = json!({"inputs": Vec::from_iter(inputs), "frameFixes": Vec::from_iter(fixes)});
        let path = read_replay(file.to_string().as_bytes(), &level()).unwrap().recorded.unwrap();
        prop_assert!(path.positions.is_sorted_by(|a, b| a.0 < b.0));
    }

    #[test]
    fn decoding_undoes_encoding(plain in "kA[0-9,;.]{0,300}") {
        let encoded = encode(&plain);
        prop_assert_eq!(decode(&encoded).unwrap(), plain);
    }
}
