//! Levels that have been read. Each edit checks its link anew, so the last few are kept.

use super::coverage::Patch;
use super::examples;
use crate::prelude::*;
use std::sync::{Arc, Mutex, OnceLock};
use tickplot_engine::link::MAX_RUNS;
use tickplot_gd_files::{FileError, level_string};
use tickplot_physics::gd::level::{Level, NoWindow, Object, Recording, Window, WindowRules};

const KEPT: usize = 3;
/// Several times what a link's worth of real objects unpacks to.
pub const MOST_PLAIN_BYTES: usize = 16 << 20;

/// One for each click.
pub type Found = Vec<std::result::Result<Window, NoWindow>>;
pub type SharedFound = Arc<Mutex<Found>>;

pub struct Opened {
    given: String,
    pub start: usize,
    pub plain: String,
    pub level: Level,
    pub(super) overview: OnceLock<Vec<Patch>>,
    /// The last windows that were found in it, so that moving the view does not start them anew.
    found: Mutex<Vec<(Recording, WindowRules, SharedFound)>>,
}

static RECENT: Mutex<Vec<Arc<Opened>>> = Mutex::new(Vec::new());

/// A plain string in a link has no other sign of being cut off. The game gives every object a y.
fn ends_in_half_an_object(plain: &str, level: &Level) -> bool {
    let (last, count) = (plain.rsplit(';').nth(1).unwrap_or_default(), plain.matches(';').count());
    let is_last = |object: &Object| object.record as usize + 1 == count;
    !last.contains(",3,") && level.objects().iter().any(is_last)
}

fn read(given: &str, start: usize) -> Parsed<Opened> {
    let text = examples::find(given).map_or(given, |example| example.level);
    // A link's last semicolon is lost where it is taken for a sentence's.
    let ended =
        if text.contains(',') { format!("{};", text.trim_end_matches(';')) } else { text.into() };
    let plain = level_string::decode_within(&ended, MOST_PLAIN_BYTES);
    let plain = plain.map_err(|error| error.to_string())?.into_owned();
    let mut level = Level::parse(&plain).map_err(|error| error.to_string())?;
    if text.contains(',') && ends_in_half_an_object(&plain, &level) {
        return Err(FileError::CutOff.to_string());
    }
    if start > 0 && !level.use_start_position(start - 1) {
        let count = counted(level.start_positions().len(), "start position");
        return Err(format!("is {start}, and this level has {count}."));
    }
    let (overview, found) = Default::default();
    Ok(Opened { given: given.into(), start, plain, level, overview, found })
}

/// Puts an item first, and drops those past the last that is kept.
fn keep<T>(all: &Mutex<Vec<T>>, item: T, most: usize) {
    if let Ok(mut all) = all.lock() {
        all.insert(0, item);
        all.truncate(most);
    }
}

/// `start` counts its start positions from 1.
pub fn open(given: &str, start: usize) -> Parsed<Arc<Opened>> {
    let is_it = |opened: &&Arc<Opened>| opened.start == start && opened.given == given;
    if let Some(opened) = RECENT.lock().ok().and_then(|all| all.iter().find(is_it).cloned()) {
        return Ok(opened);
    }
    let opened = Arc::new(read(given, start)?);
    keep(&RECENT, opened.clone(), KEPT);
    Ok(opened)
}

impl Opened {
    /// The windows of these clicks, as far as any search has come.
    pub fn found(&self, recording: &Recording, rules: WindowRules) -> SharedFound {
        let kept = self.found.lock().ok().and_then(|all| {
            all.iter().find(|it| it.0 == *recording && it.1 == rules).map(|it| it.2.clone())
        });
        kept.unwrap_or_else(|| {
            let found = Arc::default();
            keep(&self.found, (recording.clone(), rules, Arc::clone(&found)), MAX_RUNS);
            found
        })
    }
}
