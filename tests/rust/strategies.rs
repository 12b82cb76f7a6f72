//! Seeded generators of links, drawn from the catalogue.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tickplot_charts::CHARTS;
use tickplot_charts::chart::Chart;
use tickplot_charts::param::{Field, FieldKind, Kind, Number, Param};

/// `TICKPLOT_FUZZ` multiplies the number of cases, and `TICKPLOT_SEED` changes the seed.
pub fn seeded(cases: u32) -> Config {
    let setting = |name| std::env::var(name).map_or(1, |text| text.parse::<u32>().unwrap());
    let rng_seed = RngSeed::Fixed(setting("TICKPLOT_SEED").into());
    Config {
        cases: cases * setting("TICKPLOT_FUZZ"),
        rng_seed,
        failure_persistence: None,
        ..Config::default()
    }
}

fn number(number: Number) -> BoxedStrategy<String> {
    let Number { min, max, step, whole, word, .. } = number;
    // Lists allow far larger places than a run reaches.
    let within =
        (min..=if max == 1e6 && min == 0.0 { 30.0 } else { max }).prop_map(move |it| match whole {
            true => it.round(),
            false => ((it * 1000.0).round() / 1000.0).clamp(min, max),
        });
    let numbers = prop_oneof![6 => within, 1 => Just(min), 1 => Just(max.min(5000.0)), 1 => Just((min + step).min(max))];
    let numbers = numbers.prop_map(|it: f64| it.to_string());
    match word {
        Some(word) => prop_oneof![3 => numbers, 1 => Just(word.key.to_string())].boxed(),
        None => numbers.boxed(),
    }
}

fn field(field: &Field) -> BoxedStrategy<String> {
    let prefix =
        if field.prefix == 0 { String::new() } else { char::from(field.prefix).to_string() };
    let words = |words: Vec<&'static str>| select(words).prop_map(String::from).boxed();
    let text = match &field.kind {
        FieldKind::Number(it) => number(*it),
        FieldKind::Choice(it) => words(it.keys()),
        FieldKind::Name { .. } => {
            words(vec!["grass", "road", "woods", "cart", "scout", "7", "d", "Deep water-ä"])
        }
        FieldKind::Flag => return select(vec![prefix, String::new()]).boxed(),
    };
    text.prop_map(move |text| format!("{prefix}{text}")).boxed()
}

fn value(param: &Param) -> BoxedStrategy<String> {
    match &param.kind {
        Kind::Number(_) if param.name == "start" && param.is_for_all_runs => {
            Just("0".into()).boxed()
        }
        Kind::Number(it) => number(*it),
        Kind::Choice(it) => select(it.values()).prop_map(|it| it.to_string()).boxed(),
        Kind::Code { .. } if param.is_document => {
            select(vec!["triple", "orbs", "kA2,1;1,88,2,300,3,150"]).prop_map(String::from).boxed()
        }
        Kind::Code { .. } if param.name == "clicks" => "[0-9]:[1-9][0-9],[12][0-9]{2}:".boxed(),
        Kind::Code { .. } => "([0-9]/){3}(([0-9]/){4})?[0-9]".boxed(),
        Kind::Holds(_) => "[1-9](\\.\\.([1-9][0-9])?)?".boxed(),
        Kind::Source(_) => Just("none".into()).boxed(),
        Kind::List(list) => {
            let record =
                list.fields.iter().map(field).collect::<Vec<_>>().prop_map(|it| it.concat());
            prop::collection::vec(record, 1..if list.unique { 3 } else { 9 })
                .prop_map(|it| it.join(","))
                .boxed()
        }
    }
}

/// Some of a chart's parameters, each with a value that it accepts.
pub fn query(chart: &Chart, suffix: &'static str, share: f64) -> BoxedStrategy<String> {
    let entry = |param: Param| {
        let name = param.name.to_string();
        prop::option::weighted(share, value(&param))
            .prop_map(move |it| it.map_or(String::new(), |it| format!("&{name}{suffix}={it}")))
    };
    let own = chart.params().filter(|param| !chart.is_source(param.name));
    let own = own.filter(|param| suffix.is_empty() || !param.is_for_all_runs);
    own.map(entry).collect::<Vec<_>>().prop_map(|it| it.concat()).boxed()
}

pub fn link_to(id: &str) -> BoxedStrategy<String> {
    let chart = CHARTS.find(id).unwrap();
    query(&chart, "", 0.5).prop_map(move |query| format!("{}?{query}", chart.id())).boxed()
}

/// Any chart, sometimes with a second run, a zoom, a column to plot or measurements.
pub fn any_link() -> BoxedStrategy<String> {
    let of_chart = |index: usize| {
        let chart = &Chart::Listed(CHARTS.0[index]);
        let outcome = chart.run(&chart.defaults()).unwrap();
        let plot = select(outcome.plottable().into_iter().map(String::from).collect::<Vec<_>>())
            .prop_map(|key| format!("&plot={key}"));
        let zoom =
            (-5..200, 1..300).prop_map(|(from, width)| format!("&zoom={from}:{}", from + width));
        let measured = Just(
            if outcome.main_plot().is_some() { "&measured=0:1,2.5:-3,40:7" } else { "" }
                .to_string(),
        );
        let shown = select(vec!["&parts=table&merge-rows=on", "&color=red", "&parts=value"])
            .prop_map(String::from);
        let option =
            prop_oneof![3 => Just(String::new()), 1 => plot, 1 => zoom, 1 => measured, 1 => shown];
        (link_to(chart.id()), query(chart, ".2", 0.08), option)
            .prop_map(|(link, second, option)| link + &second + &option)
    };
    (0..CHARTS.0.len()).prop_flat_map(of_chart).boxed()
}
