//! Fonts whose glyphs are drawn on demand, from outlines or from a table of bitmaps.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Bitmap, Face, Font, Order, SUPERBOARD};

/// Draws a font's glyphs, fitted to a cell. The platform supplies one for each file format.
pub trait Rasterizer: Send + Sync + RefUnwindSafe {
    /// Dots across and down.
    fn glyph_size(&self) -> [usize; 2];

    /// The glyph at that size, if the font has one for `ch`.
    fn rasterize(&self, ch: char) -> Option<Bitmap>;

    /// A hash of the file and the settings. Rasterizers that share one draw the same glyphs.
    fn fingerprint(&self) -> u64;
}

#[derive(Clone)]
pub struct Outlines(Arc<dyn Rasterizer>);

impl Font {
    /// The sheet has the rasterizer's ASCII, and the built-in pictures stretched to its size.
    #[allow(dead_code, reason = "a platform need not have any rasterizer")]
    pub(crate) fn from_outlines(rasterizer: impl Rasterizer + 'static) -> Self {
        let outlines = Outlines::new(rasterizer);
        let sheet = (0..=u8::MAX).map(|code| outlines.sheet_glyph(code)).collect();
        Self::with_face(Face { sheet, order: Order::Superboard, outlines: Some(outlines) })
    }
}

impl Outlines {
    pub fn new(rasterizer: impl Rasterizer + 'static) -> Self {
        Self(Arc::new(rasterizer))
    }

    pub fn glyph(&self, ch: char) -> Option<Bitmap> {
        self.0.rasterize(ch)
    }

    fn sheet_glyph(&self, code: u8) -> Bitmap {
        let ch = SUPERBOARD.stand_ins[usize::from(code)];
        let is_text = code.is_ascii() && ch.is_ascii() && SUPERBOARD.codes.get(&ch) == Some(&code);
        if is_text && let Some(glyph) = self.glyph(ch) {
            return glyph;
        }
        let [width, height] = self.0.glyph_size();
        SUPERBOARD.glyphs[usize::from(code)].stretched(width, height)
    }
}

impl PartialEq for Outlines {
    fn eq(&self, other: &Self) -> bool {
        self.0.fingerprint() == other.0.fingerprint()
    }
}

impl Eq for Outlines {}
