use super::{params::*, *};
use std::borrow::Cow;
use tickplot_engine::wording::not_one_of;
use tickplot_physics::uh::{START_DELAY_TICKS, Step, StepTime, TICKS_PER_S, time_route};

const MOST_STEPS: u32 = 2000;

static PATH: Param = Param::new("path", "Path", Kind::List(&LEGS))
    .or_derived("each ground in turn: 3 straight steps, then 1 diagonal", |values| {
        let mut legs = Vec::new();
        for ground in values.get(&GROUNDS).records() {
            legs.push(vec![ground[0].clone(), 3.into(), Value::Empty]);
            legs.push(vec![ground[0].clone(), 1.into(), Value::Word("on")]);
        }
        Value::List(legs.into())
    })
    .help("A step is timed by the ground of the field that it leaves.");
static LEGS: List = List::of(
    "leg",
    &[
        Field::first("ground", KNOWN_GROUND).naming("grounds"),
        Field::after(b':', "steps", FieldKind::Number(Number::whole(1, MOST_STEPS, ""))).or("1"),
        Field::after(b'd', "diagonal", FieldKind::Flag).or(""),
    ],
    MOST_STEPS as usize,
);
static ACCEL: Param = Param::number("accel", "Run-up", Number::real(0.0, 10.0, 0.1, "lengths"))
    .or(0.0)
    .assumed()
    .help(
        "Fields to reach full speed, per field of a unit's length. The page suggests 2; 0 is off.",
    );
static TPS: Param = Param::number("tps", "Game speed", Number::real(1.0, 320.0, 1.0, "ticks/s"))
    .or(TICKS_PER_S)
    .help("It changes only the seconds and the speeds.");

pub static CHART: FixedChart = FixedChart {
    id: "uh/route",
    game: &GAME,
    title: "Who holds the formation up?",
    params: &[&UNITS, &GROUNDS, &SET, &PATH, &ACCEL, &TPS, &CLIMATE, &ACTION],
    main: &["units", "path", "accel"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Route",
    says: "How far the formation has come at its slowest unit's pace, until it arrives after {arrival}.",
    presets: &[
        ("Over three grounds", ""),
        ("As shipped", "units=huker&grounds=sea&path=sea:5,sea:3d,sea:2"),
        (
            "A fleet gets going",
            "units=frigate:9:1:4,fisher:14&grounds=sea&path=sea:6,sea:5d&accel=2",
        ),
        (
            "Horses hate woods",
            "units=swordsman,rider:8&set=rider.woods:24@12&path=road:4,grass:3,woods:4",
        ),
    ],
    rules: &[
        "The first step starts one tick after the order, and each takes the ticks of the speed table.",
        "A formation takes each step at the pace of whichever unit is slowest on it.",
    ],
    formulas: &[],
    slips: &[
        "Rounding makes diagonals uneven: 17 ticks for √2 fields is 1.331 fields a second, against 1.333 straight.",
    ],
    assumptions: &[
        "A run-up is a constant acceleration from rest, so its fields take twice as long in all. There is no braking or turning.",
        "There is no pathfinding and no blocking.",
    ],
    as_rules: None,
};

fn steps(values: &Values, table: &Table) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    for leg in values.get(&PATH).records() {
        let ground = table.ground(leg[0].text()).ok_or_else(|| {
            let known: Vec<&str> = table.ground_names.iter().map(String::as_str).collect();
            Error::param(
                "path",
                &format!("has a ground that {}", not_one_of(leg[0].text(), &known)),
            )
        })?;
        let total = steps.len() + leg[1].sure_number() as usize;
        if total > MOST_STEPS as usize {
            return Err(Error::param(
                "path",
                &format!("must have at most {MOST_STEPS} steps in all."),
            ));
        }
        steps.resize(total, Step { ground, diagonal: leg[2] != Value::Empty });
    }
    Ok(steps)
}

/// Its units in ranks of three. The one that sets the pace of the step under way is filled.
fn formation(units: usize, times: &[StepTime]) -> Body {
    const MOST_SHOWN: usize = 12;
    let slowest: Vec<usize> = times.iter().map(|time| time.slowest).collect();
    Body::new(move |Pose { row, at, .. }| {
        let abreast = units.min(3);
        let unit = |unit: usize| {
            let (rank, file) = ((unit / abreast) as f64, (unit % abreast) as f64);
            let [x, y] = [at[0] - 0.6 * rank, 0.3 * (abreast - 1) as f64 - 0.6 * file];
            let outline = [[0.25, 0.0], [0.0, 0.2], [-0.25, 0.2], [-0.25, -0.2], [0.0, -0.2]];
            let opacity = if slowest.get(*row) == Some(&unit) { 1.0 } else { 0.25 };
            Shape::polygon(&outline.map(|[right, up]| [x + right, y + up]), Tone::Run, opacity)
        };
        (0..units.min(MOST_SHOWN)).map(unit).collect()
    })
}

