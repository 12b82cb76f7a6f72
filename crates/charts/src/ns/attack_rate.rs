use super::{params::*, *};
use tickplot_physics::ns::{AttackRate, Fps, WEAPONS, Weapon};

pub(super) fn weapons_with(has: fn(&Weapon) -> bool) -> Vec<Choice<'static>> {
    WEAPONS.iter().filter(|it| has(it)).map(|it| Choice::new(it.key, it.name)).collect()
}

pub(super) static WEAPON: Param = Param::new(
    "weapon",
    "Weapon",
    Kind::Choice(Choices::From(|| weapons_with(|it| it.delay_s.is_some()))),
)
.or_text("lmg")
.help("The weapon or ability.");

pub(super) fn weapon(values: &Values) -> &'static Weapon {
    Weapon::find(values.word(&WEAPON)).expect("a choice of weapon")
}

pub(super) fn rate_of(weapon: &Weapon, fps: Fps) -> AttackRate {
    weapon.attack_rate(fps).expect("a weapon that attacks")
}

pub(super) fn basis(rate: AttackRate) -> &'static str {
    if rate.measured { "measured" } else { "model" }
}

pub static CHART: FixedChart = FixedChart {
    id: "ns/attack-rate",
    game: &GAME,
    title: "Which frame rate fires fastest?",
    params: &[&WEAPON, &YOUR_FPS, &FROM_FPS, &TO_FPS],
    main: &["weapon", "yours", "from", "to"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Attack rate",
    says: "How often the {weapon} attacks at each frame rate, which is {rate} at your {yours}.",
    presets: &[
        ("Light machinegun", ""),
        ("Pistol", "weapon=pistol"),
        ("Bite, partly measured", "weapon=bite"),
        ("Leap, all modelled", "weapon=leap"),
        ("As the post's ranges", "plot=frames&columns=fps,frames,basis&merge-rows=on"),
    ],
    rules: &[
        "A weapon waits a whole number of frames between attacks, so the best frame rates are the highest that keep a count.",
        "Solid stretches are the post's measurements. Dashed ones are our model.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &[
        "Where the post has no count, we work it out from the game's interval. That model meets 423 of the post's 498 measurements.",
        "The post's ranges that start at 167 fps end at 200.",
    ],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let (rates, yours, weapon) = (fps_range(values)?, Fps(values.whole(&YOUR_FPS)), weapon(values));
    let per_s = |fps: Fps| f64::from(fps.0) / f64::from(rate_of(weapon, fps).frames);
    let counts: Vec<AttackRate> = rates.iter().map(|fps| rate_of(weapon, *fps)).collect();
    let row = |(fps, count): (&Fps, &AttackRate)| {
        let (fps, frames) = (f64::from(fps.0), f64::from(count.frames));
        [fps, frames, fps / frames, f64::from(u8::from(count.measured))]
    };
    let [fps, frames, rate, measured] = transpose(rates.iter().zip(&counts).map(row), rates.len());

    let mut out = RunOutcome { extra_ticks: 5_000, ..RunOutcome::default() };
    let (best, better) = (highest(&rate).unwrap_or(0), nearest_better(yours, &per_s));
    let gives =
        |fps: Fps| format!("{} a second, {}", fixed(per_s(fps), 2), basis(rate_of(weapon, fps)));
    out.add_answer(Constant, "rate", "Your attack rate", "a second")
        .is(per_s(yours), 2)
        .detail(format!("at {} fps, {}", yours.0, basis(rate_of(weapon, yours))));
    out.add_answer(Constant, "better", "Nearest better rate", "fps")
        .is_or(better.map(|it| it.0.into()), 0, "none is better")
        .detail_of(better.map(gives));
    out.add_answer(Constant, "fastest", "Best in this range", "fps")
        .is(fps[best], 0)
        .detail(gives(rates[best]));

    let mut plot = Plot {
        floats: true,
        measured_rows: Some("measured"),
        ..Plot::new("fps", "rate").racing_in("rate")
    };
    if let Some(row) = rates.iter().position(|it| *it == yours) {
        plot.warn(row, format!("you: {}", yours.0));
    }
    plot.mark(best, format!("best: {} fps", digits(fps[best])));
    out.add_plot(plot);
    out.add_numbers("fps", "Frame rate", "fps", fps);
    out.add_numbers("frames", "Frames between attacks", "", frames);
    out.add_numbers("rate", "Attacks", "a second", rate);
    out.add_words("basis", "Basis", counts.iter().map(|it| basis(*it).into()).collect());
    out.add_helper("measured", measured);
    Ok(out)
}
