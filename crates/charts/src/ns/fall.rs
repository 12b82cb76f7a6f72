use super::{params::*, *};
use crate::model::{MODEL, model};
use tickplot_physics::Model;
use tickplot_physics::ns::{Descent, SAFE_FALL_SPEED, fall_damage, post};

/// 100 damage takes 1024 units/s. The rest allows for the longest frame in the strongest gravity.
const PAST_LETHAL_SPEED: f64 = 1200.0;

static TOP: Param = Param::number("top", "Highest drop", Number::real(10.0, 5000.0, 10.0, "units"))
    .or(800.0)
    .help("The last height in the chart.");
static STEP: Param = Param::number("step", "Step", Number::real(1.0, 100.0, 1.0, "units"))
    .or(10.0)
    .help("From one height to the next.");

static AGAINST: Param = Param::choice(
    "against",
    "Against",
    &[Choice::new("height", "Height"), Choice::new("speed", "Impact speed")],
)
.for_all_runs()
.help("What the x axis shows.");

pub static CHART: FixedChart = FixedChart {
    id: "ns/fall",
    game: &GAME,
    title: "How much does a fall hurt?",
    params: &[&MODEL, &FALLER, &FPS, &GRAVITY, &TOP, &STEP, &AGAINST],
    main: &["model", "class", "fps", "gravity", "top", "against"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Fall",
    says: "The damage of each fall[, which starts with a drop of {harmful}][ and is 100 at {hundred}].",
    presets: &[
        ("A marine", ""),
        ("The post's formula", "model.2=post"),
        ("A low frame rate hurts less", "fps.2=20"),
        ("By impact speed", "top=1000&against=speed&model.2=post"),
        ("Half the gravity", "top=1500&gravity.2=400"),
    ],
    rules: &[
        "The impact speed is the downward speed at the start of the frame that lands.",
        "An impact faster than 580 units/s does damage. Skulks, lerks, fades and jetpackers take none.",
    ],
    formulas: &[
        ("Damage", r"(\text{speed} - 580) \times \frac{100}{444}"),
        ("As the post measured it", r"0.225 \times \text{speed} - 130"),
    ],
    slips: &[],
    assumptions: &["Armour is left out."],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let (setup, top, step) = (
        setup(values, class(values), &[&LOADOUT, &CELERITY, &ADRENALINE, &FRICTION]),
        values.number(&TOP),
        values.number(&STEP),
    );
    let depth = top.max((PAST_LETHAL_SPEED * PAST_LETHAL_SPEED / (2.0 * setup.gravity)).ceil());
    let descent = (model(values) == Model::Engine).then(|| Descent::from_rest(setup, depth));
    let drop = |height: f64| {
        let (speed, damage): (f64, fn(f64) -> f64) = match &descent {
            Some(descent) => (descent.impact_speed(-height), fall_damage),
            None => (post::impact_speed(&setup, height), post::fall_damage),
        };
        [height, speed, if setup.class.takes_fall_damage() { damage(speed) } else { 0.0 }]
    };
    let rows = (top / step + 1e-9) as usize + 1;
    let [height, speed, damage] = transpose((0..).map(|row| drop(f64::from(row) * step)), rows);

    // To the unit, whatever the step and the top.
    let heights: Vec<f64> = (0..=depth as u32).map(f64::from).collect();
    let first_with = |hurts: fn(f64) -> bool| {
        heights.get(heights.partition_point(|it| !hurts(drop(*it)[2]))).copied()
    };
    let (harmful, lethal) =
        (first_with(|damage| damage > 0.0), first_with(|damage| damage >= 100.0));
    let mut out = RunOutcome { extra_ticks: top as usize, ..RunOutcome::default() };
    out.add_answer(Event, "harmful", "Starts to hurt at", "units")
        .is_or(harmful, 0, "never")
        .absence_is_best = true;
    out.add_answer(Event, "hundred", "100 damage at", "units")
        .is_or(lethal, 0, "never")
        .absence_is_best = true;
    out.add_answer(Constant, "damage", "Damage from the top", "")
        .is(drop(top)[2], 1)
        .detail(format!("from {} units", digits(top)))
        .lower_is_better();

    let by_speed = values.is(&AGAINST, "speed");
    let (mut plot, mut lower) = match by_speed {
        true => (Plot::new("speed", "damage"), Plot::new("speed", "height")),
        false => (Plot::new("height", "damage"), Plot::new("height", "speed")),
    };
    plot.level(100.0, "100 damage".into());
    if let Some(harmful) = harmful {
        let safe = if by_speed { SAFE_FALL_SPEED } else { harmful.min(top) };
        plot.band([0.0, safe], "no damage", Tone::Green);
    }
    if !by_speed {
        lower.level(SAFE_FALL_SPEED, format!("safe up to {}", digits(SAFE_FALL_SPEED)));
    }
    out.add_plot(plot);
    out.add_plot(lower);
    out.add_numbers("height", "Height", "units", height);
    out.add_numbers("speed", "Impact speed", SPEED_UNIT, speed);
    out.add_numbers("damage", "Damage", "", damage);
    Ok(out)
}
