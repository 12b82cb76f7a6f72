//! Fits to points as people take them: shifted, flipped, rounded, and with the player standing.

use crate::fit::fitted;
use crate::strategies::seeded;
use crate::*;
use proptest::prelude::*;
use tickplot_charts::report::rms;
use tickplot_charts::tools::{Finding, Fitted};

const JUMP: &[&str] = &["speed", "accel", "keep"];

/// The height after n ticks of a jump with no drag.
fn height(speed: f64, accel: f64, tick: f64) -> f64 {
    speed * tick + accel * tick * (tick + 1.0) / 2.0
}

fn spelled(points: impl IntoIterator<Item = (f64, f64)>, decimals: usize) -> String {
    points.into_iter().map(|(x, y)| format!("{x}:{y:.decimals$}")).collect::<Vec<_>>().join(",")
}

fn ticks(from: i32, to: i32) -> impl Iterator<Item = f64> {
    (from..=to).map(f64::from)
}

/// Fits a jump, and checks that the link keeps the points and shows the RMS error that was said.
fn jump(query: &str, points: &str) -> Fitted {
    let link = format!("custom/motion?{query}&measured={points}");
    let fitted = fitted(&link, JUMP);
    let report = run(&fitted.link);
    assert_eq!(
        report.link.options.points(),
        tickplot_charts::parse(&link).unwrap().options.points()
    );
    let shown = rms(&report.runs[0].measurements.comparisons).unwrap();
    assert!((shown - fitted.rms).abs() < 1e-6 && report.remarks().is_empty(), "{shown} {fitted:?}");
    fitted
}

fn values(fitted: &Fitted) -> Vec<f64> {
    fitted.values.iter().map(|it| it.value.unwrap_or(f64::NAN)).collect()
}

#[test]
fn a_jump_may_start_at_any_height_and_on_any_frame() {
    let high = jump("", "1:109,2:117,3:124,4:130,5:135");
    assert!(
        high.link
            .starts_with("custom/motion?speed=10&accel=-1&keep=1&measured-origin=0:100&measured=")
    );
    assert_eq!(high.assumed, "The motion is taken to start at x = 0, with y counted from 100.");
    let late = jump("", "1200:0,1201:9,1202:17,1203:24,1204:30");
    assert!(
        late.link
            .starts_with("custom/motion?speed=10&accel=-1&keep=1&measured-origin=1200:0&measured=")
    );
    assert_eq!(
        values(&jump("", "1200:100,1201:109,1202:117,1203:124,1204:130")),
        [10.0, -1.0, 1.0]
    );
    assert_eq!(values(&jump("", "1201:9,1202:17,1203:24,1204:30")), [10.0, -1.0, 1.0]);
}

#[test]
fn the_manuals_jump_is_found_as_screen_y_and_from_a_standing_frame_1() {
    let screen = spelled(ticks(1, 10).map(|n| (n, 400.0 - height(12.0, -0.8, n))), 1);
    assert_eq!(values(&jump("", &screen)), [-12.0, 0.8, 1.0]);
    assert_eq!(values(&jump("measured-scale=1:-1", &screen)), [12.0, -0.8, 1.0]);
    let standing = spelled(ticks(0, 10).map(|n| (n + 1.0, height(12.0, -0.8, n))), 1);
    assert_eq!(values(&jump("", &standing)), [12.0, -0.8, 1.0]);
}

#[test]
fn whole_pixels_invent_no_drag() {
    let fitted = jump("", "1:13,2:26,3:38,4:50,5:61,6:71,7:81,8:91,9:99,10:108");
    rounds_to(values(&fitted)[1], "-0.55");
    assert_eq!((fitted.values[2].value, fitted.values[2].finding), (Some(1.0), Finding::Absent));
    // The closed form for a parabola through 0, with rounding's variance of 1/12.
    let sum = |term: &dyn Fn(f64) -> f64| ticks(1, 10).map(term).sum::<f64>();
    let bent = |n: f64| n * (n + 1.0) / 2.0;
    let error = (1.0
        / 12.0
        / (sum(&|n| bent(n).powi(2)) - sum(&|n| n * bent(n)).powi(2) / sum(&|n| n * n)))
    .sqrt();
    assert!(
        (1.0..1.2).contains(&(fitted.values[1].uncertainty.unwrap() / error)),
        "{error} {fitted:?}"
    );
}

#[test]
fn minecrafts_drag_is_found() {
    let (mut y, mut speed, mut points) = (64.0, 0.42, Vec::new());
    for tick in ticks(1, 11) {
        (y, speed) = (y + speed, (speed - 0.08) * 0.98);
        points.push((tick, y));
    }
    let fitted = jump("", &spelled(points, 3));
    rounds_to(values(&fitted)[2], "0.98");
    rounds_to(values(&fitted)[1], "-0.078");
}

