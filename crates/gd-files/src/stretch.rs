//! The part of a level that fits in a link, when the whole does not.

use tickplot_physics::gd::Gravity;
use tickplot_physics::gd::level::{Cause, Kind, Level, Object, Start};

use crate::{OpenedLevel, level_string};

/// The shortest stretch, and the first that is tried.
const SHORTEST_UNITS: u32 = 60;
/// The search stops within one part in this many of the longest stretch.
const PRECISION: u32 = 256;

/// Part of a level, in the whole level's coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// An encoded level string.
    pub packed: String,
    /// Where it starts in the whole level.
    pub from_percent: f64,
    /// Where it is finished.
    pub to_percent: f64,
    /// The place in its [`Level::start_positions`] to start from, unless it starts as the level does.
    pub start: Option<usize>,
}

impl OpenedLevel {
    /// The longest stretch within so many bytes, packed and unpacked, from the last start position or mode
    /// portal at or before `from_percent`. If not even a few blocks fit, it gives those.
    pub fn stretch(&self, from_percent: f64, [most_bytes, most_unpacked]: [usize; 2]) -> Stretch {
        let whole = Stretch {
            packed: self.packed.clone(),
            from_percent: 0.0,
            to_percent: 100.0,
            start: None,
        };
        let Ok(level) = Level::parse(&self.plain) else { return whole };
        let percent = |x: f64| (x / level.finish_x() * 100.0).min(100.0);
        let start = last_start(&level, |x| x > 0.0 && percent(x) <= from_percent);
        if start.is_none() && self.packed.len() <= most_bytes && self.plain.len() <= most_unpacked {
            return whole;
        }

        let from_x = start.map_or(0.0, |start| start.x);
        let cut = |length| level.excerpt(&self.plain, start, from_x as u32 + length);
        let rest = (level.finish_x().ceil() as u32).saturating_sub(from_x as u32);
        let fits = |text: &str| {
            text.len() <= most_unpacked && level_string::encode(text).len() <= most_bytes
        };
        let length = longest(rest, |length| fits(&cut(length)));
        let excerpt = cut(length);
        let to_x = Level::parse(&excerpt).map_or(from_x, |excerpt| excerpt.finish_x());
        Stretch {
            packed: level_string::encode(&excerpt),
            from_percent: percent(from_x),
            to_percent: percent(to_x),
            start: start.map(|_| 0),
        }
    }
}

/// Doubles before it bisects, so that no try packs much more than fits.
fn longest(most: u32, fits: impl Fn(u32) -> bool) -> u32 {
    let mut good = SHORTEST_UNITS.min(most);
    let mut bad = most + 1;
    while bad - good > 1 + good / PRECISION || (bad > most && good < most) {
        let is_doubling = bad > most;
        let length =
            if is_doubling { (2 * good).clamp(good + 1, most) } else { good.midpoint(bad) };
        if fits(length) {
            good = length;
        } else {
            bad = length;
        }
    }
    good
}

fn last_start(level: &Level, is_allowed: impl Fn(f64) -> bool) -> Option<Start> {
    let own = level.start_positions().iter().filter(|start| is_allowed(start.x));
    let own = own.max_by(|a, b| a.x.total_cmp(&b.x));
    let portals = level.objects().iter().filter(|it| matches!(it.kind, Kind::Mode(_)));
    let portal = portals.filter(|it| is_allowed(it.x)).max_by(|a, b| a.x.total_cmp(&b.x));
    let start = match portal {
        Some(portal) if own.is_none_or(|own| own.x < portal.x) => start_at(level, portal),
        _ => *own?,
    };
    let earlier = level.start().unmodelled.or_else(|| lasting_cause_before(level, start.x));
    Some(Start { unmodelled: earlier.or(start.unmodelled), ..start })
}

/// As if the player had gone through every portal up to this one.
fn start_at(level: &Level, portal: &Object) -> Start {
    let mut passed: Vec<&Object> = level.objects().iter().filter(|it| it.x <= portal.x).collect();
    passed.sort_by(|a, b| a.x.total_cmp(&b.x));
    let mut start = Start { x: portal.x, y: portal.y, ..level.start() };
    for object in passed {
        match object.kind {
            Kind::Mode(mode) => start.mode = mode,
            Kind::Size(size) => start.size = size,
            Kind::Speed(speed) => start.speed = speed,
            Kind::Gravity(gravity) => start.gravity = gravity,
            Kind::GravityToggle => start.gravity = opposite(start.gravity),
            _ => {}
        }
    }
    start
}

fn opposite(gravity: Gravity) -> Gravity {
    match gravity {
        Gravity::Down => Gravity::Up,
        Gravity::Up => Gravity::Down,
    }
}

/// A dual portal, say, still counts after it is passed. A tilted block does not.
fn lasting_cause_before(level: &Level, x: f64) -> Option<Cause> {
    let earlier = level.objects().iter().filter(|object| object.x <= x);
    let mut causes = earlier.filter_map(|object| object.unmodelled);
    causes.find(|cause| matches!(cause, Cause::Object(_) | Cause::Reverses))
}
