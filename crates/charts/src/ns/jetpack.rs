use super::{frames::*, params::*, *};
use tickplot_physics::ns::{AIR_CAP, Class, Input, Player, State};

pub static CHART: FixedChart = FixedChart {
    id: "ns/jetpack",
    game: &GAME,
    title: "How high does a jetpack go?",
    params: &[&LOADOUT, &FPS, &GRAVITY, &STANDING_START, &FORWARD, &HOLD, &FRAMES],
    main: &["loadout", "fps", "forward", "hold", "frames"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Jetpack",
    says: "A jetpacker's height with the key held for {hold}, which peaks at {peak}.",
    presets: &[
        ("One second of thrust", ""),
        ("Straight up or forward", "frames=300&forward.2=off"),
        ("Light or heavy", "forward=off&frames=300&loadout.2=gl-full"),
        ("Until the fuel is gone", "forward=off&hold=900&frames=900"),
    ],
    rules: &[
        "Holding jump lifts the player against gravity. It burns 15% of the fuel a second, down to the last 10%.",
        "With the forward key it also adds 12 units/s a frame, at any frame rate.",
        "Above 3 times the base speed, the air cap scales the whole velocity down, so flying forward costs height.",
    ],
    formulas: &[("Lift, in units/s²", r"7.143 \times \text{base speed} - 321.4")],
    slips: &["The post's fit, 7.16 s − 324, is within 0.1% of the game's lift."],
    assumptions: &[],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let setup = setup(values, Class::Jetpack, &[&CELERITY, &ADRENALINE, &FRICTION]);
    let ((mut out, start), hold) = (begin(values, &setup), values.whole(&HOLD) as usize);
    let forward = values.on(&FORWARD);
    let keys = |frame, _: &Player| Input { jump: frame <= hold, forward, ..Input::default() };
    let (mut peak, mut least_fuel) = (Peak::NONE, 1.0_f64);
    let mut watch = |frame, state: &State| {
        peak.see(frame, state.position[2]);
        least_fuel = least_fuel.min(state.energy);
        frame > hold && state.velocity[2] <= 0.0
    };
    let states = simulate(&mut out, values, Player::new(setup, start), &keys, &mut watch);
    add_path(&mut out, &setup, &states);
    out.add_numbers("energy", "Fuel", "", column(&states, |it| it.energy)).also_in(100.0, "%");

    out.add_answer(Event, "peak", "Peak", "units").is(peak.value, 0).on("frame", Some(peak.row));
    add_distance(&mut out, &setup, &states, 0);
    out.add_answer(Event, "fuel", "Least fuel", "%").is(least_fuel * 100.0, 0);

    let mut plot = Plot::new("time", "z").racing_in("z");
    shade_held(&mut plot, values, &setup, "jump held");
    plot.mark(peak.row, format!("peak {}", fixed(peak.value, 0)));
    let cap = AIR_CAP * setup.base_speed;
    if let Some(frame) = states.iter().position(|state| state.velocity[0] >= cap - 1e-6) {
        plot.mark(frame, format!("air cap {} reached", digits(cap)));
    }
    out.add_plot(plot);
    out.add_plot(Plot::new("time", "energy"));
    Ok(out)
}
