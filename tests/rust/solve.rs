//! "What value gives this answer?"

use crate::strategies::seeded;
use crate::*;
use proptest::prelude::*;
use tickplot_charts::tools::{self, Solved};

fn solve(link: &str, param: &str, key: &str, target: f64) -> Solved {
    tools::solve(tickplot_charts::parse(link).unwrap(), param, key, target)
        .unwrap()
        .finish()
        .unwrap()
}

#[test]
fn a_target_out_of_reach_gives_the_nearest() {
    let solved = solve("diep/speed?fire=off&move=0", "level", "end", 20.0);
    assert!(
        !solved.reached && solved.message.contains("The nearest is 12.75 gu/s, with Level 1"),
        "{solved:?}"
    );
    assert!(!solve("ns/leap", "pitch", "distance", 1100.0).reached);
}

#[test]
fn of_two_values_that_reach_a_target_the_nearer_is_taken() {
    let pitch = |own| {
        value(&solve(&format!("ns/leap?pitch={own}"), "pitch", "distance", 900.0).link, "pitch")
    };
    rounds_to(pitch(26), "26.44");
    assert!(pitch(70) > 60.0);
    // Near 26° one more frame in the air takes the leap from 893 units to 901.
    let message = solve("ns/leap?pitch=26", "pitch", "distance", 897.0).message;
    assert!(message.starts_with("Aim 26") && message.ends_with("gives 897 units."), "{message}");
    for target in (700..=980).step_by(10).map(f64::from) {
        let link = solve("ns/leap?pitch=25", "pitch", "distance", target).link;
        assert!(
            value(&link, "pitch") < 45.0 && (answer(&link, "distance") - target).abs() < 4.5,
            "{link}"
        );
    }
    // Every head start in a stretch of about 9 du is caught on one tick.
    let gap =
        |own| value(&solve(&format!("diep/chase?gap={own}"), "gap", "catch", 8.0).link, "gap");
    assert!(gap(0) <= gap(5000) && answer(&format!("diep/chase?gap={}", gap(0)), "catch") == 8.0);
}

#[test]
fn solve_sees_past_the_end_of_the_run() {
    let solved = solve("ns/jetpack?forward=off", "hold", "peak", 2608.0);
    assert!(solved.reached && value(&solved.link, "hold") == 300.0, "{solved:?}");
}

#[test]
fn a_frame_rate_is_solved_for_over_equal_times() {
    assert!(!solve("ns/run", "fps", "distance", 500.0).reached);
    let target = answer("ns/jetpack?fps=50&hold=50", "peak");
    assert_eq!(
        solve("ns/jetpack", "fps", "peak", target).link,
        "ns/jetpack?fps=50&hold=50&frames=100"
    );
}

#[test]
fn a_target_is_read_like_any_other_number() {
    assert_eq!(
        ["0,5", " −2 ", "9\u{200b}"].map(|text| tools::read_target(text).unwrap()),
        [0.5, -2.0, 9.0]
    );
    let error = tools::read_target("1,500").unwrap_err();
    assert_eq!(error.message, "The target is ambiguous as \"1,500\": write 1500 or 1.500.");
}

#[test]
fn a_solved_value_has_no_needless_digits_and_may_be_another_runs() {
    assert_eq!(solve("custom/motion", "accel", "terminal", 3.0).link, "custom/motion?accel=0.3");
    assert_eq!(
        solve("custom/motion?keep.2=0.5", "accel.2", "terminal", 5000.0).link,
        "custom/motion?accel.2=2500&keep.2=0.5"
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_solved_link_meets_a_target_that_can_be_met(
        (link, param, key, range) in prop::sample::select(vec![
            ("ns/leap?", "pitch", "peak", 0.0..90.0),
            ("ns/leap?", "pitch", "distance", 0.0..90.0),
            ("wheelless/turn?", "handle", "drift", 0.1..20.0),
            ("wheelless/sprint?", "accel", "ninety", 0.02..6.0),
            ("diep/chase?", "gap", "catch", 0.0..1400.0),
            ("custom/motion?keep=1&accel=-0.5&ticks=600", "speed", "peak", 1.0..250.0),
        ]),
        share in 0.0..1.0,
    ) {
        let target = answer(&format!("{link}&{param}={}", range.start + share * (range.end - range.start)), key);
        let solved = solve(link, param, key, target);
        prop_assert!(solved.reached && (answer(&solved.link, key) - target).abs() <= 1e-6 * target.max(1.0), "{target} {solved:?}");
    }

    #[test]
    fn no_value_a_tenth_of_a_degree_nearer_meets_the_target(own in 0.0..90.0_f64, known in 1.0..89.0_f64, fps in 20..400) {
        let link = format!("ns/leap?fps={fps}");
        let target = answer(&format!("{link}&pitch={known}"), "distance");
        let found = value(&solve(&format!("{link}&pitch={own}"), "pitch", "distance", target).link, "pitch");
        prop_assert!((found - own).abs() <= (known - own).abs() + 0.1, "{found}");
    }

    #[test]
    fn a_whole_number_is_solved_to_the_nearest(target in 6.7..12.7_f64) {
        let exact = 1.0 + (12.75 / target).ln() / 1.015_f64.ln();
        let level = value(&solve("diep/speed?fire=off&move=0", "level", "end", target).link, "level");
        prop_assert!((level - exact).abs() < 0.503);
    }
}
