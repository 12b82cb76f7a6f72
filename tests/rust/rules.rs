//! `custom/rules` as a chart: its links, tools, exports, limits and editor. The language has its own tests.

use crate::strategies::seeded;
use crate::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tickplot_charts::export::{self, TableOptions};
use tickplot_charts::link::packed::pack;
use tickplot_charts::outcome::AnswerKind;
use tickplot_charts::rules::editing::inspect;
use tickplot_charts::rules::retyping::with_text;
use tickplot_charts::session::Session;
use tickplot_charts::{CHARTS, tools};

/// x is `pace` times the ticks on which `go` has been down.
const WALK: &str = r#"ticks 10
slider pace = 2 from 0 to 9 "Pace (m/tick)"
slider lead = 0
key go = 1..4 "Go"
state x = lead "Distance (m)"
each tick { if (go) x += pace else x += 0 }
answer far = x "Distance (m)"
"#;

fn link(text: &str, query: &str) -> String {
    format!("custom/rules?rules={}&{query}", pack(text))
}

/// The picture after its description, whose packed link may hold any letters.
fn drawn(report: &ChartReport) -> String {
    let svg = export::svg(report, None).unwrap();
    roxmltree::Document::parse(&svg).unwrap();
    let drawn = svg.split_once("</desc>").unwrap().1;
    assert!(!drawn.contains("NaN"), "{drawn}");
    drawn.into()
}

#[test]
fn a_sweep_is_refused_by_what_its_runs_could_cost() {
    // Both ends of the range stop at once, and every other run fails on its last tick.
    let text = format!(
        "ticks 100000\nslider g = 0 from 0 to 1\nstate y = 1\neach tick {{\nif (g == 0 || g == 1) stop\n{}y /= 100000 - tick\n}}\nanswer a = y",
        "y *= 1.0000001\n".repeat(400)
    );
    for query in ["sweep=g:0:1:0.02", "sweep=g:0:1:0.1&across=ticks:99999:100000:1"] {
        let started = ChartReport::start(tickplot_charts::parse(&link(&text, query)).unwrap());
        assert!(started.err().unwrap().message.starts_with("sweep needs more"), "{query}");
    }
    let answers: String = (0..65).map(|it| format!("answer a{it} = 1\n")).collect();
    assert!(refusal(&link(&format!("{WALK}{answers}"), "")).message.contains("64 answers"));
}

#[test]
fn a_sweep_names_the_mistake_that_left_a_gap() {
    let text = WALK.replace("x += pace", "x += 1 / (pace - 3)");
    for query in ["sweep=pace:1:4:1", "sweep=pace:1:4:1&across=lead:0:1:1"] {
        assert!(notes(&link(&text, query)).contains("Line 6 of the rules"), "{query}");
    }
}

#[test]
fn a_players_names_do_not_clash_with_a_sweeps_or_a_tables() {
    let text = format!("{WALK}answer ticks = 2 * x\nanswer best = 7\nstate run = 0.00001\n");
    let swept = link(&text, "sweep=ticks:1:3:1&plot=ticks");
    assert_eq!(
        (column(&swept, "ticks"), column(&swept, "sweep-ticks")),
        (vec![4.0, 8.0, 12.0], vec![1.0, 2.0, 3.0])
    );
    assert_eq!((answer(&swept, "best"), answer(&swept, "sweep-best")), (7.0, 3.0));
    assert!(drawn(&run(&swept)).contains("highest: 12"));
    let (two, options) = (run(&link(&text, "pace.2=3")), TableOptions::default());
    assert!(export::csv(&two, &options).unwrap().starts_with("run-number,tick,x,run\n"));
    assert!(export::markdown(&two, &options).unwrap().contains("0.00001"));
}

#[test]
fn a_plus_that_stands_for_a_space_does_not_take_the_plus_of_an_update() {
    assert_eq!(answer("custom/rules?rules=state+y+=+0%0Aeach+tick{y+=3}%0Aanswer+a=y", "a"), 360.0);
}

#[test]
fn a_press_after_an_early_stop_stays_on_the_time_line() {
    let session = crate::levels::opened(&link(&WALK.replace("x += 0", "stop"), "go=6..8"));
    assert_eq!(session.layout.lanes[0].ticks, [0.0, 10.0]);
}

