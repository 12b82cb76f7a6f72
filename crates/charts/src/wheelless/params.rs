//! The ship's stats, the run, and what we assume where the post gives no value.

use super::*;
use crate::model::{self, model};
use tickplot_physics::Model;
use tickplot_physics::wheelless::{Action, Assumptions, Event, Stats};

const OURS: Assumptions = Assumptions::OURS;

static ACTIONS: Menu<Action> = menu! {
    "boost" "Boost" => Action::Boost,
    "release" "Release boost" => Action::Release,
    "pad" "Boost pad" => Action::Pad,
    "turbo" "Turbo" => Action::Turbo,
    "dirt" "Onto dirt" => Action::Dirt,
    "road" "Onto the road" => Action::Road,
    "coast" "Thrust off" => Action::Coast,
    "thrust" "Thrust on" => Action::Thrust,
};

const fn real(
    name: &'static str,
    label: &'static str,
    [min, max, step]: Slider,
    unit: &'static str,
) -> Param<'static> {
    Param::number(name, label, Number::real(min, max, step, unit))
}

const fn assumed(
    name: &'static str,
    label: &'static str,
    slider: Slider,
    unit: &'static str,
) -> Param<'static> {
    real(name, label, slider, unit).assumed()
}

fn in_engine(values: &Values) -> bool {
    model(values) == Model::Engine
}

fn has_event(values: &Values, actions: &[Action]) -> bool {
    values.get(&EVENTS).records().iter().any(|it| actions.contains(&ACTIONS.get(it[0].text())))
}

fn boosts(values: &Values) -> bool {
    has_event(values, &[Action::Boost])
}

fn goes_off_road(values: &Values) -> bool {
    has_event(values, &[Action::Dirt])
}

pub const WHEN: Field =
    Field::after(b'@', "time", FieldKind::Number(Number::real(0.0, 1e6, 0.02, "s"))).or("0");

pub static MODEL: Param =
    model::MODEL.help("The post's force on a body with drag, or the speed that the post promises.");
pub static MASS: Param = real("mass", "Mass", [10.0, 90.0, 1.0], "")
    .or(50.0)
    .help("It changes only the boost and what that burns.");
pub static TOP: Param = real("top", "Top Speed", [1.0, 200.0, 1.0], "m/s")
    .or(45.0)
    .help("The speed on the road, with no boost.");
pub static ACCEL: Param = real("accel", "Acceleration", [0.02, 20.0, 0.02], "s")
    .or(2.0)
    .help("The time for the thrust to rise from nothing to full.");
pub static HANDLE: Param = real("handle", "Handle", [0.1, 20.0, 0.05], "")
    .or(2.25)
    .only_if(in_engine)
    .help("The drag. More gives less lag and less drift.");
pub static FUEL: Param = real("fuel", "Fuel at the start", [0.0, 1000.0, 5.0], "")
    .or(0.0)
    .help("A race starts with none.");
pub static START: Param = Param::number(
    "start",
    "Start speed",
    Number::real(0.0, 400.0, 1.0, "m/s").or_word("top", "Top"),
)
.or(0.0)
.help("The speed at time 0; top is the Top Speed.");
pub static EVENTS: Param =
    Param::new("events", "Events", Kind::List(&EVENT_LIST)).help("What happens, and when.");
static EVENT_LIST: List = List {
    empty: Some("none"),
    along: Some("time"),
    fresh: Some(next_pad),
    ..List::of("event", &[Field::choice("event", ACTIONS.choices), WHEN], 10_000)
};

/// A pad needs no fuel, so it always shows. It comes halfway from the last event to the end.
fn next_pad(values: &Values) -> Parsed<Record> {
    let end = values.number(&TIME);
    let times = values.get(&EVENTS).records().iter().map(|record| record[1].sure_number());
    let last = times.filter(|time| *time < end).fold(0.0, f64::max);
    Ok(vec![Value::Word("pad"), Value::Number(((last + end) * 5.0).floor() / 10.0)])
}

pub static TIME: Param = Param::number(
    "time",
    "Time",
    Number::real(0.02, 120.0, 0.02, "s").typed(0.02, MAX_ROWS as f64 * TICK_S).length(),
)
.or(8.0)
.help("The length of the run.");

pub static SCALE: Param = assumed("scale", "Force scale", [0.001, 1.0, 0.001], "×")
    .or(OURS.force_scale)
    .only_if(in_engine)
    .help("At 0.02 a ship levels off at its Top Speed; 1 takes the post at its word.");
pub static CAP: Param = assumed("cap", "Engine's cap", [1.0, 5000.0, 1.0], "m/s")
    .or(OURS.speed_cap)
    .only_if(in_engine)
    .help("Unity's default, as we read it. Stock Box2D has 100.");
pub static TANK: Param = assumed("tank", "Fuel tank", [1.0, 1000.0, 1.0], "")
    .or(OURS.tank)
    .help("The Fuel stat, taken as capacity.");
pub static CHARGE: Param = assumed("charge", "Recharge", [0.0, 10.0, 0.05], "per m")
    .or(OURS.charge_per_m)
    .help("Fuel gained for each metre moved.");
