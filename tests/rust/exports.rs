use crate::*;
use tickplot_charts::export::{self, TableOptions};

const AWKWARD: &str = "<script>%26amp; =1+1 |-1 {{x}} [[y]] ''b'' ~~~ __TOC__ *a*";
const AS_TYPED: &str = "<script>&amp; =1 1 |-1 {{x}} [[y]] ''b'' ~~~ __TOC__ *a*";

fn awkward() -> ChartReport {
    run(&format!(
        "custom/motion?accel=-1.5&keep=1&ticks=2&title={AWKWARD}&label={AWKWARD}&accel.2=1"
    ))
}

#[test]
fn users_text_stays_text_in_an_svg() {
    let svg = export::svg(&awkward(), Some("https://example.org/t/")).unwrap();
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let allowed = ["svg", "title", "desc", "rect", "text", "polyline", "polygon", "circle"];
    assert!(
        picture
            .descendants()
            .filter(|node| node.is_element())
            .all(|node| allowed.contains(&node.tag_name().name()))
    );
    let text_of =
        |name| picture.descendants().find(|node| node.has_tag_name(name)).unwrap().text().unwrap();
    assert_eq!((text_of("title"), text_of("text").is_empty()), (AS_TYPED, false));
    assert!(text_of("desc").contains("https://example.org/t/#custom/motion?accel=-1.5"));
}

#[test]
fn a_csv_holds_no_free_text() {
    let csv = export::csv(&awkward(), &TableOptions::default()).unwrap();
    assert_eq!(
        csv,
        "run,tick,speed,position\n1,0,0,0\n1,1,-1.5,-1.5\n1,2,-3,-4.5\n2,0,0,0\n2,1,1,1\n2,2,2,3\n"
    );
    assert_eq!(refusal("uh/table?units==cmd").param, "units");
}

#[test]
fn tables_take_chosen_columns_every_nth_row_or_just_the_answers() {
    let report = run("custom/motion?accel=-1.5&keep=1&ticks=4");
    let options = TableOptions {
        columns: Some(vec!["speed".into(), "tick".into()]),
        every: Some(2),
        ..TableOptions::default()
    };
    assert_eq!(
        export::markdown(&report, &options).unwrap().split("\n\n").next().unwrap(),
        "| Speed | Tick |\n| ---: | ---: |\n| 0.0 | 0 |\n| -3.0 | 2 |\n| -6.0 | 4 |"
    );
    assert!(
        export::wikitext(&report, &options)
            .unwrap()
            .contains(" Tick\n|-\n| 0.0 || 0\n|-\n| -3.0 || 2\n|-\n| -6.0 || 4\n|}\n")
    );
    let infobox = export::wikitext(
        &run("diep/speed"),
        &TableOptions { answers: Some(true), ..TableOptions::default() },
    )
    .unwrap();
    assert!(infobox.contains("| End speed || 16.15 gu/s\n"));
}

#[test]
fn a_table_can_be_in_the_players_units_and_says_what_it_is_of() {
    let options = TableOptions { picture_units: Some(true), ..TableOptions::default() };
    let table =
        export::wikitext(&run("diep/speed?tank=basic&level=1&fire=off&ticks=1"), &options).unwrap();
    assert!(table.contains("(Basic Tank, Level 1, "), "{table}");
    assert!(
        table.contains(" Distance (gu)\n|-\n| 0 || 0.00 || 0.000\n|-\n| 1 || 1.27 || 0.051\n|}\n")
    );
}

#[test]
fn users_text_is_no_markup_in_a_table() {
    let markdown = export::markdown(&awkward(), &TableOptions::default()).unwrap();
    let (rows, foot) = markdown.split_once("\n\n*").unwrap();
    let markdown = foot.replacen("*\n", "", 1) + rows;
    assert!(
        rows.lines().all(|line| line.matches('|').count() == 5)
            && !markdown.contains(['<', '*', '[', '_', '~'])
    );
    let wikitext = export::wikitext(&awkward(), &TableOptions::default()).unwrap();
    let wikitext = wikitext.replace("<small>", "").replace("</small>", "");
    assert!(!wikitext.contains(['<', '[', '\'', '_', '~']) && !wikitext.contains("{{"));
}

