//! Tells files apart by how they begin.

use crate::inflating::Wrapping;
use crate::{FileError, level_file, level_string, text};

/// Enough for the first records of an encoded level.
const HEAD_BYTES: usize = 2048;

/// What a file seems to be. Reading it may still fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FileKind {
    Level,
    Replay,
    Unknown,
}

/// Goes by the content, of which it reads little.
pub fn kind_of(bytes: &[u8]) -> FileKind {
    let head = text::to_utf8(bytes[..bytes.len().min(HEAD_BYTES)].into());
    let is_level = match Format::of(&head) {
        Format::Replay(_) => return FileKind::Replay,
        Format::Zip => level_file::zip_has_level(bytes),
        Format::Packed(_) => true,
        Format::Xml => head.windows(4).any(|bytes| bytes == b"<k>k"),
        Format::Text => !matches!(
            level_string::decode(&String::from_utf8_lossy(&head)),
            Err(FileError::NotALevel | FileError::EmptyLevel)
        ),
    };
    if is_level { FileKind::Level } else { FileKind::Unknown }
}

pub enum Format {
    Replay(ReplayFormat),
    Zip,
    Packed(Wrapping),
    Xml,
    /// A level string, if it is anything.
    Text,
}

pub enum ReplayFormat {
    GdrJson,
    GdrMessagePack,
    Gdr2,
    Silicate,
}

impl Format {
    pub fn of(bytes: &[u8]) -> Format {
        match bytes {
            [b'G', b'D', b'R', ..] => Format::Replay(ReplayFormat::Gdr2),
            [b'S', b'L', b'C', b'3', ..] => Format::Replay(ReplayFormat::Silicate),
            // A map whose first key is a short text. The first byte alone would take in PNG.
            [0x81..=0x8F, 0xA1..=0xBF, ..]
            | [0xDE, _, _, 0xA1..=0xBF, ..]
            | [0xDF, _, _, _, _, 0xA1..=0xBF, ..] => Format::Replay(ReplayFormat::GdrMessagePack),
            [b'P', b'K', 3, 4, ..] => Format::Zip,
            _ => Wrapping::of(bytes).map_or_else(|| Format::of_text(bytes), Format::Packed),
        }
    }

    fn of_text(bytes: &[u8]) -> Format {
        match bytes.iter().find(|&&byte| byte > b' ') {
            Some(b'{') => Format::Replay(ReplayFormat::GdrJson),
            Some(b'<') => Format::Xml,
            _ => Format::Text,
        }
    }
}

/// Refuses a file by its size alone, so that it need not be read.
pub fn check_size(bytes: usize) -> Result<(), FileError> {
    match bytes {
        0 => Err(FileError::EmptyFile),
        1..=crate::MOST_FILE_BYTES => Ok(()),
        _ => Err(FileError::FileTooLarge),
    }
}
