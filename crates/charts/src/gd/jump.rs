use super::{fate::*, params::*, *};
use crate::model::model;
use tickplot_physics::Model;
use tickplot_physics::gd::{Action, ENGINE_BLOCKS_PER_S, Mode, Setup, State, TICKS_PER_S};

pub static CHART: FixedChart = FixedChart {
    id: "gd/jump",
    game: &GAME,
    title: "Where does this jump go?",
    params: &[
        &MODEL,
        &MODE,
        &ENGINE_SPEED,
        &SIZE,
        &GRAVITY,
        &HEIGHT,
        &CEILING,
        &SLOPE,
        &ANGLE,
        &EVENTS,
        &TICKS,
    ],
    main: &["model", "mode", "speed", "size", "height", "angle", "events"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Jump",
    says: "The path of the player's underside, which peaks at {peak}[ and lands {landing} from the start][, but hits a spike after {hit}].",
    presets: &[
        ("A plain jump", ""),
        ("Pad, then pink orb", "events=yellow-pad@0,pink-orb@4.5&model.2=post"),
        ("A fall from 10 blocks", "height=10&events=none"),
        ("Triple spike", "events=jump@0.75,spike@1.5,spike@2.5,spike@3.5"),
        ("Gravity orbs", "ceiling=8&events=blue-pad@0.5,jump@5,blue-orb@6.5,green-orb@8,flip@11.4"),
        ("Ship", "mode=ship&events=hold@0.2,release@3.6,hold@8.9,release@11.2"),
    ],
    rules: &[
        "The engine runs 240 ticks a second. In each it moves the player, stops it at floor or ceiling, applies events, then changes its vertical speed by the mode's rule, rounded to three decimals.",
        "A 1× cube jumps at 11.18, loses 0.216 a tick and falls at 15 at most. A speed of 1 is 1.8 blocks a second.",
        "Holding jumps higher than a fresh press (2.21 blocks against 2.13), because it skips that tick's gravity.",
        "The post's cube is a parabola over the distance travelled, until it falls 2.6 blocks for each block.",
        "The curve follows the middle of the player's underside. A full dot is a press and a hollow one a release. A spike's hitbox is the small red box.",
    ],
    formulas: &[
        ("The engine's move, in blocks", r"y \gets y + \frac{0.225}{30} \times \text{speed}"),
        ("Then, for a 1× cube", r"\text{speed} \gets \text{max}(\text{speed} - 0.216, -15)"),
        ("The post's jump", r"y = 1.94 x - \frac{0.876}{2} x^2"),
    ],
    slips: &[
        "Its mini jump speed, 1.41, rises 1.135 blocks, not the 1.633 that it states. We keep 1.41; the engine rises 1.355.",
        "Its starred speeds mix two conventions: blue is given against the new gravity, green against the old.",
        "Its blue pad and orb are 23% to 121% stronger than the engine's, and its red pad 5%.",
    ],
    assumptions: &[
        "An orb's event includes its click, and leaves the button as it was. A dash ignores presses, pads and orbs.",
        "A spike kills, and so does a surface that a cube or robot hits head first. The answers end there; the rows go on, drawn as a ghost.",
        "A robot boosts for 67 ticks. The spider's ceiling is 9 blocks, and the swing's 10.",
        "In the post's model, a cube leaves a slope along it, and a gravity portal halves its speed as in the engine.",
    ],
    as_rules: Some(&as_rules::CUBE),
};

/// A little past the first rest after the last event, or two seconds past that event.
fn until_settled(
    run: &mut dyn Iterator<Item = State>,
    setup: &Setup,
    spikes: &[f64],
) -> Result<Vec<State>> {
    const A_LITTLE: u32 = 16;
    let last_event = last_event_tick(setup, spikes) as u32;
    let mut last = last_event + 2 * TICKS_PER_S as u32;
    if last > MAX_ROWS {
        let most = (f64::from(MAX_ROWS) - 2.0 * TICKS_PER_S) * setup.speed.blocks_per_tick();
        let why = format!(
            "must end before x = {}, or the run is over {MAX_ROWS} ticks.",
            digits(most.floor())
        );
        return Err(Error::param("events", &why));
    }
    let mut states = Vec::new();
    for state in run {
        if state.tick > last_event && state.touched_ground && state.vy == 0.0 {
            last = last.min(state.tick + A_LITTLE);
        }
        states.push(state);
        if state.tick == last {
            break;
        }
    }
    Ok(states)
}

fn add_answers(out: &mut RunOutcome, fate: &Fate, peak: (AnswerKind, Peak), has_spikes: bool) {
    let (landing, (peak_kind, peak)) = (fate.landing, peak);
    let or_dead = |words| if fate.death.is_some() { "dies first" } else { words };
    let answer = out.add_answer(peak_kind, "peak", "Peak", "blocks").is(peak.value, 2);
    match peak_kind {
        WithinRun => answer.detail(format!("tick {}", peak.row)),
        _ => answer.on("tick", Some(peak.row)),
    };
    out.add_answer(Event, "landing", "First landing", "blocks")
        .is_or(landing.map(|(_, x)| x), 2, or_dead("none"))
        .on("tick", landing.map(|(row, _)| row));
    out.add_answer(Event, "airtime", "Time in the air", "s")
        .is_or(
            landing.map(|_| fate.air_ticks as f64 / TICKS_PER_S),
            3,
            or_dead(if fate.air_ticks == 0 { "none" } else { "no landing" }),
        )
        .detail_of(landing.map(|_| counted(fate.air_ticks, "tick")));
    let hit = fate.death.filter(|(death, _)| *death == Death::Spike).map(|(_, state)| state);
    let words = if out.reached_horizon { "none so far" } else { or_dead("all clear") };
    out.add_answer(Event, "hit", "First spike hit", "ticks")
        .is_or(hit.map(|state| state.tick.into()), 0, words)
        .detail_of(hit.map(|state| format!("at x = {}", fixed(state.x_blocks, 2))))
        .in_row(hit.map(|state| state.tick as usize))
        .headline(has_spikes)
        .absence_is_best = fate.death.is_none();
}

fn run(values: &Values) -> Result<RunOutcome> {
    let (setup, spikes) = read_level(values)?;
    let blocks_per_s = setup.speed.blocks_per_tick() * TICKS_PER_S;
    let (run, vy_unit, vy_factor): (&mut dyn Iterator<Item = State>, _, _) = match model(values) {
        Model::Engine => (&mut setup.engine(), "engine units", ENGINE_BLOCKS_PER_S),
        Model::Post => (&mut setup.post(), "post units", blocks_per_s),
    };
    let states = match values.maybe(&TICKS) {
        Some(ticks) => (&mut *run).take(ticks as usize + 1).collect(),
        None => until_settled(run, &setup, &spikes)?,
    };
    let [x, y, vy] =
        transpose(states.iter().map(|it| [it.x_blocks, it.y_blocks, it.vy]), states.len());

    let extra_ticks = 50 * (setup.events.len() + spikes.len());
    let mut out = RunOutcome { extra_ticks, ..RunOutcome::default() };
    let fate = Fate::follow(&mut out, values, (&setup, &spikes), &states, run);
    let (peak_kind, peak) = match highest(&y).filter(|_| fate.escapes || out.reached_horizon) {
        Some(row) => (WithinRun, Peak { row, value: y[row] }),
        None => (Event, fate.peak),
    };
    add_answers(&mut out, &fate, (peak_kind, peak), !spikes.is_empty());

    let mut plot = Plot::new("x", "y");
    if let Some((death, State { tick, .. })) = fate.death {
        let what = if death == Death::Spike { "a spike" } else { "its head" };
        plot.warn(tick as usize, format!("hits {what}, tick {tick}"));
        plot.death = Some(tick as usize).filter(|row| *row < states.len());
    }
    let still_rises = peak_kind == WithinRun || plot.death == Some(peak.row);
    if peak.value > y[0] && peak.value < setup.top_blocks() && !still_rises {
        plot.mark(peak.row, format!("peak {}", fixed(peak.value, 2)));
    }
    if let Some((row, at)) = fate.landing {
        plot.mark(row, format!("lands at {}", fixed(at, 2)));
    }
    let does_more = setup.events.iter().any(|event| event.action != Action::Jump);
    if matches!(setup.mode, Mode::Ship | Mode::Wave) && !does_more {
        out.add_note("A jump is a press of one tick. To fly, add a hold and a release.".into());
    }
    if model(values) == Model::Post && values.is(&SIZE, "mini") {
        out.add_note(
            "The post gives a mini jump 1.633 blocks, but its speed of 1.41 rises only 1.135."
                .into(),
        );
    }
    // On the ceiling the curve runs a body's height below it, which the body explains.
    let hanging = fate.landing.map(|it| it.0).filter(|row| y.get(*row) > Some(&0.0));
    let bodies = [&[0], plot.death.as_slice(), hanging.as_slice()].concat();
    let alive = plot.death.map_or(states.len(), |row| row + 1);
    for row in world::straight_falls(&states[..alive]).take(3).filter(|_| setup.mode != Mode::Wave)
    {
        plot.mark(row, "falls straight from here".into());
    }
    let stretches = world::stretches(&setup, &states, alive);
    out.color = world::color(&stretches);
    let shapes = world::shapes(&setup, &spikes, &states, &bodies);
    out.add_plot(plot.in_world(View::Side, shapes).with_stretches(stretches));

    out.resolved.push((TICKS.name, (states.len() - 1) as f64));
    out.add_count("tick", "Tick", 0, states.len()).also_in(1.0 / TICKS_PER_S, "s");
    out.record_places = Some((EVENTS.name, event_places(values, &x)));
    let x = out.add_places("x", "Distance", "blocks", x);
    x.rounds_down = true;
    x.measured_in = vec![(1.0 / setup.speed.blocks_per_tick(), "ticks"), (1.0 / blocks_per_s, "s")];
    out.add_places("y", "Height", "blocks", y);
    out.add_numbers("vy", "Vertical speed", vy_unit, vy).also_in(vy_factor, "blocks/s");
    out.replay = playing::replay(&setup, states);
    Ok(out)
}
