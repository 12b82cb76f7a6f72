//! Sweep, solve and fit.

use crate::strategies::seeded;
use crate::*;
use proptest::prelude::*;
use tickplot_charts::Link;
use tickplot_charts::tools::{self, Fitted, Solved};

fn solve(link: &str, param: &str, key: &str, target: f64) -> Solved {
    tools::solve(Link::parse(link).unwrap(), param, key, target).unwrap().finish().unwrap()
}

/// Measures every nth row of `truth` with some noise, and fits `start` to that.
fn refit(
    truth: &str,
    start: &str,
    [x, y]: [&str; 2],
    every: usize,
    noise: &[f64],
    params: &[&str],
) -> Fitted {
    let rows = column(truth, x).into_iter().zip(column(truth, y)).step_by(every);
    let points: Vec<String> = rows
        .zip(noise.iter().cycle())
        .map(|((x, y), noise)| format!("{x}:{}", y + noise))
        .collect();
    let link = Link::parse(&format!("{start}&plot={y}&measured={}", points.join(","))).unwrap();
    tools::fit(link, params).unwrap().finish().unwrap()
}

#[test]
fn a_sweep_is_each_samples_own_answer() {
    let ends = column("diep/speed?fire=off&move=0&sweep=level", "end");
    assert_eq!(ends.len(), 45);
    for (below, end) in ends.into_iter().enumerate() {
        rounds_to(end, &format!("{:.8}", 12.75 / 1.015_f64.powi(below as i32)));
    }
    assert_eq!(run("diep/speed?sweep=tank").runs[0].outcome.answers[0].text, "Booster");
}

#[test]
fn a_sweep_leaves_a_gap_where_an_answer_is_absent_and_marks_the_least_time() {
    let link = "diep/chase?sweep=runner-level:15:45:30";
    assert!(column(link, "catch")[0].is_nan());
    assert_eq!(answer(link, "best"), 45.0);
}

