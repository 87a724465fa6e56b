//! BDF, the text format of X11's bitmap fonts.

use std::str::SplitAsciiWhitespace;

use encoding_rs::Encoding;
use yore::code_pages::CP437G;

use super::bitmap_font::{Glyphs, unpack};
use super::cell_box::{CellBox, Ink, WIDE_LETTERS};
use crate::font::Font;

const CUT_SHORT: &str = "the BDF font is cut short";

/// What the lines before the first glyph say.
#[derive(Default)]
struct Header {
    /// Width, height, left and bottom, as in a glyph's `BBX`.
    bounds: [i16; 4],
    ascent: Option<i16>,
    descent: Option<i16>,
    registry: String,
    encoding: String,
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
        match split(lines.next().ok_or(CUT_SHORT)?).0 {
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

    let [width, height, _, bottom] = header.bounds.map(i32::from);
    let ascent = header.ascent.map_or(height + bottom, i32::from);
    let descent = header.descent.map_or(-bottom, i32::from);
    let cell = CellBox::new(letter_width.unwrap_or(width), ascent, descent)?;
    glyphs.into_font(cell)
}

fn read_header<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Result<Header, String> {
    let mut header = Header::default();
    loop {
        let line = lines.next().ok_or(CUT_SHORT)?;
        let (keyword, mut values) = split(line);
        let mut text = || values.next().unwrap_or("").trim_matches('"').to_ascii_lowercase();
        match keyword {
            "FONTBOUNDINGBOX" => header.bounds = numbers(line)?,
            "FONT_ASCENT" => header.ascent = Some(number(line)?),
            "FONT_DESCENT" => header.descent = Some(number(line)?),
            "CHARSET_REGISTRY" => header.registry = text(),
            "CHARSET_ENCODING" => header.encoding = text(),
            "CHARS" => return Ok(header),
            _ => {}
        }
    }
}

/// Reads from after `STARTCHAR` to `ENDCHAR`, and returns the glyph with its code.
fn read_glyph<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
    mut bounds: [i16; 4],
) -> Result<(i32, Ink), String> {
    let (mut code, mut advance) = (-1, bounds[0]);
    loop {
        let line = lines.next().ok_or(CUT_SHORT)?;
        match split(line).0 {
            "ENCODING" => code = number(line)?,
            "DWIDTH" => advance = number(line)?,
            "BBX" => bounds = numbers(line)?,
            "BITMAP" => break,
            _ => {}
        }
    }

    let damaged = || format!("the BDF font's glyph {code} is damaged or too large");
    let [width, height, left, bottom] = bounds;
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

/// A line's keyword, and the values after it.
fn split(line: &str) -> (&str, SplitAsciiWhitespace<'_>) {
    let mut words = line.split_ascii_whitespace();
    (words.next().unwrap_or(""), words)
}

fn number<T: std::str::FromStr + Copy + Default>(line: &str) -> Result<T, String> {
    let [first] = numbers(line)?;
    Ok(first)
}

fn numbers<T: std::str::FromStr + Copy + Default, const COUNT: usize>(
    line: &str,
) -> Result<[T; COUNT], String> {
    let (keyword, mut values) = split(line);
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
        // X11 writes `KOI8` and `R`, but also `microsoft` and `cp1251`.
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