#[test]
fn seconds_follow_the_tick_rate() {
    let points = spelled(ticks(1, 10).map(|n| (n / 30.0, height(12.0, -0.8, n))), 1);
    let rate_last =
        with(&format!("custom/motion?measured-units=s&measured={points}"), &[("rate", "30")]);
    assert_eq!(values(&fitted(&rate_last, JUMP)), [12.0, -0.8, 1.0]);
    let frames =
        spelled(ticks(1, 12).zip(column("ns/run?class=skulk&fps=50", "speed").split_off(1)), 6);
    let report = run(&format!("ns/run?class=skulk&fps=50&measured-units=frames&measured={frames}"));
    assert!(rms(&report.runs[0].measurements.comparisons).unwrap() < 1e-6);
    assert!(
        run("diep/speed?plot=distance&measured-units=:gu/s&measured=1:1").remarks()[0]
            .contains("must be du or gu")
    );
}

#[test]
fn rows_before_the_take_off_and_from_the_landing_on_are_left_out() {
    let at = |n: f64| height(11.3, -0.71, n.max(0.0)).max(0.0);
    let fitted = jump("", &spelled(ticks(-5, 39).map(|n| (n + 500.0, 20.0 + at(n))), 2));
    assert!(fitted.link.contains("measured-origin=500:20&measured-range=500:530&"), "{fitted:?}");
    assert!(
        fitted
            .assumed
            .ends_with("Left out: 5 rows before it starts and 9 rows from the landing on.")
    );
    let one_row_on_the_floor = spelled(ticks(0, 31).map(|n| (n, at(n))), 2);
    let two_jumps = spelled(ticks(0, 79).map(|n| (n, at(n % 40.0))), 2);
    let held = |rows| spelled(ticks(0, rows).map(|n| (n + 9.0, 5.0 + at(n % 31.0))), 2);
    for points in [one_row_on_the_floor, two_jumps, held(34), held(90)] {
        assert_eq!(values(&jump("", &points)), [11.3, -0.71, 1.0]);
    }
    let speed = |n: f64| if (1.0..30.0).contains(&n) { 12.0 - 0.8 * n } else { 0.0 };
    let speeds = spelled(ticks(-3, 34).map(|n| (n + 50.0, speed(n))), 1);
    assert_eq!(values(&jump("plot=speed", &speeds)), [12.0, -0.8, 1.0]);
}

#[test]
fn a_level_speed_is_a_cap_and_not_a_landing() {
    let points = spelled(ticks(0, 29).map(|n| (n, (-0.5 * n).max(-6.0))), 1);
    let fitted =
        fitted(&format!("custom/motion?plot=speed&measured={points}"), &["accel", "keep", "cap"]);
    assert_eq!(values(&fitted), [-0.5, 1.0, 6.0]);
    assert!(!fitted.link.contains("measured-"));
}

#[test]
fn a_capped_fall_from_rest_is_no_drag_and_no_hop() {
    for (standing, accel, cap, decimals) in [
        (3, -0.5, 5.0, 0),
        (3, -2.0, 16.0, 1),
        (5, -2.0, 16.0, 1),
        (3, 0.5, 3.0, 1),
        (3, 1.0, 6.0, 0),
        (1, -0.2, 3.0, 0),
    ] {
        let truth = format!("custom/motion?accel={accel}&cap={cap}&keep=1&ticks=29");
        let points = recorded(
            &truth,
            ["tick", "position"],
            (standing, [standing as f64, 300.0], 1.0),
            decimals,
        );
        let fitted =
            fitted(&format!("custom/motion?measured={points}"), &["speed", "accel", "keep", "cap"]);
        let found = values(&fitted);
        assert!(found[0] == 0.0 && found[2] == 1.0, "{truth}: {}", fitted.message);
        assert!(
            (found[1] / accel - 1.0).abs() < 0.1 && (found[3] / cap - 1.0).abs() < 0.02,
            "{truth}: {}",
            fitted.message
        );
    }
}

#[test]
fn a_speed_is_not_shifted_to_hide_a_wrong_model() {
    let fitted = fitted(
        "custom/motion?plot=speed&measured=0:0,1:2,2:3.8,3:5.4,4:6.9,5:8.2,6:9.4,7:10.4",
        &["speed"],
    );
    let origin =
        tickplot_charts::parse(&fitted.link).unwrap().options.placing.origin.unwrap_or_default();
    assert!(origin[1] == 0.0 && fitted.warning.is_some(), "{fitted:?}");
}

