//! PSF, the format of the Linux console's fonts, in both its versions.

use yore::code_pages::CP437G;

use super::bitmap_font::{Glyphs, unpack};
use super::cell_box::{CellBox, Ink};
use crate::font::Font;

const DAMAGED: &str = "the PSF font is damaged or cut short";
/// The Linux console takes only 512 glyphs. This leaves room for fonts made for other programs.
const GLYPH_LIMIT: usize = 1 << 16;
/// The most characters that are read for one glyph.
const ALIAS_LIMIT: usize = 64;

struct Header {
    /// The size of the header itself, in bytes.
    length: usize,
    glyph_count: usize,
    glyph_bytes: usize,
    width: usize,
    height: usize,
    table: Table,
}

/// How the characters that each glyph shows are listed after the glyphs.
enum Table {
    /// There is no table, and the glyphs are in the order of code page 437.
    None,
    Utf16,
    Utf8,
}

pub fn read(bytes: &[u8]) -> Result<Font, String> {
    let Header { length, glyph_count, glyph_bytes, width, height, table } =
        read_header(bytes).ok_or(DAMAGED)?;
    let cell = CellBox::new(width as i32, height as i32, 0)?;
    if glyph_count > GLYPH_LIMIT || glyph_bytes != height * width.div_ceil(8) {
        return Err(DAMAGED.to_owned());
    }
    let body = bytes.get(length..).ok_or(DAMAGED)?;
    let (bitmaps, rest) = body.split_at_checked(glyph_count * glyph_bytes).ok_or(DAMAGED)?;

    let mut glyphs = Glyphs::default();
    for (bits, chars) in bitmaps.chunks(glyph_bytes).zip(table.read(rest, glyph_count)) {
        let bitmap = unpack(bits, [width, height], 8 * width.div_ceil(8)).ok_or(DAMAGED)?;
        for ch in chars.chars().take(ALIAS_LIMIT) {
            // Many fonts leave out everything but ASCII, and the built-in glyph beats a blank.
            if ch.is_ascii() || ch.is_whitespace() || !bitmap.is_blank() {
                let advance = width as i16;
                glyphs.add(ch, Ink { bitmap: bitmap.clone(), left: 0, bottom: 0, advance })?;
            }
        }
    }
    glyphs.into_font(cell)
}

fn read_header(bytes: &[u8]) -> Option<Header> {
    // Version 1 has a header of four bytes, with these bits in its mode.
    const HAS_512_GLYPHS: u8 = 0b001;
    const HAS_TABLE: u8 = 0b110;
    if let [0x36, 0x04, mode, height, ..] = *bytes {
        return Some(Header {
            length: 4,
            glyph_count: if mode & HAS_512_GLYPHS != 0 { 512 } else { 256 },
            glyph_bytes: height.into(),
            width: 8,
            height: height.into(),
            table: if mode & HAS_TABLE != 0 { Table::Utf16 } else { Table::None },
        });
    }
    // Version 2 has a header of eight 32-bit words.
    let (words, _) = bytes.as_chunks();
    let [_magic, _version, length, flags, glyph_count, glyph_bytes, height, width] =
        words.first_chunk()?.map(|word| u32::from_le_bytes(word) as usize);
    let table = if flags & 1 != 0 { Table::Utf8 } else { Table::None };
    Some(Header { length, glyph_count, glyph_bytes, width, height, table })
}

impl Table {
    /// Returns each glyph's characters. FF or FFFF ends an entry. FE or FFFE starts its combining
    /// sequences, which are dropped because no cell can hold one.
    fn read(self, bytes: &[u8], glyph_count: usize) -> Vec<String> {
        match self {
            Self::None => (0..=u8::MAX).map(|code| CP437G.decode_byte(code).into()).collect(),
            Self::Utf16 => {
                let units: Vec<_> =
                    bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
                let entries = units.split(|&unit| unit == 0xFFFF).take(glyph_count);
                entries.map(|entry| String::from_utf16_lossy(before(entry, 0xFFFE))).collect()
            }
            Self::Utf8 => {
                let entries = bytes.split(|&byte| byte == 0xFF).take(glyph_count);
                entries.map(|entry| String::from_utf8_lossy(before(entry, 0xFE)).into()).collect()
            }
        }
    }
}

fn before<T: PartialEq>(entry: &[T], marker: T) -> &[T] {
    let end = entry.iter().position(|item| *item == marker).unwrap_or(entry.len());
    &entry[..end]
}
