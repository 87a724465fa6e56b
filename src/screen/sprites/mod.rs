//! Glyphs that lie between cells.
//!
//! A sprite is kept as a part in each of the up to four cells that it touches. That makes the
//! screen behave like paint: writing a cell covers the parts in it, and scrolling moves them.

use unicode_normalization::char::is_combining_mark;

use super::{Cell, Color, Point, Rect, Screen, composed, glyph, printable};

/// The most parts that a screen holds, which is enough for 4,096 glyphs. Any more are left out.
pub const PART_LIMIT: usize = 16_384;
/// The most parts in one cell, which bounds a shader's loop. One more replaces the lowest.
const DEPTH_LIMIT: usize = 256;
/// Offsets are counted in units of which a cell has this many. They are far finer than any dot.
const CELL_UNITS: i32 = 1 << 14;
/// A sprite that starts more cells than this from the origin is not drawn.
const COORDINATE_LIMIT: f32 = 1e9;

/// What one cell shows of a sprite's glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpritePart {
    /// The cell's index, counted row by row.
    pub cell: u32,
    pub ch: char,
    pub ink: Color,
    /// How far the glyph's corner is from the cell's. It is less than a cell either way.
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

/// All the sprite parts of a screen.
#[derive(Clone, Default, Eq)]
pub(super) struct Sprites {
    /// Each cell's parts, from the lowest up. The list grows only as far as sprites have reached.
    stacks: Vec<Vec<SpritePart>>,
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

    /// The stacks keep their memory, since most games draw much the same on the next tick.
    pub fn clear(&mut self) {
        for stack in &mut self.stacks {
            stack.clear();
        }
        self.count = 0;
    }

    pub fn erase(&mut self, cell: usize) {
        if let Some(stack) = self.stacks.get_mut(cell) {
            self.count -= stack.len();
            stack.clear();
        }
    }

    /// Moves each part to the cell that `destination` gives for its own. `None` drops the part.
    pub fn move_cells(&mut self, destination: impl Fn(usize) -> Option<usize>) {
        for part in std::mem::take(self).parts() {
            if let Some(cell) = destination(part.cell as usize) {
                self.add(SpritePart { cell: cell as u32, ..part });
            }
        }
    }

    /// How a cell reads as text: as the topmost glyph that is nearest to it, if there is one.
    /// A combining mark, such as an underline, only decorates it.
    pub fn as_text(&self, index: usize, cell: Cell) -> Cell {
        let Some(stack) = self.stacks.get(index) else { return cell };
        let mut shown = cell;
        for part in stack {
            let would_hide_text = part.ch == glyph::DOT && ![' ', glyph::DOT].contains(&shown.ch);
            if part.is_nearest() && !would_hide_text && !is_combining_mark(part.ch) {
                shown = Cell { ch: part.ch, ink: part.ink, paper: cell.paper };
            }
        }
        shown
    }

    #[inline(always)]
    fn add(&mut self, part: SpritePart) {
        let cell = part.cell as usize;
        if cell >= self.stacks.len() {
            self.stacks.resize(cell + 1, Vec::new());
        }
        let stack = &mut self.stacks[cell];
        // A glyph drawn again in the same place replaces itself, so a still sprite never piles up.
        let is_same = |old: &SpritePart| old.offset == part.offset && old.ch == part.ch;
        if let Some(same) = stack.iter().position(is_same) {
            stack.remove(same);
        } else if stack.len() == DEPTH_LIMIT {
            stack.remove(0);
        } else if self.count == PART_LIMIT {
            return;
        } else {
            self.count += 1;
        }
        stack.push(part);
    }

    fn parts(&self) -> impl Iterator<Item = SpritePart> {
        self.stacks.iter().flatten().copied()
    }
}

impl Screen {
    /// Draws lines of text over the cells, from a place that is counted in fractions of cells.
    /// Spaces and unlit dots are see-through, and nothing is drawn outside `clip`.
    pub(crate) fn glide(&mut self, x: f32, y: f32, text: &str, ink: Color, clip: Rect) {
        let Some((left, across)) = cell_and_offset(x) else { return };
        let Some((top, down)) = cell_and_offset(y) else { return };
        let clip = clip.intersection(self.area());
        for (row, line) in (top..clip.bottom()).zip(composed(text).lines()) {
            for (column, ch) in (left..clip.right()).zip(line.chars()) {
                if ch != ' ' {
                    let corner = Point::new(column, row);
                    self.add_sprite(corner, [across, down], printable(ch), ink, clip);
                }
            }
        }
    }

    /// `corner` is the first cell that the glyph touches, and `offset` is its place in that cell.
    /// `clip` must lie within the screen.
    fn add_sprite(&mut self, corner: Point, offset: [i32; 2], ch: char, ink: Color, clip: Rect) {
        let [columns, rows] = offset.map(|units| if units == 0 { 1 } else { 2 });
        for y in corner.y.max(clip.y)..(corner.y + rows).min(clip.bottom()) {
            for x in corner.x.max(clip.x)..(corner.x + columns).min(clip.right()) {
                let cell = (y * self.grid.cols + x) as u32;
                let across = offset[0] - (x - corner.x) * CELL_UNITS;
                let down = offset[1] - (y - corner.y) * CELL_UNITS;
                self.sprites.add(SpritePart {
                    cell,
                    ch,
                    ink,
                    offset: [across as i16, down as i16],
                });
            }
        }
    }

    /// Every part of every sprite, in the order of their cells and then from the lowest up.
    pub(crate) fn sprite_parts(&self) -> impl Iterator<Item = SpritePart> {
        self.sprites.parts()
    }
}

/// Splits a coordinate into a cell and an offset into it, unless it is far away or not a number.
fn cell_and_offset(coordinate: f32) -> Option<(i32, i32)> {
    if !(-COORDINATE_LIMIT..=COORDINATE_LIMIT).contains(&coordinate) {
        return None;
    }
    let exact = f64::from(coordinate) * f64::from(CELL_UNITS);
    // This rounds as `round` does, which is a slow library call on x86.
    let units = (exact + 0.5_f64.copysign(exact)) as i64;
    let side = i64::from(CELL_UNITS);
    Some((units.div_euclid(side) as i32, units.rem_euclid(side) as i32))
}

#[cfg(test)]
mod tests;
