//! The parameters that describe a tank and what its player does.

use crate::prelude::*;
use tickplot_engine::wording::quoted;
use tickplot_physics::diep::{Build, Fire, Input, MAX_LEVEL, TANKS, Tank, points_at};

/// `None` is whichever way is best.
pub static FIRES: Menu<Option<Fire>> = menu! {
    "best" "Best" => None,
    "front" "Front" => Some(Fire::Front),
    "back" "Back" => Some(Fire::Back),
    "off" "Off" => Some(Fire::Off),
};

pub const TANK_CHOICES: Choices =
    Choices::From(|| TANKS.iter().map(|tank| Choice::new(tank.key, tank.name)).collect());
pub const POINTS: Number = Number::whole(0, 10, "");
const LAST_TICK: Number = Number::whole(0, 1500, "").any_row().or_word("never", "Never");

pub static TANK: Param = Param::new("tank", "Tank", Kind::Choice(TANK_CHOICES))
    .or_text("booster")
    .help("Tanks differ only in their recoil.");
pub static TANK_LIST: Param = Param::new("tank", "Only these tanks", Kind::List(&SOME_TANKS))
    .or_text("all")
    .help("With none, every tank takes part.");
static SOME_TANKS: List = List {
    empty: Some("all"),
    ..List::of("tank", &[Field::first("tank", FieldKind::Choice(TANK_CHOICES))], 200)
};
pub static LEVEL: Param = Param::number("level", "Level", Number::whole(1, MAX_LEVEL, ""))
    .or(45.0)
    .help("Each level slows a tank by about 1.5%.");
pub static MOVE: Param = Param::number("move", "Movement", POINTS)
    .or_derived("the build's, or the most that is legal", |values| PLAYER.default_move(values))
    .help("Points in Movement Speed; each adds 7%.");
pub static RELOAD: Param = Param::number("reload", "Reload", POINTS)
    .or_derived("the build's, or the most that is still legal", |values| {
        PLAYER.default_reload(values)
    })
    .help("Points in Reload; more shots give more recoil.");
pub static BUILD: Param =
    Param::new("build", "Build", Kind::Code { example: "2/2/3/5/7/7/5/2", read: read_build })
        .sets(&["move", "reload"])
        .help("Eight numbers, or a Smasher's four. It sets movement and reload.");
pub static DRIVE: Param = Param::switch("drive", "Keys").help("Whether a movement key is held.");
pub static FIRE: Param = Param::choice("fire", "Fire", FIRES.choices)
    .help("Where the cursor points: the way of travel (front), or against it (back).");
pub static START: Param = Param::number(
    "start",
    "Start speed",
    Number::real(-200.0, 200.0, 0.5, "du/tick").or_word("top", "Top"),
)
.or(0.0)
.help("The speed before tick 1; top is the top speed from the keys alone.");
pub static RELEASE: Param = Param::number("release", "Keys up after", LAST_TICK)
    .or_text("never")
    .only_if(|values| values.on(&DRIVE))
    .help("The last tick with the movement key held.");
pub static CEASE: Param = Param::number("cease", "Cease fire after", LAST_TICK)
    .or_text("never")
    .only_if(|values| !values.is(&FIRE, "off"))
    .help("The last tick with fire held; 1 is a single tap.");
pub static TICKS: Param =
    Param::number("ticks", "Ticks", Number::whole(1, 1500, "").any_row().length())
        .or(100.0)
        .help("The length of the run; 25 ticks are a second.");

fn read_build(text: &str) -> Parsed<String> {
    let parts = text.split(['/', ',', ';', ' ', '-']).filter(|part| !part.is_empty());
    let points: Option<Vec<u8>> =
        parts.map(|part| part.parse().ok().filter(|it| *it <= 10)).collect();
    match points {
        Some(points)
            if matches!(points.len(), 4 | 8) && !text.starts_with('-') && !text.contains("/-") =>
        {
            Ok(points.iter().map(u8::to_string).collect::<Vec<_>>().join("/"))
        }
        _ => Err(format!(
            "must be 8 numbers (or a Smasher's 4) from 0 to 10, as in 2/2/3/5/7/7/5/2, not {}.",
            quoted(text)
        )),
    }
}