fn opened(links: &[&str]) -> Session {
    let mut session = Session::new(&CHARTS);
    links.iter().for_each(|link| session.open(link, true));
    session
}

#[test]
fn a_text_is_the_same_however_it_was_encoded() {
    let packed = pack("state x = 1\neach tick { x += 2 }");
    let clean = format!("custom/rules?ticks=3&rules={packed}");
    for query in [
        "rules=state%20x%20%3D%201%0Aeach%20tick%20%7B%20x%20%2B%3D%202%20%7D&ticks=3".into(),
        "ticks=3&RULES=state+x+%3D+1%0D%0Aeach+tick+%7B+x+%2B%3D+2+%7D".into(),
        "ticks=3&amp;rules=state%20x%20=%201%0Aeach%20tick%20{%20x%20+=%202%20}".into(),
        format!("ticks=3&rules={}).", packed.replace('_', "\\_")),
        format!("ticks%3D3%26rules%3D{packed}"),
        // Made by Python's zlib.
        "ticks=3&rules=z.Ky5JLElVqFCwVTDkSk1MzlAoyUzOVqgGimjbKhgp1AIA".into(),
    ] {
        let link = format!("https://example.org/?edit#Custom/Rules?{query}");
        assert_eq!(column(&link, "x"), [1.0, 3.0, 5.0, 7.0], "{query}");
        assert_eq!(run(&link).link.to_string(), clean, "{query}");
    }
    assert_eq!(
        run(&link(tickplot_rules::FIRST_EXAMPLE, "boost=1")).link.to_string(),
        "custom/rules?boost=1"
    );
}

#[test]
fn a_key_is_read_as_people_write_it() {
    for (holds, ticks_down) in [
        ("3..", 8.0),
        ("3...", 8.0),
        ("3..).", 8.0),
        ("3.", 1.0),
        ("9, 1-2;2..3", 4.0),
        ("None", 0.0),
        ("2…4", 3.0),
    ] {
        assert_eq!(answer(&link(WALK, &format!("go={holds}")), "far"), 2.0 * ticks_down, "{holds}");
    }
    let spelled = run(&link(WALK, "go=9..,1..2,3")).link.to_string();
    assert!(spelled.starts_with("custom/rules?go=1..3,9..&rules=z."), "{spelled}");
    for wrong in ["5..2", "0..3", "1.5", "-4", "a"] {
        assert_eq!(refusal(&link(WALK, &format!("go={wrong}"))).param, "go");
    }
}

#[test]
fn names_of_any_script_work_in_any_case() {
    let text = "slider Шаг = 1\nchoice Öl = Süß: 1, Öde: 3\nstate Путь = 0\neach tick { путь += шаг * öl }\nanswer Конец = путь";
    let link = link(text, "ШАГ=2&ÖL=ÖDE&ticks=2&plot=ПУТЬ&answers=КОНЕЦ");
    assert_eq!(answer(&run(&link).link.to_string(), "конец"), 12.0);
}

#[test]
fn every_tool_works_on_a_players_names() {
    let parse = |query| tickplot_charts::parse(&link(WALK, query)).unwrap();
    assert_eq!(run(&link(WALK, "go.2=1..")).runs[1].label, "Go 1..");
    assert_eq!(column(&link(WALK, "sweep=pace:1:3:1"), "far"), [4.0, 8.0, 12.0]);
    assert_eq!(column(&link(WALK, "sweep=pace:1:2:1&across=lead:0:5:5"), "lead=5"), [9.0, 13.0]);
    let solved = tools::solve(parse(""), "pace", "far", 30.0).unwrap().finish().unwrap();
    assert_eq!(value(&solved.link, "pace"), 7.5);
    let fitted = tools::fit(parse("measured=0:0,1:3.25,2:6.5,4:13,7:13"), &["pace"]).unwrap();
    assert_eq!(value(&fitted.finish().unwrap().link, "pace"), 3.25);
    let table = export::wikitext(&run(&link(WALK, "")), &TableOptions::default()).unwrap();
    assert!(table.contains("Distance (m)") && !table.contains("z."), "{table}");
    let silent = link("slider a = 1\nstate x = 0\neach tick { x += a }", "sweep=a");
    assert_eq!(refusal(&silent).message, "sweep plots an answer, and this chart has none.");
}

