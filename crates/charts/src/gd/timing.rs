use super::{params::*, *};
use tickplot_physics::gd::{ClickWindow, Size, Speed, TICKS_PER_S, click_window, jump_arc};

/// The earliest and the latest click, where none clears.
const NO_CLICK: f64 = -1.0;

static SPIKES: Param = Param::number("spikes", "Spikes", Number::whole(1, 8, ""))
    .or(4.0)
    .help("The longest row of spikes to try.");
static DISTANCE: Param = Param::number(
    "distance",
    "Distance",
    Number::real(8.0, 100.0, 0.1, "blocks"),
)
.or(10.0)
.help(
    "From the start to the first spike. It lines the ticks up, which can change a window by one.",
);

pub static CHART: FixedChart = FixedChart {
    id: "gd/timing",
    game: &GAME,
    title: "How long is the window to click in?",
    params: &[&SPEED, &SIZE, &SPIKES, &DISTANCE],
    main: &["speed", "size", "spikes", "distance"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Timing",
    says: "How many ticks you have to click in, for each row of spikes[: {window} for the longest that can be cleared].",
    presets: &[
        ("The triple spike", ""),
        ("Four spikes need 2×", "speed.2=2"),
        ("One tick to spare", "speed=0.5&size=mini&spikes=3"),
        ("Six at 4×", "speed=4&spikes=7"),
    ],
    rules: &[
        "A cube jumps once, on each tick in turn. The window is the ticks from which its hitbox touches no spike.",
        "A spike's hitbox is 6 units wide and reaches 21 up; the cube's is 30 square, and 18 when mini. A block is 30 units.",
        "The picture has the longest row that can be cleared. The orange band is where the click works.",
        "A tick is 1/240 s: one frame at 240 Hz, and a quarter of one at 60 Hz.",
    ],
    formulas: &[],
    slips: &[],
    assumptions: &[],
    as_rules: None,
};

/// The earliest and the latest jump over a row of spikes, as the path of the cube's underside.
fn add_jumps(
    out: &mut RunOutcome,
    cube: (Speed, Size),
    from: f64,
    spikes: usize,
    window: ClickWindow,
) {
    const TICKS_AROUND: u32 = 24;
    let (arc, ClickWindow { first_tick, last_tick, .. }) = (jump_arc(cube.0, cube.1), window);
    let ticks =
        first_tick.saturating_sub(TICKS_AROUND)..last_tick + arc.len() as u32 + TICKS_AROUND;
    let x = |tick: u32| f64::from(tick) * cube.0.blocks_per_tick();
    let along = out.add_helper("x", ticks.clone().map(x).collect());
    (along.label, along.unit) = ("Distance".into(), "blocks".into());
    for (key, click) in [("earliest", first_tick), ("latest", last_tick)] {
        let y = |tick: u32| arc.get(tick.saturating_sub(click) as usize).copied().unwrap_or(0.0);
        out.add_helper(key, ticks.clone().map(y).collect()).label =
            format!("Over {}", counted(spikes, "spike")).into();
    }
    let band = [x(first_tick), -Shape::FAR, x(last_tick + 1), Shape::FAR];
    let mut shapes = vec![world::floor(), Shape::rect(band, Tone::Orange, 0.25)];
    (0..spikes).for_each(|spike| world::add_spike(&mut shapes, from + spike as f64));
    let second = Some(("latest", ["Earliest", "Latest"]));
    out.add_plot(Plot { second, ..Plot::new("x", "earliest") }.in_world(View::Side, shapes));
    out.staging = Staging::plot_over_bars(170.0);
}

fn run(values: &Values) -> Result<RunOutcome> {
    let (speed, size) = (SPEEDS.get(values.word(&SPEED)), SIZES.get(values.word(&SIZE)));
    let window = |spikes| click_window(speed, size, values.number(&DISTANCE), spikes);
    let windows: Vec<Option<ClickWindow>> = (1..=values.whole(&SPIKES)).map(window).collect();
    let row = |window: &Option<ClickWindow>| match window {
        Some(it) => [it.first_tick, it.last_tick, it.ticks].map(f64::from),
        None => [NO_CLICK, NO_CLICK, 0.0],
    };
    let [first, last, ticks] = transpose(windows.iter().map(row), windows.len());
    let at_rate = |ticks: f64, per_s: f64| ticks * per_s / TICKS_PER_S;
    let frames = |ticks, hertz| trimmed(at_rate(ticks, hertz), 1);

    let mut out = RunOutcome { extra_ticks: 2_000 * windows.len(), ..RunOutcome::default() };
    let most = windows.iter().take_while(|window| window.is_some()).count();
    let tightest = most.checked_sub(1).map(|row| ticks[row]);
    // With every row cleared, a longer one might be too.
    let kind = if most == windows.len() { WithinRun } else { Constant };
    out.add_answer(kind, "most", "Most spikes cleared", "")
        .is(most as f64, 0)
        .detail(format!("of {} tried", windows.len()));
    out.add_answer(Constant, "window", "Their window", "ticks")
        .is_or(tightest, 0, "none")
        .detail_of(tightest.map(|ticks| format!("{} at 240 Hz", counted(ticks as usize, "frame"))));
    out.add_answer(Constant, "ms", "In time", "ms").is_or(
        tightest.map(|it| at_rate(it, 1000.0)),
        1,
        "none",
    );
    out.add_answer(Constant, "frames", "At 60 Hz", "frames")
        .is_or(tightest.map(|it| at_rate(it, 60.0)), 2, "none")
        .detail_of(tightest.map(|it| format!("{} at 144 Hz", frames(it, 144.0))));

    let bar = |(row, &ticks): (usize, &f64)| {
        let [ms, slow, fast] = [1000.0, 60.0, 144.0].map(|rate| frames(ticks, rate));
        let note = match ticks > 0.0 {
            true => format!("{ms} ms; {slow}/{fast}/{} frames at 60/144/240 Hz", digits(ticks)),
            false => "impossible".into(),
        };
        Bar { row, name: counted(row + 1, "spike"), note }
    };
    let bars = ticks.iter().enumerate().map(bar).collect();
    out.panels.push(Panel::Bars(Bars { value: "ticks".into(), bars, ..Bars::default() }));
    // Any cube clears one spike.
    let shown =
        windows[most.max(1) - 1].unwrap_or(ClickWindow { first_tick: 0, last_tick: 0, ticks: 0 });
    add_jumps(&mut out, (speed, size), values.number(&DISTANCE), most.max(1), shown);
    let ms = ticks.iter().map(|ticks| at_rate(*ticks, 1000.0)).collect();
    out.add_count("spikes", "Spikes", 1, windows.len());
    out.add_numbers("first", "Earliest click", "ticks", first).none = Some(NO_CLICK);
    out.add_numbers("last", "Latest click", "ticks", last).none = Some(NO_CLICK);
    out.add_numbers("ticks", "Window", "ticks", ticks);
    out.add_numbers("ms", "Window in time", "ms", ms);
    Ok(out)
}
