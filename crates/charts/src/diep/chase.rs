use super::{params::*, pursuit::*, *};
use tickplot_physics::diep::{Build, DU_PER_GU, Input};

const AS_CHASER: &str = "the chaser's";

static GAP: Param = Param::number("gap", "Head start", Number::real(0.0, 20000.0, 50.0, "du"))
    .or(500.0)
    .help("The space between the hulls at the start; 50 du are a grid square.");
static CHASE_TICKS: Param = TICKS.or(250.0);
static RUNNER_TANK: Param =
    TANK.named("runner", "Runner").or_text("sniper").help("The tank that flees.");
static RUNNER_LEVEL: Param = LEVEL
    .named("runner-level", "Runner's level")
    .or_derived(AS_CHASER, |values| values.get(&LEVEL).clone());
static RUNNER_MOVE: Param = MOVE
    .named("runner-move", "Runner's movement")
    .or_derived("its build's, or the most that is legal", |values| RUNNER.default_move(values));
static RUNNER_RELOAD: Param = RELOAD
    .named("runner-reload", "Runner's reload")
    .or_derived("its build's, or the most that is still legal", |values| {
        RUNNER.default_reload(values)
    });
static RUNNER_BUILD: Param =
    BUILD.named("runner-build", "Runner's build").sets(&["runner-move", "runner-reload"]);
static RUNNER_DRIVE: Param = DRIVE
    .named("runner-drive", "Runner's keys")
    .or_derived(AS_CHASER, |values| values.get(&DRIVE).clone());
static RUNNER_FIRE: Param = FIRE.named("runner-fire", "Runner's fire");
static RUNNER_START: Param = START
    .named("runner-start", "Runner's start")
    .or_derived(AS_CHASER, |values| values.get(&START).clone());
static RUNNER_RELEASE: Param = RELEASE
    .named("runner-release", "Runner's keys up after")
    .only_if(|values| values.on(&RUNNER_DRIVE));
static RUNNER_CEASE: Param = CEASE
    .named("runner-cease", "Runner ceases after")
    .only_if(|values| !values.is(&RUNNER_FIRE, "off"));

static RUNNER: Driver = Driver {
    tank: &RUNNER_TANK,
    level: &RUNNER_LEVEL,
    movement: &RUNNER_MOVE,
    reload: &RUNNER_RELOAD,
    build: &RUNNER_BUILD,
    drive: &RUNNER_DRIVE,
    fire: &RUNNER_FIRE,
    start: &RUNNER_START,
    release: &RUNNER_RELEASE,
    cease: &RUNNER_CEASE,
};

