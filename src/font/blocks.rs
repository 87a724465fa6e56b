//! Blocks, shades and Braille, drawn by rule so that they tile at any size.

use super::Bitmap;
use crate::screen::QUADRANTS;

const FIRST_BRAILLE: char = '\u{2800}';
const LAST_BRAILLE: char = '\u{28FF}';
/// Which bit of a Braille character is the dot in each row and column.
const BRAILLE_BITS: [[u32; 2]; 4] = [[0, 3], [1, 4], [2, 5], [6, 7]];

pub fn draw(ch: char, [width, height]: [usize; 2]) -> Option<Bitmap> {
    if let Some(quarters) = QUADRANTS.iter().position(|&quadrant| quadrant == ch) {
        return Some(Bitmap::from_lit(width, height, |x, y| {
            let quarter = usize::from(x >= width / 2) + 2 * usize::from(y >= height / 2);
            quarters & (1 << quarter) != 0
        }));
    }
    let steps_from = |first: char| ch as usize - first as usize;
    let glyph = match ch {
        '▁'..='▇' => {
            let rows = eighths(steps_from('▁') + 1, height);
            Bitmap::from_lit(width, height, |_, y| y + rows >= height)
        }
        '▉'..='▏' => {
            let columns = eighths(7 - steps_from('▉'), width);
            Bitmap::from_lit(width, height, |x, _| x < columns)
        }
        '▔' => Bitmap::from_lit(width, height, |_, y| y < eighths(1, height)),
        '▕' => Bitmap::from_lit(width, height, |x, _| x + eighths(1, width) >= width),
        '░' => Bitmap::from_lit(width, height, |x, y| (x + 2 * y) % 4 == 0),
        '▒' => Bitmap::from_lit(width, height, |x, y| (x + y) % 2 == 0),
        '▓' => Bitmap::from_lit(width, height, |x, y| (x + 2 * y) % 4 != 0),
        FIRST_BRAILLE..=LAST_BRAILLE => braille(steps_from(FIRST_BRAILLE), width, height),
        _ => return None,
    };
    Some(glyph)
}

/// So many eighths of a side, in dots. The thinnest bar still shows.
fn eighths(count: usize, side: usize) -> usize {
    ((count * side + 4) / 8).max(1)
}

fn braille(pattern: usize, width: usize, height: usize) -> Bitmap {
    Bitmap::from_lit(width, height, |x, y| {
        match (braille_place(x, width, 2), braille_place(y, height, 4)) {
            (Some(column), Some(row)) => pattern & (1 << BRAILLE_BITS[row][column]) != 0,
            _ => false,
        }
    })
}

/// Which of `count` evenly spaced Braille dots covers `at`. A dot is as wide as a gap.
fn braille_place(at: usize, side: usize, count: usize) -> Option<usize> {
    let size = (side / count / 2).max(1);
    (0..count).find(|place| {
        let start = place * side / count + size / 2;
        (start..start + size).contains(&at)
    })
}
