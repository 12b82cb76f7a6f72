//! What pictures look like: a snapshot of every chart, and checks on what is drawn where.

use crate::*;
use roxmltree::{Document, Node};
use tickplot_charts::CHARTS;
use tickplot_charts::draw::Theme;
use tickplot_charts::export;
use tickplot_charts::outcome::{Cells, Panel};

/// What the charts' own defaults do not show.
const VARIATIONS: &[(&str, &str)] = &[
    ("overlay-dark", "diep/speed?tank.2=annihilator&theme=dark"),
    ("dense", "diep/speed?ticks=25000&tank.2=sniper"),
    ("areas", "diep/speed?tank=basic&drive=off&fire=back&ticks=48&split=on"),
    ("sweep", "ns/magazine?weapon=pistol&sweep=fps&plot=sustained"),
    ("sweep-of-choices", "gd/jump?sweep=speed"),
    (
        "measured",
        "custom/motion?speed=10&accel=-1&keep=1&ticks=8&measured-origin=5:0&measured-range=5:9&measured=5:0,6:8,7:19,8:24,11:30",
    ),
    ("ghost", "gd/jump?events=spike@1,yellow-pad@4&zoom=0:8"),
    ("across", "diep/speed?sweep=move:0:7&across=reload:0:7"),
    ("stretches", "gd/jump?events=red-pad@0,pink-orb@7"),
    (
        "rules-with-keys",
        "custom/rules?go.2=5..&rules=key go=2..9,15%0Aticks 20%0Astate x=0%0Astate y=0%0Astate v=0%0Aeach tick{v%2B=go;x%2B=3;y%2B=v/4}%0Apath x,y%0Aplot v against x%0Aplot v",
    ),
    ("level-death", "gd/level?level=orbs&clicks=148:156,222:230&theme=dark"),
    (
        "level-far-and-inexact",
        "gd/level?level=kA2,1;1,1,2,900,3,195;1,88,2,1500,3,200;1,286,2,2400,3,15;1,8,2,5000,3,15&zoom=0:170",
    ),
    ("overrides", "uh/table?set=scout.woods:9@1,cart.road:11"),
];

/// The width of a shape's outline, which no curve has.
const OUTLINE_WIDTH: &str = "20";

fn svg(report: &ChartReport) -> String {
    export::svg(report, None).unwrap()
}

#[test]
fn every_picture_looks_as_it_did() {
    let own = CHARTS.charts().map(|chart| (chart.id().replace('/', "-"), chart.id()));
    let all = own.chain(VARIATIONS.iter().map(|(name, link)| (name.to_string(), *link)));
    let mut changed = Vec::new();
    for (name, link) in all {
        let (path, picture) = (format!("snapshots/{name}.svg"), svg(&run(link)));
        if updating() {
            std::fs::write(&path, &picture).unwrap();
        }
        if std::fs::read_to_string(&path).ok() != Some(picture) {
            changed.push(path);
        }
    }
    assert!(changed.is_empty(), "Run TICKPLOT_UPDATE=1 cargo test, and look at {changed:?}");
}

fn number(node: Node, attribute: &str) -> i32 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

fn corners(node: Node) -> Vec<[i32; 2]> {
    let corner = |text: &str| {
        text.split_once(',').map(|(x, y)| [x, y].map(|it| it.parse().unwrap())).unwrap()
    };
    node.attribute("points").unwrap().split_whitespace().map(corner).collect()
}

