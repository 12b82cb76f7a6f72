//! Encodes a plain string, a slice at a time.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::CompressionLevel;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};

use crate::gzip::{self, CRC, Check};

const SLICE_BYTES: usize = 4 * 1024;

pub struct Packing {
    compressor: Box<CompressorOxide>,
    crc: crc::Digest<'static, u32>,
    read: usize,
    packed: Vec<u8>,
}

impl Default for Packing {
    fn default() -> Self {
        let level = CompressionLevel::BestCompression;
        Packing {
            compressor: Box::new(CompressorOxide::with_format_and_level(DataFormat::Raw, level)),
            crc: CRC.digest(),
            read: 0,
            packed: gzip::HEADER.into(),
        }
    }
}

impl Packing {
    /// Takes the same text each time, and at last gives it encoded.
    pub fn step(&mut self, plain: &str) -> Option<String> {
        let end = plain.len().min(self.read + SLICE_BYTES);
        let slice = &plain.as_bytes()[self.read..end];
        let is_last = end == plain.len();
        let flush = if is_last { TDEFLFlush::Finish } else { TDEFLFlush::None };
        compress_to_output(&mut self.compressor, slice, flush, |bytes| {
            self.packed.extend_from_slice(bytes);
            true
        });
        self.crc.update(slice);
        self.read = end;
        if !is_last {
            return None;
        }
        Check { crc: self.crc.clone().finalize(), size: end as u32 }.write(&mut self.packed);
        Some(URL_SAFE_NO_PAD.encode(&self.packed))
    }

    pub fn progress(&self, plain: &str) -> f64 {
        self.read as f64 / plain.len().max(1) as f64
    }
}