#[test]
fn a_rough_landing_is_left_out_and_a_mistyped_row_is_named() {
    let rough = [
        201, 201, 200, 200, 210, 218, 228, 235, 241, 247, 254, 256, 264, 266, 268, 268, 271, 272,
        271, 271, 271, 268, 266, 261, 256, 251, 246, 240, 232, 223, 212, 206, 200, 199, 200,
    ];
    let fitted = jump("", &spelled(ticks(0, 40).zip(rough.map(f64::from)), 0));
    assert!((values(&fitted)[1] + 0.7).abs() < 0.015 && fitted.rms < 1.2, "{fitted:?}");
    let typo = ticks(0, 15).map(|n| (n, if n == 9.0 { 27.0 } else { height(12.0, -0.8, n) }));
    assert!(jump("", &spelled(typo, 0)).warning.unwrap().starts_with("The point 9:27 lies far"));
}

#[test]
fn a_leap_to_the_left_is_mirrored() {
    let [x, z] = ["x", "z"].map(|key| column("ns/leap?pitch=30", key));
    let points = spelled(x.iter().zip(z).take(50).map(|(x, z)| (2000.0 - x, z)), 3);
    let fitted = fitted(&format!("ns/leap?measured={points}"), &["pitch"]);
    rounds_to(value(&fitted.link, "pitch"), "30.000");
    assert!(fitted.link.contains("measured-origin=2000:0&measured-scale=-1:1&"));
}

#[test]
fn what_the_link_says_of_its_points_is_kept() {
    let points = spelled(ticks(0, 20).map(|n| (n + 7.0, 16.0 * height(1.5, -0.1, n))), 1);
    // Tick 2 is 2.7 blocks up, and moves at 1.3.
    let given = "measured-origin=9:43.2&measured-scale=1:0.0625&measured-range=9:20";
    let fitted = jump(given, &points);
    assert_eq!(values(&fitted), [1.3, -0.1, 1.0]);
    assert!(
        fitted.link.contains(given) && fitted.assumed.starts_with("As the link says"),
        "{fitted:?}"
    );
    for (query, message) in [
        ("measured-scale=1:0", "no 0"),
        ("measured-range=9:1", "from a lower"),
        ("measured-origin=3", "two numbers"),
    ] {
        assert!(refusal(&format!("custom/motion?{query}")).message.contains(message));
    }
}

#[test]
fn a_value_at_its_bound_or_beyond_telling_is_no_finding() {
    let points = spelled(ticks(1, 10).map(|n| (n, height(12.0, -0.8, n))), 1);
    let custom = fitted(
        &format!("custom/motion?measured={points}"),
        &["speed", "accel", "keep", "cap", "rate"],
    );
    let findings: Vec<_> = custom.values.iter().map(|it| it.finding).collect();
    assert_eq!(
        findings,
        [Finding::Found, Finding::Found, Finding::Absent, Finding::Absent, Finding::Unknown]
    );
    assert!(
        custom.values[4].value.is_none()
            && custom.message.contains("Tick rate: the points cannot tell.")
    );

    let too_fast = spelled(ticks(1, 40).map(|n| (n / 5.0, 230.0 * (n / 10.0).min(1.0))), 1);
    let ship = fitted(&format!("wheelless/sprint?model=post&measured={too_fast}"), &["top"]);
    assert_eq!(
        (ship.values[0].finding, ship.values[0].uncertainty),
        (Finding::AtBound, None),
        "{ship:?}"
    );
    assert!(ship.message.contains("Top Speed: at its upper bound of 200 m/s."));

    // Only their product shows.
    let product =
        fitted("wheelless/sprint?measured=1:13.6,2:35.1,3:44,4:44.9,5:45,6:45", &["top", "scale"]);
    assert!(product.values.iter().all(|it| it.finding == Finding::Unknown), "{product:?}");
}

#[test]
fn three_points_give_a_jump_that_nothing_checks() {
    let fitted = jump("", "1200:109,1201:117,1202:124");
    assert_eq!(value(&fitted.link, "accel"), -1.0);
    assert!(fitted.warning.unwrap().contains("nothing checks"));
}

#[test]
fn a_model_that_does_not_suit_is_said_not_to() {
    let waves = jump("", &spelled(ticks(0, 40).map(|n| (n, (n * n).sin())), 3));
    assert!(
        waves.warning.is_some() && waves.values.iter().all(|it| it.finding != Finding::Found),
        "{waves:?}"
    );
    // Rising and falling have gravities of their own, as in Mario.
    let at =
        |n: f64| if n <= 15.0 { height(12.0, -0.8, n) } else { 84.0 + height(0.0, -2.0, n - 15.0) };
    assert!(jump("", &spelled(ticks(0, 23).map(|n| (n, at(n))), 1)).warning.is_some());
    assert!(
        jump("", &spelled(ticks(0, 23).map(|n| (n, height(12.0, -0.8, n))), 0)).warning.is_none()
    );
}

