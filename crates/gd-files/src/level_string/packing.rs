//! Encodes a plain string, a slice at a time.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::write::GzEncoder;
use flate2::{Compression, GzBuilder};

const SLICE_BYTES: usize = 4 * 1024;
const IN_MEMORY: &str = "writing to memory cannot fail";

pub struct Packing {
    encoder: GzEncoder<Vec<u8>>,
    read: usize,
}

impl Packing {
    /// `effort` is gzip's, from 1 to 9.
    pub fn new(effort: u32) -> Packing {
        let encoder =
            GzBuilder::new().operating_system(0).write(Vec::new(), Compression::new(effort));
        Packing { encoder, read: 0 }
    }

    /// Takes the same text each time, and at last gives it encoded.
    pub fn step(&mut self, plain: &str) -> Option<String> {
        let end = plain.len().min(self.read + SLICE_BYTES);
        self.encoder.write_all(&plain.as_bytes()[self.read..end]).expect(IN_MEMORY);
        self.read = end;
        if end < plain.len() {
            return None;
        }
        self.encoder.try_finish().expect(IN_MEMORY);
        Some(URL_SAFE_NO_PAD.encode(self.encoder.get_ref()))
    }

    pub fn progress(&self, plain: &str) -> f64 {
        self.read as f64 / plain.len().max(1) as f64
    }
}
