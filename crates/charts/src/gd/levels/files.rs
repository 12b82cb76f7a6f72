//! Puts a level file or a replay file in a link.

use super::answers::percent_in_words;
use super::attempt::MOST_TICKS;
use super::opened::MOST_PLAIN_BYTES;
use super::params::{CLICKS, HORIZON, LEVEL, PICK, REACH, START, TICKS};
use super::{blocks, clicks, examples, opened};
use crate::prelude::*;
use serde::Serialize;
use tickplot_engine::link::{MAX_LINK_BYTES, caption, spell_points};
use tickplot_engine::number::rounded;
use tickplot_engine::session::Session;
use tickplot_engine::wording::shortened;
pub use tickplot_gd_files::{FileKind, LevelOpening, OpenedLevel, check_size, kind_of};
use tickplot_gd_files::{RecordedPath, Replay, read_replay};
use tickplot_physics::gd::level::{End, Level};

/// The rest of a link has room for some 2,500 clicks.
pub(super) const MOST_LEVEL_BYTES: usize = MAX_LINK_BYTES - 32 * 1024;
/// The game's positions are shown from a little before ours leave them, for about a second.
const TICKS_BEFORE: u32 = 60;
const TICKS_AFTER: u32 = 240;

/// What came of a file.
#[derive(Serialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
pub struct Brought {
    /// None for a level that is too large, of which a stretch can be opened.
    pub link: Option<String>,
    pub message: String,
    /// A replay that dies in the open level, and so may be for the one that is opened next.
    #[serde(rename = "isStray")]
    pub is_stray: bool,
}

fn named(name: &Option<String>) -> Option<String> {
    caption(&shortened(name.as_deref()?.trim(), 60)).ok().filter(|name| !name.is_empty())
}

/// All of a level, or the stretch from a percentage on. Of a link to another level, only how
/// to count stays.
pub fn with_level(session: &Session, level: &OpenedLevel, from: Option<f64>) -> Result<Brought> {
    let name = named(&level.name);
    let subject = name.as_deref().unwrap_or("The level");
    if from.is_none()
        && (level.packed.len() > MOST_LEVEL_BYTES || level.plain.len() > MOST_PLAIN_BYTES)
    {
        let message = format!(
            "{subject} is too large for a link, even without its decoration. You can open a stretch of it."
        );
        return Ok(Brought { link: None, message, is_stray: false });
    }
    let stretch = from.map(|percent| level.stretch(percent, [MOST_LEVEL_BYTES, MOST_PLAIN_BYTES]));
    let range = stretch.as_ref().map(|stretch| {
        let [from, to] = [stretch.from_percent, stretch.to_percent].map(percent_in_words);
        format!("from {from}% to {to}%")
    });
    let title = match (&name, named(&level.author), &range) {
        (_, _, Some(range)) => Some(format!("{subject} {range}")),
        (Some(name), Some(author), _) => Some(format!("{name}, by {author}")),
        _ => name.clone(),
    };
    let packed = stretch.as_ref().map_or(&level.packed, |it| &it.packed);
    let link = session.redrafted(&|draft| {
        if draft.get(LEVEL.name, 0) == Some(packed) {
            return;
        }
        let stays = |name: &str| [REACH.name, HORIZON.name, "theme"].contains(&name);
        draft.entries.retain(|entry| entry.run == 0 && stays(&entry.name));
        let start = stretch.as_ref().and_then(|it| Some((it.start? + 1).to_string()));
        draft.set(START.name, 0, start.as_deref());
        draft.set(LEVEL.name, 0, Some(packed));
        draft.set("title", 0, title.as_deref());
    })?;
    let falls_short = stretch.as_ref().is_some_and(|it| Some(it.to_percent) < from);
    let message = match range {
        Some(range) if falls_short => format!(
            "{subject} is open {range}. A stretch begins at a start position or a mode portal, and it has none that is nearer."
        ),
        Some(range) if stretch.is_some_and(|it| it.start.is_some()) => format!(
            "{subject} is open {range}. We assume how the player enters that, so a replay of the whole does not fit it."
        ),
        Some(range) => format!("{subject} is open {range}."),
        None if level.objects_kept == level.objects_in_file => format!("{subject} is open."),
        None => format!(
            "{subject} is open, with {} of its {}. The rest is decoration.",
            level.objects_kept,
            counted(level.objects_in_file, "object")
        ),
    };
    Ok(Brought { link: Some(link), message, is_stray: false })
}

