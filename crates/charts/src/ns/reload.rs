use super::attack_rate::weapon;
use super::magazine::GUN;
use super::*;

static RELOADED: Param = GUN.or_text("shotgun");

pub static CHART: FixedChart = FixedChart {
    id: "ns/reload",
    game: &GAME,
    title: "How long does a reload take?",
    params: &[&RELOADED],
    main: &["weapon"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Reload",
    says: "The time to load each number of rounds into the {weapon}, which is {full} from empty.",
    presets: &[
        ("Shotgun", ""),
        ("The pistol's last round", "weapon=pistol"),
        ("Shotgun or grenades", "weapon.2=gl"),
    ],
    rules: &[
        "The shotgun takes 1.10 s and 0.47 s for each round, and the grenade launcher 2.20 s and 1.10 s. The other guns change a whole magazine.",
        "The pistol takes 3.00 s while it has a round left, and 3.10 s when it is empty.",
        "These are the post's measurements at 100 fps, good to 0.01 s.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

fn run(values: &Values) -> Result<RunOutcome> {
    let gun = weapon(values).gun().expect("a choice of gun");
    let times: Vec<f64> = (1..=gun.magazine).map(|rounds| gun.reload_of_s(rounds)).collect();

    let mut out = RunOutcome::default();
    out.add_answer(Constant, "full", "From empty", "s")
        .is(gun.full_reload_s(), 2)
        .detail(counted(times.len(), "round"))
        .lower_is_better();
    out.add_answer(Constant, "one", "For one round", "s").is(times[0], 2).lower_is_better();
    let mut plot = Plot::new("rounds", "reload");
    plot.mark(times.len() - 1, format!("empty: {} s", fixed(gun.full_reload_s(), 2)));
    out.add_plot(plot);
    out.add_count("rounds", "Rounds loaded", 1, times.len());
    out.add_numbers("reload", "Reload", "s", times);
    Ok(out)
}
