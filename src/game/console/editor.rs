//! The line that `input` edits.

use super::Console;
use crate::game::{Key, LineBuffer};
use crate::screen::{Pen, Point, Rect, composed};

pub struct Editor<'a> {
    con: &'a Console,
    area: Rect,
    /// The first character's cell, counted row by row from the area's top left.
    start: i32,
    line: LineBuffer<char>,
    /// How many cells the last draw covered. The next must blank any that it no longer needs.
    cells_drawn: usize,
}

impl<'a> Editor<'a> {
    pub fn at_cursor(con: &'a Console) -> Self {
        let (area, cursor) = (con.area(), con.cursor());
        // All of the line stays in view, so that all of it can be edited.
        let capacity = match area.height {
            // The caret needs the last cell. A prompt that fills the row scrolls away.
            1 => area.width - cursor.x % area.width - 1,
            rows => area.width * (rows - 1),
        };
        Self {
            con,
            area,
            start: cursor.y * area.width + cursor.x,
            line: LineBuffer::new(capacity as usize),
            cells_drawn: 0,
        }
    }

    pub fn edit(&mut self, key: Key) {
        match key {
            Key::Char(ch) if !ch.is_control() => self.line.insert(ch),
            Key::Space => self.line.insert(' '),
            _ => self.line.move_or_delete(key),
        }
    }

    /// The caret is an underscore after the text, or else an inverse letter within it.
    pub fn draw(&mut self) {
        self.scroll_to_show(self.line.text().len());
        self.draw_text();
        match self.line.text().get(self.line.caret()) {
            Some(&letter) => self.set(self.line.caret(), letter, self.pen().inverted()),
            None => self.set(self.line.caret(), '_', self.pen()),
        }
        self.cells_drawn = self.line.text().len() + 1;
    }

    /// Leaves the text on the screen, and the cursor on the line below it.
    pub fn finish(mut self) -> String {
        let last = self.line.text().len().saturating_sub(1);
        self.scroll_to_show(last);
        self.draw_text();
        self.con.new_line_below(self.place(last).y);
        composed(&String::from_iter(self.line.text())).into_owned()
    }

    fn scroll_to_show(&mut self, index: usize) {
        let rows_scrolled = self.con.scroll_to_show(self.place(index).y);
        self.start -= rows_scrolled * self.area.width;
    }

    fn draw_text(&self) {
        for index in 0..self.cells_drawn.max(self.line.text().len()) {
            self.set(index, self.line.text().get(index).copied().unwrap_or(' '), self.pen());
        }
    }

    fn pen(&self) -> Pen {
        self.con.pen().opaque()
    }

    fn set(&self, index: usize, ch: char, pen: Pen) {
        self.con.with_region(|region| region.set(self.place(index), ch, pen));
    }

    fn place(&self, index: usize) -> Point {
        let (cell, width) = (self.start + index as i32, self.area.width);
        self.area.corner() + Point::new(cell.rem_euclid(width), cell.div_euclid(width))
    }
}
