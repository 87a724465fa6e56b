//! Reading a font file, in whichever formats this build has.

#[cfg(feature = "bitmap-fonts")]
mod bdf;
#[cfg(any(feature = "bitmap-fonts", feature = "truetype"))]
mod bitmap_font;
#[cfg(feature = "bitmap-fonts")]
mod bmp;
#[cfg(any(feature = "bitmap-fonts", feature = "truetype"))]
mod cell_box;
mod format;
#[cfg(feature = "bitmap-fonts")]
mod gzip;
#[cfg(feature = "bitmap-fonts")]
mod psf;
#[cfg(feature = "truetype")]
mod strike;
#[cfg(feature = "truetype")]
mod truetype;

use format::Format;

use crate::error::{Error, Result};
use crate::font::{FILE_LIMIT, Font, Layout};

/// What the command line can say about a font file.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// The order of a sheet's glyphs.
    pub layout: Option<Layout>,
    /// The size of a TrueType font, in dots to the em.
    #[cfg_attr(not(feature = "truetype"), expect(dead_code))]
    pub size: Option<u8>,
}

impl Font {
    /// Reads a PNG sheet of 16x16 glyphs, or of libtcod's 32x8, and works out their order.
    ///
    /// The `bitmap-fonts` feature adds BMP sheets, BDF and PSF fonts, and gzip. The `truetype`
    /// feature adds TrueType, OpenType and OTB fonts.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::read(bytes, Hints::default())
            .map_err(|problem| Error::new(format!("cannot read the font: {problem}")))
    }

    pub(crate) fn read(bytes: &[u8], hints: Hints) -> Result<Self, String> {
        if bytes.len() > FILE_LIMIT {
            return Err(format!("it is over {} MiB", FILE_LIMIT >> 20));
        }
        #[cfg(feature = "bitmap-fonts")]
        if Format::of(bytes) == Format::Gzip {
            return read_unpacked(&gzip::unpack(bytes)?, hints);
        }
        read_unpacked(bytes, hints)
    }
}

fn read_unpacked(bytes: &[u8], hints: Hints) -> Result<Font, String> {
    match Format::of(bytes) {
        Format::Png => Font::from_png(bytes, hints.layout),
        #[cfg(feature = "bitmap-fonts")]
        Format::Bmp => bmp::read(bytes, hints.layout),
        #[cfg(feature = "bitmap-fonts")]
        Format::Bdf => bdf::read(bytes),
        #[cfg(feature = "bitmap-fonts")]
        Format::Psf => psf::read(bytes),
        #[cfg(feature = "bitmap-fonts")]
        Format::Gzip => Err("it is gzipped twice; unpack it first".to_owned()),
        #[cfg(not(feature = "bitmap-fonts"))]
        Format::Bmp | Format::Bdf | Format::Psf | Format::Gzip => {
            Err("BMP, BDF, PSF and gzip need glyphtube's `bitmap-fonts` feature".to_owned())
        }
        #[cfg(feature = "truetype")]
        Format::TrueType => match strike::read(bytes, hints.size)? {
            Some(font) => Ok(font),
            None => truetype::read(bytes, hints.size),
        },
        #[cfg(not(feature = "truetype"))]
        Format::TrueType => Err("a TrueType font needs glyphtube's `truetype` feature".to_owned()),
        Format::Refused(what) => Err(format!("it is {what}")),
        Format::Unknown => {
            Err("it is neither a PNG or BMP sheet nor a TrueType, OpenType, BDF or PSF font"
                .to_owned())
        }
    }
}
