//! Fonts, and which glyph shows which character.

mod atlas;
mod bitmap;
mod builtin;
#[cfg(feature = "truetype")]
mod outlines;
mod sheet;

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

pub(crate) use atlas::Atlas;
use bitmap::Bitmap;
#[cfg(all(test, feature = "options"))]
pub(crate) use builtin::Builtin;
use builtin::SUPERBOARD;
use unicode_normalization::UnicodeNormalization;
use yore::code_pages::CP437G;

use crate::error::{Error, Result};
use crate::screen::{FRAME_BOTTOM, FRAME_RIGHT};

/// The largest font file, in bytes.
pub(crate) const FILE_LIMIT: usize = 64 << 20;
const SHEET_SIDE: usize = 16;
/// U+E000 + n is glyph n of the current font.
const FIRST_GLYPH: char = '\u{E000}';
/// U+E100 + n is the Superboard's glyph n, whatever the font.
const FIRST_PICTURE: char = '\u{E100}';

/// The shapes of the characters. The default is the Superboard II's set. Clones are cheap.
#[derive(Clone)]
pub struct Font {
    face: Arc<Face>,
    defined: Arc<HashMap<Glyph, Bitmap>>,
}

#[derive(Clone)]
struct Face {
    sheet: Vec<Bitmap>,
    order: Order,
    #[cfg(feature = "truetype")]
    outlines: Option<Arc<outlines::Outlines>>,
}

/// Which character each of a sheet's glyphs is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "options", derive(clap::ValueEnum))]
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
    /// Reads a PNG sheet of 16x16 glyphs or, with the `truetype` feature, a TrueType or OpenType
    /// font. A sheet is in the order of code page 437, unless [`to_png`](Self::to_png) wrote it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::read(bytes, None)
            .map_err(|problem| Error::font(format!("cannot read the font: {problem}")))
    }

    /// `size` is for outlines, in dots to the em.
    #[cfg_attr(not(feature = "truetype"), expect(unused_variables))]
    pub(crate) fn read(bytes: &[u8], size: Option<u8>) -> Result<Self, String> {
        let face = match bytes {
            _ if bytes.len() > FILE_LIMIT => Err(format!("it is over {} MiB", FILE_LIMIT >> 20)),
            [0x89, b'P', b'N', b'G', ..] => sheet::read(bytes),
            #[cfg(feature = "truetype")]
            _ => outlines::read(bytes, size),
            #[cfg(not(feature = "truetype"))]
            _ => Err("it is not a PNG sheet, and other fonts need glyphtube's `truetype` feature"
                .to_owned()),
        };
        face.map(Self::with_face)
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
        // An unchanged font stays the same font, so that nothing is drawn again.
        if self.defined.get(&glyph) != bitmap.as_ref() {
            let defined = Arc::make_mut(&mut self.defined);
            defined.remove(&glyph);
            defined.extend(bitmap.map(|bitmap| (glyph, bitmap)));
        }
        Ok(())
    }

    /// A common character that suggests the glyph, for text terminals.
    pub(crate) fn stand_in(&self, ch: char) -> char {
        let superboard = |code: u8| SUPERBOARD.stand_ins[usize::from(code)];
        match (ch, code_after(FIRST_GLYPH, ch), self.face.order) {
            (FRAME_RIGHT, ..) => '│',
            (FRAME_BOTTOM, ..) => '─',
            (_, Some(code), Order::Superboard) => superboard(code),
            (_, Some(code), Order::Cp437) => CP437G.decode_byte(code).max(' '),
            _ => code_after(FIRST_PICTURE, ch).map_or(ch, superboard),
        }
    }

    fn resolve(&self, ch: char) -> Glyph {
        let found = |ch| {
            if self.defined.contains_key(&Glyph::Extra(ch)) {
                Some(Glyph::Extra(ch))
            } else {
                self.face.find(ch)
            }
        };
        let placeholder = || {
            self.face
                .find(char::REPLACEMENT_CHARACTER)
                .expect("the built-in font has a placeholder")
        };
        found(ch).or_else(|| found(plain_form(ch)?)).unwrap_or_else(placeholder)
    }

    fn bitmap(&self, glyph: Glyph) -> Bitmap {
        let [width, height] = self.glyph_size();
        let unchanged = || match glyph {
            Glyph::Sheet(code) => self.face.sheet[usize::from(code)].clone(),
            Glyph::Extra(ch) => self
                .face
                .outline(ch)
                .or_else(|| picture(ch))
                .expect("resolved")
                .stretched(width, height),
        };
        self.defined.get(&glyph).cloned().unwrap_or_else(unchanged)
    }
}

impl Face {
    fn new(sheet: Vec<Bitmap>, order: Order) -> Self {
        Self {
            sheet,
            order,
            #[cfg(feature = "truetype")]
            outlines: None,
        }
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

    #[cfg(feature = "truetype")]
    fn outline(&self, ch: char) -> Option<Bitmap> {
        self.outlines.as_ref()?.glyph(ch)
    }

    #[cfg(not(feature = "truetype"))]
    fn outline(&self, _: char) -> Option<Bitmap> {
        None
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
        Self::with_face(Face::new(SUPERBOARD.glyphs.clone(), Order::Superboard))
    }
}

/// A font equals its own unchanged clones.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.face, &other.face) && Arc::ptr_eq(&self.defined, &other.defined)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [width, height] = self.glyph_size();
        write!(f, "Font({width}x{height}, {:?})", self.face.order)
    }
}
