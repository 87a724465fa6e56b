//! One glyph's dots.

use super::DotRect;

/// The longest side of a glyph, in dots.
pub const SIDE_LIMIT: usize = 64;

/// How much ink each dot has, from 0 to 255, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub dots: Vec<u8>,
}

impl Bitmap {
    pub fn from_fn(width: usize, height: usize, ink: impl Fn(usize, usize) -> u8) -> Self {
        Self {
            width,
            height,
            dots: (0..width * height).map(|index| ink(index % width, index / width)).collect(),
        }
    }

    /// A glyph whose dots are either fully lit or dark.
    pub fn from_lit(width: usize, height: usize, is_lit: impl Fn(usize, usize) -> bool) -> Self {
        Self::from_fn(width, height, |x, y| if is_lit(x, y) { 255 } else { 0 })
    }

    /// Reads rows of `#` for a lit dot and `.` for a dark one.
    pub fn from_rows(rows: &[&str]) -> Result<Self, String> {
        let (width, height) = (rows.first().map_or(0, |row| row.len()), rows.len());
        if !(1..=SIDE_LIMIT).contains(&width) || height > SIDE_LIMIT {
            return Err(format!("a glyph has 1 to {SIDE_LIMIT} rows of 1 to {SIDE_LIMIT} dots"));
        }
        for row in rows {
            if row.len() != width || row.contains(|dot| dot != '#' && dot != '.') {
                return Err(format!("the row {row:?} is not {width} dots of # and ."));
            }
        }
        Ok(Self::from_lit(width, height, |x, y| rows[y].as_bytes()[x] == b'#'))
    }

    pub fn at(&self, x: usize, y: usize) -> u8 {
        self.dots[y * self.width + x]
    }

    /// The smallest rectangle of dots that holds all the ink.
    pub fn ink_bounds(&self) -> DotRect {
        let mut bounds = DotRect::EMPTY;
        for y in 0..self.height {
            for x in 0..self.width {
                if self.at(x, y) > 0 {
                    bounds = bounds.union(DotRect::sized([1, 1]).moved([x as i16, y as i16]));
                }
            }
        }
        bounds
    }

    pub fn is_blank(&self) -> bool {
        self.dots.iter().all(|&ink| ink == 0)
    }

    /// Half lights the dot after each stroke that is one dot wide, unless that would close a gap.
    pub fn emboldened(&self) -> Self {
        let is_lit = |x: usize, y| x < self.width && self.at(x, y) >= 128;
        Self::from_fn(self.width, self.height, |x, y| {
            let follows_thin_stroke = x >= 1 && is_lit(x - 1, y) && (x < 2 || !is_lit(x - 2, y));
            if follows_thin_stroke && !is_lit(x + 1, y) {
                self.at(x, y).max(self.at(x - 1, y) / 2)
            } else {
                self.at(x, y)
            }
        })
    }

    /// Each new dot is the mean of what it covers, so thin lines survive and blocks still join.
    pub fn stretched(&self, width: usize, height: usize) -> Self {
        if (width, height) == (self.width, self.height) {
            return self.clone();
        }
        Self::from_fn(width, height, |x, y| {
            let mut ink = 0;
            for (old_y, y_share) in overlaps(y, height, self.height) {
                for (old_x, x_share) in overlaps(x, width, self.width) {
                    ink += x_share * y_share * usize::from(self.at(old_x, old_y));
                }
            }
            (ink / (self.width * self.height)) as u8
        })
    }
}

/// Along one side, the old dots that a new dot covers, and how much of it each one fills.
/// Those shares add up to `old_count`.
fn overlaps(
    new: usize,
    new_count: usize,
    old_count: usize,
) -> impl Iterator<Item = (usize, usize)> {
    let (start, end) = (new * old_count, (new + 1) * old_count);
    (start / new_count..end.div_ceil(new_count))
        .map(move |old| (old, end.min((old + 1) * new_count) - start.max(old * new_count)))
}
