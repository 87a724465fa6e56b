//! Setting a glyph of any size on the baseline of a cell.

use crate::font::{Bitmap, SIDE_LIMIT};

/// The most that a glyph may measure before it is squeezed into a cell, in dots.
pub const INK_LIMIT: usize = 4 * SIDE_LIMIT;
/// These set the cell's width. In a proportional font the few letters that are wider are squeezed.
pub const WIDE_LETTERS: &str = "0HMO";

/// A glyph as a font file has it.
#[derive(Hash)]
pub struct Ink {
    pub bitmap: Bitmap,
    /// From the pen to the bitmap's left edge.
    pub left: i16,
    /// From the baseline up to the bitmap's bottom edge.
    pub bottom: i16,
    /// How far the pen moves on.
    pub advance: i16,
}

#[derive(Clone, Copy, Hash)]
pub struct CellBox {
    pub width: usize,
    pub height: usize,
    /// Rows above the baseline.
    ascent: i32,
}

impl CellBox {
    pub fn new(width: i32, ascent: i32, descent: i32) -> Result<Self, String> {
        let height = ascent.saturating_add(descent);
        if width.min(height) < 1 || width.max(height) > SIDE_LIMIT as i32 {
            return Err(format!(
                "its glyphs are {width}x{height} dots, and the limit is 1 to {SIDE_LIMIT} a side"
            ));
        }
        Ok(Self { width: width as usize, height: height as usize, ascent })
    }

    pub fn fit(self, ink: &Ink) -> Bitmap {
        let (ink_width, ink_height) = (ink.bitmap.width as i32, ink.bitmap.height as i32);
        // A glyph that overhangs the cell is placed in a larger box, which is then squeezed.
        let advance = i32::from(ink.advance).clamp(0, INK_LIMIT as i32);
        let width = (self.width as i32).max(advance).max(ink_width);
        let height = (self.height as i32).max(ink_height);
        let left = (i32::from(ink.left) + (width - advance) / 2).clamp(0, width - ink_width);
        let top = (self.ascent - i32::from(ink.bottom) - ink_height).clamp(0, height - ink_height);
        let placed = Bitmap::from_fn(width as usize, height as usize, |x, y| {
            let (x, y) = (x as i32 - left, y as i32 - top);
            let inside = (0..ink_width).contains(&x) && (0..ink_height).contains(&y);
            if inside { ink.bitmap.at(x as usize, y as usize) } else { 0 }
        });
        placed.stretched(self.width, self.height)
    }
}
