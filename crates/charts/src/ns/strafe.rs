use super::{frames::*, params::*, *};
use tickplot_physics::ns::{Input, JUMP_CAP, Player, State};

/// Twice what a key can add along its direction in the air, in units/s.
const NEAR_STANDSTILL: f64 = 60.0;

static HOPPER: Param = JUMPER.or_text("skulk");
static ANGLE: Param = Param::number(
    "angle",
    "Strafe angle",
    Number::real(0.0, 180.0, 1.0, "°").or_word("best", "Best"),
)
.or_text("best")
.help("From the direction of travel to the direction that the keys push.");

pub static CHART: FixedChart = FixedChart {
    id: "ns/strafe",
    game: &GAME,
    title: "How much do strafe hops gain?",
    params: &[&HOPPER, &MARINE_LOADOUT, &ALIEN_CELERITY, &FPS, &GRAVITY, &START, &ANGLE, &FRAMES],
    main: &["class", "loadout", "celerity", "fps", "angle", "frames"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Strafe",
    says: "The speed through a chain of strafe hops, which peaks at {fastest}.",
    presets: &[
        ("A perfect skulk", "frames=400"),
        ("A few degrees off", "frames=400&angle.2=87&angle.3=93"),
        ("Marines are slowed", "class=marine"),
        ("Every angle", "sweep=angle:75:100:0.25"),
    ],
    rules: &[
        "In the air, a key adds speed along its own direction only until that part is 30 units/s. Pushing nearly sideways therefore always adds a little.",
        "The player jumps in the first frame after each landing, so friction never acts. Each jump cuts the speed to 1.7 times the base speed.",
    ],
    formulas: &[(
        "A frame adds, along the key",
        r"\text{min}(30 - \text{speed} \times \cos(\text{angle}), 10 \times \text{base speed} \times \text{frame time})",
    )],
    slips: &[],
    assumptions: &["The angle is held exactly, in every frame."],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let setup = setup(values, class(values), &[&ADRENALINE, &FRICTION]);
    let ((mut out, start), angle) = (begin(values, &setup), values.maybe(&ANGLE));
    let keys = |_, player: &Player| Input {
        jump: player.state.grounded,
        forward: true,
        facing: player.strafe_facing(angle),
        ..Input::default()
    };
    let (mut fastest, mut capped, mut first_landing) = (Peak::NONE, None, None);
    let mut hops_since_peak = 0;
    let mut watch = |frame, state: &State| {
        let speed = state.horizontal_speed();
        // Later hops repeat a peak, but for what is too small to show.
        if speed > fastest.value + 1e-6 {
            (fastest, hops_since_peak) = (Peak { row: frame, value: speed }, 0);
        }
        note_first(&mut capped, frame, speed >= JUMP_CAP * setup.base_speed);
        if frame > 0 && state.grounded {
            first_landing.get_or_insert((frame, speed));
            hops_since_peak += 1;
        }
        // After a hop with no new peak, none starts any faster. Only near a standstill, where one
        // frame's push turns the player round, do hops differ for longer.
        hops_since_peak > if speed > NEAR_STANDSTILL { 1 } else { 20 }
    };
    let states = simulate(&mut out, values, Player::new(setup, start), &keys, &mut watch);
    let speed = column(&states, State::horizontal_speed);
    let mut travelled = 0.0;
    let path = speed.iter().enumerate().map(|(frame, speed)| {
        travelled += if frame > 0 { speed * setup.fps.dt_s() } else { 0.0 };
        travelled
    });
    out.add_helper("distance", path.collect());

    out.add_answer(Event, "fastest", "Highest speed", SPEED_UNIT)
        .is(fastest.value, 0)
        .detail(format!("{} × the base speed", fixed(fastest.value / setup.base_speed, 2)))
        .in_row(Some(fastest.row));
    out.add_answer(Event, "gain", "Gain from the first hop", SPEED_UNIT).is_or(
        first_landing.map(|(_, speed)| speed - start),
        0,
        "no landing",
    );
    add_time(&mut out, ("capped", "Time to the jump cap"), &setup, capped, "not reached")
        .lower_is_better();

    let mut plot = speed_plot(&setup, "speed").racing_in("distance");
    if let Some((frame, _)) = first_landing {
        plot.mark(frame, "first landing".into());
    }
    plot.mark(fastest.row, format!("highest {}", fixed(fastest.value, 0)));
    out.add_plot(plot);
    add_clock(&mut out, &setup, states.len(), "distance");
    out.add_numbers("speed", "Speed", SPEED_UNIT, speed);
    out.add_places("z", "Height", "units", column(&states, |it| it.position[2]));
    Ok(out)
}
