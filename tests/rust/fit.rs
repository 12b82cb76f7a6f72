//! Fits to points that start where the model does.

use crate::strategies::seeded;
use crate::*;
use proptest::prelude::*;
use tickplot_charts::tools::{self, Fitted};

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
    let link =
        tickplot_charts::parse(&format!("{start}&plot={y}&measured={}", points.join(","))).unwrap();
    tools::fit(link, params).unwrap().finish().unwrap()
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

pub fn fitted(link: &str, params: &[&str]) -> Fitted {
    tools::fit(tickplot_charts::parse(link).unwrap(), params).unwrap().finish().unwrap()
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
        tools::fit(tickplot_charts::parse(link).unwrap(), params).err().unwrap().message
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
