//! Drawing at a place: text, boxes and quarter-cell points. Everything clips.

use super::{Cell, Cursor, Point, Rect, Screen, composed};

// The built-in corners share no centre line, so a box's far sides lie one dot from `│` and `─`.
pub const FRAME_RIGHT: char = '\u{1FB72}';
pub const FRAME_BOTTOM: char = '\u{1FB78}';

/// Indexed by the lit quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

impl Screen {
    /// Each line starts in the column that `left` gives for it.
    fn draw_lines(
        &mut self,
        left: impl Fn(&str) -> i32,
        top: i32,
        text: &str,
        cell_for: impl Fn(char) -> Option<Cell>,
    ) {
        let area = self.area();
        for (y, line) in (top..area.height).zip(composed(text).lines()) {
            for (x, ch) in (left(line)..area.width).zip(line.chars()) {
                if let Some(cell) = cell_for(ch) {
                    self.set(x, y, cell);
                }
            }
        }
    }

    pub(crate) fn put(&mut self, at: Point, text: &str, pen: Cell) {
        self.draw_lines(|_| at.x, at.y, text, |ch| Some(pen.with(ch)));
    }

    pub(crate) fn sprite(&mut self, at: Point, text: &str, pen: Cell) {
        self.draw_lines(|_| at.x, at.y, text, |ch| (ch != ' ').then(|| pen.with(ch)));
    }

    pub(crate) fn center(&mut self, y: i32, text: &str, pen: Cell) {
        let width = self.area().width;
        let left = |line: &str| (width - line.chars().count() as i32) / 2;
        self.draw_lines(left, y, text, |ch| Some(pen.with(ch)));
    }

    pub(crate) fn fill(&mut self, area: Rect, cell: Cell) {
        for Point { x, y } in area.cells_within(self.area()) {
            self.set(x, y, cell);
        }
    }

    /// Returns how many rows the whole text needs.
    pub(crate) fn paragraph(&mut self, area: Rect, text: &str, pen: Cell) -> i32 {
        if area.width <= 0 {
            return 0;
        }
        self.fill(area, pen.with(' '));
        let mut cursor = Cursor::within(area);
        cursor.print(self, text, pen);
        let end = cursor.place();
        end.y + i32::from(end.x > 0)
    }

    pub(crate) fn frame(&mut self, area: Rect, pen: Cell) {
        const PIECES: [[char; 3]; 3] =
            [['┌', '─', '┐'], ['│', ' ', FRAME_RIGHT], ['└', FRAME_BOTTOM, '┘']];
        let third = |at: i32, start: i32, end: i32| match at {
            _ if at == start => 0,
            _ if at == end - 1 => 2,
            _ => 1,
        };
        for Point { x, y } in area.cells_within(self.area()) {
            let piece = PIECES[third(y, area.y, area.bottom())][third(x, area.x, area.right())];
            self.set(x, y, pen.with(piece));
        }
    }

    pub(crate) fn plot(&mut self, point: Point, lit: bool, pen: Cell) {
        let (x, y) = (point.x.div_euclid(2), point.y.div_euclid(2));
        let quarter = 1 << (point.x.rem_euclid(2) + 2 * point.y.rem_euclid(2));
        let old = self.cell_under_sprites(x, y);
        let quarters = QUADRANTS.iter().position(|&ch| ch == old.ch).unwrap_or(0);
        let new = if lit {
            pen.with(QUADRANTS[quarters | quarter])
        } else {
            old.with(QUADRANTS[quarters & !quarter])
        };
        self.set(x, y, new);
    }
}
