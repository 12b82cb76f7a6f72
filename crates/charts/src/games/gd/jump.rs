use super::{params::*, *};
use crate::games::model;
use tickplot_physics::Model;
use tickplot_physics::gd::{Action, ENGINE_BLOCKS_PER_S, Mode, Setup, State, TICKS_PER_S};

pub static CHART: Chart = Chart {
    id: "gd/jump",
    title: "Where does this jump go?",
    params: &[
        &MODEL, &MODE, &SPEED, &SIZE, &GRAVITY, &HEIGHT, &CEILING, &SLOPE, &ANGLE, &EVENTS, &TICKS,
    ],
    main: &["model", "mode", "speed", "size", "height", "angle", "events"],
    run,
};

pub static GUIDE: Guide = Guide {
    game: &GAME,
    name: "Jump",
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
        "The post's cube is a parabola with gravity 0.876 and a top fall speed of 2.6, in blocks per block travelled.",
        "The curve follows the middle of the player's underside. A full dot is a press and a hollow one a release. A spike's hitbox is the small red box.",
    ],
    slips: &[
        "Its mini jump speed, 1.41, rises 1.135 blocks, not the 1.633 that it states. We keep 1.41; the engine rises 1.355.",
        "Its starred speeds mix two conventions: blue is given against the new gravity, green against the old.",
        "Its blue pad and orb are 23% to 121% stronger than the engine's, and its red pad 5%.",
    ],
    assumptions: &[
        "An orb's event includes its click, and leaves the button as it was. A dash ignores presses, pads and orbs.",
        "A cube or robot that hits a surface head first slides along it. In the game it dies, so the spot is marked.",
        "A robot boosts for 67 ticks. The spider's ceiling is 9 blocks, and the swing's 10.",
        "In the post's model, a cube leaves a slope along it, and a gravity portal halves its speed as in the engine.",
    ],
};

