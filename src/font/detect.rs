//! Telling a sheet's layout from its glyphs alone.

use super::{Bitmap, Face, Image, Layout};

/// In any font these have far less ink than a letter.
const SMALL_MARKS: &[u8] = b".,'-:`";
/// A layout scores 1 for each letter or digit that has ink, and these for the other clues.
const BLANK_SPACE_SCORE: usize = 12;
const SMALL_MARK_SCORE: usize = 2;
/// How far the best layout must be ahead of the next.
const CLEAR_LEAD: usize = 4;

/// Cuts the sheet in whichever layout makes it look most like a font.
pub(super) fn cut(image: &Image) -> Result<Face, String> {
    // Glyphs are seldom much wider than they are tall, or less than half as wide.
    let layouts: &[Layout] = if image.width >= 3 * image.height {
        &[Layout::Tcod, Layout::Rows]
    } else if 2 * image.width > 3 * image.height {
        &[Layout::Rows, Layout::Columns, Layout::Tcod]
    } else if image.height == 2 * image.width {
        &[Layout::Rows, Layout::Columns, Layout::Unicode]
    } else {
        &[Layout::Rows, Layout::Columns]
    };
    let mut candidates = Vec::new();
    for layout in layouts {
        if let Ok(face) = layout.cut(image) {
            candidates.push((score(&face.sheet), face));
        }
    }
    candidates.sort_by_key(|&(score, _)| score);
    let Some((best_score, best)) = candidates.pop() else {
        // No layout fits, so the error is that of the likeliest one.
        return layouts[0].cut(image);
    };
    let next_score = candidates.last().map_or(0, |&(score, _)| score);
    let is_plausible = has_blank_space(&best.sheet) || has_small_marks(&best.sheet);
    if is_plausible && best_score >= next_score + CLEAR_LEAD {
        return Ok(best);
    }
    Err("the order of its glyphs is unclear; give --font-order cp437, columns, tcod, \
        unicode or superboard"
        .to_owned())
}

fn score(sheet: &[Bitmap]) -> usize {
    let drawn = letters_and_digits(sheet).filter(|&ink| ink > 0).count();
    let space = if has_blank_space(sheet) { BLANK_SPACE_SCORE } else { 0 };
    drawn + space + SMALL_MARK_SCORE * small_marks(sheet)
}

fn has_blank_space(sheet: &[Bitmap]) -> bool {
    ink(sheet, b' ') == 0
}

fn has_small_marks(sheet: &[Bitmap]) -> bool {
    small_marks(sheet) + 1 >= SMALL_MARKS.len()
}

/// How many of the small marks are drawn, with under half of the median letter's ink.
fn small_marks(sheet: &[Bitmap]) -> usize {
    let mut inks: Vec<_> = letters_and_digits(sheet).collect();
    inks.sort_unstable();
    let small = 1..=inks[inks.len() / 2] / 2;
    SMALL_MARKS.iter().filter(|&&code| small.contains(&ink(sheet, code))).count()
}

fn letters_and_digits(sheet: &[Bitmap]) -> impl Iterator<Item = usize> {
    (b'0'..=b'z').filter(u8::is_ascii_alphanumeric).map(|code| ink(sheet, code))
}

/// How many of a glyph's dots are plainly lit. A scanned or compressed background has faint noise.
fn ink(sheet: &[Bitmap], code: u8) -> usize {
    sheet[usize::from(code)].dots.iter().filter(|&&ink| ink >= 32).count()
}
