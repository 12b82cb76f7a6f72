//! Reads a bot's replay, and turns its frames into our ticks.

mod cursor;
mod gdr1;
mod gdr2;
mod path;
mod silicate;
mod tape;
mod timing;

use tickplot_physics::gd::level::{Cause, Level, Recording};

use crate::format::{self, Format, ReplayFormat};
use crate::{FileError, FileKind, kind_of, text};
pub use path::RecordedPath;

/// A replay, fitted to a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The jump button, on our ticks.
    pub recording: Recording,
    /// The level that it says it is for.
    pub level_name: Option<String>,
    /// The game's own positions, if the file holds them.
    pub recorded: Option<RecordedPath>,
}

/// Reads a `.gdr`, `.gdr.json`, `.gdr2` or `.slc` file. Bots differ in which tick a frame means,
/// and it can take a run through the level to tell.
pub fn read_replay(bytes: &[u8], level: &Level) -> Result<Replay, FileError> {
    format::check_size(bytes.len())?;
    match kind_of(bytes) {
        FileKind::Replay => {}
        FileKind::Level => return Err(FileError::LevelForReplay),
        FileKind::Unknown => return Err(FileError::NotAReplay),
    }
    let bytes = text::to_utf8(bytes.into());
    let mut tape = match Format::of(&bytes) {
        Format::Replay(ReplayFormat::GdrJson) => gdr1::from_json(&bytes)?,
        Format::Replay(ReplayFormat::GdrMessagePack) => gdr1::from_message_pack(&bytes)?,
        Format::Replay(ReplayFormat::Gdr2) => gdr2::read(&bytes)?,
        Format::Replay(ReplayFormat::Silicate) => silicate::read(&bytes)?,
        _ => return Err(FileError::NotAReplay),
    };
    tape.check_one_attempt()?;
    // Elsewhere both players are one button: Eclipse files most clicks under player 2.
    if level.start().unmodelled == Some(Cause::TwoPlayers) {
        tape.jumps.retain(|jump| !jump.is_player_2);
    }
    tape.put_in_order();

    let recording = timing::recording(&tape, level);
    let recorded = path::compare(&tape.positions, level, &recording);
    Ok(Replay { recording, level_name: tape.level_name, recorded })
}
