//! The sprint's tick in the players' language, with our assumptions as its constants.

use super::{params::*, *};
use crate::rules::rewriting::{Rewriter, key_list};
use tickplot_physics::Model;
use tickplot_physics::wheelless::Action;

pub static SPRINT: Rewriter =
    Rewriter { covers: "a ship whose boost is let go before it is pressed again", write };

const ENGINE: &str = "  # The post's force on a body with drag, by Box2D's step.
  let force = (driven ? ramp : 0) * target / 2 * mass * 100 * handle
  speed = min((speed + dt * scale * force / mass) / (1 + dt * handle), cap)";
const POST: &str = "  speed = ramp * target";

/// An event first shows in the tick after its time.
fn ticks_of(setup: &Setup, action: Action) -> impl Iterator<Item = u32> {
    let events = setup.events.iter().filter(move |event| event.action == action);
    events.map(|event| ticks(event.at_s) + 1)
}

fn held(setup: &Setup, [down, up]: [Action; 2]) -> String {
    let changes = setup.events.iter().filter(|event| [down, up].contains(&event.action));
    key_list(changes.map(|event| (ticks(event.at_s) + 1, event.action == down)).collect())
}

fn lasting(setup: &Setup, action: Action, seconds: f64) -> String {
    let hold = |from| Hold { from, to: Some((from + ticks(seconds) - 1).min(MAX_ROWS)) };
    let starts = ticks_of(setup, action).filter(|from| *from <= MAX_ROWS && ticks(seconds) > 0);
    Hold::spell_all(&starts.map(hold).collect::<Vec<_>>()).replace(',', ", ")
}

fn write(values: &Values) -> Result<String> {
    let setup = setup(values, &[&TORQUE, &FPS, &SCRUB]);
    let (stats, assumed) = (setup.stats, setup.assumed);
    let (engine, movement) = match setup.model {
        Model::Post => (String::new(), POST),
        Model::Engine => {
            let [handle, scale, cap] =
                [stats.handle, assumed.force_scale, assumed.speed_cap].map(digits);
            let lines = format!(
                "slider handle = {handle} from 0.1 to 20 \"Handle\"\nlet scale = {scale}  # assumed\nlet cap = {cap}  # assumed\n"
            );
            (lines, ENGINE)
        }
    };
    Ok(format!(
        r#"title "How fast does this ship get going?"
credit "{credit}"
rate 50
ticks {length}

slider mass = {mass} from 10 to 90 "Mass"
slider top = {top} from 1 to 200 "Top Speed (m/s)"
slider accel = {accel} from 0.02 to 20 "Acceleration (s)"
{engine}key boost = {boost_key} "Boost"
key pad = {pad_key} "Boost pad"
key turbo = {turbo_key} "Turbo"
key dirt = {dirt_key} "On dirt"
key coast = {coast_key} "Thrust off"

# The post gives no value for these, or only a rough one.
let dt = 0.02
let boosted = {boost} + {mass_boost} * (mass - 50) / 40
let burn = {burn} * (1 + {mass_burn} * (mass - 50) / 40)
let tank = {tank}

state speed = {start} "Speed (m/s)"
state distance = 0 "Distance (m)"
state fuel = min({fuel}, tank) "Fuel"
state ramp = min(speed / top, 1) "Thrust"
state boosting = 0 "Boosting"
state cooldown = 0 "Wait to refuel (ticks)"

each tick {{
  # A boost that runs dry needs a new press.
  boosting = (pressed(boost) || boosting && boost) && fuel > 1e-9
  let driven = turbo || pad || boosting || !coast
  ramp = clamp(ramp + (driven ? dt : -dt) / accel, 0, 1)
  let target = top * (turbo ? {turbo} : pad || boosting ? boosted : 1) * (dirt ? {kept} : 1)
{movement}
  distance += dt * speed
  if (boosting && !pad && !turbo) {{ fuel = max(fuel - burn * dt, 0); cooldown = {cooldown} }}
  else if (cooldown > 0) cooldown -= 1
  else fuel = min(fuel + {charge} * speed * dt, tank)
}}

plot speed, fuel
answer ninety = first(time, speed >= 0.9 * top - 1e-9) "Time to 90% of top (s)"
answer fastest = highest(speed) "Highest speed (m/s)"
answer travelled = distance "Distance (m)"
"#,
        credit = GAME.credit,
        length = ticks(values.number(&TIME)),
        mass = digits(stats.mass),
        top = digits(stats.top_speed),
        accel = digits(stats.acceleration_s),
        boost_key = held(&setup, [Action::Boost, Action::Release]),
        pad_key = lasting(&setup, Action::Pad, assumed.pad_s),
        turbo_key = lasting(&setup, Action::Turbo, assumed.turbo_s),
        dirt_key = held(&setup, [Action::Dirt, Action::Road]),
        coast_key = held(&setup, [Action::Coast, Action::Thrust]),
        boost = digits(assumed.boost),
        mass_boost = digits(assumed.mass_boost),
        burn = digits(assumed.burn_per_s),
        mass_burn = digits(assumed.mass_burn),
        tank = digits(assumed.tank),
        start = digits(setup.start_speed),
        fuel = digits(setup.start_fuel),
        turbo = digits(assumed.turbo),
        kept = trimmed(assumed.kept_on_dirt(), 12),
        cooldown = ticks(assumed.cooldown_s),
        charge = digits(assumed.charge_per_m),
    ))
}