#[rustfmt::skip]
pub static CHART: FixedChart = FixedChart {
    id: "diep/chase",
    game: &GAME,
    title: "Who catches whom, and when?",
    params: &[
        &TANK, &LEVEL, &MOVE, &RELOAD, &BUILD, &DRIVE, &FIRE, &START, &RELEASE, &CEASE,
        &RUNNER_TANK, &RUNNER_LEVEL, &RUNNER_MOVE, &RUNNER_RELOAD, &RUNNER_BUILD, &RUNNER_DRIVE,
        &RUNNER_FIRE, &RUNNER_START, &RUNNER_RELEASE, &RUNNER_CEASE, &GAP, &CHASE_TICKS,
    ],
    main: &["tank", "level", "move", "runner", "runner-level", "runner-move", "gap", "ticks"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Chase",
    says: "The gap from {tank} to {runner} on each tick, which [closes after {catch}|never gets below {closest}].",
    presets: &[
        ("Booster after Sniper", ""),
        ("A small Sniper escapes", "runner-level=15"),
        ("Annihilator after Fighter", "tank=annihilator&runner=fighter&gap=150"),
        ("Spike after Overlord", "tank=spike&runner=overlord&gap=750"),
    ],
    rules: &[
        "Both tanks head the same way, each by the rules of the speed chart.",
        "The catch is the first tick with no gap left.",
    ],
    formulas: &[(
        "The gap",
        r"\text{head start} + \text{runner’s distance} - \text{chaser’s distance}",
    )],
    slips: &[],
    assumptions: &["The tanks pass through each other, so the gap goes on below 0."],
    as_rules: None,
};

/// The mean speed in the long run, after whatever is let go.
fn final_speed(build: &Build, input: &Input) -> f64 {
    let keys = if input.drive_until == u32::MAX { build.top_speed() } else { 0.0 };
    keys + if input.fire_until == u32::MAX { build.recoil_speed(input.fire) } else { 0.0 }
}

fn run(values: &Values) -> Result<RunOutcome> {
    let mut out = RunOutcome::default();
    let (chaser, chasing) = PLAYER.read(values, "The chaser's", &mut out);
    let (runner, fleeing) = RUNNER.read(values, "The runner's", &mut out);
    let (rows, head_start) = (values.whole(&CHASE_TICKS) as usize + 1, values.number(&GAP));
    let both = chaser.run(chasing).zip(runner.run(fleeing)).map(|(behind, ahead)| {
        let runner_at = head_start + ahead.distance_du;
        let gap = runner_at - behind.distance_du;
        [behind.speed_du_per_tick, ahead.speed_du_per_tick, gap, behind.distance_du, runner_at]
    });
    let [speed, runner_speed, gap, chaser_at, runner_at] = transpose(both, rows);

    let Pursuit { catch, closest, ticks_run } = match values.wants_answers() {
        true => pursue(&[(chaser, chasing), (runner, fleeing)], head_start),
        false => Pursuit::default(),
    };
    out.ticks_ahead = ticks_run;
    let (own, other) = (final_speed(&chaser, &chasing), final_speed(&runner, &fleeing));
    let caught_on = catch.map(|(tick, _)| tick);
    out.add_answer(Event, "catch", "Caught after", "s")
        .is_or(caught_on.map(|tick| tick / TICKS_PER_S), 2, "not caught")
        .detail(
            caught_on.map_or("the chaser is no faster".into(), |tick| {
                format!("on tick {}", digits(tick))
            }),
        )
        .in_row(caught_on.map(|tick| tick as usize))
        .lower_is_better();
    out.add_answer(Constant, "closing", "Closing speed", "gu/s")
        .gains((own - other) * GU_PER_S, 2)
        .detail(format!("{} against {}", gu_per_s(own), gu_per_s(other)));
    out.add_answer(Event, "distance", "Length of the chase", "gu")
        .is_or(catch.map(|(_, distance)| distance / DU_PER_GU), 1, "no catch")
        .lower_is_better();
    out.add_answer(Event, "closest", "Closest gap", "gu")
        .is(closest.1 / DU_PER_GU, 2)
        .lower_is_better()
        .headline(false);

    let race = Some(Race { column: "gap".into(), lower_leads: true });
    let mut plot = Plot { race, ..Plot::new("tick", "gap") };
    match caught_on {
        Some(tick) => plot.mark(tick as usize, format!("caught, tick {}", digits(tick))),
        None => plot.mark(closest.0, format!("closest: {} gu", fixed(closest.1 / DU_PER_GU, 1))),
    }
    out.add_plot(plot);
    out.add_plot(Plot {
        second: Some(("runner_speed", ["Chaser", "Runner"])),
        ..Plot::new("tick", "speed")
    });
    add_ticks(&mut out, rows);
    add_speeds(&mut out, "speed", "Speed", speed);
    add_speeds(&mut out, "runner_speed", "Runner's speed", runner_speed);
    out.add_places("gap", "Gap", "du", gap).also_in(1.0 / DU_PER_GU, "gu");
    out.add_helper("chaser_at", chaser_at);
    out.add_helper("runner_at", runner_at);
    out.replay = body::replay(vec![
        Actor { name: "Chaser", ..body::tank("chaser_at", (chaser, chasing), Tone::Run) },
        Actor { name: "Runner", ..body::tank("runner_at", (runner, fleeing), Tone::Red) },
    ]);
    Ok(out)
}
