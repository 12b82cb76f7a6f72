//! The parameters that describe the player, the server and the keys.

use super::*;
use tickplot_physics::ns::{Class, Fps, LOADOUTS, Setup};

/// Those that can jump come first, then the jetpack, then the lerk.
static CLASSES: Menu<Class> = menu! {
    "marine" "Marine" => Class::Marine,
    "heavy" "Heavy" => Class::Heavy,
    "skulk" "Skulk" => Class::Skulk,
    "gorge" "Gorge" => Class::Gorge,
    "fade" "Fade" => Class::Fade,
    "onos" "Onos" => Class::Onos,
    "jetpack" "Jetpacker" => Class::Jetpack,
    "lerk" "Lerk" => Class::Lerk,
};

const fn first_classes(count: usize) -> Param<'static> {
    Param::choice("class", "Class", CLASSES.choices.split_at(count).0).help("What the player is.")
}

pub fn class(values: &Values) -> Class {
    CLASSES.get(values.word(&RUNNER))
}

pub static JUMPER: Param = first_classes(6);
pub static FALLER: Param = first_classes(7);
pub static RUNNER: Param = first_classes(8);
pub static LOADOUT: Param = Param::new(
    "loadout",
    "Loadout",
    Kind::Choice(Choices::From(|| {
        LOADOUTS.iter().map(|it| Choice::new(it.key, it.name)).collect()
    })),
)
.or_text("lmg")
.help("What a marine carries sets its speed.");
pub static MARINE_LOADOUT: Param = LOADOUT.only_if(|values| class(values).is_marine());
pub static CELERITY: Param = Param::number("celerity", "Celerity", Number::whole(0, 3, ""))
    .or(0.0)
    .help("An alien's speed upgrade.");
pub static ALIEN_CELERITY: Param = CELERITY.only_if(|values| !class(values).is_marine());
pub static ADRENALINE: Param =
    CELERITY.named("adrenaline", "Adrenaline").help("Each level refills energy a third faster.");
pub static FPS: Param = Param::number("fps", "Frame rate", Number::whole(20, 1000, "fps"))
    .or(100.0)
    .help("The player's frames a second.");
pub static GRAVITY: Param =
    Param::number("gravity", "Gravity", Number::real(100.0, 2000.0, 10.0, ""))
        .or(800.0)
        .help("The server's sv_gravity.");
pub static FRICTION: Param =
    Param::number("friction", "Friction", Number::real(0.0, 10.0, 0.1, ""))
        .or(4.0)
        .assumed()
        .help("The server's sv_friction; 4 is the engine's stock value.");
pub static START: Param = Param::number(
    "start",
    "Start speed",
    Number::real(0.0, 1500.0, 5.0, SPEED_UNIT).or_word("base", "Base"),
)
.or_text("base")
.help("The speed before frame 1; base is the running speed.");
pub static STANDING_START: Param = START.or(0.0);
pub static FORWARD: Param =
    Param::switch("forward", "Forward key").help("Whether the forward key is held.");
pub static LEDGE: Param =
    Param::number("ledge", "Ledge", Number::real(-1000.0, 500.0, 1.0, "units"))
        .or(0.0)
        .help("The height of the floor to land on.");
pub static PITCH: Param = Param::number("pitch", "Aim", Number::real(0.0, 90.0, 1.0, "°"))
    .or(45.0)
    .help("The angle above the horizon.");
pub static FRAMES: Param = Param::number(
    "frames",
    "Frames",
    Number::whole(1, 2000, "").any_row().frames_at(FPS.name).length(),
)
.or(200.0)
.help("The length of the run.");
pub static HOLD: Param = Param::number(
    "hold",
    "Held for",
    Number::whole(1, 2000, "frames").any_row().frames_at(FPS.name),
)
.or(100.0)
.help("The last frame with the key held.");
pub static FROM_FPS: Param =
    FPS.named("from", "From").or(20.0).help("The lowest frame rate in the chart.");
pub static TO_FPS: Param =
    FPS.named("to", "To").or(200.0).help("The highest frame rate in the chart.");
pub static YOUR_FPS: Param =
    FPS.named("yours", "Your frame rate").or(60.0).help("The one to find a better one for.");

/// A chart offers only the parameters that matter to it; those that it `omits` have their defaults.
pub fn setup(values: &Values, class: Class, omits: &[&Param]) -> Setup {
    let number = |param| values.get_or_default(param, omits).sure_number();
    let carried = values.get_or_default(&LOADOUT, omits);
    let loadout = LOADOUTS.iter().find(|it| it.key == carried.text()).expect("a choice of loadout");
    Setup {
        class,
        base_speed: class.base_speed(loadout, number(&CELERITY) as u32),
        adrenaline: number(&ADRENALINE) as u32,
        fps: Fps(values.whole(&FPS)),
        gravity: number(&GRAVITY),
        friction: number(&FRICTION),
    }
}

/// An outcome that knows what `start=base` came to, and the speed to start at.
pub fn begin(values: &Values, setup: &Setup) -> (RunOutcome, f64) {
    let speed = values.maybe(&START).unwrap_or(setup.base_speed);
    (RunOutcome { resolved: vec![(START.name, speed)], ..RunOutcome::default() }, speed)
}

pub fn fps_range(values: &Values) -> Result<Vec<Fps>> {
    let (from, to) = (values.whole(&FROM_FPS), values.whole(&TO_FPS));
    if from > to {
        return Err(Error::param("from", &format!("must not be above the last frame rate, {to}.")));
    }
    Ok((from..=to).map(Fps).collect())
}

/// The nearest frame rate that beats `yours` and that neither of its neighbours beats.
pub fn nearest_better(yours: Fps, merit: &dyn Fn(Fps) -> f64) -> Option<Fps> {
    let own = merit(yours);
    let good = |fps: &u32| {
        let merit_at = |fps: u32| merit(Fps(fps.clamp(20, 1000)));
        let here = merit_at(*fps);
        here > own + 1e-9 && here >= merit_at(fps - 1) && here >= merit_at(fps + 1)
    };
    let around = (1..=980).flat_map(|step| [yours.0 + step, yours.0.saturating_sub(step)]);
    around.filter(|fps| (20..=1000).contains(fps)).find(good).map(Fps)
}
