//! BDF, the text format of X11's bitmap fonts.

use std::str::FromStr;

use encoding_rs::Encoding;
use yore::code_pages::CP437G;

use super::bitmap_font::{Glyphs, unpack};
use super::cell_box::{CellBox, Ink, WIDE_LETTERS};
use crate::font::Font;

const CUT_SHORT: &str = "the BDF font is cut short";

/// What the lines before the first glyph say.
#[derive(Default)]
struct Header {
    bounds: BoundingBox,
    ascent: Option<i16>,
    descent: Option<i16>,
    registry: String,
    encoding: String,
}

/// The size of a bitmap, and the offset of its bottom left corner from the pen, in dots.
#[derive(Clone, Copy, Default)]
struct BoundingBox {
    width: i16,
    height: i16,
    left: i16,
    bottom: i16,
}

enum Charset {
    Unicode,
    Cp437,
    Other(&'static Encoding),
}

pub fn read(bytes: &[u8]) -> Result<Font, String> {
    // Comments are often in Latin-1, but all that matters here is ASCII.
    let text = String::from_utf8_lossy(bytes);
    if !text.contains("ENDFONT") {
        return Err(CUT_SHORT.to_owned());
    }
    let mut lines = text.lines();
    let header = read_header(&mut lines)?;
    let charset = header.charset();

    let mut glyphs = Glyphs::default();
    let mut letter_width = None;
    loop {
        match keyword(lines.next().ok_or(CUT_SHORT)?) {
            "STARTCHAR" => {
                let (code, ink) = read_glyph(&mut lines, header.bounds)?;
                if let Some(ch) = charset.decode(code) {
                    if WIDE_LETTERS.contains(ch) {
                        letter_width = letter_width.max(Some(ink.advance.into()));
                    }
                    glyphs.add(ch, ink)?;
                }
            }
            "ENDFONT" => break,
            _ => {}
        }
    }

    let BoundingBox { width, height, bottom, .. } = header.bounds;
    let ascent = header.ascent.map_or(i32::from(height) + i32::from(bottom), i32::from);
    let descent = header.descent.map_or(-i32::from(bottom), i32::from);
    let cell = CellBox::new(letter_width.unwrap_or(width.into()), ascent, descent)?;
    glyphs.into_font(cell)
}

fn read_header<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Result<Header, String> {
    let mut header = Header::default();
    loop {
        let line = lines.next().ok_or(CUT_SHORT)?;
        match keyword(line) {
            "FONTBOUNDINGBOX" => header.bounds = bounding_box(line)?,
            "FONT_ASCENT" => header.ascent = Some(number(line)?),
            "FONT_DESCENT" => header.descent = Some(number(line)?),
            "CHARSET_REGISTRY" => header.registry = text(line),
            "CHARSET_ENCODING" => header.encoding = text(line),
            "CHARS" => return Ok(header),
            _ => {}
        }
    }
}

/// Reads from after `STARTCHAR` to `ENDCHAR`, and returns the glyph with its code.
fn read_glyph<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
    mut bounds: BoundingBox,
) -> Result<(i32, Ink), String> {
    let (mut code, mut advance) = (-1, bounds.width);
    loop {
        let line = lines.next().ok_or(CUT_SHORT)?;
        match keyword(line) {
            "ENCODING" => code = number(line)?,
            "DWIDTH" => advance = number(line)?,
            "BBX" => bounds = bounding_box(line)?,
            "BITMAP" => break,
            _ => {}
        }
    }

    let damaged = || format!("the BDF font's glyph {code} is damaged or too large");
    let BoundingBox { width, height, left, bottom } = bounds;
    let (Ok(width), Ok(height)) = (usize::try_from(width), usize::try_from(height)) else {
        return Err(damaged());
    };
    let row_bytes = width.div_ceil(8);
    let mut bytes = Vec::new();
    loop {
        let row = lines.next().ok_or(CUT_SHORT)?.trim();
        if row == "ENDCHAR" {
            break;
        }
        for byte in 0..row_bytes {
            let digits = row.get(2 * byte..2 * byte + 2).ok_or_else(damaged)?;
            bytes.push(u8::from_str_radix(digits, 16).map_err(|_| damaged())?);
        }
    }
    let bitmap = unpack(&bytes, [width, height], 8 * row_bytes).ok_or_else(damaged)?;
    Ok((code, Ink { bitmap, left, bottom, advance }))
}

/// The first word of a line.
fn keyword(line: &str) -> &str {
    line.split_ascii_whitespace().next().unwrap_or("")
}

/// The words after the keyword.
fn values(line: &str) -> impl Iterator<Item = &str> {
    line.split_ascii_whitespace().skip(1)
}

/// The first value, in lower case and without its quotes.
fn text(line: &str) -> String {
    values(line).next().unwrap_or("").trim_matches('"').to_ascii_lowercase()
}

fn bounding_box(line: &str) -> Result<BoundingBox, String> {
    let [width, height, left, bottom] = numbers(line)?;
    Ok(BoundingBox { width, height, left, bottom })
}

fn number<T: FromStr + Copy + Default>(line: &str) -> Result<T, String> {
    let [first] = numbers(line)?;
    Ok(first)
}

fn numbers<T: FromStr + Copy + Default, const COUNT: usize>(
    line: &str,
) -> Result<[T; COUNT], String> {
    let (keyword, mut values) = (keyword(line), values(line));
    let mut numbers = [T::default(); COUNT];
    for number in &mut numbers {
        let value = values.next().and_then(|value| value.parse().ok());
        *number = value.ok_or_else(|| format!("the BDF font has a damaged {keyword} line"))?;
    }
    Ok(numbers)
}

impl Header {
    fn charset(&self) -> Charset {
        if self.encoding.ends_with("437") {
            return Charset::Cp437;
        }
        // The name may be in both fields, as `KOI8` and `R`, or only in the second, as `cp1251`.
        let label = format!("{}-{}", self.registry, self.encoding);
        Encoding::for_label(label.as_bytes())
            .or_else(|| Encoding::for_label(self.encoding.as_bytes()))
            .map_or(Charset::Unicode, Charset::Other)
    }
}

impl Charset {
    fn decode(&self, code: i32) -> Option<char> {
        match self {
            Self::Unicode => char::from_u32(code.try_into().ok()?),
            Self::Cp437 => Some(CP437G.decode_byte(code.try_into().ok()?)),
            Self::Other(encoding) => {
                let byte = [code.try_into().ok()?];
                encoding.decode_without_bom_handling_and_without_replacement(&byte)?.chars().next()
            }
        }
    }
}
