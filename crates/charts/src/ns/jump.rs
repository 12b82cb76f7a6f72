use super::{params::*, *};
use crate::model::{MODEL, model};
use tickplot_physics::Model;
use tickplot_physics::ns::{Input, Player, post};

static STEERING: Param = FORWARD.only_if(|values| model(values) == Model::Engine);

pub static CHART: FixedChart = FixedChart {
    id: "ns/jump",
    game: &GAME,
    title: "How high and far is a jump?",
    params: &[
        &MODEL,
        &JUMPER,
        &MARINE_LOADOUT,
        &ALIEN_CELERITY,
        &FPS,
        &GRAVITY,
        &START,
        &STEERING,
        &LEDGE,
    ],
    main: &["model", "class", "loadout", "celerity", "fps", "start", "ledge"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Jump",
    says: "The path of the feet in one jump, which peaks at {peak}[ and lands {distance} away].",
    presets: &[
        ("A marine", ""),
        ("The post's formula", "model.2=post"),
        ("Onto a ledge, unslowed", "ledge=18"),
        ("A skulk over the cap", "class=skulk&start=600&ledge=-120"),
    ],
    rules: &[
        "A jump sets the upward speed to 268.33, after scaling any speed above 1.7 times the base speed down to that.",
        "Each frame applies half of its gravity before the move and half after. Feet within 2 units of the floor land.",
        "A marine that lands faster than its base speed keeps 30% of its speed.",
    ],
    formulas: &[
        (
            "Each frame's move",
            r"\text{height} \gets \text{height} + (\text{upward speed} - \frac{\text{gravity} \times \text{frame time}}{2}) \times \text{frame time}",
        ),
        (
            "Then",
            r"\text{upward speed} \gets \text{upward speed} - \text{gravity} \times \text{frame time}",
        ),
    ],
    slips: &[
        "The post starts from 260, the speed after the first frame, but that frame moves at 264.33. The peak is 44.99, not 42.25.",
    ],
    assumptions: &["The ledge has no wall: it appears under the player at the peak."],
    as_rules: Some(&as_rules::JUMP),
};

fn run(values: &Values) -> Result<RunOutcome> {
    let setup = setup(values, class(values), &[&ADRENALINE, &FRICTION]);
    let ((out, speed), ledge) = (begin(values, &setup), values.number(&LEDGE));
    let take_off = Input { jump: true, forward: values.on(&FORWARD), ..Input::default() };
    let flight = match model(values) {
        Model::Engine => Player::new(setup, speed).fly(take_off, ledge),
        Model::Post => post::jump(&setup, speed, ledge),
    };
    Ok(flight::describe(out, values, &setup, &flight))
}