/// A chart's own rows as a recording has them: after some standing, from another frame and level.
fn recorded(
    truth: &str,
    [x, y]: [&str; 2],
    (standing, origin, flip): (usize, [f64; 2], f64),
    decimals: usize,
) -> String {
    let (xs, ys) = (column(truth, x), column(truth, y));
    let waiting = (1..=standing).rev().map(|row| (-(row as f64) * xs[1], ys[0]));
    let rows = waiting.chain(xs.iter().copied().zip(ys.iter().copied()));
    spelled(rows.map(|(x, y)| (origin[0] + x, origin[1] + flip * y)), decimals)
}

fn recording() -> impl Strategy<Value = (usize, [f64; 2], f64)> {
    let origin = (prop_oneof![Just(0), 1..5000], prop_oneof![Just(0), -500..500]);
    (
        0..6_usize,
        origin.prop_map(|(x, y)| [x, y].map(f64::from)),
        prop::sample::select(vec![1.0, -1.0]),
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_jump_is_recovered_from_shifted_flipped_and_rounded_points(
        speed in 9.0..25.0_f64, accel in -1.2..-0.4_f64, (standing, origin, flip) in recording(), landed in 0..6, decimals in 0..3_usize,
    ) {
        let last = (-2.0 * speed / accel) as i32 - 1 + landed;
        let at = |n: f64| origin[1] + flip * height(speed, accel, n.max(0.0)).max(0.0);
        let fitted = jump("", &spelled(ticks(-(standing as i32), last).map(|n| (origin[0] + n, at(n))), decimals));
        let [found, error] = [fitted.values[1].value, fitted.values[1].uncertainty].map(Option::unwrap);
        prop_assert!((found.abs() + accel).abs() < (5.0 * error).min(0.03 * -accel), "{fitted:?}");
        prop_assert!((values(&fitted)[2] - 1.0).abs() < 0.005, "{fitted:?}");
    }

    #[test]
    fn ten_whole_pixels_give_their_gravity(speed in 10.0..16.0_f64, accel in -0.9..-0.45_f64) {
        let fitted = jump("", &spelled(ticks(1, 10).map(|n| (n, height(speed, accel, n))), 0));
        prop_assert!((values(&fitted)[1] / accel - 1.0).abs() < 0.2 && values(&fitted)[2] == 1.0, "{fitted:?}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn drag_is_recovered_from_a_recording(keep in 0.85..0.98_f64, recording in recording()) {
        let truth = format!("custom/motion?speed=20&accel=-0.6&keep={keep}&ticks=30");
        let fitted = jump("", &recorded(&truth, ["tick", "position"], recording, 1));
        prop_assert!((values(&fitted)[2] - keep).abs() < 0.003, "{fitted:?}");
    }

    #[test]
    fn a_tank_is_recovered_from_a_recording(level in 1..=45, reload in 0..=7, recording in recording()) {
        let points = recorded(&format!("diep/speed?move=3&level={level}&reload={reload}"), ["tick", "distance"], recording, 0);
        let fitted = fitted(&format!("diep/speed?move=3&plot=distance&measured={points}"), &["level", "reload"]);
        prop_assert_eq!(["level", "reload"].map(|name| value(&fitted.link, name)), [level, reload].map(f64::from), "{:?}", fitted);
    }

    #[test]
    fn a_leap_is_recovered_from_a_recording(pitch in 20.0..70.0_f64, gravity in 600.0..1400.0_f64, recording in recording()) {
        let points = recorded(&format!("ns/leap?pitch={pitch}&gravity={gravity}"), ["x", "z"], recording, 0);
        let fitted = fitted(&format!("ns/leap?measured={points}"), &["pitch", "gravity"]);
        prop_assert!((values(&fitted)[0] - pitch).abs() < 1.0 && (values(&fitted)[1] / gravity - 1.0).abs() < 0.02, "{fitted:?}");
    }

    #[test]
    fn a_ship_is_recovered_from_a_recording(top in 20.0..150.0_f64, handle in 1.0..6.0_f64, recording in recording()) {
        let points = recorded(&format!("wheelless/sprint?top={top}&handle={handle}&time=4"), ["time", "distance"], recording, 2);
        let fitted = fitted(&format!("wheelless/sprint?plot=distance&measured={points}"), &["top", "handle"]);
        prop_assert!((values(&fitted)[0] / top - 1.0).abs() < 0.005 && (values(&fitted)[1] / handle - 1.0).abs() < 0.03, "{fitted:?}");
    }

    #[test]
    fn a_turn_is_recovered_from_a_recording(handle in 1.0..6.0_f64, recording in recording()) {
        let points = recorded(&format!("wheelless/turn?handle={handle}&time=2"), ["x", "y"], (0, recording.1, recording.2), 2);
        let fitted = fitted(&format!("wheelless/turn?measured={points}"), &["handle"]);
        prop_assert!((values(&fitted)[0] / handle - 1.0).abs() < 0.01, "{fitted:?}");
    }
}
