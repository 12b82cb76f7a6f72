//! Seeded generators of levels and clicks.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tickplot_physics::gd::level::Recording;

const SOLIDS: &[u32] = &[1, 1, 40, 143, 289, 291];
const HAZARDS: &[u32] = &[8, 39, 243, 98, 363];
const BOOSTS: &[u32] = &[35, 67, 140, 1332, 36, 84, 141, 1022, 1330, 1333, 1704, 1751];
const MODE_PORTALS: &[u32] = &[12, 13, 47, 111, 660, 745, 1331, 1933];
const OTHERS: &[u32] = &[10, 11, 2926, 99, 101, 200, 202, 1334, 747, 1755, 1813, 1829, 1859];
const UNMODELLED: &[u32] = &[286, 901, 1049, 1268, 1275, 1913, 2066, 31, 18, 142, 4000];

/// `TICKPLOT_FUZZ` multiplies the number of cases, and `TICKPLOT_SEED` changes the seed.
pub fn seeded(cases: u32) -> Config {
    let [times, seed] = ["TICKPLOT_FUZZ", "TICKPLOT_SEED"]
        .map(|name| std::env::var(name).map_or(1, |text| text.parse::<u32>().unwrap()));
    let rng_seed = RngSeed::Fixed(seed.into());
    Config { rng_seed, failure_persistence: None, ..Config::with_cases(cases * times) }
}

fn id() -> impl Strategy<Value = u32> {
    prop_oneof![
        3 => select(SOLIDS),
        3 => select(HAZARDS),
        3 => select(BOOSTS),
        1 => select(MODE_PORTALS),
        1 => select(OTHERS),
    ]
}

fn header() -> impl Strategy<Value = String> {
    (0..8, 0..2, 0..5, 0..2).prop_map(|(mode, mini, speed, new)| {
        format!("kA2,{mode},kA3,{mini},kA4,{speed},kA32,{new},kA34,{new},kA39,{new}")
    })
}

/// Sparse enough that many runs get through. A few hold a dual portal.
pub fn playable_level() -> impl Strategy<Value = String> {
    let id = prop_oneof![100 => id(), 1 => Just(286)];
    let keys = select(&["", "", "", ",4,1", ",5,1", ",6,90", ",32,1.5", ",99,1", ",54,60"][..]);
    let object = (id, 3..30, 0..6, keys).prop_map(|(id, column, row, keys)| {
        format!("1,{id},2,{},3,{}{keys};", 15 + 30 * column, 15 + 30 * row)
    });
    (header(), vec(object, 4..24)).prop_map(|(header, objects)| header + ";" + &objects.concat())
}

/// With any key on any object, and numbers that no editor would write.
pub fn wild_level() -> impl Strategy<Value = String> {
    let keys = [2, 3, 4, 5, 6, 11, 21, 32, 33, 51, 51, 54, 57, 57, 62, 99, 111, 117, 121, 128, 129];
    let value = prop_oneof![
        8 => select(&["1", "1", "2", "1.2", "", "0", "-1", "45", "-270", "0.5"][..]),
        1 => select(&["1e-30", "400", "-1e12", "9e3"][..]),
    ];
    let pair = (select(keys.to_vec()), value).prop_map(|(key, value)| format!(",{key},{value}"));
    let id = prop_oneof![3 => id(), 1 => select(UNMODELLED)];
    let object = (id, -50.0..700.0, -50.0..300.0, vec(pair, 0..5))
        .prop_map(|(id, x, y, pairs)| format!("1,{id},2,{x:.2},3,{y:.1}{};", pairs.concat()));
    (header(), vec(object, 0..40)).prop_map(|(header, objects)| header + ";" + &objects.concat())
}

pub fn recording() -> impl Strategy<Value = Recording> {
    vec(prop_oneof![1 => 0..3_u32, 4 => 3..110_u32], 0..14).prop_map(|mut ticks| {
        for index in 1..ticks.len() {
            ticks[index] += ticks[index - 1];
        }
        crate::clicks(&ticks)
    })
}