pub static BURN: Param = assumed("burn", "Burn", [0.0, 1000.0, 5.0], "per s")
    .or(OURS.burn_per_s)
    .only_if(boosts)
    .help("Fuel that a boost burns at mass 50.");
pub static MASS_BURN: Param = assumed("massburn", "Burn by mass", [0.0, 1.0, 0.01], "")
    .or(OURS.mass_burn)
    .only_if(boosts)
    .help("The extra share burnt at mass 90, and saved at mass 10.");
pub static BOOST: Param = assumed("boost", "Boost", [1.0, 3.0, 0.01], "×")
    .or(OURS.boost)
    .only_if(|values| has_event(values, &[Action::Boost, Action::Pad]))
    .help("The factor on Top Speed at mass 50; the post says roughly 1.25.");
pub static MASS_BOOST: Param = Param {
    applies: BOOST.applies,
    ..assumed("massboost", "Boost by mass", [-0.25, 0.25, 0.01], "")
        .or(OURS.mass_boost)
        .help("Added to the boost at mass 90, and taken off at mass 10.")
};
pub static COOLDOWN: Param = assumed("cooldown", "Cooldown", [0.0, 10.0, 0.1], "s")
    .or(OURS.cooldown_s)
    .only_if(boosts)
    .help("The wait before refuelling; the post says 1 s. Pads and turbo do not start it.");
pub static PAD_TIME: Param = assumed("padtime", "Pad lasts", [0.0, 10.0, 0.1], "s")
    .or(OURS.pad_s)
    .only_if(|values| has_event(values, &[Action::Pad]))
    .help("How long a pad's boost lasts.");
pub static TURBO: Param = assumed("turbo", "Turbo", [1.0, 4.0, 0.05], "×")
    .or(OURS.turbo)
    .only_if(|values| has_event(values, &[Action::Turbo]))
    .help("The factor on Top Speed. It burns no fuel.");
pub static TURBO_TIME: Param = Param {
    applies: TURBO.applies,
    ..assumed("turbotime", "Turbo lasts", [0.0, 20.0, 0.1], "s")
        .or(OURS.turbo_s)
        .help("How long a turbo lasts.")
};
pub static OFF_ROAD: Param = assumed("offroad", "Off Road", [0.0, 100.0, 1.0], "")
    .or(OURS.off_road)
    .only_if(goes_off_road)
    .help("The stat, on a scale of our own; higher is better.");
pub static LOSS_GOOD: Param = assumed("lossgood", "Loss at Off Road 100", [0.0, 100.0, 1.0], "%")
    .or(OURS.loss_good_percent)
    .only_if(goes_off_road)
    .help("Speed lost on dirt; the post says 35%.");
pub static LOSS_BAD: Param = LOSS_GOOD
    .named("lossbad", "Loss at Off Road 0")
    .or(OURS.loss_bad_percent)
    .help("Speed lost on dirt; the post says over 50%.");
pub static TORQUE: Param = assumed("torque", "Torque", [0.1, 30.0, 0.1], "°/frame")
    .or(OURS.torque_deg_per_frame)
    .help("How far the nose turns in a drawn frame.");
pub static FPS: Param = assumed("fps", "Frame rate", [10.0, 360.0, 1.0], "fps")
    .or(OURS.fps)
    .help("As the post describes it, a faster screen turns faster.");
pub static SCRUB: Param = assumed("scrub", "Scrub", [0.0, 2.0, 0.05], "")
    .or(OURS.scrub)
    .help("The share of thrust lost for each 90° turned.");

/// The events of a list whose records are an action and a time.
pub fn timed(values: &Values, list: &Param, action: fn(&Value) -> Action) -> Vec<Event> {
    let event =
        |record: &Record| Event { action: action(&record[0]), at_s: record[1].sure_number() };
    values.get(list).records().iter().map(event).collect()
}

/// The parameters that a chart `omits` have their defaults.
pub fn setup(values: &Values, omits: &[&Param]) -> Setup {
    let of = |param| values.get_or_default(param, omits).sure_number();
    Setup {
        model: model(values),
        stats: Stats {
            mass: of(&MASS),
            top_speed: of(&TOP),
            acceleration_s: of(&ACCEL),
            handle: of(&HANDLE),
        },
        assumed: Assumptions {
            force_scale: of(&SCALE),
            speed_cap: of(&CAP),
            tank: of(&TANK),
            charge_per_m: of(&CHARGE),
            burn_per_s: of(&BURN),
            mass_burn: of(&MASS_BURN),
            boost: of(&BOOST),
            mass_boost: of(&MASS_BOOST),
            cooldown_s: of(&COOLDOWN),
            pad_s: of(&PAD_TIME),
            turbo: of(&TURBO),
            turbo_s: of(&TURBO_TIME),
            off_road: of(&OFF_ROAD),
            loss_good_percent: of(&LOSS_GOOD),
            loss_bad_percent: of(&LOSS_BAD),
            torque_deg_per_frame: of(&TORQUE),
            fps: of(&FPS),
            scrub: of(&SCRUB),
        },
        start_speed: values.maybe(&START).unwrap_or(of(&TOP)),
        start_fuel: of(&FUEL),
        events: timed(values, &EVENTS, |key| ACTIONS.get(key.text())),
    }
}
