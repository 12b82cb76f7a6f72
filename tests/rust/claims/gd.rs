use super::figures;
use crate::*;

const POST_FALL: &str = "gd/jump?model=post&height=10&events=none";
/// From the engine's speed to the post's.
const TO_POST: f64 = 0.9 / 5.193_001_8;

fn peak(query: &str) -> f64 {
    answer(&format!("gd/jump?{query}"), "peak")
}

/// The post's speed up the screen at the event, and the engine's before that tick's gravity.
fn speeds(event: &str, size: &str) -> (f64, f64) {
    let link = |model| format!("gd/jump?model={model}&size={size}&height=20&events={event}@0");
    let flips = event.starts_with("blue") || event.starts_with("green");
    let engine = column(&link("engine"), "vy")[0] + if flips { -0.216 } else { 0.216 };
    (column(&link("post"), "vy")[0], engine * TO_POST)
}

fn check(cases: &[(&str, &str, &str)], size: &str) {
    for (event, in_post, in_engine) in cases {
        let (post, engine) = speeds(event, size);
        rounds_to(post, in_post);
        rounds_to(engine, in_engine);
    }
}

#[test]
fn one_x_is_10_386_blocks_a_second() {
    for (speed, blocks) in
        [("0.5", "8.372"), ("1", "10.386"), ("2", "12.914"), ("3", "15.600"), ("4", "19.200")]
    {
        rounds_to(column(&format!("gd/jump?speed={speed}&ticks=240"), "x")[240], blocks);
    }
}

#[test]
fn gravity_is_0_876_in_the_post_and_0_865_in_the_engine() {
    let slope =
        |link: &str| (column(link, "vy")[11] - column(link, "vy")[10]) / column(link, "x")[1];
    rounds_to(slope(POST_FALL), "-0.876000");
    rounds_to(slope("gd/jump?height=10&events=none") * TO_POST, "-0.8650");
}

#[test]
fn the_parabolas_leading_coefficient_is_0_438() {
    rounds_to(
        (column(POST_FALL, "y")[30] - 10.0) / column(POST_FALL, "x")[30].powi(2),
        "-0.438000",
    );
}

#[test]
fn the_lowest_vertical_speed_is_2_6() {
    let lowest = |link| column(link, "vy").into_iter().fold(0.0, f64::min);
    assert_eq!(lowest(POST_FALL), -2.6);
    rounds_to(lowest("gd/jump?height=10&events=none") * TO_POST, "-2.5997");
}

#[test]
fn a_fall_turns_straight_after_around_3_blocks() {
    let (x, straight) = (
        column(POST_FALL, "x"),
        column(POST_FALL, "vy").iter().position(|it| *it == -2.6).unwrap(),
    );
    assert!(x[straight - 1] < 2.968 && 2.968 < x[straight]);
    rounds_to(answer(POST_FALL, "landing"), "5.330");
}

#[test]
fn a_jump_starts_at_1_94() {
    assert_eq!(column("gd/jump?model=post", "vy")[0], 1.94);
    rounds_to((column("gd/jump", "vy")[0] + 0.216) * TO_POST, "1.9376");
}

#[test]
fn a_jump_rises_2_148_blocks_in_the_post_and_2_128_in_the_engine() {
    rounds_to(peak("model=post"), "2.148");
    rounds_to(peak(""), "2.128");
}

#[test]
fn holding_jumps_higher() {
    rounds_to(peak("events=hold@0"), "2.212");
    rounds_to(peak("events=hold@0&size=mini"), "1.423");
}

#[test]
fn a_mini_jump_starts_at_1_41() {
    assert_eq!(column("gd/jump?model=post&size=mini", "vy")[0], 1.41);
    rounds_to((column("gd/jump?size=mini", "vy")[0] + 0.216) * TO_POST, "1.5501");
}

#[test]
fn a_mini_jump_rises_1_135_blocks_and_not_1_633() {
    rounds_to(peak("model=post&size=mini"), "1.135");
    rounds_to(peak("size=mini"), "1.355");
    assert!(notes("gd/jump?model=post&size=mini").contains("1.633"));
}

#[test]
fn pads_give_the_posts_speeds() {
    check(
        &[
            ("yellow-pad", "2.774", "2.773"),
            ("pink-pad", "1.79", "1.802"),
            ("red-pad", "3.65", "3.466"),
        ],
        "normal",
    );
}

#[test]
fn mini_pads_give_the_posts_speeds() {
    check(
        &[
            ("yellow-pad", "2.13", "2.218"),
            ("pink-pad", "1.32", "1.442"),
            ("red-pad", "2.71", "2.773"),
        ],
        "mini",
    );
}

#[test]
fn orbs_give_the_posts_speeds() {
    check(
        &[
            ("yellow-orb", "1.91", "1.938"),
            ("pink-orb", "1.37", "1.395"),
            ("red-orb", "2.68", "2.674"),
        ],
        "normal",
    );
}

#[test]
fn mini_orbs_give_the_posts_speeds() {
    check(
        &[
            ("yellow-orb", "1.43", "1.550"),
            ("pink-orb", "0.94", "1.116"),
            ("red-orb", "2.05", "2.139"),
        ],
        "mini",
    );
}

