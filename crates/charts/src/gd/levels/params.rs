use super::attempt::MOST_TICKS;
use super::{clicks, examples, opened};
use crate::prelude::*;
use tickplot_physics::gd::level::{Horizon, WindowRules};

fn read_level(text: &str) -> Parsed<String> {
    match examples::find(text) {
        Some(example) => Ok(example.name.into()),
        None => opened::open(text, 0)
            .map(|_| text.trim_end_matches(';').into())
            .map_err(|why| format!("cannot be read. {why}")),
    }
}

fn read_clicks(text: &str) -> Parsed<String> {
    Ok(clicks::spell(&clicks::read(text)?))
}

fn example_clicks(values: &Values) -> Value {
    let example = examples::find(values.word(&LEVEL));
    example.map_or(Value::Empty, |example| Value::Text(example.clicks.into()))
}

fn start_positions(values: &Values) -> usize {
    opened::open(values.word(&LEVEL), 0).map_or(0, |opened| opened.level.start_positions().len())
}

pub static LEVEL: Param =
    Param::new("level", "Level", Kind::Code { example: "triple", read: read_level }).document().help(
        "A level string as the game writes it, plain or encoded, or one of our examples: tour, triple, ledge, orbs, wave or empty.",
    );
pub static CLICKS: Param =
    Param::new("clicks", "Clicks", Kind::Code { example: "352:394,726:762", read: read_clicks })
        .or_derived("an example's own, and else none", example_clicks)
        .help("Each press and its release, in ticks. The last may be held to the end, as 820:");
pub static TICKS: Param = Param::number(
    "ticks",
    "Ticks",
    Number::whole(1, 30_000, "").typed(1.0, MOST_TICKS as f64).length().or_word("auto", "Auto"),
)
.or_text("auto")
.help("Where to stop a run that has not ended by then; 240 ticks are a second.");
pub static PICK: Param =
    Param::number("pick", "Click", Number::whole(1, 100, "").any_row().or_word("auto", "Auto"))
        .or_text("auto")
        .only_if(|_| false)
        .help("The click whose window the picture shows, from 1. Auto is the only one or, in gd/windows, the tightest.");
pub static START: Param = Param::number(
    "start",
    "Start position",
    Number::whole(0, 0, "").any_row().slider(|values, _| [0.0, start_positions(values) as f64, 1.0]),
)
.or(0.0)
.for_all_runs()
.only_if(|values| start_positions(values) > 0)
.help("Which of the level's start positions to begin at. A real attempt begins at 0, the level's start.");
pub static REACH: Param = reach(30.0);
/// One click's window is cheap, so it is followed for longer than a cube's jump lasts.
pub static REACH_OF_ONE: Param = reach(120.0);
pub static HORIZON: Param = Param::number(
    "horizon",
    "Horizon",
    Number::whole(0, 480, "ticks").any_row().or_word("finish", "Finish"),
)
.or(48.0)
.help("How long past the next click a try has to survive. The last click's tries have to finish.");

const fn reach(ticks: f64) -> Param<'static> {
    Param::number("reach", "Reach", Number::whole(1, 120, "ticks").typed(1.0, 240.0))
        .or(ticks)
        .help("How far a click is moved, each way, in search of its window.")
}

pub fn window_rules(values: &Values) -> WindowRules {
    let horizon = values.maybe(&HORIZON).map_or(Horizon::Finish, |it| Horizon::Ticks(it as u32));
    WindowRules { reach: values.whole(&REACH), horizon }
}