#[test]
fn a_group_shares_sliders_and_not_the_text() {
    let (before, other) = (link(WALK, ""), link(&WALK.replace("ticks 10", "ticks 2"), ""));
    let shared = opened(&[&link(WALK, "pace=5")]).shared_with(&other, &before).unwrap();
    assert_eq!(answer(&shared, "far"), 10.0);
}

#[test]
fn an_answer_says_whether_a_longer_run_could_change_it() {
    let text = "state x = 0\neach tick { x += 1; if (x == 20) stop }\nanswer a = rate\nanswer b = first(tick, x > 2)\nanswer c = highest(x)\nanswer d = first(x, x > 15)";
    let kinds = |query| {
        let answers = &run(&link(text, query)).runs[0].outcome.answers;
        answers.iter().map(|it| it.kind).collect::<Vec<_>>()
    };
    use AnswerKind::*;
    assert_eq!(kinds("ticks=9"), [Constant, Event, WithinRun, WithinRun]);
    assert_eq!(kinds("ticks=30"), [Constant, Event, Event, Event]);
}

#[test]
fn labels_stay_text_in_every_export() {
    let label = "<b>{{x}}|[[y]] (=1+1)";
    let text = format!(
        "title \"{label}\"\ncredit \"{label}\"\nstate x = 0 \"{label}\"\neach tick {{ x += 1 }}\nanswer a = x \"{label}\""
    );
    let report = run(&link(&text, "ticks=1"));
    let svg = export::svg(&report, None).unwrap();
    let picture = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        picture
            .descendants()
            .filter(|it| it.is_text() && it.text().unwrap().contains(label))
            .count()
            >= 4
    );
    for answers in [None, Some(true)] {
        let options = TableOptions { answers, ..TableOptions::default() };
        for table in [export::wikitext(&report, &options), export::markdown(&report, &options)] {
            assert!(
                ["<b>", "[[y", "|[["]
                    .iter()
                    .all(|markup| !table.as_ref().unwrap().contains(markup))
            );
        }
    }
    assert!(!export::data_template(&report).unwrap().contains("{{x}}"));
    let answers = TableOptions { answers: Some(true), ..TableOptions::default() };
    assert_eq!(export::csv(&report, &answers).unwrap(), "answer,value,unit\na,1,'=1+1\n");
    assert!(refusal(&link(&text.replacen("<b>", "\u{1}", 1), "")).message.starts_with("Line 1 "));
}