fn run(values: &Values) -> Result<RunOutcome> {
    let (table, tps) = (Table::read(values), values.number(&TPS));
    let steps = steps(values, &table)?;
    let times = time_route(&table.units, &table.cells, &steps, values.number(&ACCEL));
    let mut covered = 0.0;
    let rows = steps.iter().zip(&times).map(|(step, time)| {
        covered += step.fields();
        [
            time.ticks,
            time.arrival_tick,
            time.arrival_tick / tps,
            covered,
            step.fields() * tps / time.ticks,
        ]
    });
    let waiting = [START_DELAY_TICKS, START_DELAY_TICKS, START_DELAY_TICKS / tps, 0.0, 0.0];
    let [ticks, arrival, seconds, distance, speed] =
        transpose([waiting].into_iter().chain(rows), steps.len() + 1);
    let words = |read: &dyn Fn(usize) -> String| -> Vec<Cow<str>> {
        ["none".into()].into_iter().chain((0..steps.len()).map(|at| read(at).into())).collect()
    };

    let mut plot = Plot::new("arrival", "distance").racing_in("distance");
    let mut grounds = Vec::new();
    let mut ticks_set_by = vec![0.0; table.units.len()];
    for (index, (step, time)) in steps.iter().zip(&times).enumerate() {
        let tone = match table.ground_modifiers[step.ground] {
            modifier if modifier < 1.0 => Tone::Green,
            modifier if modifier > 1.0 => Tone::Yellow,
            _ => Tone::Muted,
        };
        plot.band([arrival[index], time.arrival_tick], &table.ground_names[step.ground], tone);
        grounds.push(Shape::rect([distance[index], -1.0, distance[index + 1], 1.0], tone, 0.16));
        if table.units.len() > 1 && (index == 0 || times[index - 1].slowest != time.slowest) {
            plot.mark(index + 1, format!("{} sets the pace", table.unit_names[time.slowest]));
        }
        ticks_set_by[time.slowest] += time.ticks;
    }

    let mut out =
        RunOutcome { extra_ticks: (steps.len() + 32) * table.units.len(), ..RunOutcome::default() };
    let (last, laggard) = (steps.len(), highest(&ticks_set_by).unwrap_or(0));
    out.add_answer(Constant, "arrival", "Arrives after", "s")
        .is(seconds[last], 2)
        .detail(format!("on tick {}", digits(arrival[last])))
        .lower_is_better();
    out.add_answer(Constant, "mean", "Mean speed", "fields/s")
        .is(distance[last] / seconds[last], 2)
        .detail(format!("over {} fields", trimmed(distance[last], 1)));
    let own_steps = times.iter().filter(|time| time.slowest == laggard).count();
    out.add_answer(Constant, "slowest", "Holds it up most", "")
        .names(&table.unit_names[laggard])
        .detail(format!("on {own_steps} of {}", counted(last, "step")));
    table.note_overrides(values, &mut out);
    out.add_plot(plot);
    out.add_plot(Plot { join: Join::StepBefore, ..Plot::new("arrival", "speed") });

    out.add_count("step", "Step", 0, last + 1);
    out.add_words("ground", "Ground", words(&|at| table.ground_names[steps[at].ground].clone()));
    out.add_words(
        "move",
        "Move",
        words(&|at| if steps[at].diagonal { "diagonal" } else { "straight" }.into()),
    );
    out.add_numbers("ticks", "Takes", "ticks", ticks);
    out.add_numbers("arrival", "Arrival", "ticks", arrival).measured_in = vec![(1.0 / tps, "s")];
    out.add_numbers("seconds", "Time", "s", seconds);
    out.add_places("distance", "Distance", "fields", distance);
    out.add_numbers("speed", "Speed", "fields/s", speed);
    out.add_words("slowest", "Slowest", words(&|at| table.unit_names[times[at].slowest].clone()));
    let stage = Stage { view: View::Above, height: 2.4, grid: 1.0, shapes: grounds, glides: true };
    let actor = Actor::new("distance", formation(table.units.len(), &times));
    out.replay = Some(Replay::staged(("seconds", 1.0), vec![actor], stage));
    Ok(out)
}
