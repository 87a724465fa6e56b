//! Reading a font file, in whichever formats this build has.

#[cfg(feature = "truetype")]
mod truetype;

#[cfg(feature = "truetype")]
use truetype::read as read_outlines;

use crate::error::{Error, Result};
use crate::font::{FILE_LIMIT, Font};

impl Font {
    /// Reads a PNG sheet of 16x16 glyphs or, with the `truetype` feature, a TrueType or OpenType
    /// font. A sheet is in the order of code page 437, unless [`to_png`](Self::to_png) wrote it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::read(bytes, None)
            .map_err(|problem| Error::new(format!("cannot read the font: {problem}")))
    }

    /// `size` is for outlines, in dots to the em.
    pub(crate) fn read(bytes: &[u8], size: Option<u8>) -> Result<Self, String> {
        if bytes.len() > FILE_LIMIT {
            return Err(format!("it is over {} MiB", FILE_LIMIT >> 20));
        }
        if bytes.starts_with(b"\x89PNG") {
            Self::from_sheet(bytes)
        } else {
            read_outlines(bytes, size)
        }
    }
}

#[cfg(not(feature = "truetype"))]
fn read_outlines(_bytes: &[u8], _size: Option<u8>) -> Result<Font, String> {
    Err("it is not a PNG sheet, and other fonts need glyphtube's `truetype` feature".to_owned())
}
