//! Gzipped fonts, as Linux distributions ship their console fonts.

use std::io::Read;

use flate2::read::GzDecoder;

use crate::font::FILE_LIMIT;

pub fn unpack(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let mut unpacked = Vec::new();
    GzDecoder::new(bytes)
        .take(FILE_LIMIT as u64 + 1)
        .read_to_end(&mut unpacked)
        .map_err(|_| "the gzip file is damaged or cut short")?;
    if unpacked.len() > FILE_LIMIT {
        return Err(format!("it unpacks to over {} MiB", FILE_LIMIT >> 20));
    }
    Ok(unpacked)
}
