//! What holds for every chart, found by walking the catalogue.

use crate::*;
use std::collections::HashSet;
use tickplot_charts::CHARTS;
use tickplot_charts::chart::Chart;
use tickplot_charts::link::SHARED_NAMES;
use tickplot_charts::param::{FieldKind, Kind, Param};
use tickplot_charts::{export, guide};

pub fn presets(chart: &Chart) -> Vec<String> {
    guide::describe(chart).presets.into_iter().map(|preset| preset.link).collect()
}

/// Each end of a control: a number's least and greatest, its word, every choice, an empty list.
fn ends(param: &Param) -> Vec<String> {
    match &param.kind {
        Kind::Number(number) => {
            let word = number.word.map(|word| word.key.to_string());
            [number.min, number.max].iter().map(f64::to_string).chain(word).collect()
        }
        Kind::Choice(choices) => choices.keys().into_iter().map(String::from).collect(),
        Kind::Code { example, .. } => vec![example.to_string()],
        Kind::Holds(_) => vec!["none".into(), "1..".into()],
        Kind::Source(_) => Vec::new(),
        Kind::List(list) => {
            let firsts = if let FieldKind::Choice(choices) = list.fields[0].kind {
                choices.keys()
            } else {
                Vec::new()
            };
            firsts.into_iter().chain(list.empty).map(String::from).collect()
        }
    }
}

/// Finite numbers, the chart's usual answers, and a picture with something in it.
pub fn assert_sound(link: &str, report: &ChartReport) {
    let has_gaps = link.contains("sweep=")
        || ["ns/weapons", "gd/boosts", "gd/level", "gd/windows"]
            .iter()
            .any(|id| link.starts_with(id))
        || link.contains("split");
    let keys = |outcome: &tickplot_charts::outcome::RunOutcome| {
        outcome
            .answers
            .iter()
            .map(|it| it.key.to_string())
            .filter(|key| key != "best")
            .collect::<Vec<_>>()
    };
    let chart = &report.link.chart;
    for run in &report.runs {
        assert_eq!(keys(&run.outcome), keys(&chart.run(&chart.defaults()).unwrap()), "{link}");
        for column in &run.outcome.columns {
            assert!(
                column.numbers().iter().all(|it| it.is_finite() || (has_gaps && it.is_nan())),
                "{link}: {}",
                column.key
            );
            assert!(
                !column.is_numeric() || column.numbers().len() == run.outcome.rows(),
                "{link}: {}",
                column.key
            );
        }
        for answer in &run.outcome.answers {
            let words = format!("{} {}", answer.text, answer.detail);
            assert!(
                answer.value.is_none_or(f64::is_finite) && !answer.text.is_empty(),
                "{link}: {answer:?}"
            );
            assert!(!words.contains("NaN") && !words.contains("inf"), "{link}: {answer:?}");
        }
    }
    let svg = export::svg(report, None).unwrap();
    let picture =
        roxmltree::Document::parse(&svg).unwrap_or_else(|error| panic!("{link}: {error}"));
    assert!(
        picture
            .descendants()
            .flat_map(|node| node.attributes())
            .all(|it| !it.value().contains("NaN") && !it.value().contains("21474836")),
        "{link}"
    );
    assert!(pictures::shows_its_runs(report, &picture), "{link} is blank");
}

#[test]
fn every_chart_works_at_its_presets_and_at_each_end_of_each_control() {
    let mut refused = Vec::new();
    for chart in &CHARTS.charts().collect::<Vec<_>>() {
        for link in presets(chart).into_iter().chain([chart.id().to_string()]) {
            assert_sound(&link, &run(&link));
        }
        for param in &chart.params().collect::<Vec<_>>() {
            for end in ends(param) {
                let link = format!("{}?{}={end}", chart.id(), param.name);
                match tickplot_charts::run(&link) {
                    Ok(report) => assert_sound(&link, &report),
                    Err(_) => refused.push(link),
                }
            }
        }
    }
    // These clash with another parameter's default.
    assert_eq!(refused, ["ns/framerate?from=1000", "ns/attack-rate?from=1000"]);
}