#[test]
fn snippets_keep_a_link_whole() {
    let (site, report) = ("https://example.org/t/index.html".into(), awkward());
    let embedding = export::Embedding {
        site,
        files: String::new(),
        heights: (400, 500, 440),
        group: String::new(),
        floats: false,
    };
    let (html, iframe, template) =
        (embedding.html(&report).unwrap(), embedding.iframe(&report), embedding.template(&report));
    assert!(html.starts_with(
        "<script type=\"module\" src=\"https://example.org/t/tickplot.js\"></script>"
    ));
    assert!(
        iframe
            .contains("src=\"https://example.org/t/embed.html#custom/motion?accel=-1.5&amp;keep=1")
    );
    assert_eq!(html.matches("<script").count(), 1);
    let (_script, element) = html.split_once('\n').unwrap();
    let page = roxmltree::Document::parse(element).unwrap();
    let title = page.descendants().find(|it| it.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some(AS_TYPED));
    assert!(page.descendants().any(|it| it.has_tag_name("polyline")));
    let link = template
        .strip_prefix("{{Tickplot|link=")
        .unwrap()
        .strip_suffix("|height=400|phone-height=500}}")
        .unwrap();
    assert!(!link.contains(['|', '<', '"', '~', '{', '[', ' ']));
    assert_eq!(run(link).title(), AS_TYPED);
}

#[test]
fn the_readout_and_the_table_agree_and_show_no_float_dust() {
    let report = run("custom/motion?accel=0.1&keep=1&ticks=3");
    assert_eq!(report.read(3).unwrap().lines[0].text, "0.3");
    assert!(
        export::markdown(&report, &TableOptions::default())
            .unwrap()
            .contains("| 3 | 0.3 | 0.6 |\n")
    );
    assert_eq!(column("custom/motion?sweep=keep:0:0.4:0.1", "keep"), [0.0, 0.1, 0.2, 0.3, 0.4]);
}

#[test]
fn a_chart_whose_values_are_all_the_same_still_has_axes() {
    for link in [
        "custom/motion?accel=0",
        "custom/motion?accel=0&speed=1000000&keep=1&plot=speed&zoom=1:2",
        "ns/framerate?from=50&to=50",
        "ns/magazine?shots=1",
        "wheelless/turn?start=0&events=coast",
    ] {
        catalogue::assert_sound(link, &run(link));
    }
}

fn wikitext(link: &str, options: TableOptions) -> String {
    export::wikitext(&run(link), &options).unwrap()
}

#[test]
fn a_wikitable_has_the_screens_names_and_units_its_notes_and_its_credit() {
    let table =
        wikitext("diep/ranking", TableOptions { link_names: Some(true), ..Default::default() });
    assert!(table.starts_with("{| class=\"wikitable sortable\""));
    for expected in [
        "[[Penta Shot]]",
        "[[Overlord]]*",
        "End speed (gu/s)",
        "|| 16.15 ||",
        "whose recoil is left out",
        "u/Aznatf",
    ] {
        assert!(table.contains(expected), "{expected}");
    }
    assert!(!table.contains("penta-shot") && !table.contains("du/tick"));
    assert!(
        export::markdown(&run("diep/speed?level=5"), &TableOptions::default())
            .unwrap()
            .contains("build is illegal")
    );
    assert!(
        export::csv(&run("diep/ranking"), &TableOptions::default())
            .unwrap()
            .contains("penta-shot-7-7,")
    );
}

#[test]
fn equal_rows_merge_into_the_posts_ranges() {
    let link = "ns/attack-rate?weapon=pistol&columns=fps,frames&merge-rows=on";
    let table = export::markdown(&run(link), &TableOptions::default()).unwrap();
    let rows = table.lines().skip(2).take_while(|line| line.starts_with('|'));
    let cell = |row: &str, index| row.split('|').nth(index).unwrap().trim().to_string();
    let ranges: Vec<_> = rows.map(|row| (cell(row, 1), cell(row, 2))).collect();
    assert!(ranges.windows(2).all(|pair| pair[0].1 != pair[1].1));
    let measured = include_str!("../../crates/physics/data/ns/measured-attacks.csv");
    let last: Vec<&str> =
        measured.lines().rfind(|line| line.starts_with("pistol")).unwrap().split(',').collect();
    assert_eq!(ranges.last().unwrap(), &(format!("{}–{}", last[1], last[2]), last[3].into()));
}

#[test]
fn across_gives_each_cell_as_its_own_link_does() {
    let report =
        run("diep/speed?tank=basic&level=1&fire=off&sweep=move:0:7&across=level:1:3&plot=end");
    let columns = &report.runs[0].outcome.columns;
    let keys: Vec<&str> = columns.iter().map(|column| &*column.key).collect();
    assert_eq!(keys, ["move", "level=1", "level=2", "level=3"]);
    for (level, column) in columns[1..].iter().enumerate() {
        for (points, value) in column.numbers().iter().enumerate() {
            // The first post's equation.
            let expected = 12.75 * libm::pow(1.07, points as f64) / libm::pow(1.015, level as f64);
            assert!((value - expected).abs() < 1e-9);
        }
    }
    assert!(
        export::markdown(&report, &TableOptions::default())
            .unwrap()
            .contains("| 0 | 12.75 | 12.56 | 12.38 |")
    );
    assert!(export::svg(&report, None).unwrap().contains("12.38"));
    for link in [
        "diep/speed?across=move",
        "diep/speed?sweep=move&across=move",
        "ns/leap?sweep=pitch:0:90:0.05&across=ledge",
    ] {
        assert_eq!(refusal(link).param, "across");
    }
}

