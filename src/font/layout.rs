//! Where each glyph is in a sheet.

use std::hash::{DefaultHasher, Hash, Hasher};

use yore::code_pages::CP437G;

use super::image::Image;
use super::{Bitmap, Face, Order, Rasterizer, SHEET_SIDE, SIDE_LIMIT, SharedRasterizer};

/// The rows of libtcod's own layout. The rest of each row, and the last three rows, are unused.
const TCOD_ROWS: [&str; 5] = [
    " !\"#$%&'()*+,-./0123456789:;<=>?",
    "@[\\]^_`{|}~░▒▓│─┼┤┴├┬└┌┐┘▘▝▀▖▚▐▗",
    "↑↓←→▲▼◄►↕↔☐☑○◉║═╬╣╩╠╦╚╔╗╝",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
];
const UNICODE_GRID: [usize; 2] = [32, 64];

/// How a sheet's glyphs are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// 16x16, in the Superboard's order along the rows.
    Superboard,
    /// 16x16, in the order of code page 437 along the rows.
    Rows,
    /// 16x16, in the order of code page 437 down the columns.
    Columns,
    /// libtcod's 32x8.
    Tcod,
    /// libtcod's 32x64, with the first 2,048 characters of Unicode.
    Unicode,
}

/// A sheet in Unicode's order, which has more glyphs than code page 437 can name.
struct UnicodeSheet {
    ink: Bitmap,
    glyph_size: [usize; 2],
}

impl Layout {
    /// Cuts the sheet into glyphs.
    pub(super) fn cut(self, image: &Image) -> Result<Face, String> {
        let [columns, rows] = match self {
            Self::Tcod => [32, 8],
            Self::Unicode => UNICODE_GRID,
            _ => [SHEET_SIDE; 2],
        };
        let (width, height) = (image.width / columns, image.height / rows);
        let sheet_size = format!("the sheet is {}x{}", image.width, image.height);
        if width * columns != image.width || height * rows != image.height {
            return Err(format!(
                "{sheet_size}, which does not divide into {columns}x{rows} glyphs"
            ));
        }
        if width.max(height) > SIDE_LIMIT {
            return Err(format!("{sheet_size}, and a glyph's limit is {SIDE_LIMIT} dots a side"));
        }

        // The space shows what the background is.
        let [column, row] = self.place(b' ').expect("every layout has a space");
        let ink = image.ink(column * width + width / 2, row * height + height / 2)?;
        let glyph = |code| match self.place(code) {
            Some(place) => crop(&ink, place, [width, height]),
            None => Bitmap::from_fn(width, height, |_, _| 0),
        };
        let order = if self == Self::Superboard { Order::Superboard } else { Order::Cp437 };
        let mut face = Face::new((0..=u8::MAX).map(glyph).collect(), order);
        if self == Self::Unicode {
            face.rasterizer =
                Some(SharedRasterizer::new(UnicodeSheet { ink, glyph_size: [width, height] }));
        }
        Ok(face)
    }

    /// The column and the row of a glyph.
    fn place(self, code: u8) -> Option<[usize; 2]> {
        let (high, low) = (usize::from(code) / SHEET_SIDE, usize::from(code) % SHEET_SIDE);
        match self {
            Self::Superboard | Self::Rows => Some([low, high]),
            Self::Columns => Some([high, low]),
            Self::Tcod => tcod_place(CP437G.decode_byte(code)),
            Self::Unicode => unicode_place(CP437G.decode_byte(code)),
        }
    }
}

fn tcod_place(ch: char) -> Option<[usize; 2]> {
    for (row, chars) in TCOD_ROWS.iter().enumerate() {
        if let Some(column) = chars.chars().position(|other| other == ch) {
            return Some([column, row]);
        }
    }
    None
}

fn unicode_place(ch: char) -> Option<[usize; 2]> {
    let [columns, rows] = UNICODE_GRID;
    let index = ch as usize;
    (index < columns * rows).then_some([index % columns, index / columns])
}

impl Rasterizer for UnicodeSheet {
    fn glyph_size(&self) -> [usize; 2] {
        self.glyph_size
    }

    fn rasterize(&self, ch: char) -> Option<Bitmap> {
        let glyph = crop(&self.ink, unicode_place(ch)?, self.glyph_size);
        if glyph.is_blank() { None } else { Some(glyph) }
    }

    fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.ink.hash(&mut hasher);
        hasher.finish()
    }
}

fn crop(sheet: &Bitmap, [column, row]: [usize; 2], [width, height]: [usize; 2]) -> Bitmap {
    Bitmap::from_fn(width, height, |x, y| sheet.at(column * width + x, row * height + y))
}
