//! Glyphs that lie between cells.
//!
//! A sprite is kept as a part in each of the up to four cells that it touches. That makes the
//! screen behave like paint: writing a cell covers the parts in it, and scrolling moves them.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::{Cell, Color, Point, Rect, Screen, composed, glyph, printable};

/// The most parts that a screen holds, which is enough for 4,096 glyphs. Any more are left out.
pub const PART_LIMIT: usize = 16_384;
/// The most parts in one cell. Beyond this the lowest gives way, which bounds a shader's loop.
const DEPTH_LIMIT: usize = 256;
/// How many cells share a list of parts. Short lists are quick to search and to insert into.
const CELLS_PER_BUCKET: usize = 4;
/// A cell's side, in the units of an offset. They are far finer than any font's dots.
const CELL_UNITS: i32 = 1 << 14;
/// A sprite that starts more cells than this from the origin is not drawn.
const FARTHEST: f32 = 1e9;

/// What one cell shows of a sprite's glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpritePart {
    /// The cell's index, counted row by row.
    pub cell: u32,
    pub ch: char,
    pub ink: Color,
    /// From the cell's corner to the glyph's, which is less than a cell either way.
    offset: [i16; 2],
}

impl SpritePart {
    /// The offset to the nearest dot, in a font whose glyphs have this size.
    pub fn offset_in_dots(self, glyph_size: [usize; 2]) -> [i16; 2] {
        [0, 1].map(|axis| {
            let units = i32::from(self.offset[axis]) * glyph_size[axis] as i32;
            (units + CELL_UNITS / 2).div_euclid(CELL_UNITS) as i16
        })
    }

    /// Whether the glyph is nearer to this cell than to the others that it touches.
    fn is_nearest(self) -> bool {
        self.offset_in_dots([1, 1]) == [0, 0]
    }
}

/// A screen's sprite parts, in the order of their cells. Within a cell the lowest comes first.
#[derive(Clone, Default, Eq)]
pub(super) struct Sprites {
    buckets: Vec<Vec<SpritePart>>,
    count: usize,
}

impl PartialEq for Sprites {
    fn eq(&self, other: &Self) -> bool {
        self.count == other.count && self.parts().eq(other.parts())
    }
}

impl Sprites {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        self.count = 0;
    }

    pub fn erase(&mut self, cell: usize) {
        if let Some(bucket) = self.buckets.get_mut(cell / CELLS_PER_BUCKET) {
            self.count -= bucket.drain(range_of(bucket, cell)).len();
        }
    }

    /// Gives each part the cell that `destination` names for its own, or else drops it.
    pub fn move_cells(&mut self, destination: impl Fn(usize) -> Option<usize>) {
        for part in std::mem::take(self).parts() {
            if let Some(cell) = destination(part.cell as usize) {
                self.add(SpritePart { cell: cell as u32, ..part });
            }
        }
    }

    /// How a cell reads as text: as the topmost glyph that is nearest to it, if there is one.
    /// A combining mark, such as an underline, only decorates it.
    pub fn over(&self, index: usize, cell: Cell) -> Cell {
        let Some(bucket) = self.buckets.get(index / CELLS_PER_BUCKET) else { return cell };
        let mut shown = cell;
        for part in &bucket[range_of(bucket, index)] {
            let would_hide_text = part.ch == glyph::DOT && ![' ', glyph::DOT].contains(&shown.ch);
            if part.is_nearest() && !would_hide_text && !is_combining_mark(part.ch) {
                shown = Cell { ch: part.ch, ink: part.ink, paper: cell.paper };
            }
        }
        shown
    }

    fn add(&mut self, part: SpritePart) {
        let index = part.cell as usize / CELLS_PER_BUCKET;
        if index >= self.buckets.len() {
            self.buckets.resize(index + 1, Vec::new());
        }
        let bucket = &mut self.buckets[index];
        let range = range_of(bucket, part.cell as usize);
        let stack = &mut bucket[range.clone()];
        // A glyph drawn again in the same place replaces itself, so a still sprite never piles up.
        let twin = stack.iter().position(|old| (old.ch, old.offset) == (part.ch, part.offset));
        let replaced = if stack.len() == DEPTH_LIMIT { twin.or(Some(0)) } else { twin };
        if let Some(replaced) = replaced {
            stack[replaced] = part;
            stack[replaced..].rotate_left(1);
        } else if self.count < PART_LIMIT {
            bucket.insert(range.end, part);
            self.count += 1;
        }
    }

    fn parts(&self) -> impl Iterator<Item = SpritePart> {
        self.buckets.iter().flatten().copied()
    }
}

/// Where a cell's parts are in its bucket.
fn range_of(bucket: &[SpritePart], cell: usize) -> Range<usize> {
    let start = bucket.partition_point(|part| (part.cell as usize) < cell);
    let count = bucket[start..].iter().take_while(|part| part.cell as usize == cell).count();
    start..start + count
}

impl Screen {
    /// Draws lines of text over the cells, from a place that is counted in fractions of cells.
    /// Spaces and unlit dots are see-through, and nothing is drawn outside `clip`.
    pub(crate) fn glide(&mut self, x: f32, y: f32, text: &str, ink: Color, clip: Rect) {
        let (Some((left, across)), Some((top, down))) = (split(x), split(y)) else { return };
        let area = self.area();
        for (row, line) in (top..area.height).zip(composed(text).lines()) {
            for (column, ch) in (left..area.width).zip(line.chars()) {
                if ch != ' ' {
                    let corner = Point::new(column, row);
                    self.add_sprite(corner, [across, down], printable(ch), ink, clip);
                }
            }
        }
    }

    /// `corner` is the first cell that the glyph touches, and `offset` is its place in that cell.
    fn add_sprite(&mut self, corner: Point, offset: [i32; 2], ch: char, ink: Color, clip: Rect) {
        let [columns, rows] = offset.map(|units| if units == 0 { 1 } else { 2 });
        for Point { x, y } in
            Rect::new(corner.x, corner.y, columns, rows).intersection(clip).cells()
        {
            let Some(index) = self.index(x, y) else { continue };
            let across = offset[0] - (x - corner.x) * CELL_UNITS;
            let down = offset[1] - (y - corner.y) * CELL_UNITS;
            let offset = [across as i16, down as i16];
            self.sprites.add(SpritePart { cell: index as u32, ch, ink, offset });
        }
    }

    /// Every part of every sprite, in the order of their cells and then from the lowest up.
    pub(crate) fn sprite_parts(&self) -> impl Iterator<Item = SpritePart> {
        self.sprites.parts()
    }
}

/// A coordinate as a cell and an offset into it, unless it is far away or not a number.
fn split(place: f32) -> Option<(i32, i32)> {
    if !(-FARTHEST..=FARTHEST).contains(&place) {
        return None;
    }
    let units = (f64::from(place) * f64::from(CELL_UNITS)).round() as i64;
    let side = i64::from(CELL_UNITS);
    Some((units.div_euclid(side) as i32, units.rem_euclid(side) as i32))
}

#[cfg(test)]
mod tests;
