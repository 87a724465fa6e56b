//! The built-in font, read from its text source.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Bitmap;

const SIDE: usize = 8;

/// The built-in font. It is parsed on first use, and never changes.
pub static SUPERBOARD: LazyLock<Builtin> = LazyLock::new(|| {
    Builtin::parse(include_str!("../../fonts/superboard.txt"))
        .unwrap_or_else(|problem| panic!("fonts/superboard.txt: {problem}"))
});

#[derive(Default)]
pub struct Builtin {
    pub glyphs: Vec<Bitmap>,
    /// What each glyph looks like in a text terminal.
    pub stand_ins: Vec<char>,
    pub codes: HashMap<char, u8>,
}

impl Builtin {
    pub fn parse(source: &str) -> Result<Self, String> {
        let lines: Vec<_> = source
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with(';'))
            .collect();
        let mut font = Self::default();
        let mut entries = lines.chunks(1 + SIDE);
        for code in 0..=u8::MAX {
            let entry = entries.next().ok_or(format!("glyph {code} is missing"))?;
            font.add(code, entry[0], &entry[1..])
                .map_err(|problem| format!("glyph {code}: {problem}"))?;
        }
        if entries.next().is_some() {
            return Err("there is more after glyph 255".to_owned());
        }
        Ok(font)
    }

    fn add(&mut self, code: u8, header: &str, rows: &[&str]) -> Result<(), String> {
        let [number, chars, stand_in, _description] = header.splitn(4, ' ').collect::<Vec<_>>()[..]
        else {
            return Err(format!(
                "{header:?} is not a code, characters, a stand-in and a description"
            ));
        };
        if number.parse() != Ok(code) {
            return Err(format!("found {number:?} in its place"));
        }
        for name in chars.split(',').filter(|&name| name != "none") {
            let ch = parse_code_point(name).ok_or(format!("{name:?} is not like U+0041"))?;
            if let Some(other) = self.codes.insert(ch, code) {
                return Err(format!("{name} already shows glyph {other}"));
            }
        }
        let stand_in = if stand_in == "space" { " " } else { stand_in };
        self.stand_ins.push(stand_in.parse().map_err(|_| "its stand-in is not one character")?);
        let glyph = Bitmap::from_rows(rows)?;
        if (glyph.width, glyph.height) != (SIDE, SIDE) {
            return Err(format!("it is not {SIDE}x{SIDE}"));
        }
        self.glyphs.push(glyph);
        Ok(())
    }
}

fn parse_code_point(text: &str) -> Option<char> {
    let digits = text.strip_prefix("U+")?;
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}
