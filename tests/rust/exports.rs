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
        export::markdown(&report, &options).unwrap(),
        "| Speed | Tick |\n| --- | --- |\n| 0 | 0 |\n| -3 | 2 |\n| -6 | 4 |\n"
    );
    assert!(
        export::wikitext(&report, &options)
            .unwrap()
            .ends_with("! Speed !! Tick\n|-\n| 0 || 0\n|-\n| -3 || 2\n|-\n| -6 || 4\n|}\n")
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
    assert!(table.ends_with("! Tick !! Speed (gu/s) !! Distance (gu)\n|-\n| 0 || 0 || 0\n|-\n| 1 || 1.275 || 0.051\n|}\n"));
}

#[test]
fn users_text_is_no_markup_in_a_table() {
    let markdown = export::markdown(&awkward(), &TableOptions::default()).unwrap();
    assert!(
        markdown.lines().all(|line| line.matches('|').count() == 5)
            && !markdown.contains(['<', '*', '[', '_', '~'])
    );
    let wikitext = export::wikitext(&awkward(), &TableOptions::default()).unwrap();
    assert!(!wikitext.contains(['<', '[', '\'', '_', '~']) && !wikitext.contains("{{"));
}

#[test]
fn snippets_keep_a_link_whole() {
    let snippets = export::snippets(&awkward(), "https://example.org/t/index.html").unwrap();
    assert!(snippets.html.starts_with(
        "<script type=\"module\" src=\"https://example.org/t/tickplot.js\"></script>"
    ));
    assert!(
        snippets
            .iframe
            .contains("src=\"https://example.org/t/embed.html#custom/motion?accel=-1.5&amp;keep=1")
    );
    assert_eq!(snippets.html.matches("<script").count(), 1);
    let (_script, element) = snippets.html.split_once('\n').unwrap();
    let page = roxmltree::Document::parse(element).unwrap();
    let title = page.descendants().find(|it| it.has_tag_name("title")).unwrap();
    assert_eq!(title.text(), Some(AS_TYPED));
    assert!(page.descendants().any(|it| it.has_tag_name("polyline")));
    let link =
        snippets.template.strip_prefix("{{Tickplot|link=").unwrap().strip_suffix("}}").unwrap();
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
            .ends_with("| 3 | 0.3 | 0.6 |\n")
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
