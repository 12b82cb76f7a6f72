use super::{params::*, *};
use crate::model::model;
use tickplot_physics::Model;
use tickplot_physics::gd::{
    Action, ENGINE_BLOCKS_PER_S, Event, Gravity, Mode, Orb, Setup, State, TICKS_PER_S,
};

/// No boost lifts a player for this long.
const TICKS_FOLLOWED: usize = 400;

pub static CHART: FixedChart = FixedChart {
    id: "gd/boosts",
    game: &GAME,
    title: "How high does each pad and orb go?",
    params: &[&MODEL, &MODE, &ENGINE_SPEED, &SIZE],
    main: &["model", "mode", "speed", "size"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Boosts",
    says: "How high each jump, pad and orb takes the player[, up to {highest}].",
    presets: &[
        ("A cube", ""),
        ("Normal or mini", "label=Normal&size.2=mini&label.2=Mini"),
        ("Engine and post", "model.2=post"),
        ("Ship", "mode=ship"),
        ("Launch speeds", "plot=launch"),
    ],
    rules: &[
        "Each is taken from the floor, with the button up afterwards, as in Jump. A press lasts one tick.",
        "The launch speed is up the screen, before that tick's gravity.",
        "What flips gravity has no height: the player falls to the ceiling. Nor has a dash, which keeps to its angle.",
    ],
    formulas: &[],
    slips: &[
        "The post's blue pad and orb are 23% to 121% stronger than the engine's, and its red pad 5%.",
    ],
    assumptions: &[],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let mode = MODES.get(values.word(&MODE));
    let (speed, size) = (SPEEDS.get(values.word(&SPEED)), SIZES.get(values.word(&SIZE)));
    let room =
        Setup { mode, speed, size, ceiling_blocks: mode.ceiling_blocks(), ..Setup::default() };
    check_model(values, &room)?;
    let in_engine = model(values) == Model::Engine;
    let is_boost =
        |action: &Action| matches!(action, Action::Jump | Action::Pad(_) | Action::Orb(_));
    let actions: Vec<Action> = ACTIONS.values.iter().flatten().copied().filter(is_boost).collect();

    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    for &action in &actions {
        let setup = Setup { events: vec![Event { action, x_blocks: 0.0 }], ..room.clone() };
        let (launch, states): (_, Vec<State>) = match in_engine {
            true => {
                (room.engine_launch_speed(action), setup.engine().take(TICKS_FOLLOWED).collect())
            }
            false => {
                (Some(room.post_launch_speed(action)), setup.post().take(TICKS_FOLLOWED).collect())
            }
        };
        let why_none = match action {
            _ if states[0].gravity == Gravity::Up => "flips gravity",
            Action::Orb(Orb::Dash) => "dashes",
            Action::Jump if matches!(mode, Mode::Ship | Mode::Wave) => "lifts while held",
            _ => "",
        };
        let peak = states.iter().map(|state| state.y_blocks).fold(0.0, f64::max);
        rows.push([launch.unwrap_or(f64::NAN), if why_none.is_empty() { peak } else { f64::NAN }]);
        notes.push(why_none);
    }
    let [launch, height] = transpose(rows.into_iter(), actions.len());
    let choices: Vec<Choice> = actions.iter().map(|it| ACTIONS.choice_of(Some(*it))).collect();

    let mut out =
        RunOutcome { extra_ticks: TICKS_FOLLOWED * actions.len(), ..RunOutcome::default() };
    let top = highest(&height);
    out.add_answer(Constant, "highest", "Highest", "blocks")
        .is_or(top.map(|row| height[row]), 2, "none")
        .detail_of(top.map(|row| choices[row].label.into()));
    out.add_answer(Constant, "jump", "A jump", "blocks").is_or(
        Some(height[0]).filter(|it| !it.is_nan()),
        2,
        notes[0],
    );
    let bar = |row: usize| Bar { row, name: choices[row].label.into(), note: notes[row].into() };
    let bars = (0..actions.len()).map(bar).collect();
    out.panels.push(Panel::Bars(Bars { value: "height".into(), bars, ..Bars::default() }));
    out.add_words("event", "Boost", choices.iter().map(|it| it.key.into()).collect())
        .of_articles(choices.iter().map(|it| it.label));
    let (unit, factor) = match in_engine {
        true => ("engine units", ENGINE_BLOCKS_PER_S),
        false => ("post units", speed.blocks_per_tick() * TICKS_PER_S),
    };
    out.add_numbers("launch", "Launch speed", unit, launch).also_in(factor, "blocks/s");
    out.add_numbers("height", "Height", "blocks", height).decimals = Some(2);
    out.add_note("What flips gravity or dashes has no height.".into());
    Ok(out)
}