fn replay_for(bytes: &[u8], level: &Level) -> Result<Replay> {
    read_replay(bytes, level).map_err(|error| Error::new(error.to_string()))
}

/// Whether the player dies, as a fact, while the replay still has inputs.
fn dies_early(replay: &Replay, level: &Level) -> bool {
    let mut run = level.run(&replay.recording);
    run.by_ref().take(MOST_TICKS as usize).for_each(drop);
    let (last, inputs) = (run.player(), replay.recording.inputs());
    let has_died = matches!(last.end(), Some(End::Died(_))) && last.inexact().is_none();
    has_died && inputs.last().is_some_and(|input| input.tick > last.tick())
}

/// A value for `clicks`, given one for `level`.
pub fn clicks_of(replay: &[u8], level: &str) -> Result<String> {
    let opened = opened::open(level, 0).map_err(Error::new)?;
    Ok(clicks::spell(&replay_for(replay, &opened.level)?.recording))
}

/// Whether the open level is one of ours, for which nobody has a replay.
pub fn shows_example(session: &Session) -> bool {
    session.link().is_ok_and(|link| examples::find(link.values(0).word(&LEVEL)).is_some())
}

/// The game's positions around the place where ours leave them, in blocks.
fn departure(path: &RecordedPath) -> Option<Vec<[f64; 2]>> {
    let near = path.leaves_at?.saturating_sub(TICKS_BEFORE)..path.leaves_at? + TICKS_AFTER;
    let positions = path.positions.iter().filter(|(tick, ..)| near.contains(tick)).step_by(6);
    Some(positions.map(|&(_, x, y)| [x, y].map(|it| rounded(blocks(it), 3))).collect())
}

pub fn with_replay(session: &Session, run: usize, bytes: &[u8]) -> Result<Brought> {
    let values = session.link()?.values(0);
    let opened = opened::open(values.word(&LEVEL), values.whole(&START) as usize);
    let level = &opened.map_err(Error::new)?.level;
    let replay = replay_for(bytes, level)?;
    let points = replay.recorded.as_ref().and_then(departure).filter(|it| !it.is_empty());
    let link = session.redrafted(&|draft| {
        draft.set(CLICKS.name, run, Some(&clicks::spell(&replay.recording)));
        draft.set(PICK.name, run, None);
        draft.remove(TICKS.name, 0);
        draft.set_measured(None, [""; 2], false);
        draft.set("measured", 0, points.as_deref().map(spell_points).as_deref());
        let around = points.as_ref().map(|it| [it[0][0] - 6.0, it[0][0] + 18.0].map(f64::round));
        draft.set("zoom", 0, around.map(|range| spell_points(&[range])).as_deref());
    })?;
    let count = counted(replay.recording.inputs().len().div_ceil(2), "time");
    let made_for = named(&replay.level_name).map(|name| format!(" of {name}"));
    let mut message = format!("The replay{} presses {count}.", made_for.unwrap_or_default());
    match replay.recorded {
        Some(RecordedPath { leaves_at: Some(tick), .. }) => {
            message += &format!(
                " Our path leaves the game's own on tick {tick}. The rings are the game's."
            );
        }
        Some(RecordedPath { largest_gap, .. }) => {
            let gap = trimmed(largest_gap + 0.000_5, 3);
            message +=
                &format!(" Our path follows the game's own to within {gap} units; a block is 30.");
        }
        None => {}
    }
    let is_stray = dies_early(&replay, level);
    if is_stray {
        message +=
            " It dies here before its last click. If it is for another level, open that next.";
    }
    Ok(Brought { link: Some(link), message, is_stray })
}
