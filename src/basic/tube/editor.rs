//! The line that is being typed, at the prompt or for INPUT.

use crate::Key;
use crate::basic::characters;
use crate::basic::machine::{Pen, Screen};

pub struct Editor {
    text: Vec<u8>,
    caret: usize,
    limit: usize,
    cells_drawn: usize,
}

impl Editor {
    pub fn new(limit: usize) -> Self {
        Self { text: Vec::new(), caret: 0, limit, cells_drawn: 0 }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn replace(&mut self, text: &[u8]) {
        self.text = text.to_vec();
        self.caret = text.len();
    }

    pub fn edit(&mut self, key: Key) {
        match key {
            Key::Char(ch) => self.insert(ch),
            Key::Space | Key::Tab => self.insert(' '),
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
        for code in characters::encode(&ch.to_string()) {
            if self.text.len() < self.limit {
                self.text.insert(self.caret, code);
                self.caret += 1;
            }
        }
    }

    /// `shown` is the text, in the case that it will be taken in. The caret is an underscore
    /// after it, or else an inverse letter within it.
    pub fn draw(&mut self, screen: &mut Screen, shown: &[u8]) {
        self.draw_text(screen, shown);
        let pen = screen.pen;
        match shown.get(self.caret) {
            Some(&code) => {
                screen.set_ahead(self.caret, code, Pen { ink: pen.paper, paper: pen.ink });
            }
            None => screen.set_ahead(self.caret, b'_', pen),
        }
        self.cells_drawn = shown.len() + 1;
    }

    /// Leaves the text on the screen with no caret, and the cursor after it.
    pub fn finish(&self, screen: &mut Screen, shown: &[u8]) {
        self.draw_text(screen, shown);
        screen.advance(shown.len());
    }

    fn draw_text(&self, screen: &mut Screen, shown: &[u8]) {
        screen.reveal(shown.len());
        for index in 0..self.cells_drawn.max(shown.len()) {
            screen.set_ahead(index, shown.get(index).copied().unwrap_or(b' '), screen.pen);
        }
    }
}
