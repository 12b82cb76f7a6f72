//! Every chart and tool through the crates, at the default size and at ten times it.

use divan::{Bencher, bench};
use tickplot_charts::CHARTS;
use tickplot_charts::export::{self, TableOptions};
use tickplot_charts::{ChartReport, Link, run, tools};

fn main() {
    divan::main();
}

fn links() -> Vec<String> {
    let mut links = Vec::new();
    for chart in &CHARTS.charts().collect::<Vec<_>>() {
        links.push(chart.id().to_string());
        if let Some(length) = chart.length() {
            let rows = run(chart.id()).unwrap().runs[0].outcome.rows() as f64;
            let usual = chart.defaults().maybe(&length).unwrap_or(rows);
            links.push(format!("{}?{}={}", chart.id(), length.name, 10.0 * usual));
        }
    }
    links
}

/// The first of the chart's main sliders.
fn slider(link: &Link) -> Option<String> {
    let is_slider = |index: &usize| {
        link.chart.is_main(*index)
            && link.chart.param(*index).as_number().is_some_and(|it| !it.is_length)
    };
    (0..link.chart.param_count()).find(is_slider).map(|index| link.chart.param_name(index).into())
}

fn links_with_a_slider() -> Vec<String> {
    links()
        .into_iter()
        .filter(|link| slider(&tickplot_charts::parse(link).unwrap()).is_some())
        .collect()
}

fn links_with_a_curve() -> Vec<String> {
    let has_curve = |link: &String| run(link).unwrap().runs[0].outcome.main_plot().is_some();
    links_with_a_slider().into_iter().filter(has_curve).collect()
}

fn on_report<T>(bencher: Bencher, link: &str, job: fn(&ChartReport) -> T) {
    let report = run(link).unwrap();
    bencher.bench_local(|| job(&report));
}

#[bench(args = links(), max_time = 0.1)]
fn simulate(link: &str) -> ChartReport {
    run(link).unwrap()
}

#[bench(args = links(), max_time = 0.1)]
fn csv(bencher: Bencher, link: &str) {
    on_report(bencher, link, |report| export::csv(report, &TableOptions::default()));
}

#[bench(args = links(), max_time = 0.1)]
fn wikitext(bencher: Bencher, link: &str) {
    on_report(bencher, link, |report| export::wikitext(report, &TableOptions::default()));
}

#[bench(args = links(), max_time = 0.1)]
fn svg(bencher: Bencher, link: &str) {
    on_report(bencher, link, |report| export::svg(report, None));
}

#[bench(args = links_with_a_slider(), max_time = 0.1)]
fn sweep(bencher: Bencher, link: &str) {
    let link = format!("{link}&sweep={}", slider(&tickplot_charts::parse(link).unwrap()).unwrap());
    bencher.bench_local(|| run(&link).unwrap());
}

#[bench(args = links_with_a_slider(), max_time = 0.1)]
fn solve(bencher: Bencher, link: &str) {
    let ChartReport { link, runs, .. } = run(link).unwrap();
    let answer = runs[0].outcome.answers.iter().find(|answer| answer.value.is_some()).unwrap();
    let (param, target) = (slider(&link).unwrap(), answer.value.unwrap() * 0.97);
    bencher
        .bench_local(|| tools::solve(link.clone(), &param, &answer.key, target).unwrap().finish());
}

#[bench(args = links_with_a_curve(), max_time = 0.1)]
fn fit(bencher: Bencher, link: &str) {
    let ChartReport { mut link, runs, .. } = run(link).unwrap();
    let (outcome, param) = (&runs[0].outcome, slider(&link).unwrap());
    let plot = outcome.main_plot().unwrap();
    let rows = outcome.numbers(&plot.x).iter().zip(outcome.numbers(&plot.y));
    link.options.measured = Some(rows.step_by(5).map(|(x, y)| [*x, y * 1.01]).collect());
    bencher.bench_local(|| tools::fit(link.clone(), &[&param]).unwrap().finish());
}
