use super::{params::*, *};

#[rustfmt::skip]
pub static CHART: FixedChart = FixedChart {
    id: "wheelless/sprint",
    game: &GAME,
    title: "How fast does this ship get going?",
    params: &[
        &MODEL, &MASS, &TOP, &ACCEL, &HANDLE, &FUEL, &START, &EVENTS, &TIME,
        &SCALE, &CAP, &TANK, &CHARGE, &BURN, &MASS_BURN, &BOOST, &MASS_BOOST, &COOLDOWN, &PAD_TIME,
        &TURBO, &TURBO_TIME, &OFF_ROAD, &LOSS_GOOD, &LOSS_BAD,
    ],
    main: &["model", "mass", "top", "accel", "handle", "events"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Sprint",
    says: "The ship's speed on a straight, which [gets to 90% of its Top Speed in {ninety} and ]peaks at {fastest}.",
    presets: &[
        ("Promise and physics", "top=50&time=5&model.2=post"),
        ("The balanced ship", ""),
        ("Boost until dry", "events=boost@5&time=10"),
        ("Pad, dirt and turbo", "events=pad@3,dirt@5,road@7,turbo@8&time=12"),
        ("Light or heavy", "mass=10&events=boost@5&time=10&mass.2=90"),
        ("The force, taken whole", "scale=1&answers=force,fastest,distance"),
    ],
    rules: &[
        "The thrust rises evenly to full over the Acceleration time. In the post's model, the speed is that share of the target speed.",
        "In the engine's, the post's force pushes a body whose drag is its Handle. The speed lags, and never quite gets there.",
        "Boosts, pads and turbo raise the target speed, and dirt lowers it. Fuel comes from moving, and a boost that runs dry needs a new press.",
    ],
    formulas: &[
        (
            "The post's force",
            r"\text{force} = \frac{\text{Top Speed}}{2} \times \text{mass} \times 100 \times \text{Handle}",
        ),
        (
            "Each tick",
            r"\text{speed} \gets \frac{\text{speed} + 0.02 \times \text{scale} \times \text{thrust} \times \text{force} \div \text{mass}}{1 + 0.02 \times \text{Handle}}",
        ),
    ],
    slips: &[
        "A force of 88 on mass 50 with drag 1.25 gives 1.408 m/s, not 0.01408.",
        "The post's 253125 is a force, not a speed. Taken whole it gives 2250 m/s; times 0.02 it gives the Top Speed of 45.",
        "With drag, a ship does not reach its Top Speed in the Acceleration time: after 2 s, one with Top Speed 50 is at 39.03.",
    ],
    assumptions: &[],
    as_rules: Some(&as_rules::SPRINT),
};

fn run(values: &Values) -> Result<RunOutcome> {
    let setup = setup(values, &[&TORQUE, &FPS, &SCRUB]);
    let ninety = 0.9 * setup.stats.top_speed - 1e-9;
    let (mut at_ninety, mut ramped, mut fastest) = (None, None, 0.0_f64);
    let (mut out, states) = simulate(values, &setup, &mut |tick, state| {
        note_first(&mut at_ninety, tick, state.speed() >= ninety);
        if state.ramp >= 1.0 - 1e-9 {
            ramped.get_or_insert((tick, state.speed()));
        }
        fastest = fastest.max(state.speed());
        let Some(final_speed) = state.final_speed else { return false };
        fastest = fastest.max(final_speed);
        at_ninety.is_some() || final_speed <= ninety
    });
    let (speed, last) = (column(&states, State::speed), states.len() - 1);

    out.add_answer(Event, "ninety", "Time to 90% of top", "s")
        .is_or(at_ninety.map(seconds), 2, "not reached")
        .on("tick", at_ninety)
        .lower_is_better();
    out.add_answer(Event, "ramped", "Speed at full thrust", "m/s")
        .is_or(ramped.map(|(_, speed)| speed), 1, "not reached")
        .detail_of(ramped.map(|(tick, _)| format!("after {} s", digits(seconds(tick)))))
        .in_row(ramped.map(|(tick, _)| tick));
    out.add_answer(Event, "fastest", "Highest speed", "m/s").is(fastest, 1);
    out.add_answer(WithinRun, "distance", "Distance", "m")
        .is(states[last].position[0], 1)
        .detail(format!("{} s", digits(seconds(last))));

    let force = setup.stats.thrust(setup.stats.top_speed);
    out.add_answer(Constant, "force", "The post's force", "")
        .is(force, 0)
        .detail(format!(
            "at full thrust; {} is applied",
            trimmed(force * setup.assumed.force_scale, 1)
        ))
        .headline(false);

    let mut plot = speed_plot(&setup, &states).racing_in("distance");
    if let Some(tick) = at_ninety.filter(|tick| *tick > 0) {
        plot.mark(tick, format!("90% at {} s", digits(seconds(tick))));
    }
    out.add_plot(plot);
    out.add_plot(Plot::new("time", "fuel"));
    out.add_numbers("speed", "Speed", "m/s", speed);
    out.add_places("distance", "Distance", "m", column(&states, |it| it.position[0]));
    out.add_numbers("fuel", "Fuel", "", column(&states, |it| it.fuel));
    out.add_numbers("ramp", "Thrust", "", column(&states, |it| it.ramp)).also_in(100.0, "%");
    out.add_words(
        "state",
        "State",
        states.iter().map(|it| DRIVES.choice_of(it.drive).key.into()).collect(),
    );
    out.add_numbers("force", "The post's force", "", column(&states, |it| it.force));
    let road = body::road(&states);
    out.replay =
        Some(Replay::staged(CLOCK, vec![Actor::new("distance", body::ship(&states))], road));
    Ok(out)
}
