//! The few bytes that gzip puts around a DEFLATE stream (RFC 1952). The crates for this use
//! crc32fast, whose tables would add 16 KB to an embed.

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::FileError;

pub static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
pub const MAGIC: [u8; 3] = [0x1F, 0x8B, 8];
/// With no name, time or options, as the game writes it.
pub const HEADER: [u8; 10] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 0];

const HAS_HEADER_CRC: u8 = 2;
const HAS_EXTRA: u8 = 4;
const HAS_NAME: u8 = 8;
const HAS_COMMENT: u8 = 16;

/// What the unpacked bytes have to match.
#[derive(Clone, Copy, PartialEq)]
pub struct Check {
    pub crc: u32,
    pub size: u32,
}

impl Check {
    pub const BYTES: usize = 8;

    pub fn read(bytes: &[u8]) -> Option<Check> {
        let (crc, rest) = bytes.split_first_chunk()?;
        Some(Check {
            crc: u32::from_le_bytes(*crc),
            size: u32::from_le_bytes(*rest.first_chunk()?),
        })
    }

    pub fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend(self.crc.to_le_bytes());
        bytes.extend(self.size.to_le_bytes());
    }
}

/// Where the DEFLATE stream starts.
pub fn header_length(bytes: &[u8]) -> Result<usize, FileError> {
    after_header(bytes).map(|rest| bytes.len() - rest.len()).ok_or(FileError::CutOff)
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    let (header, mut rest) = bytes.split_at_checked(HEADER.len())?;
    let flags = header[MAGIC.len()];
    if flags & HAS_EXTRA != 0 {
        let (length, extra) = rest.split_first_chunk()?;
        rest = extra.get(u16::from_le_bytes(*length).into()..)?;
    }
    for has_text in [HAS_NAME, HAS_COMMENT] {
        if flags & has_text != 0 {
            rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
        }
    }
    if flags & HAS_HEADER_CRC != 0 { rest.get(2..) } else { Some(rest) }
}
