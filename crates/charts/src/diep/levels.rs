use super::{params::*, *};
use tickplot_physics::diep::{Build, MAX_LEVEL, points_at};

const BUILD_OR_CAP: &str = "the build's, or the tank's cap";

static AIM_MOVE: Param = MOVE.or_derived(BUILD_OR_CAP, |values| {
    build_points(values, &BUILD).map_or(tank(values, &TANK).max_move(), |points| points[7]).into()
});
static AIM_RELOAD: Param = RELOAD.or_derived(BUILD_OR_CAP, |values| {
    build_points(values, &BUILD).map_or(tank(values, &TANK).max_reload(), |points| points[6]).into()
});
static LEGAL: Param = Param::switch("legal", "Follow the upgrade path")
    .help("Uses only the tank and the points that each level allows.");

pub static CHART: FixedChart = FixedChart {
    id: "diep/levels",
    game: &GAME,
    title: "How does speed change as I level up?",
    params: &[&TANK, &AIM_MOVE, &AIM_RELOAD, &BUILD, &FIRE, &LEGAL],
    main: &["tank", "move", "reload", "fire", "legal"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Levels",
    says: "The end speed of {tank} at each level, which is highest at level {peak_level}, with {peak}.",
    presets: &[
        ("The way to Booster", ""),
        ("Levels alone", "tank=basic&move=0&reload=0&fire=off"),
        ("Ranger peaks at 15", "tank=ranger"),
        ("Booster or Spike", "tank.2=spike"),
    ],
    rules: &[
        "Each level divides the top speed by 1.015, and gives a point until level 28, then one at every third level.",
        "While the tank is locked, the chart uses the one that it upgrades from.",
    ],
    formulas: &[(
        "Top speed, in du/tick",
        r"25.5 \times \frac{1.07^{\text{movement}}}{1.015^{\text{level} - 1}}",
    )],
    slips: &["The first post's loss of 1.5% a level is 1.478%."],
    assumptions: &["Points go to movement first, then to reload."],
    as_rules: None,
};

/// The build that the player is working toward.
fn aim(values: &Values) -> Build {
    let (move_points, reload_points) = (values.whole(&AIM_MOVE), values.whole(&AIM_RELOAD));
    Build { tank: tank(values, &TANK), level: MAX_LEVEL, move_points, reload_points }
}

fn build_at(values: &Values, level: u32) -> Build {
    let aim = Build { level, ..aim(values) };
    if !values.on(&LEGAL) {
        return aim;
    }
    let tank = aim.tank.on_the_way_at(level);
    let move_points = aim.move_points.min(tank.max_move()).min(points_at(level));
    let reload_points =
        aim.reload_points.min(tank.max_reload()).min(points_at(level) - move_points);
    Build { tank, level, move_points, reload_points }
}

fn run(values: &Values) -> Result<RunOutcome> {
    let builds: Vec<Build> = (1..=MAX_LEVEL).map(|level| build_at(values, level)).collect();
    let numbers = |read: &dyn Fn(&Build) -> f64| builds.iter().map(read).collect::<Vec<_>>();
    let mut out = RunOutcome { extra_ticks: 2_000, ..RunOutcome::default() };
    out.add_count("level", "Level", 1, builds.len());
    out.add_words("tank", "Tank", builds.iter().map(|it| it.tank.key.into()).collect())
        .of_articles(builds.iter().map(|it| it.tank.name));
    out.add_numbers("points", "Points", "", numbers(&|it| points_at(it.level).into()));
    out.add_numbers("move", "Movement", "", numbers(&|it| it.move_points.into()));
    out.add_numbers("reload", "Reload", "", numbers(&|it| it.reload_points.into()));
    let recoil = numbers(&|it| it.recoil_speed(fire(values, &FIRE, it)));
    add_end_speeds(&mut out, [numbers(&Build::top_speed), recoil]);

    let speed = out.numbers("speed");
    let best = highest(speed).unwrap_or(0);
    let (peak, last) = (speed[best], speed[builds.len() - 1]);
    out.add_answer(Constant, "peak", "Highest end speed", "gu/s").is(peak * GU_PER_S, 2);
    out.add_answer(Constant, "peak_level", "At level", "")
        .is(builds[best].level.into(), 0)
        .detail(format!("as {}", builds[best].tank.name));
    out.add_answer(Constant, "end", "At level 45", "gu/s").is(last * GU_PER_S, 2);
    note_legality(&mut out, "This", &aim(values), build_points(values, &BUILD));
    if builds.iter().any(|build| build.tank.has_unmodelled_recoil()) {
        out.add_note("The recoil of drones and turrets is left out.".into());
    }

    let mut plot = Plot {
        floats: true,
        second: Some(("top", ["With recoil", "Keys alone"])),
        ..Plot::new("level", "speed").racing_in("speed")
    };
    plot.mark(best, format!("fastest: {} gu/s", gu_per_s(peak)));
    for build in &builds {
        let level = f64::from(build.level);
        plot.band([level - 0.5, level + 0.5], build.tank.name, Tone::Muted);
    }
    out.add_plot(plot);
    Ok(out)
}
