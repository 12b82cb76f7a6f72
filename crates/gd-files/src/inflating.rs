//! Unpacks gzip, zlib or a zip's entry, a slice at a time.

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZError, MZFlush, MZStatus};

use crate::gzip::{self, CRC, Check};
use crate::{FileError, MEGABYTE, MOST_UNPACKED_BYTES};

const SLICE_BYTES: usize = 128 * 1024;
/// The room given to a stream that does not say how much it needs.
const UNDECLARED_BYTES: usize = 4 * MEGABYTE;
/// DEFLATE can pack no tighter.
const BEST_RATIO: usize = 1032;

#[derive(Clone, Copy, PartialEq)]
pub enum Wrapping {
    Gzip,
    Zlib,
    Zip(Check),
}

impl Wrapping {
    pub fn of(bytes: &[u8]) -> Option<Wrapping> {
        match *bytes {
            // zlib's first two bytes are a multiple of 31.
            [0x78, 0x01 | 0x5E | 0x9C | 0xDA, ..] => Some(Wrapping::Zlib),
            _ => bytes.starts_with(&gzip::MAGIC).then_some(Wrapping::Gzip),
        }
    }

    fn new_state(self) -> Box<InflateState> {
        InflateState::new_boxed(match self {
            Wrapping::Zlib => DataFormat::Zlib,
            _ => DataFormat::Raw,
        })
    }
}

/// A stream that outgrows its room is only measured from there on, and unpacked again if it proves
/// to be within the limit. So one that is too large never takes the memory.
pub struct Inflating {
    packed: Vec<u8>,
    wrapping: Wrapping,
    start: usize,
    read: usize,
    state: Box<InflateState>,
    slice: Vec<u8>,
    room: usize,
    size: usize,
    unpacked: Vec<u8>,
    crc: crc::Digest<'static, u32>,
}

impl Inflating {
    pub fn new(packed: Vec<u8>, wrapping: Wrapping) -> Result<Inflating, FileError> {
        let (start, declared) = match wrapping {
            Wrapping::Gzip => {
                let start = gzip::header_length(&packed)?;
                (start, Check::read(&packed[packed.len() - Check::BYTES..]))
            }
            Wrapping::Zlib => (0, None),
            Wrapping::Zip(check) => (0, Some(check)),
        };
        // A cut-off gzip ends in any bytes, so too large a size is no reason to refuse it yet.
        let most = packed.len().saturating_mul(BEST_RATIO).min(MOST_UNPACKED_BYTES);
        let room = match declared {
            Some(Check { size, .. }) if size as usize <= most => size as usize,
            _ => most.min(UNDECLARED_BYTES),
        };
        Ok(Inflating {
            packed,
            wrapping,
            start,
            read: start,
            state: wrapping.new_state(),
            slice: vec![0; SLICE_BYTES],
            room,
            size: 0,
            unpacked: Vec::with_capacity(room),
            crc: CRC.digest(),
        })
    }

    /// Returns whether it is done.
    pub fn step(&mut self) -> Result<bool, FileError> {
        let end = self.packed.len().min(self.read + SLICE_BYTES);
        let input = &self.packed[self.read..end];
        let result = inflate(&mut self.state, input, &mut self.slice, MZFlush::None);
        self.read += result.bytes_consumed;
        self.size += result.bytes_written;
        if self.size > MOST_UNPACKED_BYTES {
            return Err(FileError::UnpacksTooLarge);
        }
        if self.size <= self.room {
            let written = &self.slice[..result.bytes_written];
            self.crc.update(written);
            self.unpacked.extend_from_slice(written);
        }
        match result.status {
            Ok(MZStatus::StreamEnd) if self.size > self.room => {
                self.start_again();
                Ok(false)
            }
            Ok(MZStatus::StreamEnd) => self.check().map(|()| true),
            Ok(MZStatus::Ok) => Ok(false),
            Err(MZError::Buf) => Err(FileError::CutOff),
            _ => Err(FileError::Damaged),
        }
    }

    pub fn progress(&self) -> f64 {
        self.read as f64 / self.packed.len().max(1) as f64
    }

    /// After an error, this is some of the beginning.
    pub fn take_unpacked(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.unpacked)
    }

    fn start_again(&mut self) {
        self.room = self.size;
        self.unpacked = Vec::with_capacity(self.room);
        self.state = self.wrapping.new_state();
        self.crc = CRC.digest();
        (self.read, self.size) = (self.start, 0);
    }

    fn check(&self) -> Result<(), FileError> {
        let expected = match self.wrapping {
            Wrapping::Gzip => Check::read(&self.packed[self.read..]).ok_or(FileError::CutOff)?,
            Wrapping::Zip(check) => check,
            // The library has checked it.
            Wrapping::Zlib => return Ok(()),
        };
        let found = Check { crc: self.crc.clone().finalize(), size: self.size as u32 };
        if found == expected { Ok(()) } else { Err(FileError::Damaged) }
    }
}
