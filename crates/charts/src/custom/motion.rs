use super::*;
use crate::rules::rewriting::Rewriter;
use tickplot_engine::number::{exact, readable};
use tickplot_physics::custom::{Motion, Step, Step::*};

static ORDERS: Menu<[Step; 3]> = menu! {
    "keep,accel,move" "Keep, accel, move" => [Keep, Accelerate, Move],
    "accel,keep,move" "Accel, keep, move" => [Accelerate, Keep, Move],
    "accel,move,keep" "Accel, move, keep" => [Accelerate, Move, Keep],
    "keep,move,accel" "Keep, move, accel" => [Keep, Move, Accelerate],
    "move,keep,accel" "Move, keep, accel" => [Move, Keep, Accelerate],
    "move,accel,keep" "Move, accel, keep" => [Move, Accelerate, Keep],
};

const ANY_SIZE: Number = Number::real(-1e6, 1e6, 0.01, "").any_size();
const AT_REST: Plain = Plain { value: 0.0, words: "a start from rest", is_smooth: true };
const NO_DRAG: Plain = Plain { value: 1.0, words: "no drag", is_smooth: true };
const NO_CAP: Plain = Plain { value: 0.0, words: "no cap", is_smooth: false };

static SPEED: Param = Param::number("speed", "Start speed", ANY_SIZE.plain(AT_REST).slider(around))
    .or(0.0)
    .help("The speed at tick 0, in the game's units a tick.");
static ACCEL: Param = Param::number("accel", "Acceleration", ANY_SIZE.slider(around))
    .or(1.0)
    .help("Added to the speed each tick; negative for gravity.");
static KEEP: Param =
    Param::number("keep", "Speed kept", Number::real(0.0, 1.0, 0.005, "").plain(NO_DRAG))
        .or(0.9)
        .help("The share of the speed that is kept each tick; 1 is no drag.");
static CAP: Param = Param::number(
    "cap",
    "Speed cap",
    Number::real(0.0, 1e6, 0.01, "").any_size().plain(NO_CAP).slider(around),
)
.or(0.0)
.help("The largest size of the speed, applied just before the move; 0 for none.");
static ORDER: Param =
    Param::choice("order", "Order", ORDERS.choices).help("The order of the three steps in a tick.");
static RATE: Param =
    Param::number("rate", "Tick rate", Number::real(1.0, 240.0, 1.0, "ticks/s").typed(0.001, 1e6))
        .or(60.0)
        .help("It changes only the seconds: those shown, those measured, and the replay's.");
static TICKS: Param = Param::number("ticks", "Ticks", Number::whole(1, 600, "").any_row().length())
    .or(60.0)
    .help("The length of the run.");

