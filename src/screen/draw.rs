//! Drawing at a place: text, boxes and quarter-cell points. Everything clips.

use std::ops::Range;

use super::{Cursor, Pen, Point, Rect, Region, composed};

/// Indexed by the lit quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
pub const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

#[derive(Clone, Copy, PartialEq)]
enum Spaces {
    Drawn,
    SeeThrough,
}

impl Region<'_> {
    pub fn put(&mut self, at: Point, text: &str, pen: Pen) {
        self.draw_lines(|_| at.x, at.y, text, pen, Spaces::Drawn);
    }

    pub fn sprite(&mut self, at: Point, text: &str, pen: Pen) {
        self.draw_lines(|_| at.x, at.y, text, pen, Spaces::SeeThrough);
    }

    pub fn center(&mut self, y: i32, text: &str, pen: Pen) {
        let area = self.area();
        let left = |line: &str| area.x + (area.width - line.chars().count() as i32) / 2;
        self.draw_lines(left, y, text, pen, Spaces::Drawn);
    }

    /// Each line starts in the column that `left` gives for it.
    fn draw_lines(
        &mut self,
        left: impl Fn(&str) -> i32,
        top: i32,
        text: &str,
        pen: Pen,
        spaces: Spaces,
    ) {
        let area = self.area();
        for (y, line) in (top..area.bottom()).zip(composed(text).lines()) {
            for (x, ch) in (left(line)..area.right()).zip(line.chars()) {
                if ch != ' ' || spaces == Spaces::Drawn {
                    self.set(Point::new(x, y), ch, pen);
                }
            }
        }
    }

    /// Fills with blanks.
    pub fn fill(&mut self, area: Rect, pen: Pen) {
        for cell in area.intersection(self.visible()).cells() {
            self.set(cell, ' ', pen);
        }
    }

    /// Returns how many rows the whole text needs.
    pub fn paragraph(&mut self, area: Rect, text: &str, pen: Pen) -> i32 {
        if area.width <= 0 {
            return 0;
        }
        self.fill(area, pen);
        let mut cursor = Cursor::for_paragraph(area);
        cursor.print(self, text, pen);
        let end = cursor.place();
        if end.x > 0 { end.y + 1 } else { end.y }
    }

    pub fn frame(&mut self, area: Rect, pen: Pen) {
        const PIECES: [[char; 3]; 3] = [['┌', '─', '┐'], ['│', ' ', '│'], ['└', '─', '┘']];
        for cell in area.intersection(self.visible()).cells() {
            let row = piece_index(cell.y, area.y..area.bottom());
            let column = piece_index(cell.x, area.x..area.right());
            self.set(cell, PIECES[row][column], pen);
        }
    }

    pub fn plot(&mut self, point: Point, lit: bool, pen: Pen) {
        let cell = Point::new(point.x.div_euclid(2), point.y.div_euclid(2));
        let quarter = 1 << (point.x.rem_euclid(2) + 2 * point.y.rem_euclid(2));
        let old = self.cell_under_sprites(cell);
        let quarters = QUADRANTS.iter().position(|&ch| ch == old.ch).unwrap_or(0);
        if lit {
            self.set(cell, QUADRANTS[quarters | quarter], pen);
        } else {
            self.set(cell, QUADRANTS[quarters & !quarter], Pen::new(old.ink, old.paper));
        }
    }
}

/// Which of a frame's three pieces lies at a place along one side: the first, middle or last.
fn piece_index(at: i32, side: Range<i32>) -> usize {
    if at == side.start {
        0
    } else if at == side.end - 1 {
        2
    } else {
        1
    }
}
