//! The parameters that describe the player and the level.

use crate::model::{self, model};
use crate::prelude::*;
use tickplot_physics::Model;
use tickplot_physics::gd::{Action, Event, Gravity, Mode, Orb, Pad, Setup, Size, Speed};

pub static MODES: Menu<Mode> = menu! {
    "cube" "Cube" => Mode::Cube,
    "ship" "Ship" => Mode::Ship,
    "ball" "Ball" => Mode::Ball,
    "ufo" "UFO" => Mode::Ufo,
    "wave" "Wave" => Mode::Wave,
    "robot" "Robot" => Mode::Robot,
    "spider" "Spider" => Mode::Spider,
    "swing" "Swing" => Mode::Swing,
};
pub static SPEEDS: Menu<Speed> = menu! {
    "0.5" "0.5×" => Speed::Half,
    "1" "1×" => Speed::Normal,
    "2" "2×" => Speed::Double,
    "3" "3×" => Speed::Triple,
    "4" "4×" => Speed::Quadruple,
};
pub static SIZES: Menu<Size> = menu! {
    "normal" "Normal" => Size::Normal,
    "mini" "Mini" => Size::Mini,
};
static GRAVITIES: Menu<Gravity> = menu! {
    "down" "Down" => Gravity::Down,
    "up" "Up" => Gravity::Up,
};
/// A spike does nothing to the path.
pub static ACTIONS: Menu<Option<Action>> = menu! {
    "jump" "Jump" => Some(Action::Jump),
    "hold" "Hold" => Some(Action::Hold),
    "release" "Release" => Some(Action::Release),
    "spike" "Spike" => None,
    "flip" "Gravity portal" => Some(Action::Flip),
    "yellow-pad" "Yellow pad" => Some(Action::Pad(Pad::Yellow)),
    "pink-pad" "Pink pad" => Some(Action::Pad(Pad::Pink)),
    "red-pad" "Red pad" => Some(Action::Pad(Pad::Red)),
    "blue-pad" "Blue pad" => Some(Action::Pad(Pad::Blue)),
    "yellow-orb" "Yellow orb" => Some(Action::Orb(Orb::Yellow)),
    "pink-orb" "Pink orb" => Some(Action::Orb(Orb::Pink)),
    "red-orb" "Red orb" => Some(Action::Orb(Orb::Red)),
    "blue-orb" "Blue orb" => Some(Action::Orb(Orb::Blue)),
    "green-orb" "Green orb" => Some(Action::Orb(Orb::Green)),
    "black-orb" "Black orb" => Some(Action::Orb(Orb::Black)),
    "dash-orb" "Dash orb" => Some(Action::Orb(Orb::Dash)),
    "pink-dash-orb" "Pink dash orb" => Some(Action::Orb(Orb::PinkDash)),
};

fn is_cube(values: &Values) -> bool {
    values.is(&MODE, "cube")
}

fn has_dash(values: &Values) -> bool {
    let mut actions = values.get(&EVENTS).records().iter().map(|it| ACTIONS.get(it[0].text()));
    actions.any(|it| matches!(it, Some(Action::Orb(Orb::Dash | Orb::PinkDash))))
}

fn in_engine(values: &Values) -> bool {
    model(values) == Model::Engine
}

pub static MODEL: Param = model::MODEL
    .only_if(|values| !in_engine(values) || (is_cube(values) && values.is(&SPEED, "1")));
pub static MODE: Param =
    Param::choice("mode", "Mode", MODES.choices).only_if(in_engine).help("The game mode.");
pub static SPEED: Param =
    Param::choice("speed", "Speed", SPEEDS.choices).or_text("1").help("The speed portal.");
pub static ENGINE_SPEED: Param = SPEED.only_if(in_engine);
pub static SIZE: Param = Param::choice("size", "Size", SIZES.choices).help("The size portal.");
pub static GRAVITY: Param = Param::choice("gravity", "Gravity", GRAVITIES.choices)
    .help("Where gravity pulls at the start.");
pub static HEIGHT: Param = Param::number(
    "height",
    "Start height",
    Number::real(0.0, 40.0, 0.1, "blocks").slider(|values, _| {
        [0.0, (room(values).top_blocks().min(40.0) * 10.0).floor() / 10.0, 0.1]
    }),
)
.or(0.0)
.help("How far above the floor the player starts.");
pub static CEILING: Param = Param::number(
    "ceiling",
    "Ceiling",
    Number::real(2.0, 50.0, 0.5, "blocks").or_word("none", "None"),
)
.or_derived("cube and robot none, ball 8, spider 9, others 10", |values| {
    MODES.get(values.word(&MODE)).ceiling_blocks().map_or(Value::Word("none"), Value::Number)
})
.help("From floor to ceiling.");
pub static SLOPE: Param = Param::number("slope", "Launch slope", Number::real(0.0, 4.0, 0.05, ""))
    .or(0.0)
    .only_if(is_cube)
    .help("Starts by leaving a slope of this rise over run.");
