//! A font with a ready-made bitmap for each character, whichever format it came in.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::cell_box::{CellBox, INK_LIMIT, Ink};
use crate::font::{Bitmap, Font, Rasterizer};

/// The most dots in all of a font's glyphs together. GNU Unifont has about 30 million.
const DOT_LIMIT: usize = 128 << 20;

#[derive(Default)]
pub struct Glyphs {
    inks: BTreeMap<char, Ink>,
    dot_count: usize,
}

struct BitmapFont {
    inks: BTreeMap<char, Ink>,
    cell: CellBox,
    fingerprint: u64,
}

impl Glyphs {
    pub fn add(&mut self, ch: char, ink: Ink) -> Result<(), String> {
        self.dot_count += ink.bitmap.dots.len();
        if self.dot_count > DOT_LIMIT {
            return Err("it has too many glyphs; use a subset of it".to_owned());
        }
        self.inks.insert(ch, ink);
        Ok(())
    }

    pub fn into_font(self, cell: CellBox) -> Result<Font, String> {
        if self.inks.is_empty() {
            return Err("it has no glyphs".to_owned());
        }
        let mut hasher = DefaultHasher::new();
        (cell, &self.inks).hash(&mut hasher);
        Ok(Font::from_rasterizer(BitmapFont {
            inks: self.inks,
            cell,
            fingerprint: hasher.finish(),
        }))
    }
}

impl Rasterizer for BitmapFont {
    fn glyph_size(&self) -> [usize; 2] {
        [self.cell.width, self.cell.height]
    }

    fn rasterize(&self, ch: char) -> Option<Bitmap> {
        Some(self.cell.fit(self.inks.get(&ch)?))
    }

    fn fingerprint(&self) -> u64 {
        self.fingerprint
    }
}

/// Reads one bit a dot, highest first, with `stride` bits from the start of a row to the next.
/// There is no bitmap if it is too large, or the bytes are too few.
pub fn unpack(bytes: &[u8], [width, height]: [usize; 2], stride: usize) -> Option<Bitmap> {
    if width.max(height) > INK_LIMIT || stride < width || 8 * bytes.len() < stride * height {
        return None;
    }
    Some(Bitmap::from_lit(width, height, |x, y| {
        let bit = y * stride + x;
        bytes[bit / 8] & (0x80 >> (bit % 8)) != 0
    }))
}
