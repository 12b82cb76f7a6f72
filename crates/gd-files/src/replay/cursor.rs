//! Reads from the front of a binary file, and never past its end.

use crate::{FileError, text};

pub struct Cursor<'a> {
    pub rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn take(&mut self, length: u64) -> Result<&'a [u8], FileError> {
        let length = usize::try_from(length).map_err(|_| FileError::CutOff)?;
        self.rest.split_off(..length).ok_or(FileError::CutOff)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], FileError> {
        let (array, rest) = self.rest.split_first_chunk().ok_or(FileError::CutOff)?;
        self.rest = rest;
        Ok(*array)
    }

    /// An unsigned number of up to 8 bytes.
    pub fn little_endian(&mut self, length: u64) -> Result<u64, FileError> {
        let bytes = self.take(length)?;
        Ok(bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    pub fn leb128(&mut self) -> Result<u64, FileError> {
        leb128::read::unsigned(&mut self.rest).map_err(|error| match error {
            leb128::read::Error::Overflow => FileError::Damaged,
            leb128::read::Error::IoError(_) => FileError::CutOff,
        })
    }

    /// Bytes led by their count in LEB128.
    pub fn counted_bytes(&mut self) -> Result<&'a [u8], FileError> {
        let length = self.leb128()?;
        self.take(length)
    }

    pub fn counted_name(&mut self) -> Result<Option<String>, FileError> {
        Ok(text::name(&String::from_utf8_lossy(self.counted_bytes()?)))
    }
}
