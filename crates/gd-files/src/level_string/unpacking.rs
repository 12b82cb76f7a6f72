//! Decodes an encoded string, a slice at a time.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::check_start;
use crate::FileError;
use crate::inflating::{Inflating, Wrapping};

const SLICE_BYTES: usize = 128 * 1024;
/// The start of gzip's header, which the official levels leave out.
const DROPPED_PREFIX: &[u8] = b"H4sIAAAAAAAAA";
const GZIP_START: &[u8] = b"H4sI";
const ZLIB_START: &[u8] = b"e";
/// Roughly the share of the time that Base64 takes.
const BASE64_SHARE: f64 = 0.1;

pub struct Unpacking {
    text: Vec<u8>,
    read: usize,
    /// Base64 digits that are not yet decoded.
    digits: Vec<u8>,
    packed: Vec<u8>,
    inflating: Option<Inflating>,
    /// Any text might be a level without its prefix, but this one says that it is packed.
    is_gzip: bool,
    most_bytes: usize,
}

impl Unpacking {
    pub fn new(text: Vec<u8>, most_bytes: usize) -> Result<Unpacking, FileError> {
        if text.is_empty() {
            return Err(FileError::EmptyLevel);
        }
        let visible = text.iter().copied().filter(u8::is_ascii_graphic);
        let is_gzip = visible.take(GZIP_START.len()).eq(GZIP_START.iter().copied());
        let has_prefix = is_gzip || text.starts_with(ZLIB_START);
        let digits = if has_prefix { Vec::new() } else { DROPPED_PREFIX.into() };
        Ok(Unpacking {
            text,
            read: 0,
            digits,
            packed: Vec::new(),
            inflating: None,
            is_gzip,
            most_bytes,
        })
    }

    /// At last gives the unpacked bytes.
    pub fn step(&mut self) -> Result<Option<Vec<u8>>, FileError> {
        let Some(inflating) = &mut self.inflating else {
            return match self.decode_slice() {
                Ok(()) => Ok(None),
                Err(error) => Err(if self.is_gzip { error } else { FileError::NotALevel }),
            };
        };
        match inflating.step() {
            Ok(is_done) => Ok(is_done.then(|| inflating.take_unpacked())),
            Err(error) if self.is_gzip || check_start(&inflating.take_unpacked()).is_ok() => {
                Err(error)
            }
            Err(_) => Err(FileError::NotALevel),
        }
    }

    pub fn progress(&self) -> f64 {
        match &self.inflating {
            None => BASE64_SHARE * self.read as f64 / self.text.len() as f64,
            Some(inflating) => BASE64_SHARE + (1.0 - BASE64_SHARE) * inflating.progress(),
        }
    }

    fn decode_slice(&mut self) -> Result<(), FileError> {
        let end = self.text.len().min(self.read + SLICE_BYTES);
        for &byte in &self.text[self.read..end] {
            match byte {
                b'+' => self.digits.push(b'-'),
                b'/' => self.digits.push(b'_'),
                b'=' | ..=b' ' | 0x80.. => {}
                _ => self.digits.push(byte),
            }
        }
        self.read = end;
        if end < self.text.len() {
            return self.decode_groups();
        }

        // Zeros fill the last group, so that a string cut anywhere is found to be cut off.
        let missing = self.digits.len().next_multiple_of(4) - self.digits.len();
        self.digits.resize(self.digits.len() + missing, b'A');
        self.decode_groups()?;
        let mut packed = std::mem::take(&mut self.packed);
        packed.truncate(packed.len().saturating_sub(missing));
        let wrapping = Wrapping::of(&packed).ok_or(FileError::CutOff)?;
        self.inflating = Some(Inflating::new(packed, wrapping, self.most_bytes));
        Ok(())
    }

    /// Each four digits are three bytes.
    fn decode_groups(&mut self) -> Result<(), FileError> {
        let whole = self.digits.len() / 4 * 4;
        let decoded = URL_SAFE_NO_PAD.decode_vec(&self.digits[..whole], &mut self.packed);
        self.digits.drain(..whole);
        decoded.map_err(|_| FileError::Damaged)
    }
}
