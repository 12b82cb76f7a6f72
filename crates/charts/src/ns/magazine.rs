use super::attack_rate::{WEAPON, basis, rate_of, weapon, weapons_with};
use super::{params::*, *};
use tickplot_physics::ns::Fps;

pub(super) static GUN: Param =
    Param { kind: Kind::Choice(Choices::From(|| weapons_with(|it| it.gun().is_some()))), ..WEAPON };
static DRAW: Param =
    Param::switch("draw", "Draw it first").help("Whether the time to draw the weapon counts.");
static SHOTS: Param = Param::number("shots", "Shots", Number::whole(1, 400, "").any_row().length())
    .or(100.0)
    .help("How many shots to fire.");

pub static CHART: FixedChart = FixedChart {
    id: "ns/magazine",
    game: &GAME,
    title: "How much damage by when?",
    params: &[&GUN, &FPS, &DRAW, &SHOTS],
    main: &["weapon", "fps", "draw", "shots"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Magazine",
    says: "All the damage of the {weapon} so far, shot by shot[, which comes to {sustained} with reloads].",
    presets: &[
        ("Two LMG magazines", ""),
        ("Shotgun", "weapon=shotgun&shots=16"),
        ("LMG or pistol", "shots=50&weapon.2=pistol&shots.2=20"),
        ("58 fps beats 59", "fps=58&fps.2=59"),
    ],
    rules: &[
        "The first shot comes as soon as the weapon is drawn, and each later one a whole number of frames after the last.",
        "Draw and reload times are the post's measurements. Magazines and damage are the game's.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &[
        "Every projectile hits, with no armour or upgrades, and ammunition does not run out.",
        "A reload starts one attack delay after the last shot.",
    ],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let (weapon, fps, shots) = (weapon(values), Fps(values.whole(&FPS)), values.whole(&SHOTS));
    let (gun, rate) = (weapon.gun().expect("a choice of gun"), rate_of(weapon, fps));
    let draw_s = if values.on(&DRAW) { weapon.draw_s } else { 0.0 };
    let time_after = |shots_before| draw_s + gun.shot_time_s(shots_before, rate, fps);
    let damage_of = |shots| f64::from(shots * gun.damage_per_shot());

    let mut out = RunOutcome::default();
    out.add_answer(Constant, "magazine", "Damage in a magazine", "")
        .is(damage_of(gun.magazine), 0)
        .detail(format!("{} shots of {}", gun.magazine, gun.damage_per_shot()));
    out.add_answer(Constant, "empty", "Empty after", "s")
        .is(time_after(gun.magazine - 1), 2)
        .detail(format!("{} a shot, {}", counted(rate.frames as usize, "frame"), basis(rate)))
        .lower_is_better();
    out.add_answer(Constant, "sustained", "Damage with reloads", "a second")
        .is(damage_of(gun.magazine) / gun.shot_time_s(gun.magazine, rate, fps), 0);

    let mut plot =
        Plot { join: Join::StepAfter, ..Plot::new("time", "damage").racing_in("damage") };
    for fired in (gun.magazine..shots).step_by(gun.magazine as usize) {
        plot.band(
            [time_after(fired) - gun.full_reload_s(), time_after(fired)],
            "reload",
            Tone::Run,
        );
    }
    if gun.magazine <= shots {
        plot.mark(
            gun.magazine as usize - 1,
            format!("empty: {} damage", digits(damage_of(gun.magazine))),
        );
    }
    out.add_plot(plot);
    out.add_count("shot", "Shot", 1, shots as usize);
    out.add_numbers("time", "Time", "s", (0..shots).map(time_after).collect());
    out.add_numbers("damage", "Damage", "", (1..=shots).map(damage_of).collect());
    Ok(out)
}