#[test]
fn every_column_can_be_plotted_and_every_number_and_choice_swept() {
    for chart in &CHARTS.charts().collect::<Vec<_>>() {
        let usual = run(chart.id());
        let plots = usual.runs[0].outcome.plottable().into_iter().map(|key| format!("plot={key}"));
        let swept =
            chart.params().filter(|param| matches!(param.kind, Kind::Number(_) | Kind::Choice(_)));
        for query in plots.chain(swept.map(|param| format!("sweep={}", param.name))) {
            let link = format!("{}?{query}", chart.id());
            let report = run(&link);
            assert_sound(&link, &report);
            let keys: HashSet<_> =
                report.runs[0].outcome.columns.iter().map(|column| &column.key).collect();
            assert_eq!(
                keys.len(),
                report.runs[0].outcome.columns.len(),
                "{link} has two columns with one key"
            );
            assert!(!query.starts_with("sweep") || report.runs[0].outcome.rows() <= 200, "{link}");
        }
    }
}

#[test]
fn every_chart_is_complete() {
    assert_eq!(CHARTS.0.len(), 29);
    for chart in &CHARTS.charts().collect::<Vec<_>>() {
        let (id, names) = (chart.id(), chart.param_names());
        assert!(chart.title().ends_with('?') && !guide::guide(chart).rules.is_empty(), "{id}");
        assert!((3..=6).contains(&guide::guide(chart).presets.len()), "{id}");
        assert!(names.iter().all(|name| !SHARED_NAMES.contains(name)), "{id} takes a shared name");
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len(), "{id}");
        assert!(names.is_empty() || (0..names.len()).any(|index| chart.is_main(index)), "{id}");
        let outcome = chart.run(&chart.defaults()).unwrap();
        for param in chart.params() {
            let along = param.as_list().and_then(|list| list.along);
            assert!(along.is_none_or(|key| outcome.column(key).is_some()), "{id}: {}", param.name);
            assert!(param.sets.iter().all(|name| names.contains(name)), "{id}: {}", param.name);
        }
        assert!(chart.params().all(|param| !param.help.is_empty()), "{id}");
        // The page marks the preset whose link is the canonical one.
        for preset in presets(chart) {
            assert_eq!(run(&preset).link.to_string(), preset);
        }
    }
}

/// Each chart at its defaults, with them spelled out, at its presets, and with each word that it takes.
fn links_to_keep() -> Vec<String> {
    let (mut links, mut words_seen) = (Vec::new(), HashSet::new());
    for chart in &CHARTS.charts().collect::<Vec<_>>() {
        let defaults = chart.defaults();
        let spelled: Vec<String> = chart
            .params()
            .zip(defaults.all())
            .map(|(param, value)| format!("{}={}", param.name, param.spell(value)))
            .collect();
        links.extend([chart.id().to_string(), format!("{}?{}", chart.id(), spelled.join("&"))]);
        links.extend(presets(chart));
        for param in &chart.params().collect::<Vec<_>>() {
            for word in ends(param)
                .into_iter()
                .filter(|end| param.as_number().is_none() || end.parse::<f64>().is_err())
            {
                let link = format!("{}?{}={word}", chart.id(), param.name);
                if words_seen.insert((chart.game().name, word))
                    && tickplot_charts::run(&link).is_ok()
                {
                    links.push(link);
                }
            }
        }
    }
    links.push("diep/speed?label=A&tank.2=twin&hide.2=on&plot=distance&zoom=1:9&controls=tank&title=T&theme=dark&measured=1:2".into());
    links
}

#[test]
fn every_chart_preset_default_and_word_has_a_kept_link() {
    let mut kept: HashSet<String> =
        pins::kept().map(|line| line.split('\t').next().unwrap().into()).collect();
    let missing: Vec<String> =
        links_to_keep().into_iter().filter(|link| kept.insert(link.clone())).collect();
    if updating() {
        let lines: String = missing.iter().map(|link| pins::pin(link) + "\n").collect();
        return std::fs::write(
            "kept-links.tsv",
            std::fs::read_to_string("kept-links.tsv").unwrap() + &lines,
        )
        .unwrap();
    }
    assert!(missing.is_empty(), "Run TICKPLOT_UPDATE=1 cargo test to keep these: {missing:#?}");
}
