//! Drops a plain string's decoration, a slice at a time.

use tickplot_physics::gd::level::Reader;

use super::OpenedLevel;
use crate::{FileError, level_string};

const SLICE_BYTES: usize = 24 * 1024;

pub struct Sifting {
    plain: Vec<u8>,
    read: usize,
    reader: Reader,
    has_header: bool,
}

impl Sifting {
    pub fn new(plain: Vec<u8>) -> Result<Sifting, FileError> {
        level_string::check_start(&plain)?;
        Ok(Sifting { plain, read: 0, reader: Reader::default(), has_header: false })
    }

    /// Returns whether the level now has its essentials.
    pub fn step(&mut self, level: &mut OpenedLevel) -> Result<bool, FileError> {
        if self.read < self.plain.len() {
            level.objects_in_file += self.sift_slice()?;
            return Ok(false);
        }
        if level.objects_in_file == 0 {
            return Err(FileError::EmptyLevel);
        }
        (level.plain, level.objects_kept) = std::mem::take(&mut self.reader).essentials()?;
        Ok(true)
    }

    pub fn progress(&self) -> f64 {
        self.read as f64 / self.plain.len() as f64
    }

    /// Returns how many objects it met.
    fn sift_slice(&mut self) -> Result<usize, FileError> {
        let rest = &self.plain[self.read..];
        let to_record_end = rest.iter().skip(SLICE_BYTES).position(|&byte| byte == b';');
        let length = to_record_end.map_or(rest.len(), |extra| SLICE_BYTES + extra + 1);
        self.read += length;

        let slice = String::from_utf8_lossy(&rest[..length]);
        let mut objects = 0;
        for record in level_string::without_spaces(&slice).split_terminator(';') {
            self.reader.sift(record)?;
            objects += usize::from(self.has_header && !record.is_empty());
            self.has_header = true;
        }
        Ok(objects)
    }
}
