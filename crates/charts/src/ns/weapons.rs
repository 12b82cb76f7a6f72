use super::*;
use tickplot_physics::ns::{Gun, WEAPONS, Weapon};

pub static CHART: FixedChart = FixedChart {
    id: "ns/weapons",
    game: &GAME,
    title: "How long does each weapon take?",
    params: &[],
    main: &[],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Weapons",
    says: "Each weapon's time to draw, between attacks and to reload, with the longest reload at {reload}.",
    presets: &[
        ("All times", ""),
        ("Draw", "plot=draw"),
        ("Between attacks", "plot=delay"),
        ("Reload", "plot=reload"),
    ],
    rules: &[
        "These are the post's measurements at 100 fps, good to 0.01 s. A cell is empty where it has none.",
        "A reload is that of an empty magazine, with the post's formula for n rounds under it where there is one.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &["The post gives leap's draw time as under 0.02 s. We write 0."],
    as_rules: None,
};

fn reload_detail(gun: &Gun) -> String {
    match (fixed(gun.reload_s, 2), gun.reload_when_empty_s) {
        (base, Some(_)) => format!("part full {base}"),
        (base, None) if gun.reload_per_round_s > 0.0 => {
            format!("{base} + {}n", fixed(gun.reload_per_round_s, 2))
        }
        _ => String::new(),
    }
}

fn run(_: &Values) -> Result<RunOutcome> {
    let times = |it: &Weapon| [Some(it.draw_s), it.delay_s, it.gun().map(Gun::full_reload_s)];
    let rows = WEAPONS.iter().map(|weapon| times(weapon).map(|time| time.unwrap_or(f64::NAN)));
    let [draw, delay, reload] = transpose(rows, WEAPONS.len());

    let mut out = RunOutcome::default();
    for (key, label, column, row) in [
        ("draw", "Slowest draw", &draw, highest(&draw)),
        ("delay", "Quickest attack", &delay, lowest(&delay)),
        ("reload", "Longest reload", &reload, highest(&reload)),
    ] {
        out.add_answer(Constant, key, label, "s")
            .is_or(row.map(|row| column[row]), 2, "")
            .detail_of(row.map(|row| WEAPONS[row].name.into()));
    }
    let grid_row = |weapon: &Weapon| {
        let text = |time: Option<f64>| time.map_or(String::new(), |time| fixed(time, 2));
        let mut cells =
            times(weapon).map(|time| GridCell { text: text(time), ..GridCell::default() });
        cells[2].detail = weapon.gun().map(reload_detail).unwrap_or_default();
        (weapon.name.into(), cells.into())
    };
    out.panels.push(Panel::Grid(Grid {
        headings: ["Weapon", "Draw (s)", "Delay (s)", "Reload (s)"].map(String::from).into(),
        rows: WEAPONS.iter().map(grid_row).collect(),
        ..Grid::default()
    }));
    out.add_words("weapon", "Weapon", WEAPONS.iter().map(|weapon| weapon.key.into()).collect())
        .of_articles(WEAPONS.iter().map(|weapon| weapon.name));
    out.add_numbers("draw", "Draw", "s", draw);
    out.add_numbers("delay", "Delay", "s", delay);
    out.add_numbers("reload", "Reload", "s", reload);
    Ok(out)
}