#[test]
fn mistakes_and_limits_name_their_cause() {
    let states: String = (0..64).map(|state| format!("state s{state} = 0\n")).collect();
    let heavy = format!("state x = 0\neach tick {{\n{}}}", "x = sin(x) + 1\n".repeat(1000));
    let packed = pack(WALK);
    for (link, cause) in [
        (link("state x = 0\neach tick { x += spede }", ""), "Line 2 of the rules: "),
        (
            link("state x = 3\neach tick {\nx = 1 / (tick - 5)\n}", ""),
            "Line 3 of the rules: On tick 5",
        ),
        (link("slider zoom = 1\nstate x = 0\neach tick { }", ""), "Line 1 of the rules: "),
        (
            link("slider utm_x = 1\nstate x = 0\neach tick { }", ""),
            "Line 1 of the rules: Sites add",
        ),
        (link(&"#".repeat(33_000), ""), "32 KB"),
        (link(&" ".repeat(20_000_000), ""), "unpacks to more than"),
        (format!("custom/rules?rules={}", &packed[..packed.len() - 9]), "cut off"),
        (link(WALK, &format!("rules.2={}", pack("x"))), "belongs to the whole chart"),
        (link(WALK, "paec=1"), "Did you mean pace?"),
        (link(&heavy, "ticks=100000"), "operations a tick"),
        (
            link(&format!("{states}each tick {{ }}"), "ticks=100000&hide.2=off&hide.3=off"),
            "64 states",
        ),
    ] {
        let message = refusal(&link).message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_value_that_runs_away_is_still_drawn_and_readable() {
    let report = run(&link("state x = 1\neach tick { x *= -10 }\nanswer a = x", "ticks=308"));
    assert_eq!(report.runs[0].outcome.answers[0].text, "1e308");
    let drawn = drawn(&report);
    assert!(drawn.contains("<polyline") && drawn.contains("\n1e299\n"), "{drawn}");
}

#[test]
fn sliders_survive_an_edit_unless_the_text_speaks_of_them() {
    let before = link(WALK, "pace=5&go=2&pace.2=7&plot=x&measured=1:2");
    let entries = |text: &str| {
        let after = with_text(&before, text).unwrap();
        let query = after.split_once('?').unwrap().1.split('&');
        query.filter(|it| !it.starts_with("rules=")).collect::<Vec<_>>().join("&")
    };
    let all = "pace=5&go=2&pace.2=7&plot=x&measured=1:2";
    assert_eq!(entries(&WALK.replace("+= pace", "-= pace")), all);
    assert_eq!(entries("slider pa"), all);
    assert_eq!(entries(&WALK.replace("pace = 2", "pace = 3")), "go=2&pace.2=7&plot=x&measured=1:2");
    assert_eq!(entries("state y = 0\neach tick { }"), "hide.2=off&measured=1:2");
}

#[test]
fn the_last_text_that_worked_stays_up_and_follows_its_sliders() {
    let broken = link("slider pace = ", "pace=3");
    let session = opened(&[&link(WALK, ""), &broken]);
    assert_eq!(session.report().unwrap().runs[0].outcome.answers[0].value, Some(12.0));
    assert!(session.state(0, true).source_is_wrong && session.checked_report().is_err());
    assert_eq!(
        Draft::parse(&session.spelled().unwrap(), &CHARTS).unwrap().source_text().unwrap(),
        "slider pace = "
    );
    // With none before it, no other text's controls are shown.
    assert!(opened(&[&broken]).state(0, true).controls.is_empty());
}

#[test]
fn the_editor_is_told_values_branches_and_places() {
    let text = format!("# 😀\n{WALK}");
    let units: Vec<u16> = text.encode_utf16().collect();
    let told = |remarks: Vec<tickplot_charts::rules::editing::Remark>| -> Vec<String> {
        let piece = |from, to| String::from_utf16(&units[from..to]).unwrap();
        remarks.iter().map(|it| format!("{}: {}", piece(it.from, it.to), it.text)).collect()
    };
    let on_tick = |tick| inspect(&opened(&[&link(&text, "pace=3")]), 0, Some(tick));
    assert_eq!(told(on_tick(2).values), ["pace: now 3", "x: 6"]);
    assert_eq!(told(on_tick(4).branches), ["x += pace: ran", "x += 0: skipped"]);
    assert_eq!(told(on_tick(5).branches), ["x += pace: skipped", "x += 0: ran"]);
    let failing = opened(&[&link(&text.replace("+= pace", "/= pace"), "pace.2=0")]);
    assert!(inspect(&failing, 0, None).mistakes[0].text.starts_with("On tick 1"));
}

const SPLICES: &[&str] = &[
    "",
    "\n",
    "0",
    "1e300",
    "-",
    "*",
    "^",
    "/",
    "\"",
    "(",
    "}",
    "é",
    "\u{0}",
    "x",
    "stop\n",
    "1..99999999",
    "\nplot y against x\n",
    "\npath y, y\n",
    "\nanswer best = y\n",
    "\nslider n = 1e-300\n",
    "\nrate 1e-300\n",
    "\nslider n = 1e300 step 3\n",
    "\nslider n = 0 from -1e308 to 1e308\n",
    "\nkey k = 200000\n",
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mangled_example_is_drawn_or_refused(
        (_, example) in select(tickplot_rules::EXAMPLES),
        edits in prop::collection::vec((any::<Index>(), select(SPLICES), any::<bool>()), 1..3),
        query in select(vec!["", "sweep=ticks:1:5", "sweep=n", "measured=1:1,2:3", "hide.2=off&zoom=1:4"]),
    ) {
        let mut text = example.to_string();
        for (place, splice, at_end) in edits {
            let at = (0..=place.index(text.len())).rfind(|at| text.is_char_boundary(*at)).unwrap();
            text.insert_str(if at_end { text.len() } else { at }, splice);
        }
        let mut session = opened(&[&link(example, ""), &with_text(&link(example, query), &text).unwrap()]);
        while session.work() {}
        session.state(1, true);
        let mistakes = inspect(&session, 1, Some(3)).mistakes;
        match session.checked_report() {
            Ok(report) => _ = drawn(report),
            Err(error) => prop_assert!(error.param != "rules" || !mistakes.is_empty(), "{error}"),
        }
    }
}
