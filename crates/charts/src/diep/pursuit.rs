//! How a chase ends, however long it takes.

use super::*;
use tickplot_physics::diep::{Build, Input};

#[derive(Default)]
pub struct Pursuit {
    /// The tick of the catch, and how far the chaser has come by then.
    pub catch: Option<(f64, f64)>,
    /// The tick and the size of the least gap, if there is no catch.
    pub closest: (usize, f64),
    pub ticks_run: usize,
}

fn least_common_multiple(a: usize, b: usize) -> usize {
    (1..=b).map(|times| times * a).find(|multiple| multiple % b == 0).unwrap_or(a * b)
}

/// From which tick both tanks' speeds repeat, and after how many ticks.
fn steady_cycle(tanks: &[(Build, Input); 2]) -> (usize, usize) {
    let (mut last_change, mut cycle) = (0, 1);
    for (build, input) in tanks {
        for until in [input.drive_until, input.fire_until].into_iter().filter(|it| *it != u32::MAX)
        {
            last_change = last_change.max(until as usize);
        }
        for volley in build.volleys(input.fire).iter().filter(|_| input.fire_until == u32::MAX) {
            cycle = least_common_multiple(cycle, volley.period_ticks as usize);
        }
    }
    (last_change + SETTLING_TICKS, cycle)
}

/// `tanks` are the chaser and the runner. Once both are steady, the gap changes by the same amount
/// in each cycle of their shots, which tells whether and when the catch comes.
pub fn pursue(tanks: &[(Build, Input); 2], head_start_du: f64) -> Pursuit {
    let (steady, cycle) = steady_cycle(tanks);
    let [chaser, runner] = tanks.map(|(build, input)| build.run(input));
    let (mut nearness, mut foreseen) = (Peak::NONE, None::<(f64, f64)>);
    let (mut when_steady, mut closed, mut covered, mut ticks_run) = ((0.0, 0.0), 0.0, 0.0, 0);
    for (tick, (behind, ahead)) in chaser.zip(runner).enumerate() {
        let (gap, at) =
            (head_start_du + ahead.distance_du - behind.distance_du, behind.distance_du);
        ticks_run = tick;
        if gap <= 0.0 {
            return Pursuit { catch: Some((tick as f64, at)), closest: (tick, 0.0), ticks_run };
        }
        if tick >= steady + 2 * cycle {
            // A catch that the rows can reach is run to, so that it is theirs to the last digit.
            match foreseen {
                Some((caught, _)) if caught <= f64::from(MAX_ROWS) => continue,
                _ => break,
            }
        }
        nearness.see(tick, -gap);
        if tick == steady {
            when_steady = (gap, at);
        } else if tick == steady + cycle {
            (closed, covered) = (when_steady.0 - gap, at - when_steady.1);
        }
        // Less than this is the float error of equal speeds.
        if closed > 1e-7 * cycle as f64 {
            let cycles = (gap / closed).ceil();
            let caught = tick as f64 + cycles * cycle as f64;
            if foreseen.is_none_or(|(earliest, _)| caught < earliest) {
                foreseen = Some((caught, at + cycles * covered));
            }
        }
    }
    let closest = (nearness.row, if foreseen.is_some() { 0.0 } else { -nearness.value });
    Pursuit { catch: foreseen, closest, ticks_run }
}
