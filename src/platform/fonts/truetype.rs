//! TrueType and OpenType fonts, fitted to a cell.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use super::cell_box::{CellBox, INK_LIMIT, Ink, WIDE_LETTERS};
use crate::font::{Bitmap, Font, Rasterizer, SIDE_LIMIT};

/// Pixels to the em for a font that has no size of its own.
pub const USUAL_SIZE: u8 = 16;
const PIXEL_FONT_SIZES: RangeInclusive<u8> = 5..=32;
/// With ASCII, these set the cell's height.
const TALL_LETTERS: &str = "ÅÉÇЙΆ";

struct TrueType {
    font: fontdue::Font,
    size: f32,
    cell: CellBox,
    /// Whether the font's own lines and blocks meet their neighbours in a cell of this size.
    joins: bool,
}

pub fn read(bytes: &[u8], size: Option<u8>) -> Result<Font, String> {
    let settings = fontdue::FontSettings {
        scale: f32::from(size.unwrap_or(USUAL_SIZE)),
        load_substitutions: false,
        ..Default::default()
    };
    let font = fontdue::Font::from_bytes(bytes, settings)
        .map_err(|_| "the TrueType or OpenType font is damaged or cut short")?;
    Ok(Font::from_outlines(TrueType::fit(font, size)?))
}

impl TrueType {
    fn fit(font: fontdue::Font, size: Option<u8>) -> Result<Self, String> {
        let size = f32::from(size.or_else(|| native_size(&font)).unwrap_or(USUAL_SIZE));
        let measure = |ch| {
            font.has_glyph(ch).then(|| font.metrics(ch, size)).filter(|glyph| glyph.height > 0)
        };
        let glyphs: Vec<_> = ('!'..='~').chain(TALL_LETTERS.chars()).filter_map(measure).collect();
        let ascent = glyphs
            .iter()
            .map(|glyph| glyph.ymin + glyph.height as i32)
            .max()
            .ok_or("it has neither outlines nor one-bit bitmaps for ASCII")?;
        let descent = glyphs.iter().map(|glyph| -glyph.ymin).max().unwrap_or(0);
        let line =
            font.horizontal_line_metrics(size).map_or(0.0, |line| line.ascent - line.descent);
        let height = ((ascent + descent) as usize).max(line.min(1.25 * size).round() as usize);
        let width = WIDE_LETTERS
            .chars()
            .filter_map(measure)
            .map(|glyph| glyph.advance_width.round() as usize)
            .max()
            .unwrap_or(height)
            .max(1);
        let cell = CellBox::new(width as i32, height as i32 - descent, descent)?;
        let mut fitted = Self { font, size, cell, joins: true };
        fitted.joins = fitted.lines_reach_edges();
        Ok(fitted)
    }

    fn lines_reach_edges(&self) -> bool {
        let is_even = |ch, ink_at: fn(&Bitmap, usize, usize) -> u8| match self.rasterize(ch) {
            Some(glyph) => {
                glyph == Bitmap::from_fn(glyph.width, glyph.height, |x, y| ink_at(&glyph, x, y))
            }
            None => true,
        };
        is_even('─', |glyph, _, y| glyph.at(0, y))
            && is_even('│', |glyph, x, _| glyph.at(x, 0))
            && is_even('█', |_, _, _| 255)
    }
}

impl Rasterizer for TrueType {
    fn glyph_size(&self) -> [usize; 2] {
        [self.cell.width, self.cell.height]
    }

    fn rasterize(&self, ch: char) -> Option<Bitmap> {
        if !self.joins && ('─'..='▟').contains(&ch) {
            return None;
        }
        let bounds = self.font.has_glyph(ch).then(|| self.font.metrics(ch, self.size))?;
        if bounds.width.max(bounds.height) > INK_LIMIT
            || (bounds.height == 0 && !ch.is_whitespace())
        {
            return None;
        }
        let (glyph, dots) = self.font.rasterize(ch, self.size);
        Some(self.cell.fit(&Ink {
            bitmap: Bitmap { width: glyph.width, height: glyph.height, dots },
            left: glyph.xmin as i16,
            bottom: glyph.ymin as i16,
            advance: glyph.advance_width.round() as i16,
        }))
    }

    fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.font.file_hash(), self.size.to_bits()).hash(&mut hasher);
        hasher.finish()
    }
}

/// The size at which a pixel font's outlines fall exactly on dots.
fn native_size(font: &fontdue::Font) -> Option<u8> {
    let is_crisp = |ch, size: u8| {
        let bounds = font.metrics(ch, f32::from(size));
        bounds.width.max(bounds.height) <= SIDE_LIMIT
            && font.rasterize(ch, f32::from(size)).1.iter().all(|ink| !(8..248).contains(ink))
    };
    PIXEL_FONT_SIZES.into_iter().find(|&size| "AMS8g&".chars().all(|ch| is_crisp(ch, size)))
}
