use super::{params::*, *};
use tickplot_physics::ns::{Fps, TROUGHS};

pub static CHART: FixedChart = FixedChart {
    id: "ns/framerate",
    game: &GAME,
    title: "Which frame rate is fastest?",
    params: &[&YOUR_FPS, &FROM_FPS, &TO_FPS],
    main: &["yours", "from", "to"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Frame rate",
    says: "How much each frame rate slows you down, which is {loss} at your {yours}.",
    presets: &[
        ("The post's plot", ""),
        ("Never 101", "yours=101&from=80&to=130"),
        ("A 144 Hz screen", "yours=144&from=100&to=260"),
        ("Up to 1000", "yours=501&to=1000"),
    ],
    rules: &[
        "A frame moves the player by a whole number of milliseconds, but takes the whole time. Everything runs slower by the ratio of the two.",
        "The game's speed display does not show this. The dots are the frame rates that the post recommends; its major ones are labelled.",
    ],
    formulas: &[
        ("A frame's move, in ms", r"\text{move} = \text{floor}(1000 \div \text{fps})"),
        ("How many times slower", r"\frac{1000}{\text{fps} \times \text{move}}"),
    ],
    slips: &["22 fps is as good as the post's minor troughs, and is missing from its list."],
    assumptions: &[],
    as_rules: None,
};

fn slowed_percent(fps: Fps) -> f64 {
    (1.0 - 1.0 / fps.multiplier()) * 100.0
}

fn run(values: &Values) -> Result<RunOutcome> {
    let (rates, yours) = (fps_range(values)?, Fps(values.whole(&YOUR_FPS)));
    let [fps, msec, multiplier] = transpose(
        rates.iter().map(|it| [it.0.into(), it.msec().into(), it.multiplier()]),
        rates.len(),
    );

    let mut out = RunOutcome::default();
    let better = nearest_better(yours, &|fps| -fps.multiplier());
    let best = rates
        .iter()
        .copied()
        .rev()
        .reduce(|best, it| if it.multiplier() < best.multiplier() { it } else { best });
    let loss = |fps: Fps| format!("loses {}%", trimmed(slowed_percent(fps), 1));
    out.add_answer(Constant, "loss", "Speed that you lose", "%")
        .is(slowed_percent(yours), 1)
        .detail(format!("at {} fps", yours.0))
        .lower_is_better();
    out.add_answer(Constant, "better", "Nearest better rate", "fps")
        .is_or(better.map(|it| it.0.into()), 0, "none is better")
        .detail_of(better.map(loss));
    out.add_answer(Constant, "fastest", "Best in this range", "fps")
        .is_or(best.map(|it| it.0.into()), 0, "")
        .detail_of(best.map(loss));

    let mut plot = Plot { floats: true, ..Plot::new("fps", "multiplier") };
    let row_of = |fps: u32| rates.iter().position(|it| it.0 == fps);
    if let Some(row) = row_of(yours.0) {
        plot.warn(row, format!("you: {}", yours.0));
    }
    for trough in TROUGHS.iter().rev().filter(|trough| trough.fps != yours.0) {
        if let Some(row) = row_of(trough.fps) {
            let label = if trough.major { trough.fps.to_string() } else { String::new() };
            plot.marks.push(Mark {
                place: Place::Row(row),
                label,
                tone: if trough.major { Tone::Green } else { Tone::Muted },
            });
        }
    }
    out.add_plot(plot);
    out.add_numbers("fps", "Frame rate", "fps", fps);
    out.add_numbers("msec", "Frame as moved", "ms", msec);
    out.add_numbers("multiplier", "Slowdown", "×", multiplier);
    Ok(out)
}
