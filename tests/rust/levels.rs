//! `gd/level` and `gd/windows`: their links, their answers, and their files.

use crate::*;
use proptest::prelude::*;
use tickplot_charts::draw::{Figure, Pen, Theme, Viewport};
use tickplot_charts::levels::files::{self, LevelOpening};
use tickplot_charts::session::Session;
use tickplot_charts::{CHARTS, Work, export};

/// Three spikes at 1x, ten blocks from the start.
pub const TRIPLE: &str = "kA4,0;1,8,2,315,3,15;1,8,2,345,3,15;1,8,2,375,3,15;1,18,2,560,3,15;";

pub fn link(chart: &str, query: &str, level: &str) -> String {
    format!("gd/{chart}?{query}&level={level}")
}

/// An open chart that has been drawn.
pub fn opened(link: &str) -> Session {
    let mut session = Session::new(&CHARTS);
    session.open(link, false);
    while session.work() {}
    let report = session.checked_report().unwrap_or_else(|error| panic!("{link}: {error}"));
    let viewport = Viewport { width: 900.0, height: 450.0, ..Viewport::default() };
    let (theme, mut svg) = (Theme::of(report, false), String::new());
    let mut nowhere = plotters::prelude::SVGBackend::with_string(&mut svg, (0, 0));
    session.layout = Figure::new(report, viewport).unwrap().draw(
        &mut Pen::new(&mut nowhere, &theme, 1.0),
        0.0,
        &[],
    );
    session
}

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("vectors/gd/files/orb-chain.{name}")).unwrap()
}

fn picture(link: &str) -> String {
    export::svg(&run(link), None).unwrap()
}

#[test]
fn a_triple_spike_has_the_window_that_the_timing_chart_gives() {
    let [first, last] = ["first", "last"].map(|key| column("gd/timing?distance=10", key)[2]);
    let windows = link("windows", &format!("clicks={}:{}", first + 3.0, first + 9.0), TRIPLE);
    assert_eq!(
        ["early", "late", "window"].map(|key| column(&windows, key)[0]),
        [3.0, last - first - 3.0, 11.0]
    );
    assert_eq!(answer(&windows, "tightest"), 11.0);
    rounds_to(column(&windows, "ms")[0], "45.83");
    assert_eq!(
        ["60", "144", "240"].map(|hertz| column(&windows, &format!("frames-{hertz}"))[0]),
        [2.75, 6.6, 11.0]
    );
    for (click, survives) in
        [(first - 1.0, false), (first, true), (last, true), (last + 1.0, false)]
    {
        let level = link("level", &format!("clicks={click}:{}", click + 1.0), TRIPLE);
        assert_eq!(maybe_answer(&level, "death").is_none(), survives, "{level}");
        assert_eq!(maybe_answer(&level, "picked"), survives.then_some(11.0), "{level}");
    }
}

#[test]
fn progress_is_the_share_of_the_way_to_40_units_past_the_last_object() {
    // The cube's box meets the first spike's at x = 315 - 3 - 15, at 1.29825 units a tick.
    let level = link("level", "", TRIPLE);
    assert_eq!(answer(&level, "death"), (297.0_f64 / 1.29825).ceil());
    rounds_to(answer(&level, "progress"), "49.55");
    assert_eq!(full_answer(&level, "death").detail, "hits a spike");
    assert_eq!(
        full_answer(&link("level", "", "kA4,0;1,1,2,315,3,15"), "death").detail,
        "crashes into a block"
    );
}

#[test]
fn only_windows_that_deaths_end_are_called_tight() {
    let near = link("windows", "clicks=214:220&reach=1", TRIPLE);
    assert_eq!((column(&near, "window"), maybe_answer(&near, "tightest")), (vec![3.0], None));
    assert_eq!(answer(&near, "perfect-60"), 0.0);
    assert_eq!(full_answer(&near, "picked").text, "≥ 3");
    assert!(export::csv(&run(&near), &Default::default()).unwrap().contains(",3,at least,"));

    // gd/timing has a mini cube clear these by one tick.
    let click = column("gd/timing?speed=0.5&size=mini&spikes=2", "first")[1];
    let ticks = column("gd/timing?speed=0.5&size=mini&spikes=2", "ticks")[1];
    let mini = link(
        "windows",
        &format!("clicks={click}:{}", click + 1.0),
        "kA4,1,kA3,1;1,8,2,315,3,15;1,8,2,345,3,15;1,18,2,500",
    );
    assert_eq!(answer(&mini, "tightest"), ticks);
    for (key, most) in [("perfect-60", 4.0), ("perfect-120", 2.0), ("perfect-240", 1.0)] {
        assert_eq!(answer(&mini, key), f64::from(ticks <= most));
    }
}

