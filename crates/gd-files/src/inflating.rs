//! Unpacks gzip, zlib or a zip's entry, a slice at a time.

use std::io::{Cursor, ErrorKind, Read};

use flate2::Crc;
use flate2::bufread::{DeflateDecoder, GzDecoder, ZlibDecoder};

use crate::{FileError, MEGABYTE};

const SLICE_BYTES: usize = 128 * 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Wrapping {
    Gzip,
    Zlib,
    /// With the checksum that its zip gives it.
    Zip(u32),
}

impl Wrapping {
    pub fn of(bytes: &[u8]) -> Option<Wrapping> {
        match *bytes {
            // zlib's first two bytes are a multiple of 31.
            [0x78, 0x01 | 0x5E | 0x9C | 0xDA, ..] => Some(Wrapping::Zlib),
            [0x1F, 0x8B, 8, ..] => Some(Wrapping::Gzip),
            _ => None,
        }
    }
}

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}

type Packed = Cursor<Vec<u8>>;

enum Decoder {
    Gzip(GzDecoder<Packed>),
    Zlib(ZlibDecoder<Packed>),
    Zip(DeflateDecoder<Packed>, u32),
}

pub struct Inflating {
    decoder: Box<Decoder>,
    most_bytes: usize,
    unpacked: Vec<u8>,
}

impl Inflating {
    pub fn new(packed: Vec<u8>, wrapping: Wrapping, most_bytes: usize) -> Inflating {
        let packed = Cursor::new(packed);
        let decoder = Box::new(match wrapping {
            Wrapping::Gzip => Decoder::Gzip(GzDecoder::new(packed)),
            Wrapping::Zlib => Decoder::Zlib(ZlibDecoder::new(packed)),
            Wrapping::Zip(crc) => Decoder::Zip(DeflateDecoder::new(packed), crc),
        });
        Inflating { decoder, most_bytes, unpacked: Vec::new() }
    }

    /// Returns whether it is done.
    pub fn step(&mut self) -> Result<bool, FileError> {
        let mut slice = vec![0; SLICE_BYTES];
        let read = match &mut *self.decoder {
            Decoder::Gzip(decoder) => decoder.read(&mut slice),
            Decoder::Zlib(decoder) => decoder.read(&mut slice),
            Decoder::Zip(decoder, _) => decoder.read(&mut slice),
        };
        let count = read.map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => FileError::CutOff,
            _ => FileError::Damaged,
        })?;
        if self.unpacked.len() + count > self.most_bytes {
            return Err(FileError::UnpacksTooLarge { megabytes: self.most_bytes / MEGABYTE });
        }
        self.unpacked.extend_from_slice(&slice[..count]);
        match *self.decoder {
            Decoder::Zip(_, crc) if count == 0 && checksum(&self.unpacked) != crc => {
                Err(FileError::Damaged)
            }
            _ => Ok(count == 0),
        }
    }

    pub fn progress(&self) -> f64 {
        let packed = match &*self.decoder {
            Decoder::Gzip(decoder) => decoder.get_ref(),
            Decoder::Zlib(decoder) => decoder.get_ref(),
            Decoder::Zip(decoder, _) => decoder.get_ref(),
        };
        packed.position() as f64 / packed.get_ref().len().max(1) as f64
    }

    /// After an error, this is some of the beginning.
    pub fn take_unpacked(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.unpacked)
    }
}
