//! TrueType and OpenType fonts, fitted to a cell.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use super::cell_box::{CellBox, INK_LIMIT, Ink, WIDE_LETTERS};
use crate::font::{Bitmap, Font, LINES_AND_BLOCKS, Rasterizer, SIDE_LIMIT};

/// Dots to the em for a font that has no size of its own.
pub const DEFAULT_SIZE: u8 = 16;
const PIXEL_FONT_SIZES: RangeInclusive<u8> = 5..=32;
/// With ASCII, these set the cell's height.
const TALL_LETTERS: &str = "ÅÉÇЙΆ";
/// The font's own line spacing is used up to this many ems.
const LINE_HEIGHT_LIMIT: f32 = 1.25;

struct TrueType {
    font: fontdue::Font,
    size: f32,
    cell: CellBox,
    /// Whether the font's own lines and blocks meet their neighbours in a cell of this size.
    joins: bool,
}

pub fn read(bytes: &[u8], size: Option<u8>) -> Result<Font, String> {
    let settings = fontdue::FontSettings {
        scale: f32::from(size.unwrap_or(DEFAULT_SIZE)),
        load_substitutions: false,
        ..Default::default()
    };
    let font = fontdue::Font::from_bytes(bytes, settings)
        .map_err(|_| "the TrueType or OpenType font is damaged or cut short")?;
    Ok(Font::from_rasterizer(TrueType::fit(font, size)?))
}

impl TrueType {
    fn fit(font: fontdue::Font, size: Option<u8>) -> Result<Self, String> {
        let size = f32::from(size.or_else(|| native_size(&font)).unwrap_or(DEFAULT_SIZE));
        let cell = measure_cell(&font, size)?;
        let mut fitted = Self { font, size, cell, joins: true };
        fitted.joins = fitted.lines_reach_edges();
        Ok(fitted)
    }

    /// Whether each straight line is the same from edge to edge, and the full block is solid.
    fn lines_reach_edges(&self) -> bool {
        self.every_dot('─', |glyph, x, y| glyph.at(x, y) == glyph.at(0, y))
            && self.every_dot('│', |glyph, x, y| glyph.at(x, y) == glyph.at(x, 0))
            && self.every_dot('█', |glyph, x, y| glyph.at(x, y) == u8::MAX)
    }

    /// A glyph that the font lacks passes any test.
    fn every_dot(&self, ch: char, test: fn(&Bitmap, usize, usize) -> bool) -> bool {
        let Some(glyph) = self.rasterize(ch) else { return true };
        (0..glyph.height).all(|y| (0..glyph.width).all(|x| test(&glyph, x, y)))
    }
}

impl Rasterizer for TrueType {
    fn glyph_size(&self) -> [usize; 2] {
        [self.cell.width, self.cell.height]
    }

    fn rasterize(&self, ch: char) -> Option<Bitmap> {
        if !self.joins && LINES_AND_BLOCKS.contains(&ch) {
            return None;
        }
        if !self.font.has_glyph(ch) {
            return None;
        }
        let bounds = self.font.metrics(ch, self.size);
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

/// The cell that holds the font's letters at this size.
fn measure_cell(font: &fontdue::Font, size: f32) -> Result<CellBox, String> {
    let measure = |ch| {
        if !font.has_glyph(ch) {
            return None;
        }
        let metrics = font.metrics(ch, size);
        (metrics.height > 0).then_some(metrics)
    };
    let glyphs: Vec<_> = ('!'..='~').chain(TALL_LETTERS.chars()).filter_map(measure).collect();
    let Some(ascent) = glyphs.iter().map(|glyph| glyph.ymin + glyph.height as i32).max() else {
        return Err("it has neither outlines nor one-bit bitmaps for ASCII".to_owned());
    };
    let descent = glyphs.iter().map(|glyph| -glyph.ymin).max().unwrap_or(0);
    let line_height = match font.horizontal_line_metrics(size) {
        Some(line) => (line.ascent - line.descent).min(LINE_HEIGHT_LIMIT * size),
        None => 0.0,
    };
    let height = (ascent + descent).max(line_height.round() as i32);

    let wide_letters = WIDE_LETTERS.chars().filter_map(measure);
    let width = wide_letters.map(|glyph| glyph.advance_width.round() as i32).max();
    CellBox::new(width.unwrap_or(height).max(1), height - descent, descent)
}

/// The size at which a pixel font's outlines fall exactly on dots.
fn native_size(font: &fontdue::Font) -> Option<u8> {
    // A glyph is crisp if each of its dots is nearly dark or nearly fully lit.
    let is_crisp = |ch, size: u8| {
        let bounds = font.metrics(ch, f32::from(size));
        bounds.width.max(bounds.height) <= SIDE_LIMIT
            && font.rasterize(ch, f32::from(size)).1.iter().all(|ink| !(8..248).contains(ink))
    };
    PIXEL_FONT_SIZES.into_iter().find(|&size| "AMS8g&".chars().all(|ch| is_crisp(ch, size)))
}
