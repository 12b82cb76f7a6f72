use super::{params::*, *};
use tickplot_physics::sin_cos_deg;
use tickplot_physics::wheelless::{Action, wrap_deg};

pub static AIM: Param = Param::new("aim", "Aim", Kind::List(&AIM_LIST))
    .or_text("90")
    .help("The cursor's direction from each time on, anticlockwise from the starting one.");
static AIM_LIST: List = List {
    empty: Some("none"),
    along: Some("time"),
    ..List::of(
        "aim",
        &[Field::first("angle", FieldKind::Number(Number::real(-360.0, 360.0, 5.0, "°"))), WHEN],
        10_000,
    )
};
static FLYING_START: Param = START.or_text("top");
static TURN_TIME: Param = TIME.or(4.0);

#[rustfmt::skip]
pub static CHART: FixedChart = FixedChart {
    id: "wheelless/turn",
    game: &GAME,
    title: "How wide does this ship turn?",
    params: &[
        &MODEL, &MASS, &TOP, &ACCEL, &HANDLE, &FUEL, &FLYING_START, &AIM, &EVENTS, &TURN_TIME,
        &TORQUE, &FPS, &SCRUB, &SCALE, &CAP, &TANK, &CHARGE, &BURN, &MASS_BURN, &BOOST, &MASS_BOOST,
        &COOLDOWN, &PAD_TIME, &TURBO, &TURBO_TIME, &OFF_ROAD, &LOSS_GOOD, &LOSS_BAD,
    ],
    main: &["model", "top", "handle", "aim", "torque"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Turn",
    says: "The ship's path from above, which runs {wide} wide as it drifts by up to {drift}.",
    presets: &[
        ("Promise and physics", "time=1.6&model.2=post"),
        ("What Handle does", "handle=1.25&time=2&handle.2=2.25&handle.3=4"),
        ("About-turn", "aim=180@0&time=3"),
        ("Slalom", "aim=60@0,-60@1,60@2,0@3"),
        ("A faster screen", "time=1.6&fps.2=144"),
    ],
    rules: &[
        "The nose turns toward the cursor by at most the Torque Speed in each drawn frame.",
        "In the post's model the ship goes where its nose points. In the engine's, its old velocity fades, and the more slowly the lower its Handle, so it drifts wide and slows.",
        "A ship runs wide by its greatest distance to the side of the line along which it was aimed, drawn from where it was then.",
        "The drift is the angle between the nose and the direction of travel. Arrows show the nose at equal times.",
    ],
    formulas: &[("The old velocity fades in about", r"\frac{1}{\text{Handle}} \text{  s}")],
    slips: &[],
    assumptions: &["The cursor is a direction from the ship, as with a camera that follows it."],
    as_rules: None,
};

/// About ten arrows along the path, sized to it.
fn noses(states: &[State], x: &[f64], y: &[f64]) -> Vec<Shape> {
    let span =
        |values: &[f64]| values[highest(values).unwrap_or(0)] - values[lowest(values).unwrap_or(0)];
    let size = span(x).max(span(y)) / 16.0;
    let nose = |state: &State| Shape::arrow(state.position, state.heading_deg, size, 0.25);
    states.iter().step_by(states.len().div_ceil(10)).map(nose).collect()
}

/// The worst of a ship's turns, however long it takes to straighten out.
struct Turning {
    /// Where the ship was when its aim last changed, and the sine and cosine of that aim.
    line: ([f64; 2], (f64, f64)),
    before: Option<State>,
    wide: f64,
    slowness: Peak,
    drift: Peak,
}

impl Turning {
    /// A speed that is off by less than this, in m/s, changes no answer.
    const SETTLED: f64 = 1e-5;

    /// Returns whether the ship has straightened out for good.
    fn see(&mut self, tick: usize, state: &State) -> bool {
        let before = self.before.replace(*state).unwrap_or(*state);
        if state.aim_deg != before.aim_deg && wrap_deg(state.aim_deg - before.aim_deg) != 0.0 {
            self.line = (before.position, sin_cos_deg(state.aim_deg));
        }
        let ([from_x, from_y], (sin, cos)) = self.line;
        let sideways = |[x, y]: [f64; 2]| (x * sin - y * cos).abs();
        self.wide =
            self.wide.max(sideways([state.position[0] - from_x, state.position[1] - from_y]));
        self.slowness.see(tick, -state.speed());
        // With the nose still and the thrust even, the drift only shrinks.
        if before.final_speed.is_none() {
            self.drift.see(tick, state.drift_deg().abs());
        }
        let is_final = |speed: f64| (state.speed() - speed).abs() < Self::SETTLED;
        state.final_speed.is_some_and(is_final) && sideways(state.velocity) < Self::SETTLED
    }
}

fn run(values: &Values) -> Result<RunOutcome> {
    let mut setup = setup(values, &[]);
    setup.events.extend(timed(values, &AIM, |angle| Action::Aim(angle.sure_number())));
    let line = ([0.0; 2], (0.0, 1.0));
    let mut turning =
        Turning { line, before: None, wide: 0.0, slowness: Peak::NONE, drift: Peak::NONE };
    let (mut out, states) = simulate(values, &setup, &mut |tick, state| turning.see(tick, state));
    let (x, y) = (column(&states, |it| it.position[0]), column(&states, |it| it.position[1]));
    let (speed, drift) = (column(&states, State::speed), column(&states, State::drift_deg));

    let Turning { wide, slowness, drift: most_drift, .. } = turning;
    out.add_answer(Event, "wide", "Runs wide by", "m")
        .is(wide, 1)
        .detail("of the line aimed along".into())
        .lower_is_better();
    out.add_answer(Event, "slowest", "Lowest speed", "m/s")
        .is(-slowness.value, 1)
        .detail(format!("at {} s", digits(seconds(slowness.row))))
        .in_row(Some(slowness.row));
    out.add_answer(Event, "drift", "Largest drift", "°").is(most_drift.value, 1).lower_is_better();

    let mut path = Plot::new("x", "y").in_world(View::Above, noses(&states, &x, &y));
    if most_drift.value > 0.05 {
        path.mark(most_drift.row, format!("drift {}°", fixed(most_drift.value, 0)));
    }
    out.add_plot(path);
    out.add_plot(speed_plot(&setup, &states));
    out.add_places("x", "x", "m", x);
    out.add_places("y", "y", "m", y);
    out.add_numbers("speed", "Speed", "m/s", speed);
    out.add_numbers("heading", "Heading", "°", column(&states, |it| it.heading_deg));
    out.add_numbers("drift", "Drift", "°", drift);
    out.replay =
        Some(Replay::of(CLOCK, Actor::new("x", body::ship(&states))).steered(&steering::STEERING));
    Ok(out)
}
