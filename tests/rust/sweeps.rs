//! Sweeps and overlays compare like with like, and name the true best.

use crate::*;
use tickplot_charts::export;

#[test]
fn frame_rates_are_compared_over_equal_times() {
    let link = "ns/run?sweep=fps&plot=distance";
    let (fps, distance) = (column(link, "fps"), column(link, "distance"));
    assert_eq!(
        (fps[0], distance[0]),
        (20.0, answer("ns/run?fps=20&release=20&frames=40", "distance"))
    );
    assert!(highest(&distance) < 1.25 * answer("ns/run", "distance"));

    for chart in ["ns/run", "ns/blink", "ns/jetpack", "ns/strafe"] {
        let report = run(&format!("{chart}?fps.2=250&fps.3=20&fps.4=20&frames.4=7"));
        let ends = report.runs.iter().map(|run| *run.outcome.numbers("time").last().unwrap());
        assert_eq!(ends.collect::<Vec<_>>(), [2.0, 2.0, 2.0, 0.35], "{chart}");
    }
    let held = run("ns/jetpack?fps.2=50").runs[1].outcome.answer("peak").unwrap().value;
    assert_eq!(held, maybe_answer("ns/jetpack?fps=50&hold=50", "peak"));
}

#[test]
fn a_sample_that_would_need_too_many_frames_is_a_gap() {
    let distance = column("ns/run?frames=60000&sweep=fps:100:200:100", "distance");
    assert!(distance[0] > 0.0 && distance[1].is_nan());
    assert!(notes("ns/run?frames=60000&sweep=fps:100:200:100").contains("are left out"));
    assert!(
        run("ns/run?frames=60000&fps.2=200").runs[1].outcome.notes[0]
            .text
            .contains("this run is shorter")
    );
}

#[test]
fn the_best_may_lie_between_the_rows() {
    let link = "ns/magazine?weapon=pistol&sweep=fps&plot=sustained";
    assert_eq!(answer(link, "best"), 29.0);
    assert_eq!(column(link, "fps")[..3], [20.0, 25.0, 30.0]);
    assert!(export::svg(&run(link), None).unwrap().contains("at 29 fps"));
    // The lowest ledge that does not slow a marine, by the game's facts.
    assert_eq!(answer("ns/jump?sweep=ledge:0:500&plot=landing", "best"), 18.0);
    // With a step of the user's own, only its values count.
    assert_eq!(
        answer("ns/magazine?weapon=pistol&sweep=fps:20:200:10&plot=sustained", "best") % 10.0,
        0.0
    );
}

#[test]
fn a_run_that_survives_beats_one_that_dies_late() {
    let level = "gd/jump?events=jump@0,spike@1,spike@2,spike@3";
    let speeds = ["0.5", "1", "2", "3", "4"];
    let hits = speeds.map(|speed| maybe_answer(&format!("{level}&speed={speed}"), "hit"));
    let survivor = speeds[hits.iter().position(Option::is_none).unwrap()];
    assert!(hits.iter().any(Option::is_some));
    let best = full_answer(&format!("{level}&sweep=speed&plot=hit"), "best");
    assert_eq!(
        (best.text, best.detail.as_str()),
        (format!("Speed {survivor}×"), "First spike hit all clear")
    );
    assert_eq!(full_answer("ns/fall?sweep=class&plot=harmful", "best").text, "Skulk");
}

#[test]
fn an_answer_that_never_changes_has_no_best() {
    let best = full_answer("ns/run?sweep=fps&plot=base", "best");
    assert_eq!((best.value, best.text.as_str()), (None, "any value"));
}

#[test]
fn the_best_value_stands_beside_its_own_answers() {
    let link = "ns/leap?pitch=10&sweep=pitch";
    assert_eq!(answer(link, "distance"), answer("ns/leap?pitch=45", "distance"));
    let svg = export::svg(&run(link), None).unwrap();
    assert!(svg.contains("Best at: 45° · Gap cleared: 997.5 units"), "{svg}");
    assert!(svg.contains("Aim 10°: 688.5 units"));
}

#[test]
fn a_run_overtakes_only_by_getting_better() {
    for link in ["ns/bunnyhop?fps.2=30", "ns/bunnyhop?gravity.2=700", "ns/fall?fps.2=20"] {
        assert!(run(link).overtakes.is_empty(), "{link}");
    }
    let leaders = |link| run(link).overtakes.iter().map(|it| it.leader).collect::<Vec<_>>();
    // Run 2 starts further behind and closes faster, so it comes to have the smaller gap.
    assert_eq!(leaders("diep/chase?level=45&runner-level=45&gap.2=700&level.2=30"), [1]);
    // A flying start wins short chases, and more movement long ones.
    let sweep = "diep/chase?sweep=gap:50:9000:50&plot=catch&runner-start=0&start.2=200&move.2=4";
    assert_eq!(leaders(sweep), [0]);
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
