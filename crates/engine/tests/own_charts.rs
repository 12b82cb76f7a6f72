//! The engine with no game: charts that are written here get every control, export and tool.

use std::sync::Arc;
use tickplot_engine::chart::{Catalogue, Definition, FixedChart, Game};
use tickplot_engine::export::{self, TableOptions};
use tickplot_engine::link::Draft;
use tickplot_engine::outcome::{Actor, AnswerKind, Body, Plot, Replay, RunOutcome};
use tickplot_engine::param::{Choices, Kind, Number, Param, Values};
use tickplot_engine::session::Session;
use tickplot_engine::{Result, describe, tools};

static GAME: Game = Game { name: "Demo", credit: "Written for a test." };
static CHARTS: Catalogue = Catalogue(&[&THROW, &Sum(Vec::new(), Vec::new()), &MISTYPED]);

static SPEED: Param = Param::number("speed", "Speed", Number::real(0.0, 20.0, 1.0, "m/s")).or(10.0);
static WIND: Param = Param::switch("wind", "Wind").or_text("off");

/// y = speed × t − t², which is highest at speed² / 4.
static THROW: FixedChart = FixedChart {
    id: "demo/throw",
    game: &GAME,
    title: "How high does it go?",
    params: &[&SPEED, &WIND],
    main: &["speed"],
    run: |values| {
        let speed = values.number(&SPEED) - if values.on(&WIND) { 2.0 } else { 0.0 };
        let mut out = RunOutcome::default();
        out.add_count("t", "Time", 0, 11);
        out.add_places(
            "y",
            "Height",
            "m",
            (0..11).map(f64::from).map(|t| speed * t - t * t).collect(),
        );
        out.add_answer(AnswerKind::Event, "peak", "Peak", "m").is(speed * speed / 4.0, 2);
        out.add_plot(Plot::new("t", "y"));
        out.replay = Some(Replay::of(("t", 1.0), Actor::new("y", Body::disc())));
        Ok(out)
    },
};

/// Makes the mistake that its `speed` picks.
static MISTYPED: FixedChart = FixedChart {
    id: "demo/mistyped",
    run: |values| {
        let mut out = (THROW.run)(values)?;
        match values.whole(&SPEED) {
            0 => _ = values.number(&SPEED.named("sped", "Speed")),
            1 => _ = values.is(&WIND, "of"),
            2 => _ = out.numbers("hieght"),
            _ => out.add_plot(Plot::new("t", "hieght")),
        }
        Ok(out)
    },
    ..THROW
};

/// A chart whose link names its sliders and its choices. Each slider has a column, and they add up.
struct Sum(Vec<String>, Vec<(String, String)>);

impl Definition for Sum {
    fn id(&self) -> &'static str {
        "demo/sum"
    }

    fn game(&self) -> &'static Game {
        &GAME
    }

    fn title(&self) -> &str {
        "What do they come to?"
    }

    fn param_count(&self) -> usize {
        2 + self.0.len()
    }

    fn param(&self, index: usize) -> Param<'_> {
        let code = Kind::Code { example: "a,b", read: |text| Ok(text.into()) };
        match index {
            0 => Param::new("names", "Names", code),
            1 => Param::new("without", "Without", Kind::Choice(Choices::Words(&self.1)))
                .or_text(&self.1[0].0),
            _ => Param::number(
                &self.0[index - 2],
                &self.0[index - 2],
                Number::real(0.0, 9.0, 1.0, ""),
            )
            .or(1.0),
        }
    }

    fn is_main(&self, index: usize) -> bool {
        index > 0
    }

    fn simulate(&self, values: &Values) -> Result<RunOutcome> {
        let (mut out, mut sum) = (RunOutcome::default(), 0.0);
        out.add_count("tick", "Tick", 0, 4);
        for (index, name) in self.0.iter().enumerate() {
            sum += if values.is(&self.param(1), name) {
                0.0
            } else {
                values.number(&self.param(index + 2))
            };
            out.add_numbers(
                format!("to_{name}"),
                format!("Up to {name}"),
                "",
                [0.0, 1.0, 2.0, 3.0].map(|it| it * sum).into(),
            );
        }
        out.add_answer(AnswerKind::Constant, self.0.concat(), self.0.join(" + "), "").is(sum, 0);
        out.add_plot(Plot::new("tick", out.columns[self.0.len()].key.clone()));
        Ok(out)
    }

    fn declared_by(&self, link: &Draft) -> Result<Option<Arc<dyn Definition>>> {
        let names: Vec<String> =
            link.get("names", 0).unwrap_or("a").split(',').map(String::from).collect();
        let words = ["nothing".to_string()].into_iter().chain(names.clone());
        Ok(Some(Arc::new(Sum(names, words.map(|word| (word.clone(), word)).collect()))))
    }
}