#[test]
fn a_link_chooses_answers_columns_and_colours() {
    use tickplot_charts::color::Color::*;
    let report = run(
        "diep/speed?ANSWERS=Top;end&columns=speed&ticks=1&color=Gray&tank.2=twin&level.3=9&color.3=blue",
    );
    assert_eq!(
        report.link.to_string(),
        "diep/speed?ticks=1&color=grey&tank.2=twin&level.3=9&color.3=blue&answers=top,end&columns=speed"
    );
    assert!(
        report.answers_in_words()[0].ends_with("Keys alone: 10.63 gu/s · End speed: 16.15 gu/s")
    );
    assert!(export::csv(&report, &TableOptions::default()).unwrap().starts_with("run,speed\n"));
    let colors = |report: &ChartReport| report.runs.iter().map(|run| run.color).collect::<Vec<_>>();
    assert_eq!(colors(&report), [Grey, Orange, Blue]);
    assert_eq!(
        colors(&run("gd/jump?events=yellow-pad&events.2=red-pad&events.3=jump")),
        [Yellow, Red, Green]
    );
    for (query, param) in [
        ("answers=fast", "answers"),
        ("columns=x", "columns"),
        ("parts=value,title", "parts"),
        ("color=teal", "color"),
    ] {
        assert_eq!(refusal(&format!("diep/speed?{query}")).param, param);
    }
}

#[test]
fn a_file_is_named_for_what_it_shows_and_its_foot_is_short() {
    assert_eq!(
        export::file_name(&run("diep/speed?tank=penta-shot&level=30")),
        "diep-speed-penta-shot-level-30"
    );
    assert_eq!(export::file_name(&run("gd/jump?title=Höhe: ../a jump?")), "höhe-a-jump");
    let report = run(
        "diep/speed?tank=overlord&level.2=44&level.3=43&label=A%20long%20name%20for%20the%20first%20run",
    );
    let svg = export::svg(&report, Some("https://example.org/tickplot/")).unwrap();
    assert_eq!((svg.matches("has drones").count(), svg.matches("https://").count()), (1, 1));
}

#[test]
fn a_table_of_samples_has_their_notes() {
    let table = |link| export::wikitext(&run(link), &TableOptions::default()).unwrap();
    let tanks = table("diep/speed?sweep=tank");
    let (_, drones) = tanks.split_once("drones and turrets is left out").unwrap();
    let named = drones.split('.').next().unwrap();
    assert!(named.contains("Overlord") && !named.contains("Booster"), "{named}");
    // Of 11 x 11 builds, the 8 x 8 within the cap of 7 are legal.
    assert!(table("diep/speed?sweep=move&across=reload").contains("illegal in 57 of 121"));
    assert!(!table("diep/speed?move=9&sweep=move:0:7&across=reload:0:7").contains("illegal"));
    assert!(table("diep/speed?move.2=9&hide.2=on").contains("illegal"));
    assert!(export::data_template(&run("diep/speed")).unwrap().contains("drones"));
}

#[test]
fn rows_merge_only_into_true_ranges() {
    let keyless = run("ns/attack-rate?columns=frames&merge-rows=on");
    let table = export::markdown(&keyless, &TableOptions::default()).unwrap();
    assert_eq!(
        table.lines().filter(|it| it.starts_with('|')).count(),
        keyless.runs[0].outcome.rows() + 2
    );
    let skipping = TableOptions { every: Some(5), ..TableOptions::default() };
    assert!(export::markdown(&run("ns/attack-rate?merge-rows=on"), &skipping).is_err());
}

#[test]
fn a_group_passes_on_only_what_the_other_chart_takes() {
    let shared = |link| {
        let mut session = tickplot_charts::session::Session::new(&tickplot_charts::CHARTS);
        session.open(link, false);
        session.shared_with("ns/magazine?weapon=hmg", "ns/attack-rate?weapon=hmg")
    };
    assert_eq!(shared("ns/attack-rate?weapon=gl").unwrap(), "ns/magazine?weapon=gl");
    assert_eq!(shared("ns/attack-rate?weapon=knife"), None);
}
