//! A line of text and its caret, for any line editor. It draws nothing.

use crate::game::Key;

/// `T` is one character: a `char` for `input`, or a code of the Superboard for BASIC.
pub struct LineBuffer<T> {
    text: Vec<T>,
    caret: usize,
    capacity: usize,
}

impl<T> LineBuffer<T> {
    pub fn new(capacity: usize) -> Self {
        Self { text: Vec::new(), caret: 0, capacity }
    }

    pub fn text(&self) -> &[T] {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Inserts a character at the caret, unless the line is full.
    pub fn insert(&mut self, ch: T) {
        if self.text.len() < self.capacity {
            self.text.insert(self.caret, ch);
            self.caret += 1;
        }
    }

    /// Handles the keys that move the caret or delete, and ignores any other.
    pub fn move_or_delete(&mut self, key: Key) {
        match key {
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

    /// Replaces the whole line, and puts the caret at its end.
    #[allow(dead_code, reason = "only BASIC recalls lines, and a build may leave it out")]
    pub fn replace(&mut self, text: Vec<T>) {
        self.caret = text.len();
        self.text = text;
    }
}