/// A little past the first rest after the last event, or two seconds past that event.
fn until_settled(
    run: &mut dyn Iterator<Item = State>,
    setup: &Setup,
    spikes: &[f64],
) -> Result<Vec<State>> {
    const A_LITTLE: u32 = 16;
    let ends = setup.events.iter().map(|it| it.x_blocks).chain(spikes.iter().map(|x| x + 1.0));
    let last_event = (ends.fold(0.0, f64::max) / setup.speed.blocks_per_tick()).ceil() as u32;
    let mut last = last_event + 2 * TICKS_PER_S as u32;
    if last > MAX_ROWS {
        let most = (f64::from(MAX_ROWS) - 2.0 * TICKS_PER_S) * setup.speed.blocks_per_tick();
        let why =
            format!("must end before x = {}, or the run is over {MAX_ROWS} ticks.", most.floor());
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

/// The first row in which the player touches the spike.
fn first_touch(setup: &Setup, states: &[State], spike: f64) -> Option<usize> {
    let near = states.partition_point(|state| state.x_blocks < spike - 1.0);
    let mut beside = states[near..].iter().take_while(|state| state.x_blocks < spike + 2.0);
    beside.position(|it| setup.touches_spike(it.x_blocks, it.y_blocks, spike)).map(|row| near + row)
}

fn run(values: &Values) -> Result<Outcome> {
    let (setup, spikes) = read_level(values)?;
    let blocks_per_s = setup.speed.blocks_per_tick() * TICKS_PER_S;
    let (run, vy_unit, vy_factor): (&mut dyn Iterator<Item = State>, _, _) = match model(values) {
        Model::Engine => (&mut setup.engine(), "engine units", ENGINE_BLOCKS_PER_S),
        Model::Post => (&mut setup.post(), "post units", blocks_per_s),
    };
    let states = match values.maybe(&TICKS) {
        Some(ticks) => run.take(ticks as usize + 1).collect(),
        None => until_settled(run, &setup, &spikes)?,
    };
    let [x, y, vy] =
        transpose(states.iter().map(|it| [it.x_blocks, it.y_blocks, it.vy]), states.len());

    let unseen_rows = 50 * (setup.events.len() + spikes.len());
    let mut out = Outcome { unseen_rows, ..Outcome::default() };
    let mut plot = Plot::new("x", "y");
    let peak = highest(&y).unwrap_or(0);
    let landing = states.iter().find_map(|it| Some((it.tick as usize, it.landed_at_blocks?)));
    let take_off = y.iter().position(|it| *it != y[0]).unwrap_or(1).saturating_sub(1);
    out.add_answer("peak", "Peak", "blocks").is(y[peak], 2).detail(format!("on tick {peak}"));
    out.add_answer("landing", "First landing", "blocks")
        .is_or(landing.map(|it| it.1), 2, "none")
        .detail_of(landing.map(|it| format!("on tick {}", it.0)));
    let airborne = landing.map(|(tick, _)| tick.saturating_sub(take_off));
    out.add_answer("airtime", "Time in the air", "s")
        .is_or(airborne.map(|ticks| ticks as f64 / TICKS_PER_S), 3, "no landing")
        .detail_of(airborne.map(|ticks| counted(ticks, "tick")));

    let touches: Vec<usize> =
        spikes.iter().filter_map(|it| first_touch(&setup, &states, *it)).collect();
    let hit = touches.iter().copied().min();
    let passed_all = spikes.iter().all(|spike| spike + 1.0 <= x[x.len() - 1]);
    out.add_answer("hit", "First spike hit", "ticks")
        .is_or(hit.map(|tick| tick as f64), 0, if passed_all { "all clear" } else { "none so far" })
        .detail_of(hit.map(|tick| format!("at x = {}", fixed(x[tick], 2))))
        .headline(!spikes.is_empty());
    for row in touches {
        plot.warn(
            row,
            if Some(row) == hit { format!("hits a spike, tick {row}") } else { String::new() },
        );
    }
    let dies_head_first = matches!(setup.mode, Mode::Cube | Mode::Robot);
    if let Some(state) = states.iter().find(|state| dies_head_first && state.hit_head) {
        plot.warn(state.tick as usize, "hits its head".into());
    }
    if y[peak] > y[0] && y[peak] < setup.top_blocks() {
        plot.mark(peak, format!("peak {}", fixed(y[peak], 2)));
    }
    if let Some((row, at)) = landing {
        plot.mark(row, format!("lands at {}", fixed(at, 2)));
    }
    let does_more = setup.events.iter().any(|event| event.action != Action::Jump);
    if matches!(setup.mode, Mode::Ship | Mode::Wave) && !does_more {
        out.add_note("A jump is a press of one tick. To fly, add a hold and a release.".into());
    }
    if model(values) == Model::Post && values.word(&SIZE) == "mini" {
        out.add_note(
            "The post gives a mini jump 1.633 blocks, but its speed of 1.41 rises only 1.135."
                .into(),
        );
    }
    // On the ceiling the curve runs a body's height below it, which the body explains.
    let hanging = landing.map(|it| it.0).filter(|row| y[*row] > 0.0);
    let ghosts = [&[0], hit.as_slice(), hanging.as_slice()].concat();
    plot.world = Some(world::shapes(&setup, &spikes, &states, &ghosts));
    out.add_plot(plot);

    out.resolved.push((TICKS.name, (states.len() - 1) as f64));
    out.add_count("tick", "Tick", 0, states.len()).also_in(1.0 / TICKS_PER_S, "s");
    out.add_numbers("x", "Distance", "blocks", x);
    out.add_numbers("y", "Height", "blocks", y);
    out.add_numbers("vy", "Vertical speed", vy_unit, vy).also_in(vy_factor, "blocks/s");
    let body = Body::Square { side: setup.body_blocks(), hitbox: setup.hitbox_blocks() };
    out.replay = Replay::of_body(("tick", 1.0 / TICKS_PER_S), "x", body);
    Ok(out)
}