#[test]
fn blue_sends_the_cube_up_the_screen() {
    check(&[("blue-pad", "1.37", "1.109"), ("blue-orb", "1.37", "0.775")], "normal");
    check(&[("blue-pad", "1.37", "0.887"), ("blue-orb", "1.37", "0.620")], "mini");
}

#[test]
fn green_sends_the_cube_down_the_screen() {
    check(&[("green-orb", "-1.91", "-1.938")], "normal");
    check(&[("green-orb", "-1.43", "-1.550")], "mini");
}

#[test]
fn a_black_orb_gives_the_fastest_fall_and_a_dash_gives_0() {
    for (model, fastest) in [("post", -2.6), ("engine", -15.0)] {
        let vy =
            |event| column(&format!("gd/jump?model={model}&height=9&events={event}@0"), "vy")[0];
        assert_eq!(["black-orb", "dash-orb", "pink-dash-orb"].map(vy), [fastest, 0.0, 0.0]);
    }
}

#[test]
fn slopes_launch_at_the_engines_speeds() {
    for (slope, speed) in [("0.5", "0.693"), ("1", "1.283"), ("2", "1.821")] {
        rounds_to(
            (column(&format!("gd/jump?slope={slope}&events=none"), "vy")[0] + 0.216) * TO_POST,
            speed,
        );
    }
}

#[test]
fn every_mode_reaches_its_listed_heights() {
    for row in figures(include_str!("../../figures/heights.csv")) {
        let query = format!("mode={}&size={}&events={}@0&ceiling=50", &row[0], &row[1], &row[2]);
        rounds_to(peak(&query), &row[3]);
        if !row[4].is_empty() {
            // The listed peak is exact, and the nearest row is up to 0.0002 lower.
            assert!(
                (peak(&format!("{query}&model=post")) - row[4].parse::<f64>().unwrap()).abs()
                    <= 0.0007,
                "{query}"
            );
        }
    }
}

#[test]
fn every_speed_and_size_has_its_listed_click_windows() {
    for row in figures(include_str!("../../figures/windows.csv")) {
        let window = |distance: f64| {
            column(
                &format!(
                    "gd/timing?speed={}&size={}&spikes={}&distance={distance}",
                    &row[0], &row[1], &row[2]
                ),
                "ticks",
            )
            .pop()
            .unwrap()
        };
        rounds_to(window(10.0), &row[3]);
        let bounds = row[5].parse::<f64>().unwrap()..=row[6].parse().unwrap();
        assert!(
            [8.0, 23.37, 100.0].into_iter().all(|distance| bounds.contains(&window(distance))),
            "{row:?}"
        );
    }
}

#[test]
fn a_click_in_the_window_clears_the_spikes_and_one_outside_hits() {
    // The reference run's window for three spikes is ticks 209 to 219.
    let hits = |tick: u32| {
        maybe_answer(
            &format!(
                "gd/jump?events=jump@{},spike@10,spike@11,spike@12",
                (f64::from(tick) - 0.5) * 0.043_275_015
            ),
            "hit",
        )
        .is_some()
    };
    assert_eq!([208, 209, 219, 220].map(hits), [true, false, false, true]);
}

#[test]
fn the_boosts_have_the_reference_heights_and_the_posts_speeds() {
    let cell = |query: &str, event: &str, key: &str| {
        let outcome = run(&format!("gd/boosts?{query}")).runs.remove(0).outcome;
        let tickplot_charts::outcome::Cells::Words(events) = &outcome.columns[0].cells else {
            panic!()
        };
        outcome.numbers(key)[events.iter().position(|it| it == event).unwrap()]
    };
    let mut checked = 0;
    for line in include_str!("../../figures/heights.csv")
        .lines()
        .filter(|line| !line.starts_with(['#', 'm']) && !line.contains("hold"))
    {
        let row: Vec<&str> = line.split(',').collect();
        for (model, height) in
            [("engine", row[3]), ("post", row[4])].into_iter().filter(|it| !it.1.is_empty())
        {
            let found =
                cell(&format!("model={model}&mode={}&size={}", row[0], row[1]), row[2], "height");
            assert!((found - height.parse::<f64>().unwrap()).abs() < 1e-3, "{line}: {found}");
            checked += 1;
        }
    }
    assert!(checked > 90);
    assert_eq!(cell("", "yellow-pad", "launch"), 16.0);
    assert_eq!(cell("", "jump", "launch"), 11.18);
    for (event, speed) in
        [("jump", 1.94), ("red-pad", 3.65), ("blue-orb", 1.37), ("black-orb", -2.6)]
    {
        assert_eq!(cell("model=post", event, "launch"), speed);
    }
    assert!(
        ["blue-pad", "blue-orb", "green-orb"]
            .iter()
            .all(|event| cell("", event, "height").is_nan())
    );
}

#[test]
fn the_posts_fall_is_straight_from_about_three_blocks_on() {
    let outcome = run("gd/jump?model=post&height=10&events=none").runs.remove(0).outcome;
    let mark =
        outcome.main_plot().unwrap().marks.iter().find(|it| it.label.contains("straight")).unwrap();
    let tickplot_charts::outcome::Place::Row(row) = mark.place else { panic!() };
    assert!((outcome.numbers("x")[row] - 2.6 / 0.876).abs() < 0.05);
}