/// Whether each shown run that has values in view has a curve, a dot or a bar of its own colour.
pub fn shows_its_runs(report: &ChartReport, picture: &Document) -> bool {
    report.shown().into_iter().all(|(index, run)| {
        let color = Theme::of(report, report.link.options.theme == Some("dark"))
            .run_css(index)
            .to_uppercase();
        let drawn = |tag: &str, paint: &str, counts: &dyn Fn(Node) -> bool| {
            let is_own =
                |node: &Node| node.has_tag_name(tag) && node.attribute(paint) == Some(&color);
            picture.descendants().filter(is_own).any(counts)
        };
        match &run.outcome.panels[0] {
            // A lone path has the colours of its modes, and the view may lie past its end.
            _ if run.outcome.course().is_some() => {
                let is_path = |it: Node| {
                    it.attribute("stroke-width")
                        .is_some_and(|it| it == "32" || it == "24" || it == "16")
                };
                report.link.options.zoom.is_some()
                    || picture
                        .descendants()
                        .any(|it| is_path(it) && it.attribute("opacity") == Some("1"))
            }
            Panel::Plot(plot) => {
                let [from, to] = report.zoom().unwrap_or([f64::MIN, f64::MAX]);
                let rows = run.outcome.numbers(&plot.x).iter().zip(run.outcome.numbers(&plot.y));
                let in_view: Vec<_> =
                    rows.filter(|(x, y)| (from..=to).contains(*x) && !y.is_nan()).collect();
                let has_line = drawn("polyline", "stroke", &|it| {
                    it.attribute("stroke-width") != Some(OUTLINE_WIDTH)
                });
                let is_lone =
                    in_view.len() == 1 || run.outcome.numbers(&plot.y).iter().any(|it| it.is_nan());
                in_view.is_empty() || has_line || (is_lone && drawn("circle", "fill", &|_| true))
            }
            Panel::Bars(bars) => {
                let names = || picture.descendants().filter_map(|node| node.text());
                let first = bars.bars.first().filter(|_| report.zoom().is_none());
                first.is_none_or(|bar| {
                    names().any(|text| text.trim().starts_with(bar.name.get(..3).unwrap_or("")))
                }) && (first
                    .is_none_or(|bar| run.outcome.numbers(&bars.value)[bar.row].max(0.0) < 0.5)
                    || drawn("rect", "fill", &|it| number(it, "height") > 12 * 16))
            }
            Panel::Grid(grid) => {
                picture.descendants().filter(|node| node.has_tag_name("text")).count()
                    > grid.rows.len()
            }
        }
    })
}

#[test]
fn a_floor_with_no_curve_counts_as_blank() {
    for link in ["gd/jump", "diep/speed", "diep/ranking"] {
        let (report, mut emptied) = (run(link), run(link));
        let key = emptied.runs[0].outcome.panels[0].column().to_string();
        for column in
            emptied.runs[0].outcome.columns.iter_mut().filter(|it| it.key == key || it.key == "top")
        {
            column.cells = Cells::Numbers(vec![f64::NAN; column.numbers().len()]);
        }
        assert!(shows_its_runs(&report, &Document::parse(&svg(&report)).unwrap()), "{link}");
        assert!(!shows_its_runs(&report, &Document::parse(&svg(&emptied)).unwrap()), "{link}");
    }
}

/// The left, top, right and bottom of the axes, from how far the grid's lines reach.
fn axes(picture: &Document) -> [i32; 4] {
    let lines = || picture.descendants().filter(|node| node.attribute("fill") == Some("#E9ECF1"));
    let across = lines().find(|line| number(*line, "height") == 16).unwrap();
    let down = lines().find(|line| number(*line, "width") == 16).unwrap();
    let (left, top) = (number(across, "x"), number(down, "y"));
    [left, top, left + number(across, "width"), top + number(down, "height")]
}

#[test]
fn nothing_is_drawn_outside_the_axes_or_along_their_edge() {
    // Each zoom leaves most of its curve out.
    for link in [
        "gd/jump?events=red-pad@0&zoom=0.5:2",
        "diep/speed?zoom=20.5:23.5&split=on",
        "wheelless/turn?plot=y&zoom=10:20",
        "ns/attack-rate?zoom=50.5:70.5",
    ] {
        let svg = svg(&run(link));
        let picture = Document::parse(&svg).unwrap();
        let [left, top, right, bottom] = axes(&picture);
        let shapes = picture.descendants().filter(|node| node.has_attribute("points"));
        let shapes: Vec<_> =
            shapes.map(|node| (node.has_tag_name("polyline"), corners(node))).collect();
        // The grid's lines are snapped to whole pixels.
        let is_at = |at: i32, edge: i32| (at - edge).abs() <= 8;
        let is_inside = |[x, y]: &[i32; 2]| {
            (left - 8..=right + 8).contains(x) && (top - 8..=bottom + 8).contains(y)
        };
        assert!(shapes.iter().flat_map(|it| &it.1).all(is_inside), "{link}");
        let is_cut = |[x, y]: &[i32; 2]| {
            is_at(*x, left) || is_at(*x, right) || is_at(*y, top) || is_at(*y, bottom)
        };
        let lines = || shapes.iter().filter(|it| it.0).map(|it| &it.1);
        assert!(lines().flatten().any(is_cut), "{link} does not reach an edge");
        let along = |pair: &[[i32; 2]]| {
            let edges = [(0, left), (0, right), (1, top), (1, bottom)];
            edges.iter().any(|&(axis, edge)| {
                pair.iter().all(|it| is_at(it[axis], edge))
                    && (pair[0][1 - axis] - pair[1][1 - axis]).abs() > 64
            })
        };
        assert!(!lines().any(|line| line.windows(2).any(along)), "{link}");
    }
}
