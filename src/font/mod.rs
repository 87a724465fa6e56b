//! Fonts, and which glyph shows which character.

mod atlas;
mod bitmap;
pub(crate) mod builtin;
mod dot_rect;
mod outlines;
mod sheet;

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

pub(crate) use atlas::Atlas;
pub(crate) use bitmap::Bitmap;
#[allow(unused_imports, reason = "a platform need not have any rasterizer")]
pub(crate) use bitmap::SIDE_LIMIT;
use builtin::SUPERBOARD;
pub(crate) use dot_rect::DotRect;
use outlines::Outlines;
#[allow(unused_imports, reason = "a platform need not have any rasterizer")]
pub(crate) use outlines::Rasterizer;
use unicode_normalization::UnicodeNormalization;
use yore::code_pages::CP437G;

use crate::screen::glyph::DOT;
use crate::screen::{FRAME_BOTTOM, FRAME_RIGHT};

/// The largest font file, in bytes.
pub(crate) const FILE_LIMIT: usize = 64 << 20;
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
    outlines: Option<Outlines>,
    sheet: Vec<Bitmap>,
}

/// Which character each of a sheet's glyphs is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Superboard,
    Cp437,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Glyph {
    Sheet(u8),
    /// From an outline, from the built-in font, or defined by the game.
    Extra(char),
}

impl Font {
    /// Reads a PNG sheet of 16x16 glyphs.
    pub(crate) fn from_sheet(png: &[u8]) -> Result<Self, String> {
        Ok(Self::with_face(sheet::read(png)?))
    }

    fn with_face(face: Face) -> Self {
        Self { face: face.into(), defined: Arc::default() }
    }

    /// Takes the sheet to be in the Superboard's order, as after an editor has dropped our mark.
    #[must_use]
    pub fn in_superboard_order(self) -> Self {
        self.in_order(Order::Superboard)
    }

    pub(crate) fn in_order(mut self, order: Order) -> Self {
        Arc::make_mut(&mut self.face).order = order;
        self
    }

    /// The 256 glyphs as a PNG sheet, which reads back the same.
    pub fn to_png(&self) -> Vec<u8> {
        let glyphs: Vec<_> = (0..=255).map(|code| self.bitmap(Glyph::Sheet(code))).collect();
        sheet::write(&glyphs, self.face.order).expect("a whole image always encodes into memory")
    }

    /// Dots across and down.
    pub(crate) fn glyph_size(&self) -> [usize; 2] {
        [self.face.sheet[0].width, self.face.sheet[0].height]
    }

    pub(crate) fn glyph(&self, ch: char) -> Bitmap {
        self.bitmap(self.resolve(ch))
    }

    pub(crate) fn define(&mut self, ch: char, rows: &str) -> Result<(), String> {
        let [width, height] = self.glyph_size();
        let rows: Vec<_> = rows.split_whitespace().collect();
        let bitmap = if rows.is_empty() {
            None
        } else {
            Some(Bitmap::from_rows(&rows)?.stretched(width, height))
        };
        let glyph = code_after(FIRST_GLYPH, ch).map_or(Glyph::Extra(ch), Glyph::Sheet);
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

    /// Whether the two differ at most in the glyphs that a game has defined.
    pub(crate) fn has_same_face(&self, other: &Self) -> bool {
        self.face == other.face
    }

    /// A common character that suggests the glyph, for text terminals.
    pub(crate) fn stand_in(&self, ch: char) -> char {
        let superboard = |code: u8| SUPERBOARD.stand_ins[usize::from(code)];
        match (ch, code_after(FIRST_GLYPH, ch), self.face.order) {
            (DOT, ..) => '.',
            (FRAME_RIGHT, ..) => '│',
            (FRAME_BOTTOM, ..) => '─',
            (_, Some(code), Order::Superboard) => superboard(code),
            (_, Some(code), Order::Cp437) => CP437G.decode_byte(code).max(' '),
            _ => code_after(FIRST_PICTURE, ch).map_or(ch, superboard),
        }
    }

    /// The glyph that shows `ch`: its own, its plain form's, or the placeholder.
    fn resolve(&self, ch: char) -> Glyph {
        if let Some(glyph) = self.find(ch) {
            return glyph;
        }
        if let Some(glyph) = plain_form(ch).and_then(|plain| self.find(plain)) {
            return glyph;
        }
        self.face.find(char::REPLACEMENT_CHARACTER).expect("the built-in font has a placeholder")
    }

    fn find(&self, ch: char) -> Option<Glyph> {
        if ch == DOT || self.defined.contains_key(&Glyph::Extra(ch)) {
            return Some(Glyph::Extra(ch));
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
            Glyph::Extra(DOT) => Bitmap::from_fn(width, height, |x, y| {
                if (x, y) == (width / 2, height / 2) { 255 } else { 0 }
            }),
            Glyph::Extra(ch) => match self.face.outline(ch).or_else(|| picture(ch)) {
                Some(bitmap) => bitmap.stretched(width, height),
                // The game has taken back a glyph that the font never had.
                None => Bitmap::from_fn(width, height, |_, _| 0),
            },
        }
    }
}

impl Face {
    fn new(sheet: Vec<Bitmap>, order: Order) -> Self {
        Self { order, outlines: None, sheet }
    }

    fn find(&self, ch: char) -> Option<Glyph> {
        // Only the Superboard's own corners need a box's far sides to be glyphs of their own.
        let has_own_lines = || self.order == Order::Cp437 || self.outline('─').is_some();
        let ch = match ch {
            FRAME_RIGHT if has_own_lines() => '│',
            FRAME_BOTTOM if has_own_lines() => '─',
            _ => ch,
        };
        if let Some(code) = code_after(FIRST_GLYPH, ch) {
            return Some(Glyph::Sheet(code));
        }
        let is_picture = code_after(FIRST_PICTURE, ch).is_some();
        if !ch.is_ascii() && !is_picture && self.outline(ch).is_some() {
            return Some(Glyph::Extra(ch));
        }
        let code = match self.order {
            Order::Superboard => {
                code_after(FIRST_PICTURE, ch).or_else(|| SUPERBOARD.codes.get(&ch).copied())
            }
            Order::Cp437 => CP437G.encode_char(ch),
        };
        code.map(Glyph::Sheet).or_else(|| picture(ch).map(|_| Glyph::Extra(ch)))
    }

    fn outline(&self, ch: char) -> Option<Bitmap> {
        self.outlines.as_ref()?.glyph(ch)
    }
}

fn code_after(first: char, ch: char) -> Option<u8> {
    u32::from(ch).checked_sub(first.into())?.try_into().ok()
}

/// The built-in font's glyph, for a font that has none of its own.
fn picture(ch: char) -> Option<Bitmap> {
    code_after(FIRST_PICTURE, ch)
        .map(|code| SUPERBOARD.glyphs[usize::from(code)].clone())
        .or_else(|| SUPERBOARD.glyph(ch))
}

/// `e` for `é`, `s` for `ß`. The first letter of a word, like "smile" for an emoji, would be garbage.
fn plain_form(ch: char) -> Option<char> {
    // A struck-out sign, like `≠`, means the opposite of its plain form.
    if ch.nfd().any(|part| part == '\u{338}') {
        return None;
    }
    let spelling = deunicode::deunicode_char(ch)?;
    let first = spelling.chars().next()?;
    let is_european_letter = ch.is_alphabetic() && ch < '\u{0530}';
    (is_european_letter || spelling.chars().all(|other| other == first)).then_some(first)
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
