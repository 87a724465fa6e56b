//! The bitmaps in a TrueType or OTB font. A *strike* is the set of them for one size.

use ttf_parser::{Face, GlyphId, RasterImageFormat, Tag};

use super::bitmap_font::{Glyphs, unpack};
use super::cell_box::{CellBox, Ink, WIDE_LETTERS};
use super::truetype::DEFAULT_SIZE;
use crate::font::Font;

/// Unicode's first two planes hold all the characters that fit in a cell.
const LAST_CHAR: char = '\u{1FFFF}';
/// The most strikes that are looked at.
const STRIKE_LIMIT: usize = 64;

#[derive(Clone, Copy)]
struct Strike {
    /// Dots to the em.
    size: u8,
    ascent: i32,
    descent: i32,
    /// The advance of the widest glyph, in dots.
    widest: i32,
}

/// Returns `None` if the font's outlines are to be used instead.
pub fn read(bytes: &[u8], size: Option<u8>) -> Result<Option<Font>, String> {
    let Ok(face) = Face::parse(bytes, 0) else { return Ok(None) };
    let Some(strike) = choose(&face, size) else { return Ok(None) };
    let letter_advance = WIDE_LETTERS.chars().map(|ch| advance(&face, ch)).fold(1.0, f32::max);
    let width = strike.letter_width(letter_advance / f32::from(face.units_per_em()));

    let mut glyphs = Glyphs::default();
    let (mut ascent, mut descent) = (strike.ascent, strike.descent);
    for ch in ' '..=LAST_CHAR {
        let Some(mut ink) = strike.ink(&face, ch) else { continue };
        ink.advance = (advance(&face, ch) / letter_advance * width as f32).round() as i16;
        // Some fonts leave their strikes' measures at zero.
        if ch.is_ascii_graphic() {
            ascent = ascent.max(i32::from(ink.bottom) + ink.bitmap.height as i32);
            descent = descent.max(-i32::from(ink.bottom));
        }
        glyphs.add(ch, ink)?;
    }
    let cell = CellBox::new(width, ascent, descent)?;
    Ok(Some(glyphs.into_font(cell)?))
}

fn choose(face: &Face, wanted: Option<u8>) -> Option<Strike> {
    let table = face.raw_face().table(Tag::from_bytes(b"EBLC"))?;
    let (header, records) = table.split_first_chunk::<8>()?;
    let count = u32::from_be_bytes(*header.last_chunk()?) as usize;
    let strikes = records.as_chunks().0.iter().take(count.min(STRIKE_LIMIT)).map(Strike::new);
    let nearest = strikes
        .filter(|strike| strike.ink(face, 'H').is_some())
        .min_by_key(|strike| strike.size.abs_diff(wanted.unwrap_or(DEFAULT_SIZE)))?;
    let has_outlines = face.glyph_bounding_box(face.glyph_index('H')?).is_some();
    if has_outlines && wanted.is_some_and(|wanted| wanted != nearest.size) {
        return None;
    }
    Some(nearest)
}

/// How far the pen moves on after a character, in the font's own units.
fn advance(face: &Face, ch: char) -> f32 {
    face.glyph_index(ch).and_then(|id| face.glyph_hor_advance(id)).unwrap_or(0).into()
}

impl Strike {
    /// Reads a `BitmapSize` record of the `EBLC` table, whose metrics ttf-parser keeps private.
    fn new(record: &[u8; 48]) -> Self {
        let [ascender, descender, widest, size] = [16, 17, 18, 44].map(|at| record[at]);
        Self {
            size,
            ascent: ascender.cast_signed().into(),
            descent: -i32::from(descender.cast_signed()),
            widest: widest.into(),
        }
    }

    /// The width of a letter whose outline is so many ems wide.
    fn letter_width(self, ems: f32) -> i32 {
        let scaled = (ems * f32::from(self.size)).round() as i32;
        // The strike's own width is better, unless it comes from a glyph far wider than a letter.
        if self.widest.abs_diff(scaled) <= 2 { self.widest } else { scaled }
    }

    fn ink(self, face: &Face, ch: char) -> Option<Ink> {
        let id = face.glyph_index(ch).filter(|&id| id != GlyphId(0))?;
        let image = face.glyph_raster_image(id, self.size.into())?;
        if image.pixels_per_em != self.size.into() {
            return None;
        }
        let [width, height] = [image.width, image.height].map(usize::from);
        let stride = match image.format {
            RasterImageFormat::BitmapMono => width.next_multiple_of(8),
            RasterImageFormat::BitmapMonoPacked => width,
            _ => return None,
        };
        let bitmap = unpack(image.data, [width, height], stride)?;
        Some(Ink { bitmap, left: image.x, bottom: image.y, advance: 0 })
    }
}
