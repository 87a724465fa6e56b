//! The line that `input` edits.

use super::Console;
use crate::game::Key;
use crate::screen::{Pen, Point, Rect, composed};

pub struct Editor<'a> {
    con: &'a Console,
    area: Rect,
    /// The first character's cell, counted row by row from the area's top left.
    start: i32,
    text: Vec<char>,
    caret: usize,
    /// All of the line stays in view, so that all of it can be edited.
    capacity: usize,
    cells_drawn: usize,
}

impl<'a> Editor<'a> {
    pub fn at_cursor(con: &'a Console) -> Self {
        let (area, cursor) = (con.area(), con.cursor());
        let capacity = match area.height {
            // The caret needs the last cell. A prompt that fills the row scrolls away.
            1 => area.width - cursor.x % area.width - 1,
            rows => area.width * (rows - 1),
        };
        Self {
            con,
            area,
            start: cursor.y * area.width + cursor.x,
            text: Vec::new(),
            caret: 0,
            capacity: capacity as usize,
            cells_drawn: 0,
        }
    }

    pub fn edit(&mut self, key: Key) {
        match key {
            Key::Char(ch) if !ch.is_control() => self.insert(ch),
            Key::Space => self.insert(' '),
            Key::Left => self.caret = self.caret.saturating_sub(1),
            Key::Right => self.caret = (self.caret + 1).min(self.text.len()),
            Key::Home => self.caret = 0,
            Key::End => self.caret = self.text.len(),
            Key::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.text.remove(self.caret);
            }
            Key::Delete if self.caret < self.text.len() => {
                self.text.remove(self.caret);
            }
            _ => {}
        }
    }

    fn insert(&mut self, ch: char) {
        if self.text.len() < self.capacity {
            self.text.insert(self.caret, ch);
            self.caret += 1;
        }
    }

    /// The caret is an underscore after the text, or else an inverse letter within it.
    pub fn draw(&mut self) {
        self.reveal(self.text.len());
        self.draw_text();
        match self.text.get(self.caret) {
            Some(&letter) => self.set(self.caret, letter, self.pen().inverted()),
            None => self.set(self.caret, '_', self.pen()),
        }
        self.cells_drawn = self.text.len() + 1;
    }

    /// Leaves the text on the screen, and the cursor on the line below it.
    pub fn finish(mut self) -> String {
        let last = self.text.len().saturating_sub(1);
        self.reveal(last);
        self.draw_text();
        self.con.new_line_below(self.place(last).y);
        composed(&String::from_iter(self.text)).into_owned()
    }

    fn reveal(&mut self, index: usize) {
        self.start -= self.area.width * self.con.reveal(self.place(index).y);
    }

    fn draw_text(&self) {
        for index in 0..self.cells_drawn.max(self.text.len()) {
            self.set(index, self.text.get(index).copied().unwrap_or(' '), self.pen());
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