#[test]
fn nothing_past_the_inexact_place_is_told_as_a_fact() {
    // A dual portal, which the cube's box meets at x = 160 - 20.5 - 15 of 600.
    let level = format!("{TRIPLE}1,286,2,160,3,15;");
    let dead = link("level", "clicks=20:25", &level);
    assert!((answer(&dead, "exact") - 20.75).abs() < 0.25);
    assert_eq!(
        (maybe_answer(&dead, "death"), &*full_answer(&dead, "death").text),
        (None, "unknown")
    );
    assert_eq!(answer(&dead, "progress"), answer(&dead, "exact"));
    assert!(notes(&dead).contains("dual portal") && !picture(&dead).contains("hits a"));
    assert!(picture(&dead).contains("Not exact from here"));

    let through = "clicks=214:220";
    assert_eq!(full_answer(&link("level", through, &level), "progress").text, "maybe 100");
    let windows = link("windows", through, &level);
    assert!(column(&windows, "window")[0].is_nan() && maybe_answer(&windows, "tightest").is_none());

    // A trigger that moves a spike is told of, though the run dies before it.
    let moved = link("level", "", &format!("{TRIPLE}1,8,2,500,3,15,57,4;1,901,2,450,3,15,51,4;"));
    assert_eq!((answer(&moved, "exact"), answer(&moved, "death")), (75.0, 229.0));
}

