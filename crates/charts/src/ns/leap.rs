use super::{params::*, *};
use tickplot_physics::ns::{Class, Input, Player};

pub static CHART: FixedChart = FixedChart {
    id: "ns/leap",
    game: &GAME,
    title: "How far does a skulk leap?",
    params: &[&CELERITY, &FPS, &GRAVITY, &START, &FORWARD, &PITCH, &LEDGE],
    main: &["celerity", "fps", "start", "pitch", "ledge"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Leap",
    says: "The path of a skulk that leaps at {pitch}, which peaks at {peak}[ and lands {distance} away].",
    presets: &[
        ("At 45°", ""),
        ("The best angle", "sweep=pitch"),
        ("Up to a ledge", "ledge=64"),
        ("What celerity adds", "celerity.2=3"),
    ],
    rules: &[
        "A leap from the ground is a jump, plus 500 units/s along the aim.",
        "In the air, a horizontal speed above 3 times the base speed scales the whole velocity down, its upward part too.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &["The ledge has no wall: it appears under the player at the peak."],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let setup = setup(values, Class::Skulk, &[&LOADOUT, &ADRENALINE, &FRICTION]);
    let (out, speed) = begin(values, &setup);
    let (forward, pitch_deg) = (values.on(&FORWARD), values.number(&PITCH));
    let take_off = Input { ability: true, forward, pitch_deg, ..Input::default() };
    let flight = Player::new(setup, speed).fly(take_off, values.number(&LEDGE));
    Ok(flight::describe(out, values, &setup, &flight))
}
