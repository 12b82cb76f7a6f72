use super::{frames::*, params::*, *};
use tickplot_physics::ns::{AIR_CAP, Class, Input, Player, State};

static LOW_PITCH: Param = PITCH.or(10.0);

pub static CHART: FixedChart = FixedChart {
    id: "ns/blink",
    game: &GAME,
    title: "How fast does a fade blink?",
    params: &[
        &CELERITY,
        &ADRENALINE,
        &FPS,
        &GRAVITY,
        &STANDING_START,
        &FORWARD,
        &LOW_PITCH,
        &HOLD,
        &FRAMES,
    ],
    main: &["celerity", "adrenaline", "fps", "pitch", "hold"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Blink",
    says: "A fade's speed while it blinks and after, which [is at its cap in {capped} and ]peaks at {fastest}.",
    presets: &[
        ("One second of blink", ""),
        ("The post's 0.19 and 0.25 s", "hold=40&frames=40&celerity.2=3"),
        ("Until the energy is gone", "hold=400&frames=400&adrenaline.2=3"),
        ("Which aim is quickest?", "sweep=pitch:0:60:1"),
    ],
    rules: &[
        "Each blink adds 225 units/s along the aim and costs 4% of the energy. From the ground, it also jumps.",
        "It fires again once its timer of 0.05 s has run out: every 6 frames at 100 fps.",
        "In the air, the horizontal speed is held to 3 times the base speed. Energy comes back at 8% a second.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let setup = setup(values, Class::Fade, &[&LOADOUT, &FRICTION]);
    let ((mut out, start), hold) = (begin(values, &setup), values.whole(&HOLD) as usize);
    let aim = Input {
        forward: values.on(&FORWARD),
        pitch_deg: values.number(&LOW_PITCH),
        ..Input::default()
    };
    let keys = |frame, _: &Player| Input { ability: frame <= hold, ..aim };
    let (player, cap) = (Player::new(setup, start), AIR_CAP * setup.base_speed);
    let (mut capped, mut fastest, mut forward) = (None, Peak::NONE, Peak::NONE);
    let (mut released, mut before) = (player.state, player.state);
    let mut watch = |frame, state: &State| {
        note_first(&mut capped, frame, state.velocity[0] >= cap - 1e-6);
        fastest.see(frame, state.speed());
        forward.see(frame, state.velocity[0]);
        if frame == hold {
            released = *state;
        }
        // Back on the ground, a speed that has stopped rising will not rise again.
        let is_over = frame > hold && before.grounded && state.speed() <= before.speed() + 1e-9;
        before = *state;
        is_over
    };
    let states = simulate(&mut out, values, player, &keys, &mut watch);
    add_path(&mut out, &setup, &states);
    out.add_numbers("energy", "Energy", "", column(&states, |it| it.energy)).also_in(100.0, "%");

    add_time(&mut out, ("capped", "Time to top speed"), &setup, capped, "not reached")
        .lower_is_better();
    out.add_answer(Event, "fastest", "Highest speed", SPEED_UNIT)
        .is(fastest.value, 0)
        .detail(format!("forward alone: {}", fixed(forward.value, 0)));
    out.add_answer(Event, "distance", "Distance while held", "units")
        .is(released.position[0], 0)
        .on("frame", Some(hold));
    out.add_answer(Event, "energy", "Energy left then", "%").is(released.energy * 100.0, 0);
    out.add_answer(Event, "fastest_forward", "Highest forward speed", SPEED_UNIT)
        .is(forward.value, 0)
        .headline(false);

    let mut plot = speed_plot(&setup, "vx").racing_in("x");
    shade_held(&mut plot, values, &setup, "blink held");
    if let Some(frame) = capped {
        plot.mark(frame, format!("top speed, frame {frame}"));
    }
    out.add_plot(plot);
    out.add_plot(Plot::new("time", "energy"));
    Ok(out)
}