#[test]
fn clicks_are_read_as_people_write_them() {
    let clicks = |text: &str| run(&format!("gd/level?level=empty&clicks={text}")).link.to_string();
    for messy in ["5:9,20:", "5:9,20", " 20: ; 5 - 9 ,", "5:9,20:."] {
        assert_eq!(clicks(messy), "gd/level?clicks=5:9,20:&level=empty");
    }
    assert_eq!(clicks("5:5,5:9"), "gd/level?clicks=5:5,5:9&level=empty");
    for (wrong, cause) in [
        ("9:5", "released before it is pressed"),
        ("5:20,10:30", "is still held"),
        ("5,20", "no release for 5"),
        ("5.5:9", "whole number"),
    ] {
        let message = refusal(&format!("gd/level?clicks={wrong}")).message;
        assert!(message.starts_with("clicks") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_level_that_cannot_be_played_is_refused_with_its_cause() {
    let packed = LevelOpening::new(file("gmd")).unwrap().finish().unwrap().packed;
    let long = format!("kA4,0;{}", "1,18,2,15,3,15;".repeat(1_200_000));
    for (level, cause) in [
        (&packed[..packed.len() - 9], "cut off"),
        ("kA4,0;1,8,2,315,3,15;1,8,2,34", "cut off"),
        (&format!("kA4,0;{}", "1,1,2,450,3,15;".repeat(5000)), "in one place"),
        ("hello", "not a Geometry Dash level"),
        ("kA22,1;1,1,2,15,3,15", "platformer"),
        ("kA4,1;1,18,2,500000", "30 minutes"),
        (&tickplot_gd_files::level_string::encode(&long), "16 MB"),
    ] {
        let message = refusal(&link("level", "", level)).message;
        assert!(message.starts_with("level") && message.contains(cause), "{message}");
    }
    assert!(refusal("gd/level?start=1").message.contains("0 start positions"));
    let many: Vec<String> = (0..9000).map(|it| format!("{}:{}", 40 * it, 40 * it + 9)).collect();
    let query = format!("horizon=finish&clicks={}", many.join(","));
    assert!(
        refusal(&link("windows", &query, "kA4,0;1,18,2,480000")).message.starts_with("horizon")
    );
}

#[test]
fn what_is_not_modelled_is_told_of_wherever_the_run_begins_or_ends() {
    assert_eq!(
        answer(&link("level", "start=1", "kA10,1;1,31,2,0,3,15;1,8,2,315,3,15"), "exact"),
        0.0
    );
    let ahead = link("level", "", &format!("{TRIPLE}1,286,2,450,3,15;"));
    assert!(
        notes(&ahead).contains("at 75%, is the dual portal") && answer(&ahead, "death") == 229.0
    );
}

#[test]
fn an_s_block_also_ends_a_dash_that_begins_in_the_next_tick() {
    let dash = |s_block: u32| {
        link(
            "level",
            "clicks=77:",
            &format!("kA4,0;1,1829,2,{s_block},3,15;1,1704,2,110,3,15,6,-30;1,18,2,400"),
        )
    };
    assert!(column(&dash(70), "y")[150] == 0.0 && column(&dash(60), "y")[150] > 1.0);
}

#[test]
fn a_window_that_would_hold_up_the_page_is_left_to_its_own_chart() {
    let long = link("level", "clicks=300:", "kA2,0;1,1,2,100000,3,900");
    assert!(maybe_answer(&long, "picked").is_none() && notes(&long).contains("Windows chart"));
}

#[test]
fn a_run_can_begin_at_a_start_position() {
    let level = link("level", "start=1", &format!("{TRIPLE}1,31,2,420,3,105,kA2,1;"));
    assert_eq!((column(&level, "x")[0], column(&level, "centre")[0]), (14.0, 3.5));
    assert_eq!(answer(&level, "progress"), 100.0);
}

#[test]
fn windows_are_found_in_steps_and_not_anew_for_another_view() {
    let start = |link: &str| ChartReport::start(tickplot_charts::parse(link).unwrap()).unwrap();
    let mut report = start("gd/windows?reach=29&reach.2=7");
    assert_eq!(report.runs[0].outcome.answer("perfect-60").unwrap().value, None);
    let mut steps = 0;
    while report.work().unwrap() {
        steps += 1;
    }
    assert!(steps > 100);
    for (run, own) in report.runs.iter().enumerate() {
        let at_once = report.link.chart.run(&report.link.values(run)).unwrap();
        assert_eq!(own.outcome.numbers("window"), at_once.numbers("window"));
    }
}

#[test]
fn files_go_into_the_link() {
    let level = LevelOpening::new(file("gmd")).unwrap().finish().unwrap();
    let session = opened("gd/level?clicks.2=5:9&reach=12&zoom=3:9");
    let with_level = files::with_level(&session, &level, None).unwrap().link.unwrap();
    assert!(
        with_level.starts_with("gd/level?reach=12&title=")
            && maybe_answer(&with_level, "death").is_some()
    );
    let reference = std::fs::read_to_string("vectors/gd/levels/orb-chain.csv").unwrap();
    let inputs = reference.lines().find_map(|line| line.strip_prefix("# inputs: ")).unwrap();
    let clicks = inputs.replace(",release@", ":").replace("press@", "") + ":";
    for replay in ["gdr", "gdr.json", "gdr2", "slc"] {
        assert_eq!(files::clicks_of(&file(replay), &level.packed).unwrap(), clicks);
        let brought = files::with_replay(&opened(&with_level), 0, &file(replay)).unwrap();
        assert_eq!(answer(&brought.link.unwrap(), "progress"), 100.0);
    }
}

#[test]
fn a_replay_that_dies_early_is_doubted_and_a_level_opened_again_keeps_its_clicks() {
    let level = LevelOpening::new(file("gmd")).unwrap().finish().unwrap();
    let other = files::with_replay(&opened("gd/level?level=tour"), 0, &file("slc")).unwrap();
    assert!(other.is_stray && other.message.contains("another level"), "{}", other.message);
    let link = files::with_level(&opened("gd/level"), &level, None).unwrap().link.unwrap();
    let own = files::with_replay(&opened(&link), 0, &file("slc")).unwrap();
    let again = files::with_level(&opened(&own.link.unwrap()), &level, None).unwrap();
    assert!(!own.is_stray && answer(&again.link.unwrap(), "progress") == 100.0);
}

#[test]
fn a_fatal_click_is_told_where_it_works() {
    let finishes = |tick: u32| {
        let clicks = format!("clicks={tick}:{}", tick + 8);
        answer(&link("level", &clicks, TRIPLE), "progress") == 100.0
    };
    let first = (190..240).find(|tick| finishes(*tick)).unwrap();
    let words = format!("It works {} ticks later", first - 190);
    assert!(picture(&link("level", "clicks=190:198", TRIPLE)).contains(&words));
}

#[test]
fn a_replays_own_positions_are_shown_where_ours_leave_them() {
    // The game's cube rises from tick 100 on, and ours has no cause to.
    let fix = |tick: u32| {
        let y = 105.0 + 2.0 * f64::from(tick.saturating_sub(100));
        format!(r#"{{"frame":{tick},"p1":{{"x":{},"y":{y}}}}}"#, f64::from(tick) * 1.298_25)
    };
    let replay = |ticks: u32| {
        let fixes: Vec<String> = (1..ticks).map(fix).collect();
        let text = format!(
            r#"{{"bot":{{"name":"xdBot","version":"2.0"}},"inputs":[],"frameFixes":[{}]}}"#,
            fixes.join(",")
        );
        files::with_replay(&opened("gd/level?level=empty"), 0, text.as_bytes()).unwrap()
    };
    let left = replay(200);
    assert!(left.message.contains("leaves the game's own on tick 101"), "{}", left.message);
    assert!(run(&left.link.unwrap()).link.options.points().iter().any(|[_, y]| *y > 3.0));
    assert!(replay(100).message.contains("follows the game's own"));
}

#[test]
fn a_level_too_large_for_a_link_opens_as_a_stretch() {
    let scattered = |it: u64| (it * it * 2_654_435_761 % 999_983) as f64 / 1000.0;
    let block =
        |it| format!("1,1,2,{},3,{};", it as f64 + scattered(it), 400.0 + scattered(it + 7));
    let text = format!("kA4,0;1,13,2,30000,3,15;{}", (0..60_000).map(block).collect::<String>());
    let level = LevelOpening::new(text.into()).unwrap().finish().unwrap();
    let session = opened("gd/level");
    assert!(files::with_level(&session, &level, None).unwrap().link.is_none());
    for (from, first_x) in [(0.0, 0.0), (60.0, 1000.0)] {
        let stretch = files::with_level(&session, &level, Some(from)).unwrap().link.unwrap();
        assert_eq!((column(&stretch, "x")[0], answer(&stretch, "progress")), (first_x, 100.0));
    }
}

#[test]
fn only_what_is_in_view_is_drawn_and_all_of_that() {
    let spike = |it: u32| format!("1,8,2,{},3,{};", 15 + 30 * (it / 8), 75 + 30 * (it % 8));
    let level = format!("kA4,0;{}", (0..8000).map(spike).collect::<String>());
    let hitboxes = |zoom: &str| {
        let svg = picture(&link("level", zoom, &level));
        svg.lines().filter(|it| it.starts_with("<rect") && it.contains(r#"opacity="0.85""#)).count()
    };
    assert_eq!((hitboxes("zoom=500:530"), hitboxes("zoom=700:800")), (30 * 8, 100 * 8));
}

#[test]
fn picking_a_click_goes_to_it() {
    let session = opened("gd/windows?zoom=0:20");
    let picked = opened(&session.with_spot(0, 9, false).unwrap());
    let (state, x) = (picked.course_state(0).unwrap(), column("gd/windows", "x")[9]);
    assert_eq!(state.picked, Some(9));
    assert!(
        (state.view.across[0] + 10.0 - x).abs() < 0.1
            && (state.view.across[1] - 10.0 - x).abs() < 0.1
    );
}

proptest! {
    #![proptest_config(strategies::seeded(64))]

    #[test]
    fn any_view_of_any_clicks_is_sound(
        chart in prop::sample::select(vec!["level", "windows"]),
        mut ticks in prop::collection::vec(0..900_u32, 0..9),
        (from, span, pick) in (-500.0..500.0, 1e-3..3e3, 1..6),
    ) {
        ticks.sort_unstable();
        let clicks: Vec<String> = ticks.chunks(2).map(|it| format!("{}:{}", it[0], it.get(1).unwrap_or(&999))).collect();
        let link = format!("gd/{chart}?clicks={}&pick={pick}&zoom={from}:{}", clicks.join(","), from + span);
        let svg = picture(&link);
        prop_assert!(!svg.contains("NaN") && !svg.contains("21474836"), "{link}");
    }
}
