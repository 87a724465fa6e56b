//! Fonts, and which glyph shows which character.

mod atlas;
mod bitmap;
mod blocks;
pub(crate) mod builtin;
mod detect;
mod dot_rect;
mod extras;
mod image;
mod layout;
mod lines;
mod plain;
mod png_sheet;
mod rasterizer;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

pub(crate) use atlas::{Atlas, Weight};
pub(crate) use bitmap::{Bitmap, SIDE_LIMIT};
use builtin::SUPERBOARD;
pub(crate) use dot_rect::DotRect;
pub(crate) use image::Image;
pub(crate) use layout::Layout;
pub(crate) use plain::plainer;
pub(crate) use rasterizer::Rasterizer;
use rasterizer::SharedRasterizer;
use yore::code_pages::CP437G;

use crate::screen::glyph::DOT;

/// The largest font file, in bytes.
pub(crate) const FILE_LIMIT: usize = 64 << 20;
/// The box lines, blocks and shades, which must meet their neighbours.
pub(crate) const LINES_AND_BLOCKS: RangeInclusive<char> = '─'..='▟';
/// A sheet has this many glyphs across and down.
const SHEET_SIDE: usize = 16;
/// U+E000 + n is glyph n of the current font.
const FIRST_GLYPH: char = '\u{E000}';
/// U+E100 + n is the Superboard's glyph n, whatever the font.
const FIRST_PICTURE: char = '\u{E100}';

/// Every default font shares this, so that making one and comparing two cost nothing.
static DEFAULT_FONT: LazyLock<Font> =
    LazyLock::new(|| Font::with_face(Face::new(SUPERBOARD.glyphs.clone(), Order::Superboard)));

/// The shapes of the characters. The default is the Superboard II's set.
///
/// Fonts with the same glyphs are equal. Clones are cheap to make and to compare.
#[derive(Clone, PartialEq, Eq)]
pub struct Font {
    face: Arc<Face>,
    /// The glyphs that a game has replaced or added.
    defined: Arc<HashMap<Glyph, Bitmap>>,
}

/// A font as it was loaded.
#[derive(Clone, PartialEq, Eq)]
struct Face {
    order: Order,
    /// It draws the glyphs beyond the sheet, if the font has any.
    rasterizer: Option<SharedRasterizer>,
    sheet: Vec<Bitmap>,
}

/// Which character each of a sheet's glyphs is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Superboard,
    Cp437,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Glyph {
    Sheet(u8),
    /// A glyph from the rasterizer or the built-in font, or one that the game has defined.
    Extra(char),
}

impl Font {
    pub(crate) fn from_png(bytes: &[u8], layout: Option<Layout>) -> Result<Self, String> {
        let (image, marked_layout) = png_sheet::read(bytes)?;
        Self::from_image(&image, layout.or(marked_layout))
    }

    /// With no layout, the sheet's own is worked out.
    pub(crate) fn from_image(image: &Image, layout: Option<Layout>) -> Result<Self, String> {
        let face = match layout {
            Some(layout) => layout.cut(image)?,
            None => detect::cut(image)?,
        };
        Ok(Self::with_face(face))
    }

    fn with_face(face: Face) -> Self {
        Self { face: face.into(), defined: Arc::default() }
    }

    /// Takes the sheet to be in the Superboard's order. An exported sheet says so itself, in a text
    /// chunk of the PNG, but some paint programs drop that.
    #[must_use]
    pub fn in_superboard_order(mut self) -> Self {
        Arc::make_mut(&mut self.face).order = Order::Superboard;
        self
    }

    /// The 256 glyphs as a PNG sheet, which reads back the same.
    pub fn to_png(&self) -> Vec<u8> {
        let glyphs: Vec<_> = (0..=255).map(|code| self.bitmap(Glyph::Sheet(code))).collect();
        png_sheet::write(&glyphs, self.face.order)
            .expect("a whole image always encodes into memory")
    }

    /// The width and height of a glyph, in dots.
    pub(crate) fn glyph_size(&self) -> [usize; 2] {
        self.face.glyph_size()
    }

    pub(crate) fn glyph(&self, ch: char) -> Bitmap {
        self.bitmap(self.resolve(ch))
    }

    /// Replaces a character's glyph. With no rows, it gets the font's own glyph back.
    pub(crate) fn define(&mut self, ch: char, rows: &str) -> Result<(), String> {
        let [width, height] = self.glyph_size();
        let rows: Vec<_> = rows.split_whitespace().collect();
        let bitmap = if rows.is_empty() {
            None
        } else {
            Some(Bitmap::from_rows(&rows)?.stretched(width, height))
        };
        let glyph = match code_in_range(FIRST_GLYPH, ch) {
            Some(code) => Glyph::Sheet(code),
            None => Glyph::Extra(ch),
        };
        // Leaving the map shared with earlier frames keeps comparing them cheap.
        if self.defined.get(&glyph) == bitmap.as_ref() {
            return Ok(());
        }
        let defined = Arc::make_mut(&mut self.defined);
        match bitmap {
            Some(bitmap) => defined.insert(glyph, bitmap),
            None => defined.remove(&glyph),
        };
        Ok(())
    }

    /// The font without the glyphs that a game has defined.
    pub(crate) fn as_loaded(&self) -> Self {
        Self { face: self.face.clone(), defined: Arc::default() }
    }

