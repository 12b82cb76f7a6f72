use super::{params::*, *};
use std::collections::BinaryHeap;
use tickplot_physics::diep::{Build, Fire, Tank, points_at};

static BUDGET: Param =
    Param::number("points", "Points to spend", Number::whole(0, 33, "").or_word("all", "All"))
        .or_text("all")
        .help("The most points in movement and reload together.");
static ONLY_MOVE: Param = Param::number("move", "Movement", POINTS.or_word("any", "Any"))
    .or_text("any")
    .help("Only builds with exactly this many points in Movement Speed.");
static ONLY_RELOAD: Param = ONLY_MOVE
    .named("reload", "Reload")
    .help("Only builds with exactly this many points in Reload.");
static SHOW: Param = Param::choice(
    "show",
    "Show",
    &[Choice::new("best", "Each tank's best"), Choice::new("all", "Every build")],
)
.help("Each tank's fastest build, or every build.");
static LIMIT: Param = Param::number("limit", "Rows", Number::whole(1, 4000, "").length())
    .or(400.0)
    .help("The most rows in the table.");

pub static CHART: FixedChart = FixedChart {
    id: "diep/ranking",
    game: &GAME,
    title: "Which builds are fastest at this level?",
    params: &[&LEVEL, &BUDGET, &TANK_LIST, &ONLY_MOVE, &ONLY_RELOAD, &FIRE, &SHOW, &LIMIT],
    main: &["level", "points", "tank", "fire", "show"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Ranking",
    says: "Each build's end speed at level {level}[, with {fastest} first at {end}].",
    presets: &[
        ("Level 45", ""),
        ("Fastest in the game", "level=15"),
        ("Only 7 points to spare", "points=7"),
        ("Firing ahead", "fire=front"),
        ("Every Booster build", "tank=booster&show=all"),
    ],
    rules: &[
        "Every tank that the level unlocks is tried with every split of its points between movement and reload, within its caps.",
        "Builds are ranked by end speed, to six decimals. Equal speeds share a rank.",
        "A tank's best build is its fastest; of equals, the one with the fewest points, then the most movement.",
    ],
    formulas: &[],
    slips: &[
        "The second post's 19.11 gu/s for a level 8 tank includes the recoil of firing backwards. The keys alone give 18.45.",
    ],
    assumptions: &[],
    as_rules: None,
};

struct Entry {
    build: Build,
    fire: Fire,
    top: f64,
    recoil: f64,
    next_move: f64,
    next_reload: f64,
}

impl Entry {
    /// Negative and in millionths, so that equal speeds tie and the fastest sorts first.
    fn slowness(&self) -> i64 {
        -((self.top + self.recoil) * 1e6).round() as i64
    }

    fn points(&self) -> (u32, u32) {
        (self.build.move_points, self.build.reload_points)
    }
}

/// A tank's builds that pass the filters, with the most movement and then the least reload first.
fn entries(values: &Values, tank: &'static Tank) -> Vec<Entry> {
    let level = values.whole(&LEVEL);
    let budget = values.maybe(&BUDGET).map_or(u32::MAX, |it| it as u32).min(points_at(level));
    let build = |move_points, reload_points| Build { tank, level, move_points, reload_points };
    let (only_move, only_reload) = (values.maybe(&ONLY_MOVE), values.maybe(&ONLY_RELOAD));
    let passes = |only: Option<f64>, points: u32| only.is_none_or(|only| only == f64::from(points));
    let tops: Vec<f64> = (0..=tank.max_move()).map(|points| build(points, 0).top_speed()).collect();
    let mut recoils = Vec::new();
    for points in 0..=tank.max_reload() {
        let fire = fire(values, &FIRE, &build(0, points));
        recoils.push((fire, build(0, points).recoil_speed(fire)));
    }
    let mut entries = Vec::new();
    for (movement, &top) in tops.iter().enumerate().rev() {
        for (reload, &(fire, recoil)) in recoils.iter().enumerate() {
            let build = build(movement as u32, reload as u32);
            if build.move_points + build.reload_points <= budget
                && passes(only_move, build.move_points)
                && passes(only_reload, build.reload_points)
            {
                let next_move = tops.get(movement + 1).map_or(0.0, |next| next - top);
                let next_reload = recoils.get(reload + 1).map_or(0.0, |next| next.1 - recoil);
                entries.push(Entry { build, fire, top, recoil, next_move, next_reload });
            }
        }
    }
    entries
}

fn run(values: &Values) -> Result<RunOutcome> {
    let every_build = values.is(&SHOW, "all");
    let mut found = Vec::new();
    for tank in listed_tanks(values).into_iter().filter(|tank| tank.level <= values.whole(&LEVEL)) {
        let own = entries(values, tank);
        if every_build {
            found.extend(own);
        } else {
            found.extend(
                own.into_iter().min_by_key(|it| (it.slowness(), it.points().0 + it.points().1)),
            );
        }
    }
    // `found` is already in the order that breaks ties.
    let order: BinaryHeap<_> =
        found.iter().enumerate().map(|(at, it)| (it.slowness(), at)).collect();
    let order = order.into_sorted_vec();
    let limit = values.whole(&LIMIT) as usize;
    let rows: Vec<&Entry> = order.iter().take(limit).map(|(_, at)| &found[*at]).collect();
    let numbers = |read: &dyn Fn(&Entry) -> f64| rows.iter().map(|it| read(it)).collect::<Vec<_>>();
    let words = |read: &dyn Fn(&Entry) -> String| rows.iter().map(|it| read(it).into()).collect();
    let fire = |entry: &Entry| FIRES.choice_of(Some(entry.fire)).key;

    let mut out = RunOutcome { extra_ticks: 20_000, ..RunOutcome::default() };
    let key = |it: &Entry| format!("{}-{}-{}", it.build.tank.key, it.points().0, it.points().1);
    let star = |it: &Entry| if it.build.tank.has_unmodelled_recoil() { "*" } else { "" };
    let names: Vec<Name> =
        rows.iter().map(|it| (it.build.tank.name.into(), star(it).into())).collect();
    let builds = out.add_words("build", "Build", words(&key));
    (builds.names, builds.is_for_programs) = (names.clone(), true);
    let rank = |it: &Entry| 1.0 + order.partition_point(|other| other.0 < it.slowness()) as f64;
    out.add_numbers("rank", "Rank", "", numbers(&rank));
    let tanks = out.add_words("tank", "Tank", words(&|it| it.build.tank.key.into()));
    (tanks.names, tanks.names_articles) = (names, true);
    out.add_numbers("move", "Movement", "", numbers(&|it| it.points().0.into()));
    out.add_numbers("reload", "Reload", "", numbers(&|it| it.points().1.into()));
    out.add_words("fire", "Fire", words(&|it| fire(it).into())).names =
        rows.iter().map(|it| (FIRES.choice_of(Some(it.fire)).label.into(), "".into())).collect();
    add_end_speeds(&mut out, [numbers(&|it| it.top), numbers(&|it| it.recoil)]);
    add_speeds(&mut out, "next_move", "Next movement point", numbers(&|it| it.next_move));
    add_speeds(&mut out, "next_reload", "Next reload point", numbers(&|it| it.next_reload));

    let points = |it: &Entry| format!("{}/{}", it.points().0, it.points().1);
    // The runner-up counts even where the table is cut above it.
    let placed = |place: usize| order.get(place).map(|(_, at)| &found[*at]);
    let speed = |place: usize| placed(place).map(|it| (it.top + it.recoil) * GU_PER_S);
    out.add_answer(Constant, "fastest", "Fastest", "")
        .names(rows.first().map_or("none", |it| it.build.tank.name))
        .detail_of(
            rows.first().map(|it| format!("movement {}, reload {}", it.points().0, it.points().1)),
        );
    out.add_answer(Constant, "end", "Its end speed", "gu/s").is_or(speed(0), 2, "none");
    out.add_answer(Constant, "lead", "Lead over the next", "gu/s")
        .is_or(speed(0).zip(speed(1)).map(|(first, second)| first - second), 2, "no rival")
        .detail_of(placed(1).map(|it| format!("{} {}", it.build.tank.name, points(it))));

    let bar = |(row, it): (usize, &&Entry)| {
        let (tank, points, fire) = (it.build.tank, points(it), fire(it));
        let name = format!("{}{}", tank.name, star(it));
        match every_build {
            true => Bar { row, name: format!("{name} {points}"), note: format!("fire {fire}") },
            false => Bar { row, name, note: format!("{points}, fire {fire}") },
        }
    };
    let bars: Vec<Bar> = rows.iter().enumerate().map(bar).collect();
    if rows.iter().any(|it| it.build.tank.has_unmodelled_recoil()) {
        out.add_note("* has drones or turrets, whose recoil is left out.".into());
    }
    out.panels.push(Panel::Bars(Bars {
        value: "speed".into(),
        part: Some(("top", ["Keys", "Recoil"])),
        bars,
        if_empty: "No legal build passes these filters.",
    }));
    Ok(out)
}
