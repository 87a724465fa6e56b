//! The line that is being typed, at the prompt or for INPUT.

use crate::Key;
use crate::basic::characters;
use crate::basic::machine::{Pen, Screen};
use crate::game::LineBuffer;

/// Unlike `Console::input`, this draws in the machine's screen memory, where PEEK can read it.
pub struct Editor {
    line: LineBuffer<u8>,
    cells_drawn: usize,
}

impl Editor {
    pub fn new(capacity: usize) -> Self {
        Self { line: LineBuffer::new(capacity), cells_drawn: 0 }
    }

    pub fn text(&self) -> &[u8] {
        self.line.text()
    }

    pub fn replace(&mut self, text: Vec<u8>) {
        self.line.replace(text);
    }

    pub fn edit(&mut self, key: Key) {
        match key {
            Key::Char(ch) => {
                for code in characters::encode(&ch.to_string()) {
                    self.line.insert(code);
                }
            }
            Key::Space | Key::Tab => self.line.insert(b' '),
            _ => self.line.move_or_delete(key),
        }
    }

    /// `shown` is the text with any letters that will become capitals already changed.
    /// The caret is an underscore after it, or else an inverse letter within it.
    pub fn draw(&mut self, screen: &mut Screen, shown: &[u8]) {
        self.draw_text(screen, shown);
        let (caret, pen) = (self.line.caret(), screen.pen);
        match shown.get(caret) {
            Some(&code) => screen.set_ahead(caret, code, Pen { ink: pen.paper, paper: pen.ink }),
            None => screen.set_ahead(caret, b'_', pen),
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
