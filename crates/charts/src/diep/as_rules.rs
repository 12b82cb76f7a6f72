//! The speed chart's tick in the players' language.

use super::{params::*, *};
use crate::rules::rewriting::{Rewriter, key_list};
use tickplot_physics::diep::{Barrel, Build, Fire};

pub static SPEED: Rewriter = Rewriter { covers: "one tank's keys and barrels", write };

/// Barrels that fire together, by the first of them, with the speed that they add.
fn volleys(build: &Build, fire: Fire) -> Vec<(&'static Barrel, f64)> {
    let mut volleys: Vec<(&Barrel, f64)> = Vec::new();
    for barrel in build.tank.barrels() {
        let push = barrel.push_du_per_tick(fire);
        match volleys
            .iter_mut()
            .find(|(it, _)| (it.reload, it.delay) == (barrel.reload, barrel.delay))
        {
            Some((_, kick)) => *kick += push,
            None => volleys.push((barrel, push)),
        }
    }
    volleys.retain(|(_, kick)| kick.abs() > 1e-9);
    volleys
}

fn write(values: &Values) -> Result<String> {
    let (build, input) = PLAYER.read(values, "", &mut RunOutcome::default());
    let held_until = |last: u32| key_list(vec![(1, true), (last.saturating_add(1), false)]);
    let (mut controls, mut states, mut shots) = (String::new(), String::new(), String::new());
    let mut recoil = String::new();
    for (index, (barrel, kick)) in volleys(&build, input.fire).into_iter().enumerate() {
        let (n, kick) = (index + 1, trimmed(kick, 12));
        let [reload, delay] = [barrel.reload, barrel.delay].map(digits);
        controls = format!(
            "slider reload = {} from 0 to 10 step 1 \"Reload\"\nkey fire = {} \"Fire\"\n",
            build.reload_points,
            held_until(input.fire_until)
        );
        states += &format!(
            "\nlet cycle{n} = 15 * 0.914^reload * {reload}\n\
             let wait{n} = 1 + ceil(cycle{n} * {delay})\n\
             state due{n} = wait{n} \"Next shot of volley {n} (tick)\"\n"
        );
        recoil += &format!(" + fire * {kick} / ceil(cycle{n})");
        shots += &format!(
            "  if (!fire) due{n} = max(due{n}, tick + wait{n})\n  \
             else if (tick == due{n}) {{ speed += {kick}; due{n} += ceil(cycle{n}) }}\n"
        );
    }
    Ok(format!(
        r#"title "How fast does {tank} get?"
credit "{credit}"
rate 25
ticks {ticks}

slider level = {level} from 1 to 45 step 1 "Level"
slider move = {movement} from 0 to 10 step 1 "Movement"
key drive = {drive} "Keys"
{controls}let push = 2.55 * 1.07^move / 1.015^(level - 1)

state speed = {start} "Speed (du/tick)"
state distance = 0 "Distance (du)"
{states}
each tick {{
  speed *= 0.9
  if (drive) speed += push
{shots}  if (abs(speed) < 0.01) speed = 0
  distance += speed
}}

plot speed
# A gu is 50 du. The speed settles where a tick adds what its friction takes.
answer end = (drive * push{recoil}) / 0.1 * rate / 50 "End speed (gu/s)"
answer fastest = highest(speed) * rate / 50 "Top speed (gu/s)"
answer travelled = distance / 50 "Distance (gu)"
"#,
        tank = build.tank.name,
        credit = GAME.credit,
        ticks = values.whole(&TICKS),
        level = build.level,
        movement = build.move_points,
        drive = held_until(input.drive_until),
        start = digits(input.start_du_per_tick),
    ))
}
