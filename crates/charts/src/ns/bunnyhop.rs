use super::{params::*, *};
use crate::model::{MODEL, model};
use tickplot_physics::Model;
use tickplot_physics::ns::{Class, Descent, LOADOUTS, post};

const SLOWEST: u32 = 150;
const FASTEST: u32 = 220;

pub static CHART: FixedChart = FixedChart {
    id: "ns/bunnyhop",
    game: &GAME,
    title: "Which ledge lets a marine keep his speed?",
    params: &[&MODEL, &FPS, &GRAVITY],
    main: &["model", "fps", "gravity"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Bunnyhop",
    says: "The lowest ledge that a marine can jump onto without being slowed[: {lmg} with an LMG].",
    presets: &[
        ("At 100 fps", ""),
        ("The post's formula", "model.2=post"),
        ("At 30 fps", "fps.2=30"),
    ],
    rules: &[
        "A marine that lands faster than his base speed keeps only 30% of his speed. A higher landing is a slower one.",
        "For each base speed, the chart gives the lowest whole ledge on which a jump lands softly enough.",
    ],
    formulas: &[(
        "The post's lowest ledge",
        r"\frac{\text{jump speed}^2 - \text{base speed}^2}{2 \times \text{gravity}}",
    )],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let setup = setup(values, Class::Marine, &[&LOADOUT, &CELERITY, &ADRENALINE, &FRICTION]);
    let descent = Descent::from_jump(setup);
    let ledge_for = |base: f64| match model(values) {
        Model::Engine => descent.lowest_free_ledge(base).unwrap_or(f64::NAN),
        Model::Post => post::lowest_free_ledge(&setup, base),
    };
    let ledge: Vec<f64> = (SLOWEST..=FASTEST).map(|base| ledge_for(base.into())).collect();

    let mut out = RunOutcome { extra_ticks: 2_000, ..RunOutcome::default() };
    let join = if model(values) == Model::Engine { Join::StepAfter } else { Join::Straight };
    let mut plot = Plot { join, ..Plot::new("base", "ledge") };
    let speeds: Vec<f64> =
        LOADOUTS.iter().map(|loadout| Class::Marine.base_speed(loadout, 0)).collect();
    for (key, label, loadout) in [
        ("lmg", "With an LMG", Some(0)),
        ("lightest", "Lightest loadout", highest(&speeds)),
        ("heaviest", "Heaviest loadout", lowest(&speeds)),
    ] {
        let loadout = loadout.unwrap_or(0);
        let row = (speeds[loadout] as u32).clamp(SLOWEST, FASTEST) as usize - SLOWEST as usize;
        out.add_answer(Constant, key, label, "units")
            .is_or(
                Some(ledge[row]).filter(|it| !it.is_nan()),
                usize::from(join == Join::Straight),
                "none",
            )
            .detail(format!("at base speed {}", digits(speeds[loadout])))
            .lower_is_better();
        plot.mark(row, LOADOUTS[loadout].name.into());
    }
    out.add_count("base", "Base speed", SLOWEST, ledge.len()).unit = SPEED_UNIT.into();
    out.add_numbers("ledge", "Lowest ledge", "units", ledge);
    out.add_plot(plot);
    Ok(out)
}
