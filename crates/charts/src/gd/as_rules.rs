//! The cube's tick in the players' language, as the engine has it and as the post does.

use super::{params::*, *};
use crate::model::model;
use crate::rules::rewriting::{Rewriter, key_list};
use tickplot_physics::Model;
use tickplot_physics::gd::{Action, Event, Mode, Orb, Pad, Setup};

pub static CUBE: Rewriter = Rewriter {
    covers: "a cube over a flat floor, with its jumps and the pads and orbs that keep its gravity",
    write,
};

/// The parts of the text that differ between the models.
struct Tick {
    controls: String,
    unit: &'static str,
    first_speed: String,
    body: String,
}

/// The events that give the cube a speed and nothing else, in the order of x.
fn boosts(setup: &Setup) -> Vec<Event> {
    let mut events = setup.events.clone();
    events.retain(|event| match event.action {
        Action::Pad(pad) => pad != Pad::Blue,
        Action::Orb(orb) => matches!(orb, Orb::Yellow | Orb::Pink | Orb::Red | Orb::Black),
        _ => false,
    });
    events.sort_by(|a, b| a.x_blocks.total_cmp(&b.x_blocks));
    events
}

fn name(action: Action) -> String {
    ACTIONS.choice_of(Some(action)).label.to_lowercase()
}

fn starts_with_a_jump(setup: &Setup) -> bool {
    let is_press = |event: &Event| matches!(event.action, Action::Jump | Action::Hold);
    setup.height_blocks == 0.0 && setup.events.iter().any(|it| is_press(it) && it.x_blocks == 0.0)
}

fn in_engine(setup: &Setup) -> Tick {
    let launch = |action| digits(setup.engine_launch_speed(action).unwrap_or_default());
    let dropped = Setup { height_blocks: 1.0, speed: setup.speed, ..Setup::default() };
    let gravity = dropped.engine().next().map_or(0.0, |state| -state.vy);
    let tick_of = |event: &Event| (event.x_blocks / setup.speed.blocks_per_tick()).ceil() as u32;
    let mut presses = Vec::new();
    for event in &setup.events {
        match (event.action, tick_of(event)) {
            (Action::Jump, tick) => presses.extend([(tick, true), (tick + 1, false)]),
            (Action::Hold | Action::Release, tick) => {
                presses.push((tick, event.action == Action::Hold))
            }
            _ => {}
        }
    }
    let mut first_speed = match starts_with_a_jump(setup) {
        true => "launch - gravity".into(),
        false => if setup.height_blocks > 0.0 { "-gravity" } else { "0" }.to_string(),
    };
    let mut lines = String::new();
    for event in boosts(setup) {
        let (speed, name) = (launch(event.action), name(event.action));
        match tick_of(&event) {
            0 => first_speed = format!("{speed} - gravity"),
            tick => lines += &format!("  if (tick == {tick}) vy = {speed}  # {name}\n"),
        }
    }
    Tick {
        controls: format!(
            "slider launch = {} from 0 to 20 \"Jump speed\"\n\
             slider gravity = {} from 0.05 to 0.5 \"Gravity\"\n\
             key jump = {} \"Jump\"\n",
            launch(Action::Jump),
            digits(gravity),
            key_list(presses)
        ),
        unit: "engine units",
        first_speed,
        body: format!(
            "  y += vy * 0.225 / 30
  if (y < 1e-6 / 30) {{ y = 0; vy = max(vy, 0) }}
{lines}  let jumps = jump && y == 0 && vy <= 0
  if (jumps) vy = launch
  # A jump from a held button skips this tick's gravity.
  if (!jumps || pressed(jump)) vy = max(round((vy - gravity) * 1000) / 1000, -15)
  if (y == 0) vy = max(vy, 0)
"
        ),
    }
}

/// A parabola over `run`, which goes on straight once it falls at 2.6.
const PARABOLA: &str = "  curved = min(run, (vy + 2.6) / gravity)
  y += vy * curved - gravity / 2 * curved^2 - 2.6 * (run - curved)
  vy -= gravity * curved
  if (y <= 0 && vy <= 0) { y = 0; vy = 0 }
";

fn in_post(setup: &Setup) -> Tick {
    let launch = |action| digits(setup.post_launch_speed(action));
    let mut first_speed =
        if starts_with_a_jump(setup) { "launch".into() } else { digits(setup.slope) };
    let jumps = setup.events.iter().filter(|it| it.action == Action::Jump && it.x_blocks > 0.0);
    let mut lines = String::new();
    for event in jumps.chain(&boosts(setup)) {
        let (at, name) = (digits(event.x_blocks), name(event.action));
        let (grounded, speed) = match event.action {
            Action::Jump => (" && y == 0", "launch".into()),
            action => ("", launch(action)),
        };
        if event.x_blocks == 0.0 {
            first_speed = speed;
            continue;
        }
        lines += &format!(
            "  if (x < {at} && {at} <= tick * pace{grounded}) {{ run = {at} - x; boost = {speed} }}  # {name}\n"
        );
    }
    let body = match lines.is_empty() {
        true => format!("  let run = pace\n{}", PARABOLA.replacen("curved", "let curved", 1)),
        false => format!(
            "  let run = pace; let boost = 0; let curved = 0\n{lines}{PARABOLA}  \
             # An event acts between ticks, and the rest of the tick follows.\n  \
             if (boost != 0) vy = boost\n  run = pace - run\n{PARABOLA}"
        ),
    };
    let controls = format!(
        "slider launch = {} from 0 to 4 \"Jump speed\"\n\
         slider gravity = 0.876 from 0.2 to 2 \"Gravity\"\n",
        launch(Action::Jump)
    );
    Tick { controls, unit: "post units", first_speed, body }
}

fn write(values: &Values) -> Result<String> {
    let setup = Setup { mode: Mode::Cube, gravity: Default::default(), ..read_level(values)?.0 };
    let Tick { controls, unit, first_speed, body } = match model(values) {
        Model::Engine => in_engine(&setup),
        Model::Post => in_post(&setup),
    };
    Ok(format!(
        r#"title "Where does the cube's jump go?"
credit "{credit}"
rate 240
ticks {ticks}

{controls}let pace = {pace}  # blocks a tick

state x = 0 "Distance (blocks)"
state y = {height} "Height (blocks)"
state vy = {first_speed} "Vertical speed ({unit})"{at_once}

each tick {{
{body}  x = tick * pace
}}

path x, y
answer peak = highest(y) "Peak (blocks)"
answer landing = first(x, y == 0 && tick > first(tick, y > 0)) "First landing (blocks)"
answer airtime = landing / pace + 1 - first(tick, y > 0) "Time in the air (ticks)"
"#,
        credit = GAME.credit,
        at_once = if first_speed.starts_with("launch") { "  # it starts with a jump" } else { "" },
        ticks = (jump::CHART.run)(values)?.rows() - 1,
        pace = digits(setup.speed.blocks_per_tick()),
        height = digits(setup.height_blocks),
    ))
}
