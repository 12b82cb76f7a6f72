//! The second post's separation principle: each volley's share fades by itself, on top of the keys'.

use super::*;
use tickplot_physics::diep::{Build, Fire, Input, SPEED_KEPT_PER_TICK, State};

/// So many volleys have a column each.
const SHOT_COLUMNS: usize = 8;

pub fn add(out: &mut RunOutcome, plot: &mut Plot, build: &Build, input: Input) {
    let rows = out.rows();
    // All barrels have fired once in this time.
    let cycle =
        build.volleys(input.fire).iter().map(|it| it.period_ticks as usize).fold(1, usize::max);
    let states: Vec<State> = build.run(input).take(rows + cycle).collect();
    let speed = column(&states, |it| it.speed_du_per_tick);
    let silent = build.run(Input { fire: Fire::Off, ..input });
    let keys: Vec<f64> = silent.take(rows).map(|it| it.speed_du_per_tick).collect();
    let volleys: Vec<&State> =
        states[..rows].iter().filter(|it| it.kick_du_per_tick != 0.0).collect();
    plot.areas = areas(&keys, &speed, &volleys);

    let mut later: Vec<f64> = speed.iter().zip(&keys).map(|(all, keys)| all - keys).collect();
    add_speeds(out, "keys", "From the keys", keys);
    for number in 1..=SHOT_COLUMNS {
        let mut shares = vec![0.0; rows];
        if let Some(volley) = volleys.get(number - 1) {
            let mut share = volley.kick_du_per_tick;
            for row in volley.tick as usize..rows {
                (shares[row], later[row]) = (share, later[row] - share);
                share *= SPEED_KEPT_PER_TICK;
            }
        }
        add_speeds(out, format!("shot_{number}"), format!("Shot {number}"), shares);
        // People need no column for a shot that is never fired.
        out.columns
            .last_mut()
            .into_iter()
            .for_each(|it| it.is_for_programs = number > volleys.len());
    }
    add_speeds(out, "later", "Later shots", later);
    out.columns
        .last_mut()
        .into_iter()
        .for_each(|it| it.is_for_programs = volleys.len() <= SHOT_COLUMNS);
    let mut means = vec![speed[0]];
    for ticks in speed[1..].chunks(cycle) {
        means.resize(means.len() + cycle, ticks.iter().sum::<f64>() / cycle as f64);
    }
    means.truncate(rows);
    add_speeds(out, "mean", "Mean of its reload cycle", means);
}

fn areas(keys: &[f64], speed: &[f64], volleys: &[&State]) -> Vec<Area> {
    /// By then less than a thousandth of a kick is left.
    const FADED_TICKS: usize = 66;
    /// More are too thin to tell apart.
    const MOST_VOLLEYS: usize = 400;
    let area = |first_row, edges, tone, label| Area { first_row, edges, tone, label };
    let mut areas = vec![
        area(0, keys.iter().map(|keys| [0.0, *keys]).collect(), Tone::Muted, Some("Keys")),
        area(
            0,
            keys.iter().zip(speed).map(|(keys, all)| [*keys, *all]).collect(),
            Tone::Run,
            Some("Volleys"),
        ),
    ];
    // Every other volley is shaded again, which sets each apart from its neighbours.
    for volley in volleys.iter().take(MOST_VOLLEYS).step_by(2) {
        let first = volley.tick as usize;
        let (mut with_it, mut own) = (speed[first] - keys[first], volley.kick_du_per_tick);
        let mut edges = vec![[speed[first - 1]; 2]];
        for keys in keys[first..].iter().take(FADED_TICKS) {
            edges.push([keys + with_it - own, keys + with_it]);
            (with_it, own) = (with_it * SPEED_KEPT_PER_TICK, own * SPEED_KEPT_PER_TICK);
        }
        areas.push(area(first - 1, edges, Tone::Run, None));
    }
    areas
}
