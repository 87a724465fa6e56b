//! Fonts whose glyphs are drawn on demand, from outlines or from a table of bitmaps.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Bitmap, Face, Font, Order, SUPERBOARD};

/// Draws a font's glyphs, fitted to a cell. The platform supplies one for each file format.
pub trait Rasterizer: Send + Sync + RefUnwindSafe {
    /// The width and height of a glyph, in dots.
    fn glyph_size(&self) -> [usize; 2];

    /// The glyph at that size, if the font has one for `ch`.
    fn rasterize(&self, ch: char) -> Option<Bitmap>;

    /// A hash of the file and the settings. Rasterizers that share one draw the same glyphs.
    fn fingerprint(&self) -> u64;
}

/// A rasterizer that fonts can clone and compare.
#[derive(Clone)]
pub struct SharedRasterizer(Arc<dyn Rasterizer>);

impl Font {
    /// The sheet has the rasterizer's ASCII, and the built-in pictures stretched to its size.
    #[allow(dead_code, reason = "a build may have no font format that needs this")]
    pub(crate) fn from_rasterizer(rasterizer: impl Rasterizer + 'static) -> Self {
        let rasterizer = SharedRasterizer::new(rasterizer);
        let sheet = (0..=u8::MAX).map(|code| rasterizer.sheet_glyph(code)).collect();
        Self::with_face(Face { sheet, order: Order::Superboard, rasterizer: Some(rasterizer) })
    }
}

impl SharedRasterizer {
    pub fn new(rasterizer: impl Rasterizer + 'static) -> Self {
        Self(Arc::new(rasterizer))
    }

    pub fn glyph(&self, ch: char) -> Option<Bitmap> {
        self.0.rasterize(ch)
    }

    fn sheet_glyph(&self, code: u8) -> Bitmap {
        let ch = SUPERBOARD.stand_ins[usize::from(code)];
        // The Superboard's codes mostly follow ASCII, but a few of them are pictures.
        let is_text = code.is_ascii() && ch.is_ascii() && SUPERBOARD.codes.get(&ch) == Some(&code);
        if is_text && let Some(glyph) = self.glyph(ch) {
            return glyph;
        }
        let [width, height] = self.0.glyph_size();
        SUPERBOARD.glyphs[usize::from(code)].stretched(width, height)
    }
}

impl PartialEq for SharedRasterizer {
    fn eq(&self, other: &Self) -> bool {
        self.0.fingerprint() == other.0.fingerprint()
    }
}

impl Eq for SharedRasterizer {}