#[test]
fn a_sweep_says_when_its_best_sample_is_illegal() {
    assert!(notes("diep/speed?sweep=level").contains("At the best value: This build is illegal"));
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
    assert!(message.contains("gives 897 units. Nearer to the present value, Aim 26°"), "{message}");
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

#[test]
fn a_fit_lengthens_a_run_that_ends_before_the_points() {
    let fitted = refit(
        "custom/motion?accel=2&ticks=200",
        "custom/motion?",
        ["tick", "position"],
        20,
        &[0.0],
        &["accel"],
    );
    assert!(fitted.link.starts_with("custom/motion?accel=2&ticks=200&"), "{fitted:?}");
}

#[test]
fn a_fit_works_on_a_sweep() {
    let fitted = refit(
        "diep/speed?move=3&sweep=level",
        "diep/speed?sweep=level",
        ["level", "top"],
        9,
        &[0.0],
        &["move"],
    );
    assert_eq!(value(&fitted.link, "move"), 3.0);
}

fn fitted(link: &str, params: &[&str]) -> Fitted {
    tools::fit(Link::parse(link).unwrap(), params).unwrap().finish().unwrap()
}

#[test]
fn a_path_is_fitted_by_the_distance_to_it() {
    // From Handle 3, rounded to 0.1 m. The last points lie where the path runs straight up.
    let link = "wheelless/turn?top=60&torque=2&measured=12:0.5,28.8:4.9,47.1:24.3,52.2:51.8,53.4:81.2,53.8:141";
    let fitted = fitted(link, &["handle"]);
    assert!((value(&fitted.link, "handle") - 3.0).abs() < 0.02 && fitted.rms < 0.05, "{fitted:?}");
}

#[test]
fn a_fit_finds_narrow_hollows_and_whole_numbers_beside_a_real_one() {
    let chase = refit(
        "diep/chase?gap=1620&runner-move=4&runner-level=40",
        "diep/chase?",
        ["tick", "gap"],
        40,
        &[0.0],
        &["gap", "runner-move", "runner-level"],
    );
    assert_eq!(
        ["gap", "runner-move", "runner-level"].map(|name| value(&chase.link, name)),
        [1620.0, 4.0, 40.0]
    );
    let strafe = refit(
        "ns/strafe?angle=85.5&start=349",
        "ns/strafe?",
        ["time", "speed"],
        40,
        &[0.0],
        &["angle", "start"],
    );
    assert_eq!(["angle", "start"].map(|name| value(&strafe.link, name)), [85.5, 349.0]);
}

#[test]
fn a_fit_leaves_alone_what_the_points_do_not_tell() {
    let link =
        fitted("wheelless/sprint?measured=1:13.6,2:35.1,3:44,4:44.9", &["mass", "top", "boost"])
            .link;
    assert!(
        !link.contains("mass")
            && !link.contains("boost")
            && (value(&link, "top") - 45.0).abs() < 0.1,
        "{link}"
    );
}

#[test]
fn a_fit_names_what_it_lacks() {
    let error = |link, params: &[&str]| {
        tools::fit(Link::parse(link).unwrap(), params).err().unwrap().message
    };
    assert_eq!(
        error("custom/motion", &["accel"]),
        "measured has 0 points, which is too few to fit 1 parameter."
    );
    assert!(error("custom/motion?measured=1:1", &["acel"]).ends_with("Did you mean accel?"));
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

    #[test]
    fn fit_recovers_a_jump_in_any_units(speed in 2.0..30.0_f64, gravity in 0.1..2.0_f64, keep in 0.85..1.0_f64, scale in -3..4) {
        let (speed, accel) = (speed * 10_f64.powi(scale), -gravity * 10_f64.powi(scale));
        let truth = format!("custom/motion?speed={speed}&accel={accel}&keep={keep}&ticks=40");
        let fitted = refit(&truth, "custom/motion?", ["tick", "position"], 4, &[0.0], &["speed", "accel", "keep"]);
        for (name, wanted) in [("speed", speed), ("accel", accel), ("keep", keep)] {
            prop_assert!((value(&fitted.link, name) / wanted - 1.0).abs() < 1e-4, "{name} {fitted:?}");
        }
    }

    #[test]
    fn fit_recovers_a_jump_from_noisy_points(speed in 8.0..30.0_f64, accel in -2.0..-0.3_f64, noise in prop::collection::vec(-0.3..0.3_f64, 61)) {
        let truth = format!("custom/motion?speed={speed}&accel={accel}&keep=1");
        let fitted = refit(&truth, "custom/motion?keep=1", ["tick", "position"], 1, &noise, &["speed", "accel"]);
        let noise_rms = (noise.iter().map(|it| it * it).sum::<f64>() / 61.0).sqrt();
        prop_assert!(fitted.rms <= noise_rms * 1.001);
        prop_assert!((value(&fitted.link, "speed") - speed).abs() < 0.02 && (value(&fitted.link, "accel") - accel).abs() < 0.001);
    }

    #[test]
    fn fit_recovers_a_capped_fall(accel in -2.0..-0.4_f64, cap in 4.0..15.0_f64) {
        let truth = format!("custom/motion?accel={accel}&cap={cap}&keep=1");
        let fitted = refit(&truth, "custom/motion?keep=1", ["tick", "position"], 2, &[0.0], &["accel", "cap"]);
        prop_assert!((value(&fitted.link, "accel") - accel).abs() < 1e-4 && (value(&fitted.link, "cap") - cap).abs() < 1e-4, "{fitted:?}");
    }

    #[test]
    fn fit_recovers_a_ships_stats(top in 10.0..150.0_f64, accel in 0.5..5.0_f64, handle in 0.5..8.0_f64) {
        let truth = format!("wheelless/sprint?top={top}&accel={accel}&handle={handle}");
        let fitted = refit(&truth, "wheelless/sprint?", ["time", "speed"], 10, &[0.0], &["top", "accel", "handle"]);
        for (name, wanted) in [("top", top), ("accel", accel), ("handle", handle)] {
            prop_assert!((value(&fitted.link, name) / wanted - 1.0).abs() < 1e-3, "{name} {fitted:?}");
        }
    }

    #[test]
    fn fit_recovers_a_tanks_whole_numbers(level in 1..=45, movement in 0..=7, reload in 0..=7) {
        let truth = format!("diep/speed?level={level}&move={movement}&reload={reload}");
        let fitted = refit(&truth, "diep/speed?", ["tick", "speed"], 1, &[0.0], &["level", "move", "reload"]);
        prop_assert_eq!(["level", "move", "reload"].map(|name| value(&fitted.link, name)), [level, movement, reload].map(f64::from));
    }

    #[test]
    fn fit_recovers_a_leap(pitch in 10.0..80.0_f64, gravity in 400.0..1600.0_f64) {
        let truth = format!("ns/leap?pitch={pitch}&gravity={gravity}");
        let fitted = refit(&truth, "ns/leap?", ["x", "z"], 5, &[0.0], &["pitch", "gravity"]);
        prop_assert!((value(&fitted.link, "pitch") - pitch).abs() < 0.01 && (value(&fitted.link, "gravity") - gravity).abs() < 0.5, "{fitted:?}");
    }
}
