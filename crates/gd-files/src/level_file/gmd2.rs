//! `.gmd2`: a zip that holds a `.gmd` as `level.data`, and perhaps a song.

use rawzip::{CompressionMethod, ZipArchive};

use crate::FileError;
use crate::inflating::{Wrapping, checksum};

const ENTRY_NAME: &[u8] = b"level.data";

struct Entry<'a> {
    data: &'a [u8],
    method: CompressionMethod,
    crc: u32,
}

pub fn has_level(zip: &[u8]) -> bool {
    find_entry(zip).is_ok()
}

/// The entry's bytes, and how they are packed, if they are.
pub fn level_data(zip: &[u8]) -> Result<(Vec<u8>, Option<Wrapping>), FileError> {
    let Entry { data, method, crc } = find_entry(zip)?;
    let wrapping = match method {
        CompressionMethod::DEFLATE => Some(Wrapping::Zip(crc)),
        CompressionMethod::STORE if checksum(data) == crc => None,
        _ => return Err(FileError::Damaged),
    };
    Ok((data.into(), wrapping))
}

fn find_entry(zip: &[u8]) -> Result<Entry<'_>, FileError> {
    // A zip's list of entries is at its end.
    let archive = ZipArchive::from_slice(zip).map_err(|_| FileError::CutOff)?;
    let mut entries = archive.entries();
    while let Some(header) = entries.next_entry().map_err(|_| FileError::Damaged)? {
        if header.file_path().as_ref() == ENTRY_NAME {
            let entry = archive.get_entry(header.wayfinder()).map_err(|_| FileError::Damaged)?;
            let (start, end) = entry.compressed_data_range();
            return Ok(Entry {
                data: zip.get(start as usize..end as usize).ok_or(FileError::Damaged)?,
                method: header.compression_method(),
                crc: header.crc32(),
            });
        }
    }
    Err(FileError::NotALevel)
}
