//! Sets the game's own positions beside our run.

use tickplot_physics::gd::level::{End, Level, Recording};

use super::tape::Position;

/// Well above the 0.02 units to which real runs are followed, and well below a tick's move.
const CLEARLY_OFF_UNITS: f64 = 0.25;
/// How far a position's tick may be from the one expected, the likeliest first.
const SLIPS: [i64; 5] = [0, -1, 1, -2, 2];

/// Where the game had the player, and how well our run follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordedPath {
    /// Our tick, then the centre's x and y in units, with the ground at 0. Ticks rise, and may skip.
    pub positions: Vec<(u32, f64, f64)>,
    /// In units, before `leaves_at`.
    pub largest_gap: f64,
    /// The first tick at which our run is clearly off the path, or dies where the game went on.
    pub leaves_at: Option<u32>,
}

pub fn compare(
    recorded: &[Position],
    level: &Level,
    recording: &Recording,
) -> Option<RecordedPath> {
    if recorded.is_empty() {
        return None;
    }
    let mut run = level.run(recording);
    let ours: Vec<(f64, f64)> = run.by_ref().map(|frame| (frame.x, frame.y)).collect();
    let last = run.player();
    let has_died = last.end() != Some(End::Finished);

    let mut path = RecordedPath { positions: Vec::new(), largest_gap: 0.0, leaves_at: None };
    let mut ticks_past_frame = 0;
    // Past the finish, the game draws the player into the end wall.
    for position in recorded.iter().take_while(|position| position.x < level.finish_x()) {
        let frame = i64::from(position.frame);
        if path.leaves_at.is_none() {
            match nearest(&ours, frame + ticks_past_frame, position) {
                Some((tick, gap)) if gap <= CLEARLY_OFF_UNITS => {
                    ticks_past_frame = tick - frame;
                    path.largest_gap = path.largest_gap.max(gap);
                }
                // The game's player died here too, and lies still.
                _ if has_died && distance((last.x(), last.y()), position) <= CLEARLY_OFF_UNITS => {
                    break;
                }
                _ => path.leaves_at = Some(to_tick(frame + ticks_past_frame).min(last.tick())),
            }
        }
        let tick = to_tick(frame + ticks_past_frame);
        if path.positions.last().is_none_or(|&(before, ..)| before < tick) {
            path.positions.push((tick, position.x, position.y));
        }
    }
    Some(path)
}

/// The tick near the expected one at which our run is closest, and how close.
fn nearest(ours: &[(f64, f64)], expected: i64, position: &Position) -> Option<(i64, f64)> {
    let gap_at =
        |tick: i64| Some((tick, distance(*ours.get(usize::try_from(tick).ok()?)?, position)));
    SLIPS.iter().filter_map(|slip| gap_at(expected + slip)).min_by(|a, b| a.1.total_cmp(&b.1))
}

fn distance((x, y): (f64, f64), position: &Position) -> f64 {
    let (dx, dy) = (x - position.x, y - position.y);
    (dx * dx + dy * dy).sqrt()
}

fn to_tick(tick: i64) -> u32 {
    tick.clamp(0, u32::MAX.into()) as u32
}
