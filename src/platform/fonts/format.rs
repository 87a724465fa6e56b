//! Telling a font file's format from its first bytes.

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Png,
    Bmp,
    Bdf,
    Psf,
    Gzip,
    TrueType,
    /// A format that can't be read. The text names it, and says what to do instead.
    Refused(&'static str),
    Unknown,
}

const SIGNATURES: &[(&[u8], Format)] = &[
    (b"\x89PNG", Format::Png),
    (b"BMF", Format::Refused("an AngelCode font; use a sheet of 16x16 glyphs")),
    (b"info face", Format::Refused("an AngelCode font; use a sheet of 16x16 glyphs")),
    (b"BM", Format::Bmp),
    (b"STARTFONT", Format::Bdf),
    (b"\x36\x04", Format::Psf),
    (b"\x72\xB5\x4A\x86", Format::Psf),
    (b"\x1F\x8B", Format::Gzip),
    (b"\0\x01\0\0", Format::TrueType),
    (b"OTTO", Format::TrueType),
    (b"true", Format::TrueType),
    (b"ttcf", Format::TrueType),
    (b"\x01fcp", Format::Refused("a PCF font; convert it to BDF, as pcf2bdf does")),
    (b"wOFF", Format::Refused("a WOFF font; convert it to TrueType")),
    (b"wOF2", Format::Refused("a WOFF2 font; convert it to TrueType")),
    (b"%!", Format::Refused("a PostScript Type 1 font; convert it to OpenType")),
    (b"\x80\x01", Format::Refused("a PostScript Type 1 font; convert it to OpenType")),
    (b"MZ", Format::Refused("a Windows FON font or a program; convert the font to BDF")),
    (b"\xFFFONT", Format::Refused("a DOS CPI font; convert it to PSF")),
    (b"FILE\0\0\0\x04PFF2", Format::Refused("a GRUB PF2 font; use the font it was made from")),
    (b"flf2", Format::Refused("a FIGlet font, which has no dots; use a sheet or a BDF font")),
    (b"SplineFontDB", Format::Refused("a FontForge source; generate a TrueType or BDF font")),
    (b"0000:", Format::Refused("a Unifont HEX font; convert it to BDF")),
    (b"GIF8", Format::Refused("a GIF image; save it as a PNG")),
    (b"\xFF\xD8\xFF", Format::Refused("a JPEG image; save it as a PNG")),
    (b"II*\0", Format::Refused("a TIFF image; save it as a PNG")),
    (b"MM\0*", Format::Refused("a TIFF image; save it as a PNG")),
    (b"RIFF", Format::Refused("a WebP image or another RIFF file; save the sheet as a PNG")),
    (b"PK\x03\x04", Format::Refused("a ZIP archive; unpack the font from it")),
];

impl Format {
    pub fn of(bytes: &[u8]) -> Self {
        let known = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature));
        known.map_or(Self::Unknown, |&(_, format)| format)
    }
}
