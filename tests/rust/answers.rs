//! An answer is about the game, not about where the run was cut. What is expected comes from the
//! rows of a run that is long enough, which the reference runs vouch for.

use crate::strategies::*;
use crate::*;
use proptest::prelude::*;
use tickplot_charts::CHARTS;
use tickplot_charts::export::{self, TableOptions};
use tickplot_charts::outcome::AnswerKind;
use tickplot_charts::session::Session;

fn lowest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MAX, f64::min)
}

#[track_caller]
fn near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected}");
}

#[test]
fn a_peak_and_a_release_are_found_past_the_last_frame() {
    rounds_to(answer("ns/jetpack?forward=off&hold=300", "peak"), "2608");
    assert_eq!(
        answer("ns/blink?hold=400", "distance"),
        column("ns/blink?hold=400&frames=400", "x")[400]
    );
    let speed = column("ns/run?release=500&frames=900", "speed");
    let stop = speed.iter().rposition(|it| *it > 0.0).unwrap() + 1;
    near(answer("ns/run?release=500", "stop"), (stop - 500) as f64 / 100.0, 1e-12);
    assert_eq!(full_answer("ns/run?friction=0", "stop").text, "never stops");
    assert_eq!(answer("ns/fall?top=100", "hundred"), 658.0);
}

#[test]
fn a_booster_catches_an_annihilator_and_the_page_can_show_it() {
    let link = "diep/chase?runner=annihilator";
    assert_eq!(answer(link, "catch"), 1440.0 / 25.0);
    assert!(maybe_answer(link, "distance").is_some());

    let mut session = Session::new(&CHARTS);
    session.open(link, false);
    assert!(session.state(0, false).runs[0].later[0] && !run(link).summary().contains("caught"));
    let longer = session.showing(0, 0).unwrap();
    assert!(run(&longer).summary().contains("caught, tick 1440"));
    session.open(&longer, false);
    assert!(!session.state(0, false).runs[0].later[0]);
}

#[test]
fn a_turn_runs_wide_of_the_line_that_it_was_aimed_along() {
    let wide = |query: &str| answer(&format!("wheelless/turn?{query}"), "wide");
    assert_eq!([wide("aim=none"), wide("aim=0&time=60")], [0.0, 0.0]);
    for query in ["time=0.1", "aim=-90", "aim=90@2", "aim=90@0,90@0.3", "aim=90@0,180@20"] {
        rounds_to(wide(query), "36.7");
    }
    let [x, y] = ["x", "y"].map(|key| column("wheelless/turn?aim=45&time=20", key)[1000]);
    near(wide("aim=45"), (x - y) / 2_f64.sqrt(), 1e-4);
}

#[test]
fn full_thrust_comes_later_after_a_coast() {
    let link = "wheelless/sprint?events=coast@1,thrust@5";
    assert_eq!(answer(link, "ramped"), column(link, "speed")[350]);
    assert_eq!(maybe_answer("wheelless/sprint?events=coast@1", "ramped"), None);
}

#[test]
fn only_the_living_have_a_peak_and_a_landing() {
    let link = "gd/jump?events=spike@1,yellow-pad@4";
    assert_eq!((answer(link, "hit"), answer(link, "peak")), (21.0, 0.0));
    assert_eq!([maybe_answer(link, "landing"), maybe_answer(link, "airtime")], [None, None]);
    assert!(highest(&column(link, "y")) > 4.0, "the rows go on");
    let report = run(link);
    assert_eq!(report.runs[0].outcome.main_plot().unwrap().death, Some(21));
    assert!(!report.summary().contains("lands") && !report.summary().contains("peak"));
    assert!(export::svg(&report, None).unwrap().contains("Had it lived"));

    let head_first = "gd/jump?ceiling=2.5&events=jump@0,spike@9";
    assert_eq!(full_answer(head_first, "landing").text, "dies first");
    assert_eq!(full_answer(head_first, "hit").text, "dies first");
}

#[test]
fn time_on_a_surface_is_not_time_in_the_air() {
    let airtime = |events: &str| answer(&format!("gd/jump?mode=spider&events={events}"), "airtime");
    // A pad throws a spider off the ceiling as it does off the floor.
    assert_eq!(airtime("jump@0.5,pink-pad@5"), airtime("pink-pad@5"));
}

