//! Opens a level file: takes off its layers, drops the decoration, and packs the rest.

mod gmd;
mod gmd2;
mod sifting;

use crate::format::{self, Format};
use crate::inflating::Inflating;
use crate::level_string::{self, Packing, Unpacking};
use crate::{FileError, MOST_UNPACKED_BYTES, text};
pub(crate) use gmd2::has_level as zip_has_level;
use sifting::Sifting;

/// A level without its decoration.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenedLevel {
    /// A bare level string has none.
    pub name: Option<String>,
    /// Likewise.
    pub author: Option<String>,
    /// `plain`, encoded for a link.
    pub packed: String,
    /// The level string's essentials, which play as the whole does.
    pub plain: String,
    /// Decoration included.
    pub objects_in_file: usize,
    /// How many of those are in `plain`.
    pub objects_kept: usize,
}

/// Opens a `.gmd`, `.gmd2` or `.lvl` file, or a level string, all at once.
pub fn read_level(bytes: &[u8]) -> Result<OpenedLevel, FileError> {
    format::check_size(bytes.len())?;
    LevelOpening::new(bytes.into())?.finish()
}

/// A level file that is being opened in slices, so that a page stays responsive.
pub struct LevelOpening {
    stage: Stage,
    level: OpenedLevel,
    progress: f64,
}

/// In order. A file starts at the first that it needs.
enum Stage {
    /// The whole file is packed.
    Inflating(Inflating),
    /// The file is unpacked, and has yet to be looked into.
    Inflated(Vec<u8>),
    Unpacking(Unpacking),
    Sifting(Box<Sifting>),
    Packing(Packing),
    Done,
    Failed(FileError),
}

impl LevelOpening {
    /// Fails at once if the file is plainly no level.
    pub fn new(bytes: Vec<u8>) -> Result<Self, FileError> {
        format::check_size(bytes.len())?;
        let mut level = OpenedLevel::default();
        let stage = match Format::of(&bytes) {
            Format::Zip => match gmd2::level_data(&bytes)? {
                (packed, Some(wrapping)) => {
                    Stage::Inflating(Inflating::new(packed, wrapping, MOST_UNPACKED_BYTES))
                }
                (stored, None) => Stage::Inflated(stored),
            },
            Format::Packed(wrapping) => {
                Stage::Inflating(Inflating::new(bytes, wrapping, MOST_UNPACKED_BYTES))
            }
            _ => open_text(bytes, &mut level)?,
        };
        Ok(LevelOpening { stage, level, progress: 0.0 })
    }

    /// Does a millisecond or two of the work, and returns whether it is all done.
    pub fn step(&mut self) -> Result<bool, FileError> {
        if let Err(error) = self.advance() {
            self.stage = Stage::Failed(error.clone());
            return Err(error);
        }
        self.progress = self.progress.max(self.estimate_progress());
        Ok(matches!(self.stage, Stage::Done))
    }

    /// From 0 to 1. It never goes back.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> Result<OpenedLevel, FileError> {
        while !self.step()? {}
        Ok(self.level)
    }

    fn advance(&mut self) -> Result<(), FileError> {
        let level = &mut self.level;
        match &mut self.stage {
            Stage::Inflating(inflating) => {
                if inflating.step()? {
                    self.stage = Stage::Inflated(inflating.take_unpacked());
                }
            }
            Stage::Inflated(bytes) => self.stage = open_text(std::mem::take(bytes), level)?,
            Stage::Unpacking(unpacking) => {
                if let Some(plain) = unpacking.step()? {
                    self.stage = Stage::Sifting(Sifting::new(plain)?.into());
                }
            }
            Stage::Sifting(sifting) => {
                if sifting.step(level)? {
                    self.stage = Stage::Packing(Packing::new(level_string::BEST_EFFORT));
                }
            }
            Stage::Packing(packing) => {
                if let Some(packed) = packing.step(&level.plain) {
                    level.packed = packed;
                    self.stage = Stage::Done;
                }
            }
            Stage::Done => {}
            Stage::Failed(error) => return Err(error.clone()),
        }
        Ok(())
    }

    /// Each stage has about the share that it takes of a large level's time.
    fn estimate_progress(&self) -> f64 {
        match &self.stage {
            Stage::Inflating(inflating) => 0.05 * inflating.progress(),
            Stage::Inflated(_) | Stage::Failed(_) => 0.05,
            Stage::Unpacking(unpacking) => 0.05 + 0.3 * unpacking.progress(),
            Stage::Sifting(sifting) => 0.35 + 0.35 * sifting.progress(),
            Stage::Packing(packing) => 0.7 + 0.29 * packing.progress(&self.level.plain),
            Stage::Done => 1.0,
        }
    }
}

/// Finds the level string in a text file, and notes the level's name and author.
fn open_text(bytes: Vec<u8>, level: &mut OpenedLevel) -> Result<Stage, FileError> {
    let bytes = text::to_utf8(bytes);
    let (mut string, is_known_whole) = match Format::of(&bytes) {
        Format::Replay(_) => return Err(FileError::ReplayForLevel),
        Format::Zip | Format::Packed(_) => return Err(FileError::NotALevel),
        Format::Xml => (gmd::level_string(bytes, level)?, true),
        Format::Text => (bytes, false),
    };
    let range = level_string::unwrapped(&string);
    string.truncate(range.end);
    string.drain(..range.start);
    if !level_string::is_plain(&string) {
        return Ok(Stage::Unpacking(Unpacking::new(string, MOST_UNPACKED_BYTES)?));
    }
    if !is_known_whole {
        level_string::check_start(&string)?;
        level_string::check_end(&string)?;
    }
    Ok(Stage::Sifting(Sifting::new(string)?.into()))
}
