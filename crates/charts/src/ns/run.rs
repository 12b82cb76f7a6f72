use super::{frames::*, params::*, *};
use tickplot_physics::ns::{Input, Player, State};

static RELEASE: Param = Param::number(
    "release",
    "Let go after",
    Number::whole(0, 2000, "frames").any_row().frames_at(FPS.name),
)
.or(100.0)
.help("The last frame with the forward key held.");

pub static CHART: FixedChart = FixedChart {
    id: "ns/run",
    game: &GAME,
    title: "How fast do I start and stop?",
    params: &[
        &RUNNER,
        &MARINE_LOADOUT,
        &ALIEN_CELERITY,
        &FPS,
        &FRICTION,
        &STANDING_START,
        &RELEASE,
        &FRAMES,
    ],
    main: &["class", "loadout", "celerity", "fps", "release"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Run",
    says: "The speed along the ground, where running gives {base}[ and stopping takes {stop}].",
    presets: &[
        ("A marine", ""),
        ("Marine, skulk and gorge", "class.2=skulk&class.3=gorge"),
        ("What ammunition weighs", "loadout=gl-knife&loadout.2=gl-full"),
        ("Sliding out of a leap", "class=skulk&start=800&release=0&frames=100"),
    ],
    rules: &[
        "On the ground, friction first takes a share of the speed in each frame.",
        "Then the forward key adds to it, up to the base speed.",
        "Time is real time. Speeds are as the game's display shows them, which hides the slowing at most frame rates.",
    ],
    formulas: &[
        ("Friction takes", r"4 \times \text{max}(\text{speed}, 100) \times \text{frame time}"),
        ("The key adds", r"10 \times \text{base speed} \times \text{frame time}"),
    ],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let setup = setup(values, class(values), &[&ADRENALINE, &GRAVITY]);
    let ((mut out, start), release) = (begin(values, &setup), values.whole(&RELEASE) as usize);
    let keys = |frame, _: &Player| Input { forward: frame <= release, ..Input::default() };
    let (mut full, mut stop, mut released_at, mut slide) = (None, None, 0.0, 0.0);
    let mut watch = |frame, state: &State| {
        note_first(&mut full, frame, state.horizontal_speed() >= setup.base_speed - 1e-9);
        if frame == release {
            released_at = state.position[0];
        }
        slide = state.position[0] - released_at;
        note_first(&mut stop, frame, frame >= release && state.horizontal_speed() == 0.0);
        stop.is_some() || (frame > release && setup.friction == 0.0)
    };
    let states = simulate(&mut out, values, Player::new(setup, start), &keys, &mut watch);
    let (speed, distance) =
        (column(&states, State::horizontal_speed), column(&states, |it| it.position[0]));

    let no_stop = if out.reached_horizon { "still moving" } else { "never stops" };
    out.add_answer(Constant, "base", "Base speed", SPEED_UNIT).is(setup.base_speed, 0);
    add_time(&mut out, ("full", "Time to reach it"), &setup, full, "not reached").lower_is_better();
    add_time(&mut out, ("stop", "Time to stop"), &setup, stop.map(|it| it - release), no_stop)
        .in_row(stop)
        .lower_is_better();
    out.add_answer(Event, "slide", "Slide", "units")
        .is_or(stop.map(|_| slide), 1, no_stop)
        .lower_is_better();
    add_distance(&mut out, &setup, &states, 1).headline(false);

    let mut plot = Plot::new("time", "speed").racing_in("distance");
    plot.level(setup.base_speed, format!("base speed {}", digits(setup.base_speed)));
    plot.band([0.0, setup.fps.seconds(release as u32)], "forward held", Tone::Run);
    for (frame, label) in [(full, "full speed"), (stop, "stopped")] {
        if let Some(frame) = frame.filter(|frame| *frame > 0) {
            plot.mark(frame, format!("{label}, frame {frame}"));
        }
    }
    out.add_plot(plot);
    add_clock(&mut out, &setup, states.len(), "distance");
    out.add_numbers("speed", "Speed", SPEED_UNIT, speed);
    out.add_places("distance", "Distance", "units", distance);
    Ok(out)
}
