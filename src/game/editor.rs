//! The line that `input` edits.

use super::Key;
use super::state::State;
use crate::screen::{Point, composed};

pub struct Editor {
    /// The first character's cell, counted from the top left of the screen.
    start: i32,
    text: Vec<char>,
    caret: usize,
    /// All of the line stays in view, so that all of it can be edited.
    capacity: usize,
    cells_drawn: usize,
}

impl Editor {
    pub fn at_cursor(state: &State) -> Self {
        let (area, place) = (state.screen.area(), state.cursor.place());
        let capacity = (area.width * (area.height - 1)) as usize;
        Self {
            start: place.y * area.width + place.x,
            text: Vec::new(),
            caret: 0,
            capacity,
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
    pub fn draw(&mut self, state: &mut State) {
        let width = state.screen.area().width;
        self.start -= width * state.reveal(self.place(self.text.len(), width).y);
        self.draw_text(state);
        let Point { x, y } = self.place(self.caret, width);
        let pen = state.pen();
        let caret = self.text.get(self.caret).map_or(pen.with('_'), |&ch| pen.with(ch).inverted());
        state.screen.set(x, y, caret);
        self.cells_drawn = self.text.len() + 1;
    }

    /// Leaves the text on the screen, and the cursor on the line below it.
    pub fn finish(mut self, state: &mut State) -> String {
        let width = state.screen.area().width;
        let last = self.text.len().saturating_sub(1);
        self.start -= width * state.reveal(self.place(last, width).y);
        state.cursor.move_to(self.place(last, width));
        self.draw_text(state);
        state.print("\n");
        composed(&String::from_iter(self.text)).into_owned()
    }

    fn draw_text(&self, state: &mut State) {
        let (width, pen) = (state.screen.area().width, state.pen());
        for index in 0..self.cells_drawn.max(self.text.len()) {
            let Point { x, y } = self.place(index, width);
            state.screen.set(x, y, pen.with(self.text.get(index).copied().unwrap_or(' ')));
        }
    }

    fn place(&self, index: usize, width: i32) -> Point {
        let cell = self.start + index as i32;
        Point::new(cell.rem_euclid(width), cell.div_euclid(width))
    }
}
