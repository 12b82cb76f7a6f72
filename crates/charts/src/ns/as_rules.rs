//! A jump in the players' language, as the engine has it and as the post does.

use super::{params::*, *};
use crate::model::model;
use crate::rules::rewriting::Rewriter;
use tickplot_physics::Model;

pub static JUMP: Rewriter =
    Rewriter { covers: "one jump, with no step on the ledge before the landing", write };

const ENGINE: &str = r#"state vz = 0 "Upward speed (units/s)"
state ground = 0 "Floor (units)"

each tick {
  let half = gravity * dt / 2  # half of the gravity comes before the move
  let impact = -vz
  vz = max(vz - half, -2000)
  if (tick == 1) {
    vx *= min(1, 1.7 * base / hypot(vx, vz))
    vz = sqrt(72000) - half
  }
  if (forward && vx < 30) vx += min(30 - vx, 10 * base * dt)
  x += vx * dt
  z += vz * dt
  if (vz <= 180 && z - ground < 2) {
    z = ground
    vz = 0
    if (marine && impact > base) vx *= 0.3
    stop
  }
  vz = max(vz - half, -2000)
  if (vz <= 0 && z >= ledge) ground = ledge  # the ledge appears at the peak
}"#;

const POST: &str = r#"let up = 268 - gravity / rate
let ground = ledge > up^2 / (2 * gravity) ? 0 : ledge
state vz = up "Upward speed (units/s)"

each tick {
  let t = tick * dt
  x = vx * t
  z = up * t - gravity * t^2 / 2
  vz = up - gravity * t
  if (vz < 0 && z <= ground) { z = ground; vz = 0; stop }
}"#;

fn write(values: &Values) -> Result<String> {
    let setup = setup(values, class(values), &[&ADRENALINE, &FRICTION]);
    let (controls, tick) = match model(values) {
        Model::Post => (String::new(), POST),
        Model::Engine => {
            let controls = format!(
                "slider base = {} from 100 to 500 \"Base speed (units/s)\"\n\
                 switch forward = {} \"Forward key\"\n\
                 switch marine = {} \"Slowed by hard landings\"\n",
                digits(setup.base_speed),
                values.word(&FORWARD),
                if setup.class.is_marine() { "on" } else { "off" },
            );
            (controls, ENGINE)
        }
    };
    Ok(format!(
        r#"title "How high and far is a jump?"
credit "{credit}"
rate {fps}
ticks {ticks}

slider start = {start} from 0 to 1500 "Start speed (units/s)"
slider gravity = {gravity} from 100 to 2000 "Gravity"
slider ledge = {ledge} from -1000 to 500 "Ledge (units)"
{controls}let dt = floor(1000 / rate) / 1000  # a frame moves by whole milliseconds

state x = 0 "Distance (units)"
state z = 0 "Height (units)"
state vx = start "Forward speed (units/s)"
{tick}

path x, z
answer distance = x "Gap cleared (units)"
answer peak = highest(z) "Peak (units)"
answer airtime = time "Time in the air (s)"
answer landing = vx "Speed after landing (units/s)"
"#,
        credit = GAME.credit,
        fps = setup.fps.0,
        // The longest jump that the sliders allow is over by then.
        ticks = 20 * setup.fps.0,
        start = digits(begin(values, &setup).1),
        gravity = digits(setup.gravity),
        ledge = digits(values.number(&LEDGE)),
    ))
}