#[test]
fn endless_motion_says_that_it_is_within_the_run() {
    for (link, key) in [
        ("custom/motion", "peak"),
        ("gd/jump?gravity=up&events=none", "peak"),
        ("gd/jump?mode=ship&ceiling=none&events=black-orb@0,hold@0&height=1", "peak"),
        ("diep/speed", "distance"),
        ("ns/jetpack", "distance"),
        ("wheelless/sprint", "distance"),
        ("gd/timing?speed=4", "most"),
    ] {
        let answer = full_answer(link, key);
        assert!(
            answer.kind == AnswerKind::WithinRun && answer.detail.contains("within the run"),
            "{link}"
        );
        let options = TableOptions { answers: Some(true), ..TableOptions::default() };
        let table = export::markdown(&run(link), &options).unwrap();
        assert!(table.contains(&format!("{} within the run", answer.label)), "{table}");
    }
    assert_eq!(
        answer("gd/jump?gravity=up&events=none", "peak"),
        highest(&column("gd/jump?gravity=up&events=none", "y"))
    );
}

#[test]
fn an_event_past_the_horizon_is_said_to_be_so() {
    assert!(notes("gd/jump?ticks=10&events=jump@900000").contains("no further than 200000 ticks"));
}

#[test]
fn an_impossible_click_is_a_dash_for_people_and_minus_one_for_programs() {
    let (report, options) = (run("gd/timing"), TableOptions::default());
    assert_eq!(column("gd/timing", "first")[3], -1.0);
    assert!(export::csv(&report, &options).unwrap().contains("\n4,-1,-1,0,0\n"));
    assert!(export::markdown(&report, &options).unwrap().contains("| 4 | – | – | 0 | 0.00 |"));
    assert!(export::wikitext(&report, &options).unwrap().contains("| 4 || – || – || 0 || 0"));
    assert!(!export::svg(&run("gd/timing?plot=first"), None).unwrap().contains("-1\n"));
}

#[test]
fn a_short_ranking_still_has_its_runner_up() {
    let speed = column("diep/ranking", "speed");
    near(answer("diep/ranking?limit=1", "lead"), (speed[0] - speed[1]) / 2.0, 1e-12);
}

#[test]
fn a_blink_straight_up_is_fast() {
    let long = "ns/blink?pitch=90&frames=2000";
    let speeds = column(long, "vx").into_iter().zip(column(long, "vz")).map(|(x, z)| x.hypot(z));
    near(answer("ns/blink?pitch=90", "fastest"), highest(&speeds.collect::<Vec<_>>()), 1e-9);
    assert_eq!(answer("ns/blink", "fastest_forward"), 720.0);
}

#[test]
fn values_that_the_game_would_not_take_are_noted() {
    assert!(notes("diep/levels?build=7/7/7/7/7/7/7/7").contains("it spends 56 points"));
    assert!(notes("diep/levels?move=10").contains("this tank's cap is 7"));
    assert!(notes("wheelless/sprint?fuel=500").contains("holds only 100"));
    assert_eq!(notes("diep/levels?build=2/2/3/5/7/7/5/2"), "");
}

#[test]
fn a_next_point_is_a_headline_only_while_there_is_one() {
    let headlines = |link| ["next_move", "next_reload"].map(|key| full_answer(link, key).headline);
    assert_eq!(headlines("diep/speed"), [false, false]);
    assert_eq!(headlines("diep/speed?move=6"), [true, false]);
    assert_eq!(headlines("diep/speed?tank=spike&move=7"), [true, false]);
}

fn link_with_a_length() -> impl Strategy<Value = String> {
    let ids = CHARTS.charts().filter(|chart| chart.length().is_some()).map(|chart| chart.id());
    prop::sample::select(ids.collect::<Vec<_>>()).prop_flat_map(link_to)
}