/// The points in all eight stats, if a build is given.
pub fn build_points(values: &Values, build: &Param) -> Option<[u32; 8]> {
    let points: Vec<u32> =
        values.get(build).text().split('/').filter_map(|it| it.parse().ok()).collect();
    match points[..] {
        [regen, health, body, movement] => Some([regen, health, body, 0, 0, 0, 0, movement]),
        _ => points.try_into().ok(),
    }
}

pub fn tank(values: &Values, param: &Param) -> &'static Tank {
    Tank::find(values.word(param)).expect("a choice of tank")
}

/// The tanks that pass `TANK_LIST`, by id.
pub fn listed_tanks(values: &Values) -> Vec<&'static Tank> {
    let list = values.get(&TANK_LIST);
    let named = |tank: &&Tank| list.records().iter().any(|record| record[0].text() == tank.key);
    TANKS.iter().filter(|tank| list.records().is_empty() || named(tank)).collect()
}

pub fn fire(values: &Values, param: &Param, build: &Build) -> Fire {
    FIRES.get(values.word(param)).unwrap_or_else(|| build.best_fire())
}

/// Notes the rules that a build breaks, with the other stats of the `pasted` one if there is one.
pub fn note_legality(out: &mut RunOutcome, who: &str, build: &Build, pasted: Option<[u32; 8]>) {
    let [others @ .., reload, movement] = pasted.unwrap_or_default();
    if pasted.is_some() && (reload, movement) != (build.reload_points, build.move_points) {
        out.add_note(format!(
            "{who} build has {reload} reload and {movement} movement, but their own controls win."
        ));
    }
    let broken: Vec<String> = build.broken_rules(others).iter().map(|it| it.to_string()).collect();
    if !broken.is_empty() {
        out.add_caveat(
            "The build is illegal",
            format!("{who} build is illegal: {}.", broken.join("; ")),
        );
    }
}

/// One tank's parameters, so that a chase can have two sets.
pub struct Driver {
    pub tank: &'static Param<'static>,
    pub level: &'static Param<'static>,
    pub movement: &'static Param<'static>,
    pub reload: &'static Param<'static>,
    pub build: &'static Param<'static>,
    pub drive: &'static Param<'static>,
    pub fire: &'static Param<'static>,
    pub start: &'static Param<'static>,
    pub release: &'static Param<'static>,
    pub cease: &'static Param<'static>,
}

pub static PLAYER: Driver = Driver {
    tank: &TANK,
    level: &LEVEL,
    movement: &MOVE,
    reload: &RELOAD,
    build: &BUILD,
    drive: &DRIVE,
    fire: &FIRE,
    start: &START,
    release: &RELEASE,
    cease: &CEASE,
};

impl Driver {
    pub fn default_move(&self, values: &Values) -> Value {
        let legal = tank(values, self.tank).max_move().min(points_at(values.whole(self.level)));
        build_points(values, self.build).map_or(legal, |points| points[7]).into()
    }

    pub fn default_reload(&self, values: &Values) -> Value {
        let left = points_at(values.whole(self.level)).saturating_sub(values.whole(self.movement));
        let legal = tank(values, self.tank).max_reload().min(left);
        build_points(values, self.build).map_or(legal, |points| points[6]).into()
    }

    /// Reads the tank and its input, and notes what a reader should know about them.
    pub fn read(&self, values: &Values, who: &str, out: &mut RunOutcome) -> (Build, Input) {
        let build = Build {
            tank: tank(values, self.tank),
            level: values.whole(self.level),
            move_points: values.whole(self.movement),
            reload_points: values.whole(self.reload),
        };
        let until = |param| values.maybe(param).map_or(u32::MAX, |tick| tick as u32);
        let input = Input {
            start_du_per_tick: values.maybe(self.start).unwrap_or_else(|| build.top_speed()),
            drive_until: if values.on(self.drive) { until(self.release) } else { 0 },
            fire: fire(values, self.fire, &build),
            fire_until: until(self.cease),
        };
        note_legality(out, who, &build, build_points(values, self.build));
        if build.tank.has_unmodelled_recoil() {
            out.add_caveat(
                "The recoil of drones and turrets is left out",
                format!("{} has drones or turrets, whose recoil is left out.", build.tank.name),
            );
        }
        out.resolved.push((self.start.name, input.start_du_per_tick));
        (build, input)
    }
}
