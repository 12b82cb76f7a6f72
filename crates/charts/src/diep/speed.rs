use super::{params::*, *};
use tickplot_physics::diep::{Build, DU_PER_GU};

static SPLIT: Param = Param::switch("split", "Split by shot")
    .or_text("off")
    .help("Stacks what the keys and each volley add to the speed, and gives each a column.");

pub static CHART: FixedChart = FixedChart {
    id: "diep/speed",
    game: &GAME,
    title: "How fast does this tank get?",
    params: &[
        &TANK, &LEVEL, &MOVE, &RELOAD, &BUILD, &DRIVE, &FIRE, &START, &RELEASE, &CEASE, &TICKS,
        &SPLIT,
    ],
    main: &["tank", "level", "move", "reload", "build", "fire"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Speed",
    says: "The speed of a level {level} {tank} on each tick: if nothing is let go, it [gets to 90% in {ninety} and ]averages {end}.",
    presets: &[
        ("Booster", ""),
        ("Level 1 Basic", "tank=basic&level=1&fire=off"),
        ("One Sniper shot", "tank=sniper&level=15&drive=off&fire=back&cease=1&ticks=70"),
        ("Shots add up", "tank=basic&drive=off&fire=back&ticks=48&split=on"),
        ("Booster or Annihilator", "tank.2=annihilator"),
        ("Letting go", "release=50&cease=80&ticks=130"),
    ],
    rules: &[
        "Each tick (25 a second) a tank keeps 90% of its speed. Then the keys and the shots add to it.",
        "Each shot adds twice its barrel's recoil factor, against the barrel's direction.",
        "A speed below 0.01 du/tick becomes 0. One grid square (gu) is 50 du, so gu/s is half of du/tick.",
        "The end speed is the long-run mean while keys and fire are held: ten times all that is added per tick.",
    ],
    formulas: &[
        (
            "Each tick, in du/tick",
            r"\text{speed} \gets 0.9 \times \text{speed} + \text{keys} + \text{shots}",
        ),
        ("The keys add", r"2.55 \times \frac{1.07^{\text{movement}}}{1.015^{\text{level} - 1}}"),
        (
            "Ticks between shots",
            r"\text{ceil}(15 \times 0.914^{\text{reload}} \times \text{multiplier})",
        ),
    ],
    slips: &[
        "A Basic Tank with 7 reload has 2.8609 du/tick on tick 9. The second post's 2.9566 uses 0.9^7 in place of 0.9^8, and its ticks 10 and 11 inherit that.",
        "The first post says that a coasting tank never quite stops. The second post's 0.01 threshold stops it.",
    ],
    assumptions: &[],
    as_rules: Some(&as_rules::SPEED),
};

fn run(values: &Values) -> Result<RunOutcome> {
    let mut out = RunOutcome::default();
    let (build, input) = PLAYER.read(values, "This", &mut out);
    let rows = values.whole(&TICKS) as usize + 1;
    let [speed, distance] =
        transpose(build.run(input).map(|it| [it.speed_du_per_tick, it.distance_du]), rows);

    let keys = |build: &Build| if values.on(&DRIVE) { build.top_speed() } else { 0.0 };
    let end_speed = |build: Build| keys(&build) + build.recoil_speed(fire(values, &FIRE, &build));
    let (top, recoil) = (keys(&build), build.recoil_speed(input.fire));
    let end = top + recoil;
    let stays_held = values.maybe(&RELEASE).or(values.maybe(&CEASE)).is_none();
    // The speed settles once from the start, and once after keys or fire are let go. Letting the
    // other go too only takes it toward 0.
    let mut settling = build.run(input).take(if end.abs() > 1e-9 { 2 * SETTLING_TICKS } else { 0 });
    let at_ninety = settling.position(|it| it.speed_du_per_tick / end >= 0.9);

    out.add_answer(
        Constant,
        "end",
        if stays_held { "End speed" } else { "End speed, if held" },
        "gu/s",
    )
    .is(end * GU_PER_S, 2)
    .detail(format!("keys {}, recoil {}", gu_per_s(top), signed(recoil * GU_PER_S, 2)));
    out.add_answer(Event, "ninety", "First at 90%", "s")
        .is_or(at_ninety.map(seconds), 2, "not reached")
        .on("tick", at_ninety)
        .lower_is_better()
        .headline(stays_held);
    out.add_answer(WithinRun, "distance", "Distance", "gu")
        .is(distance[rows - 1] / DU_PER_GU, 2)
        .detail(counted(rows - 1, "tick"))
        .headline(!stays_held);
    let move_is_capped = build.move_points >= build.tank.max_move();
    let reload_is_capped = build.reload_points >= build.tank.max_reload();
    let next_point = |points: u32, is_capped: bool| match is_capped {
        true => format!("if its cap were over {points}"),
        false => format!("from {points} to {}", points + 1),
    };
    out.add_answer(Constant, "next_move", "Next movement point", "gu/s")
        .gains(
            (end_speed(Build { move_points: build.move_points + 1, ..build }) - end) * GU_PER_S,
            2,
        )
        .detail(next_point(build.move_points, move_is_capped))
        .headline(!move_is_capped);
    out.add_answer(Constant, "next_reload", "Next reload point", "gu/s")
        .gains(
            (end_speed(Build { reload_points: build.reload_points + 1, ..build }) - end) * GU_PER_S,
            2,
        )
        .detail(next_point(build.reload_points, reload_is_capped))
        .headline(!reload_is_capped);
    // What a full stat gives takes the place of its next point.
    out.add_answer(Constant, "top", "Keys alone", "gu/s")
        .is(top * GU_PER_S, 2)
        .detail(format!("with {} movement", build.move_points))
        .headline(move_is_capped);
    out.add_answer(Constant, "recoil", "Recoil alone", "gu/s")
        .is(recoil * GU_PER_S, 2)
        .detail(format!("with {} reload", build.reload_points))
        .headline(reload_is_capped);

    let mut plot = Plot::new("tick", "speed").racing_in("distance");
    if end.abs() > 1e-9 {
        plot.level(end, format!("end speed {}", gu_per_s(end)));
    }
    if top > 0.0 && recoil != 0.0 {
        plot.level(top, format!("keys alone {}", gu_per_s(top)));
    }
    let moved_last = (!stays_held).then(|| speed.iter().rposition(|it| *it != 0.0)).flatten();
    for (tick, label) in [
        (at_ninety.filter(|_| stays_held), "90%"),
        (values.maybe(&RELEASE).map(|tick| tick as usize).filter(|_| top > 0.0), "keys up"),
        (values.maybe(&CEASE).map(|tick| tick as usize).filter(|_| recoil != 0.0), "cease fire"),
        (moved_last.map(|tick| tick + 1), "at rest"),
    ] {
        if let Some(tick) = tick {
            plot.mark(tick, format!("{label}, tick {tick}"));
        }
    }
    add_ticks(&mut out, rows);
    add_speeds(&mut out, "speed", "Speed", speed);
    out.add_places("distance", "Distance", "du", distance).also_in(1.0 / DU_PER_GU, "gu");
    if values.on(&SPLIT) {
        split::add(&mut out, &mut plot, &build, input);
    }
    out.add_plot(plot);
    out.replay = body::replay(vec![body::tank("distance", (build, input), Tone::Run)]);
    Ok(out)
}
