//! Level strings: plain records, or the same in gzip or zlib and then Base64. The formats are from
//! Wyliemaster/gddocs. An embed calls only [`decode`], so this module uses no other file format.

mod packing;
mod unpacking;

use std::borrow::Cow;
use std::ops::Range;

use tickplot_physics::gd::level::LevelError;

pub use crate::MOST_UNPACKED_BYTES;
use crate::{FileError, MOST_FILE_BYTES};
pub(crate) use packing::Packing;
pub(crate) use unpacking::Unpacking;

/// A plain string has its first comma well within this.
const FIRST_KEY_BYTES: usize = 64;
/// At 9, the header would say so, and no longer be the game's.
pub(crate) const BEST_EFFORT: u32 = 8;
const QUICK_EFFORT: u32 = 2;

/// The plain form of a level string, whether it is given plain or encoded.
pub fn decode(text: &str) -> Result<Cow<'_, str>, FileError> {
    decode_within(text, MOST_UNPACKED_BYTES)
}

/// The same, with a limit of one's own to what it unpacks to.
pub fn decode_within(text: &str, most_bytes: usize) -> Result<Cow<'_, str>, FileError> {
    if text.len() > MOST_FILE_BYTES {
        return Err(FileError::FileTooLarge);
    }
    let text = text.get(unwrapped(text.as_bytes())).unwrap_or(text);
    if is_plain(text.as_bytes()) {
        check_start(text.as_bytes())?;
        check_end(text.as_bytes())?;
        return Ok(without_spaces(text));
    }
    let mut unpacking = Unpacking::new(text.into(), most_bytes)?;
    loop {
        if let Some(plain) = unpacking.step()? {
            check_start(&plain)?;
            return Ok(Cow::Owned(crate::text::lossy(plain)));
        }
    }
}

/// Packs a plain string as the game does, but without Base64's padding. The same text always gives
/// the same result.
pub fn encode(plain: &str) -> String {
    pack(plain, Packing::new(BEST_EFFORT))
}

/// Several times as fast as [`encode`], and a little longer.
pub fn encode_quickly(plain: &str) -> String {
    pack(plain, Packing::new(QUICK_EFFORT))
}

fn pack(plain: &str, mut packing: Packing) -> String {
    loop {
        if let Some(encoded) = packing.step(plain) {
            return encoded;
        }
    }
}

/// Where the string lies among the spaces and quotes around it. No level string holds a byte beyond
/// ASCII, so that covers curly quotes, byte-order marks and invisible spaces.
pub(crate) fn unwrapped(text: &[u8]) -> Range<usize> {
    let is_string = |byte: &u8| byte.is_ascii_graphic() && !matches!(byte, b'"' | b'\'' | b'`');
    let start = text.iter().position(is_string).unwrap_or(0);
    let end = text.iter().rposition(is_string).map_or(0, |last| last + 1);
    start..end
}

pub(crate) fn is_plain(text: &[u8]) -> bool {
    text.iter().take(FIRST_KEY_BYTES).any(|byte| matches!(byte, b',' | b';'))
}

/// A plain string begins with a header, whose keys are like `kA2` and `kS38`, or with an empty one.
pub(crate) fn check_start(plain: &[u8]) -> Result<(), FileError> {
    match plain.trim_ascii_start() {
        [] => Err(FileError::EmptyLevel),
        [b'k', b'A'..=b'Z', ..] | [b';'] | [b';', b'1', b',', ..] => Ok(()),
        [b'1', b',', ..] => Err(FileError::Level(LevelError::NoHeader)),
        _ => Err(FileError::NotALevel),
    }
}

/// For a plain string that has no checksum or closing tag to show that it is whole.
pub(crate) fn check_end(plain: &[u8]) -> Result<(), FileError> {
    if plain.ends_with(b";") { Ok(()) } else { Err(FileError::Unended) }
}

/// A line break or a space within a key would hide that key.
pub(crate) fn without_spaces(plain: &str) -> Cow<'_, str> {
    match plain.bytes().all(|byte| byte.is_ascii_graphic()) {
        true => Cow::Borrowed(plain),
        false => plain.chars().filter(|&letter| letter > ' ' && !letter.is_whitespace()).collect(),
    }
}
