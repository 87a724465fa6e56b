//! The built-in font's drawings beyond the Superboard's 256, read from their text source.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Bitmap;

const ROWS: usize = 8;

static EXTRAS: LazyLock<HashMap<char, Bitmap>> = LazyLock::new(|| {
    parse(include_str!("../../fonts/extras.txt"))
        .unwrap_or_else(|problem| panic!("fonts/extras.txt: {problem}"))
});

pub fn glyph(ch: char) -> Option<&'static Bitmap> {
    EXTRAS.get(&ch)
}

fn parse(source: &str) -> Result<HashMap<char, Bitmap>, String> {
    let lines: Vec<Vec<&str>> = source
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with(';'))
        .map(|line| line.split_whitespace().collect())
        .collect();
    let mut glyphs = HashMap::new();
    for group in lines.chunks(1 + ROWS) {
        for (column, name) in group[0].iter().enumerate() {
            let ch = name.parse().map_err(|_| format!("{name:?} is not one character"))?;
            let rows: Vec<_> =
                group[1..].iter().filter_map(|row| row.get(column).copied()).collect();
            if rows.len() != ROWS {
                return Err(format!("{ch} does not have {ROWS} rows"));
            }
            if glyphs.insert(ch, Bitmap::from_rows(&rows)?).is_some() {
                return Err(format!("{ch} is drawn twice"));
            }
        }
    }
    Ok(glyphs)
}