pub static CHART: FixedChart = FixedChart {
    id: "custom/motion",
    game: &GAME,
    title: "How does my own game move?",
    params: &[&SPEED, &ACCEL, &KEEP, &CAP, &ORDER, &RATE, &TICKS],
    main: &["speed", "accel", "keep", "cap", "ticks"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &Background {
        units: [""; 2],
        sources: &["Your own measurements."],
        assumptions: &[],
    },
    name: "Motion",
    says: "The position on each tick for a speed that starts at {speed} and gains {accel}, which reaches {peak} at the most.",
    presets: &[
        ("Running with drag", ""),
        ("A jump", "speed=12&accel=-0.5&keep=1&ticks=47"),
        ("A capped fall", "accel=-0.5&keep=1&cap=10"),
        ("Order matters", "ticks=30&order.2=accel,keep,move"),
    ],
    rules: &[
        "A tick has three steps, in the order that you choose.",
        "Paste what you measured under Measurements, and Fit finds the values that give it.",
    ],
    formulas: &[
        ("Accel", r"\text{speed} \gets \text{speed} + \text{acceleration}"),
        ("Keep", r"\text{speed} \gets \text{speed} \times \text{speed kept}"),
        ("Move", r"\text{position} \gets \text{position} + \text{speed}"),
    ],
    slips: &[],
    assumptions: &[],
    as_rules: Some(&Rewriter { covers: "all of it", write: as_rules }),
};

/// The speed that the rows approach, if any.
fn terminal_speed(motion: Motion) -> Option<f64> {
    let Motion { acceleration, keep, order, .. } = motion;
    let dragged = order.iter().rfind(|step| **step != Move) == Some(&Keep);
    let balance = match (keep < 1.0, acceleration == 0.0) {
        (true, _) => acceleration * if dragged { keep } else { 1.0 } / (1.0 - keep),
        (false, true) => motion.speed,
        (false, false) => acceleration * f64::INFINITY,
    };
    // One tick from the balance lets the cap act, wherever it comes in the order.
    let settled = Motion { speed: balance, ..motion }.run().nth(1)?.speed;
    settled.is_finite().then_some(settled)
}

fn add_answers(out: &mut RunOutcome, motion: Motion, rate: f64, position: &[f64], peak: usize) {
    let (terminal, rows) = (terminal_speed(motion), position.len());
    let decimals = |value: f64| {
        readable(value)
            .split_once('.')
            .map_or(0, |(_, it)| it.len().min(if value.abs() < 1.0 { 9 } else { 2 }))
    };
    out.add_answer(Constant, "terminal", "Terminal speed", "a tick")
        .is_or(terminal, terminal.map_or(0, decimals), "none")
        .detail_of(terminal.map(|speed| format!("{} a second", readable(speed * rate))));
    out.add_answer(WithinRun, "peak", "Highest position", "")
        .is(position[peak], decimals(position[peak]))
        .detail(format!("tick {peak}"));
    let last = position[rows - 1];
    out.add_answer(WithinRun, "position", "Last position", "")
        .is(last, decimals(last))
        .detail(format!("{} s", readable((rows - 1) as f64 / rate)));

    let per_s2 = motion.acceleration * rate * rate;
    out.add_answer(Constant, "per_second", "Acceleration", "a second²")
        .is(per_s2, decimals(per_s2))
        .detail(format!("at {} ticks a second", digits(rate)));
}

fn motion(values: &Values) -> Motion {
    Motion {
        speed: values.number(&SPEED),
        acceleration: values.number(&ACCEL),
        keep: values.number(&KEEP),
        cap: values.maybe(&CAP).filter(|cap| *cap > 0.0),
        order: ORDERS.get(values.word(&ORDER)),
    }
}

fn as_rules(values: &Values) -> Result<String> {
    let motion = motion(values);
    let cap = motion.cap.map(|cap| format!("slider cap = {} \"Speed cap\"\n", exact(cap)));
    let line = |step| match step {
        Accelerate => "  speed += accel\n",
        Keep => "  speed *= keep\n",
        Move if cap.is_some() => "  speed = clamp(speed, -cap, cap)\n  position += speed\n",
        Move => "  position += speed\n",
    };
    Ok(format!(
        r#"title "How does my own game move?"
rate {rate}
ticks {ticks}

slider start = {start} "Start speed"
slider accel = {accel} "Acceleration"
slider keep = {keep} from 0 to 1 "Speed kept"
{cap}
state speed = start "Speed"
state position = 0 "Position"

each tick {{
{tick}}}

plot position, speed
answer peak = highest(position) "Highest position"
answer last = position "Last position"
"#,
        rate = exact(values.number(&RATE)),
        ticks = values.whole(&TICKS),
        start = exact(motion.speed),
        accel = exact(motion.acceleration),
        keep = exact(motion.keep),
        cap = cap.as_deref().unwrap_or_default(),
        tick = motion.order.map(line).concat(),
    ))
}

fn run(values: &Values) -> Result<RunOutcome> {
    let motion = motion(values);
    let (rows, rate) = (values.whole(&TICKS) as usize + 1, values.number(&RATE));
    let [speed, position] = transpose(motion.run().map(|it| [it.speed, it.position]), rows);

    let mut out = RunOutcome::default();
    let (peak, terminal) = (highest(&position).unwrap_or(0), terminal_speed(motion));
    if values.wants_answers() {
        add_answers(&mut out, motion, rate, &position, peak);
    }

    let (mut path, mut pace) =
        (Plot::new("tick", "position").racing_in("position"), Plot::new("tick", "speed"));
    if values.wants_answers() && (1..rows - 1).contains(&peak) {
        let answer = out.answer("peak").expect("one of its answers");
        path.mark(peak, format!("peak {}", answer.text));
    }
    if let Some(terminal) = terminal.filter(|it| it.abs() <= 3.0 * speed[rows - 1].abs()) {
        pace.level(terminal, "terminal speed".into());
    }
    out.add_plot(path);
    out.add_plot(pace);
    out.add_count("tick", "Tick", 0, rows).also_in(1.0 / rate, "s");
    out.add_numbers("speed", "Speed", "", speed);
    out.add_places("position", "Position", "", position);
    out.replay = Some(Replay::of(("tick", 1.0 / rate), Actor::new("position", Body::disc())));
    Ok(out)
}