/// The link with this many rows after row 0.
fn lengthened(link: &str, rows: u32) -> String {
    let chart = tickplot_charts::parse(link).unwrap().chart;
    let length = chart.length().unwrap();
    let number = length.as_number().unwrap();
    let value = (f64::from(rows) * number.step).min(number.typed[1]);
    with(link, &[(length.name, &value.to_string())])
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn only_an_answer_within_the_run_changes_with_its_length(link in link_with_a_length(), short in 1..60_u32, long in 60..5000_u32) {
        prop_assume!(tickplot_charts::parse(&link).is_ok());
        let [short, long] = [short, long].map(|rows| tickplot_charts::run(&lengthened(&link, rows)));
        prop_assert_eq!(short.is_ok(), long.is_ok());
        prop_assume!(short.is_ok());
        let [short, long] = [short, long].map(|report| report.unwrap().runs.remove(0).outcome.answers);
        for (short, long) in short.iter().zip(&long) {
            // Rules and levels do not look ahead, so a longer run is what settles their answers.
            let is_settled = (link.starts_with("custom/rules") || link.starts_with("gd/level")) && short.kind == AnswerKind::WithinRun;
            prop_assert!(short.kind == long.kind || is_settled);
            if short.kind != AnswerKind::WithinRun {
                prop_assert_eq!((&short.key, short.value, &short.text, &short.detail), (&long.key, long.value, &long.text, &long.detail));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_catch_is_the_first_tick_with_no_gap(link in link_to("diep/chase")) {
        let gap = column(&lengthened(&link, 30_000), "gap");
        let (link, caught) = (lengthened(&link, 1), gap.iter().position(|gap| *gap <= 0.0));
        let catch = maybe_answer(&link, "catch").map(|seconds| (seconds * 25.0).round() as usize);
        prop_assert_eq!(catch.filter(|tick| *tick <= 30_000), caught);
        if catch.is_none() {
            near(answer(&link, "closest"), lowest(&gap) / 50.0, 1e-6);
        }
    }

    #[test]
    fn a_slow_catch_is_worked_out_to_the_tick(tank in "booster|fighter|annihilator|gunner-trapper|predator", level in 2..=45, gap in 500..5000) {
        let link = format!("diep/chase?tank={tank}&runner={tank}&move=0&runner-move=0&reload=0&runner-reload=0&level={}&runner-level={level}&gap={gap}", level - 1);
        let tick = column(&lengthened(&link, 30_000), "gap").iter().position(|gap| *gap <= 0.0).unwrap();
        prop_assert_eq!(answer(&link, "catch"), tick as f64 / 25.0);
    }

    #[test]
    fn a_catch_past_the_longest_run_is_the_gap_over_the_closing_speed(gap in 19_900..20_000) {
        // Both are at their top speeds from the start: 25.5 ÷ 1.015^(level − 1).
        let link = format!("diep/chase?fire=off&runner-fire=off&start=top&level=44&move=0&runner-move=0&runner-level=45&gap={gap}");
        let closing = 25.5 / 1.015_f64.powi(43) - 25.5 / 1.015_f64.powi(44);
        near(answer(&link, "catch") * 25.0, (f64::from(gap) / closing).ceil(), 1e-6);
    }

    #[test]
    fn a_tank_is_at_ninety_percent_when_its_rows_are(link in link_to("diep/speed")) {
        let end = 2.0 * answer(&link, "end");
        let first = column(&lengthened(&link, 9000), "speed").iter().position(|it| end.abs() > 1e-9 && it / end >= 0.9);
        prop_assert_eq!(maybe_answer(&lengthened(&link, 1), "ninety"), first.map(|tick| tick as f64 / 25.0));
    }

    #[test]
    fn a_peak_is_that_of_a_very_long_run(
        (link, key, of, tolerance) in prop_oneof![
            link_to("ns/jetpack").prop_map(|link| (link, "peak", "z", 0.0)),
            link_to("ns/blink").prop_map(|link| (link, "fastest_forward", "vx", 1e-6)),
            link_to("ns/strafe").prop_map(|link| (link, "fastest", "speed", 1e-3)),
            link_to("wheelless/sprint").prop_map(|link| (link, "fastest", "speed", 1e-6)),
        ],
    ) {
        prop_assume!(!link.contains("@5000"));
        near(answer(&lengthened(&link, 1), key), highest(&column(&lengthened(&link, 60_000), of)), tolerance);
    }

    #[test]
    fn a_turns_worst_is_that_of_a_very_long_run(link in link_to("wheelless/turn")) {
        prop_assume!(!link.contains("@5000"));
        let (short, long) = (lengthened(&link, 1), lengthened(&link, 30_000));
        near(answer(&short, "slowest"), lowest(&column(&long, "speed")), 1e-4);
        near(answer(&short, "drift"), highest(&column(&long, "drift").iter().map(|it| it.abs()).collect::<Vec<_>>()), 1e-6);
    }

    #[test]
    fn a_living_players_peak_is_that_of_a_very_long_run(link in link_to("gd/jump")) {
        let link = with(&link, &[("model", "engine"), ("slope", "0"), ("height", "0")]);
        prop_assume!(!link.contains("@5000") && tickplot_charts::run(&link).is_ok());
        let (peak, long) = (full_answer(&lengthened(&link, 1), "peak"), run(&lengthened(&link, 30_000)));
        let outcome = &long.runs[0].outcome;
        let alive = &outcome.numbers("y")[..=outcome.main_plot().unwrap().death.unwrap_or(30_000)];
        if peak.kind == AnswerKind::Event {
            near(peak.value.unwrap(), highest(alive), 1e-9);
        } else {
            prop_assert!(alive[30_000] > alive[29_000]);
        }
    }
}