pub static ANGLE: Param = Param::number("angle", "Dash angle", Number::real(-70.0, 70.0, 1.0, "°"))
    .or(0.0)
    .only_if(has_dash)
    .help("The direction of dash orbs; positive is up.");
pub static EVENTS: Param = Param::new("events", "Events", Kind::List(&EVENT_LIST))
    .or_text("jump@0")
    .help("Presses, pads, orbs and portals, where the player's centre is when they act; spikes, where their cell starts.");
static EVENT_LIST: List = List {
    empty: Some("none"),
    along: Some("x"),
    ..List::of(
        "event",
        &[
            Field::choice("event", ACTIONS.choices),
            Field::after(b'@', "x", FieldKind::Number(Number::real(0.0, 1e6, 0.05, "blocks")))
                .or("0"),
        ],
        10_000,
    )
};
pub static TICKS: Param = Param::number(
    "ticks",
    "Ticks",
    Number::whole(1, 2400, "").any_row().length().or_word("auto", "Auto"),
)
.or_text("auto")
.help("The length of the run; 240 ticks are a second.");

fn room(values: &Values) -> Setup {
    Setup {
        mode: MODES.get(values.word(&MODE)),
        speed: SPEEDS.get(values.word(&SPEED)),
        size: SIZES.get(values.word(&SIZE)),
        gravity: GRAVITIES.get(values.word(&GRAVITY)),
        height_blocks: values.number(&HEIGHT),
        ceiling_blocks: values.maybe(&CEILING),
        slope: values.number(&SLOPE),
        dash_angle_deg: values.number(&ANGLE),
        events: Vec::new(),
    }
}

pub fn check_model(values: &Values, setup: &Setup) -> Result<()> {
    let refuse = |name, only| {
        Err(Error::param(
            name,
            &format!("must be {only} in the post's model, which covers no other."),
        ))
    };
    match (in_engine(values), setup.mode, setup.speed) {
        (true, ..) | (false, Mode::Cube, Speed::Normal) => Ok(()),
        (false, Mode::Cube, _) => refuse("speed", "1"),
        (false, ..) => refuse("mode", "cube"),
    }
}

/// The player's setup, and the x at which each spike's cell starts, in rising order.
pub fn read_level(values: &Values) -> Result<(Setup, Vec<f64>)> {
    let mut setup = room(values);
    check_model(values, &setup)?;
    let cube = setup.mode == Mode::Cube;
    if setup.slope > 0.0 && !cube {
        return Err(Error::param(
            "slope",
            "must be 0 in this mode: only the cube's launch is known.",
        ));
    }
    if setup.mode == Mode::Spider && setup.ceiling_blocks.is_none() {
        return Err(Error::param(
            "ceiling",
            "must be from 2 to 50 for the spider, which jumps to it.",
        ));
    }
    let top = setup.top_blocks();
    if setup.height_blocks > top + 1e-9 {
        let why = format!("must be from 0 to {} under this ceiling.", trimmed(top, 4));
        return Err(Error::param("height", &why));
    }
    setup.height_blocks = setup.height_blocks.min(top);
    let mut spikes = Vec::new();
    for record in values.get(&EVENTS).records() {
        let x_blocks = record[1].sure_number();
        match ACTIONS.get(record[0].text()) {
            Some(action) => setup.events.push(Event { action, x_blocks }),
            None => spikes.insert(spikes.partition_point(|x| *x <= x_blocks), x_blocks),
        }
    }
    Ok((setup, spikes))
}

/// A spike is its triangle. In the engine, any other event acts in the first row that reaches it.
pub fn event_places(values: &Values, xs: &[f64]) -> Vec<RecordPlace> {
    let in_engine = in_engine(values);
    let place = |record: &Record| {
        let x = record[1].sure_number();
        let row = xs.partition_point(|reached| *reached < x);
        match ACTIONS.get(record[0].text()) {
            None => RecordPlace::Object([x, 0.0, x + 1.0, 1.0]),
            Some(_) if in_engine && row < xs.len() => RecordPlace::InRow(row),
            Some(_) => RecordPlace::OnCurve,
        }
    };
    values.get(&EVENTS).records().iter().map(place).collect()
}