fn answer(link: &str, key: &str) -> Option<f64> {
    CHARTS.run(link).unwrap().runs[0].outcome.answer(key).unwrap().value
}

#[test]
fn a_chart_gets_its_controls() {
    let mut session = Session::new(&CHARTS);
    session.open("demo/throw?speed=4", false);
    let params = describe::params(&session.link().unwrap().chart);
    assert_eq!((params[0].max, params[0].main, params[1].is_switch), (Some(20.0), true, true));
    assert_eq!(session.state(0, true).controls[0].text, "4");
    assert_eq!(session.with("wind", 0, Some("Yes")).unwrap(), "demo/throw?speed=4&wind=on");
    assert!(CHARTS.run("demo/thrown").err().unwrap().message.ends_with("Did you mean demo/throw?"));
}

#[test]
fn a_chart_gets_its_exports() {
    let (report, options) = (CHARTS.run("demo/throw").unwrap(), TableOptions::default());
    assert!(export::csv(&report, &options).unwrap().starts_with("t,y\n0,0\n1,9\n2,16\n"));
    let headings = r#"! data-sort-type="number" | Time !! data-sort-type="number" | Height (m)"#;
    assert!(export::wikitext(&report, &options).unwrap().contains(headings));
    let svg = export::svg(&report, None).unwrap();
    assert!(
        svg.contains("Peak: 25.00 m")
            && svg.contains("Written for a test.")
            && svg.contains("<polyline")
    );
}

#[test]
fn a_chart_gets_its_sweep_solve_and_fit() {
    assert_eq!(answer("demo/throw?sweep=speed", "peak"), Some(100.0));
    let link = |text| CHARTS.parse(text).unwrap();
    let solved = tools::solve(link("demo/throw"), "speed", "peak", 9.0).unwrap().finish().unwrap();
    assert_eq!(solved.link, "demo/throw?speed=6");
    let fitted = tools::fit(link("demo/throw?measured=50:3,51:9,52:13,53:15"), &["speed"]).unwrap();
    assert!(fitted.finish().unwrap().link.starts_with("demo/throw?speed=7&measured-origin=50:3&"));
}

#[test]
fn a_link_may_declare_parameters_columns_and_answers() {
    let link = "demo/sum?names=red,blue&red=2&blue=5";
    let report = CHARTS.run(&format!("{link}&without.2=Red")).unwrap();
    assert_eq!(report.link.to_string(), format!("{link}&without.2=red"));
    assert_eq!(
        report.runs.iter().map(|run| run.outcome.answers[0].text.as_str()).collect::<Vec<_>>(),
        ["7", "5"]
    );
    assert!(
        export::csv(&report, &TableOptions::default())
            .unwrap()
            .starts_with("run,tick,to_red,to_blue\n")
    );
    assert_eq!(describe::params(&report.link.chart)[3].name, "blue");
    assert_eq!(answer(&format!("{link}&sweep=blue"), "redblue"), Some(11.0));
    let measured = CHARTS.parse(&format!("{link}&measured=1:6,2:12")).unwrap();
    assert!(tools::fit(measured, &["blue"]).unwrap().finish().unwrap().link.contains("&blue=4&"));
    assert!(
        CHARTS.run("demo/sum?red=2").err().unwrap().message.starts_with("red is not a parameter")
    );
}

#[test]
fn a_mistyped_parameter_choice_or_column_cannot_pass() {
    for (mistake, message) in
        ["has no sped", "wind has no of", "no column hieght", "draws a column that it lacks"]
            .iter()
            .enumerate()
    {
        let run = || CHARTS.run(&format!("demo/mistyped?speed={mistake}")).is_ok();
        let panic = std::panic::catch_unwind(run).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains(message), "{message}");
    }
}
