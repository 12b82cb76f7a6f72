use super::{params::*, *};
use tickplot_physics::diep::DU_PER_GU;

static RELOAD_POINTS: Param =
    Param::number("reload", "Reload", Number::whole(0, 7, "")).or(7.0).help(RELOAD.help);

pub static CHART: FixedChart = FixedChart {
    id: "diep/recoil",
    game: &GAME,
    title: "How hard does each tank kick?",
    params: &[&RELOAD_POINTS, &TANK_LIST],
    main: &["reload", "tank"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Recoil",
    says: "How far one shot pushes a standing tank[, which is {hardest} at the most].",
    presets: &[
        ("Every tank", ""),
        ("The post's examples", "tank=basic,sniper,triplet,flank-guard,booster"),
        ("As a speed", "plot=speed"),
        ("What reload buys", "tank=sniper,machine-gun,annihilator,booster&reload.2=0&plot=speed"),
    ],
    rules: &[
        "One shot pushes a standing tank 20 du for each unit of its barrel's recoil factor. No stat changes that.",
        "Divided by the ticks between shots, it is the speed that the barrel adds, along its own direction.",
        "The second post's recoil table was a picture, and is lost. This one is rebuilt from diepcustom's barrels.",
    ],
    formulas: &[
        ("A shot's push, in du", r"\text{push} = 20 \times \text{recoil factor}"),
        ("Speed added, in du/tick", r"\frac{\text{push}}{\text{ticks between shots}}"),
    ],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let (mut keys, mut names, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    // A tank's like barrels share a bar: its shot, its first row, the tank's name and how many.
    let mut groups: Vec<(f64, usize, &str, usize)> = Vec::new();
    for tank in listed_tanks(values) {
        for (index, barrel) in tank.barrels().iter().enumerate().filter(|(_, it)| !it.spawner) {
            let period =
                f64::from(barrel.period_ticks(values.whole(&RELOAD_POINTS).min(tank.max_reload())));
            let shot = barrel.shot_du();
            rows.push([barrel.angle_deg, shot, period, shot / period]);
            keys.push(format!("{}-{}", tank.key, index + 1).into());
            names.push((tank.name.into(), format!(", barrel {}", index + 1).into()));
            match groups
                .iter_mut()
                .find(|it| it.2 == tank.name && rows[it.1][1..3] == [shot, period])
            {
                Some(group) => group.3 += 1,
                None => groups.insert(
                    groups.partition_point(|it| it.0 >= shot),
                    (shot, rows.len() - 1, tank.name, 1),
                ),
            }
        }
    }
    let [angle, shot, period, speed] = transpose(rows.iter().copied(), rows.len());

    let mut out = RunOutcome { extra_ticks: 2_000, ..RunOutcome::default() };
    let fastest =
        groups.iter().reduce(|best, it| if speed[it.1] > speed[best.1] { it } else { best });
    out.add_answer(Constant, "hardest", "Hardest kick", "gu")
        .is_or(groups.first().map(|it| it.0 / DU_PER_GU), 2, "none")
        .detail_of(groups.first().map(|it| format!("{}, each shot", it.2)));
    out.add_answer(Constant, "fastest", "Most speed from one barrel", "gu/s")
        .is_or(fastest.map(|it| speed[it.1] * GU_PER_S), 2, "none")
        .detail_of(fastest.map(|it| it.2.into()));

    let bar = |&(_, row, name, count): &(f64, usize, &str, usize)| {
        let name = if count > 1 { format!("{name} ×{count}") } else { name.into() };
        Bar { row, name, note: format!("every {} ticks", digits(period[row])) }
    };
    let bars = groups.iter().map(bar).collect();
    out.panels.push(Panel::Bars(Bars {
        value: "shot".into(),
        part: None,
        bars,
        if_empty: "These tanks have no barrel that kicks.",
    }));
    let barrels = out.add_words("barrel", "Barrel", keys);
    (barrels.names, barrels.names_articles) = (names, true);
    out.add_numbers("angle", "Angle", "°", angle);
    out.add_numbers("shot", "One shot", "du", shot).also_in(1.0 / DU_PER_GU, "gu");
    out.add_numbers("period", "Period", "ticks", period);
    add_speeds(&mut out, "speed", "Recoil speed", speed);
    Ok(out)
}