    /// Whether the two differ at most in the glyphs that a game has defined.
    pub(crate) fn has_same_face(&self, other: &Self) -> bool {
        self.face == other.face
    }

    /// A common character that suggests the glyph, for text terminals.
    pub(crate) fn stand_in(&self, ch: char) -> char {
        if ch == DOT {
            return '.';
        }
        if let Some(code) = code_in_range(FIRST_GLYPH, ch) {
            return match self.face.order {
                Order::Superboard => SUPERBOARD.stand_ins[usize::from(code)],
                // Code 0 is NUL, which a terminal would not draw.
                Order::Cp437 => CP437G.decode_byte(code).max(' '),
            };
        }
        match code_in_range(FIRST_PICTURE, ch) {
            Some(code) => SUPERBOARD.stand_ins[usize::from(code)],
            None => ch,
        }
    }

    /// The glyph that shows `ch`: its own, its plain form's, or the placeholder.
    fn resolve(&self, ch: char) -> Glyph {
        let mut form = Some(ch);
        while let Some(ch) = form {
            if let Some(glyph) = self.find(ch) {
                return glyph;
            }
            form = plainer(ch);
        }
        self.face.find(char::REPLACEMENT_CHARACTER).expect("the built-in font has a placeholder")
    }

    fn find(&self, ch: char) -> Option<Glyph> {
        if ch == DOT || self.defined.contains_key(&Glyph::Extra(ch)) {
            return Some(Glyph::Extra(ch));
        }
        if let Some(code) = code_in_range(FIRST_GLYPH, ch)
            && self.defined.contains_key(&Glyph::Sheet(code))
        {
            return Some(Glyph::Sheet(code));
        }
        self.face.find(ch)
    }

    fn bitmap(&self, glyph: Glyph) -> Bitmap {
        if let Some(bitmap) = self.defined.get(&glyph) {
            return bitmap.clone();
        }
        let [width, height] = self.glyph_size();
        match glyph {
            Glyph::Sheet(code) => self.face.sheet[usize::from(code)].clone(),
            Glyph::Extra(DOT) => {
                Bitmap::from_lit(width, height, |x, y| (x, y) == (width / 2, height / 2))
            }
            Glyph::Extra(ch) => {
                match self.face.rasterize(ch).or_else(|| built_in(ch, [width, height])) {
                    Some(bitmap) => bitmap,
                    // The game has taken back a glyph that the font never had.
                    None => Bitmap::from_fn(width, height, |_, _| 0),
                }
            }
        }
    }
}

impl Face {
    fn new(sheet: Vec<Bitmap>, order: Order) -> Self {
        Self { order, rasterizer: None, sheet }
    }

    fn glyph_size(&self) -> [usize; 2] {
        [self.sheet[0].width, self.sheet[0].height]
    }

    fn find(&self, ch: char) -> Option<Glyph> {
        if !ch.is_ascii() && self.rasterize(ch).is_some() {
            return Some(Glyph::Extra(ch));
        }
        if let Some(code) = code_in_range(FIRST_GLYPH, ch).or_else(|| self.code_in_sheet(ch)) {
            return Some(Glyph::Sheet(code));
        }
        // Within a word, the font's own `e` looks better than another font's `é`.
        if plain::without_accents(ch).is_some() && self.sheet != SUPERBOARD.glyphs {
            return None;
        }
        built_in(ch, self.glyph_size()).is_some().then_some(Glyph::Extra(ch))
    }

    fn code_in_sheet(&self, ch: char) -> Option<u8> {
        match self.order {
            // This sheet's lines are stretched copies, which would not meet those drawn by rule.
            Order::Superboard if self.rasterizer.is_some() && LINES_AND_BLOCKS.contains(&ch) => {
                None
            }
            Order::Superboard => superboard_code(ch),
            Order::Cp437 => {
                let code = CP437G.encode_char(ch)?;
                // Many sheets leave out everything but ASCII.
                let is_missing = !ch.is_ascii() && self.sheet[usize::from(code)].is_blank();
                if is_missing { None } else { Some(code) }
            }
        }
    }

    fn rasterize(&self, ch: char) -> Option<Bitmap> {
        // The Superboard's pictures are the same in any font.
        if code_in_range(FIRST_PICTURE, ch).is_some() {
            return None;
        }
        self.rasterizer.as_ref()?.glyph(ch)
    }
}

/// The character's offset in the range of 256 that starts at `first`, if it is in that range.
fn code_in_range(first: char, ch: char) -> Option<u8> {
    u32::from(ch).checked_sub(first.into())?.try_into().ok()
}

fn superboard_code(ch: char) -> Option<u8> {
    code_in_range(FIRST_PICTURE, ch).or_else(|| SUPERBOARD.codes.get(&ch).copied())
}

/// The built-in font's glyph at any size, for a font that has none of its own.
fn built_in(ch: char, size: [usize; 2]) -> Option<Bitmap> {
    if let Some(glyph) = lines::draw(ch, size).or_else(|| blocks::draw(ch, size)) {
        return Some(glyph);
    }
    let drawing = match superboard_code(ch) {
        Some(code) => &SUPERBOARD.glyphs[usize::from(code)],
        None => extras::glyph(ch)?,
    };
    Some(drawing.stretched(size[0], size[1]))
}

impl Default for Font {
    fn default() -> Self {
        DEFAULT_FONT.clone()
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [width, height] = self.glyph_size();
        write!(f, "Font({width}x{height}, {:?})", self.face.order)
    }
}
