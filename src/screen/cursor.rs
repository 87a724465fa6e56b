//! Printing: word wrap, control characters and scrolling.

use super::{Cell, Point, Rect, Screen, composed};

const TAB_STOP: i32 = 8;

/// Where the next character goes.
#[derive(Clone, Debug)]
pub struct Cursor {
    area: Rect,
    /// Whether the screen scrolls under it. If not, text past the last row is lost.
    scrolls: bool,
    /// From the area's left edge. It may equal the width: the wrap waits for another character.
    column: i32,
    row: i32,
    /// The word so far, which moves down whole if it meets the edge.
    word: Vec<Cell>,
}

impl Cursor {
    /// A cursor for the whole screen, at the top left.
    pub fn home(screen: &Screen) -> Self {
        Self { scrolls: true, ..Self::within(screen.area()) }
    }

    pub fn within(area: Rect) -> Self {
        Self { area, scrolls: false, column: 0, row: 0, word: Vec::new() }
    }

    pub fn place(&self) -> Point {
        Point::new(self.column, self.row)
    }

    pub fn move_to(&mut self, place: Point) {
        self.column = place.x.clamp(0, self.area.width - 1);
        self.row = place.y.clamp(0, self.area.height - 1);
        self.word.clear();
    }

    pub fn print(&mut self, screen: &mut Screen, text: &str, pen: Cell) {
        for ch in composed(text).chars() {
            match ch {
                '\n' => self.new_line(screen, pen),
                '\r' => self.column = 0,
                '\t' => {
                    let stop = (self.column / TAB_STOP + 1).saturating_mul(TAB_STOP);
                    self.column = stop.min(self.area.width);
                }
                '\x08' => self.column = (self.column - 1).max(0),
                '\x0c' if self.scrolls => {
                    screen.clear(pen);
                    self.move_to(Point::default());
                }
                '\x0c' => self.new_line(screen, pen),
                // A space at the edge is the line break itself.
                ' ' if self.column == self.area.width => {}
                ' ' => self.write(screen, pen.with(' ')),
                _ => {
                    self.add_to_word(screen, pen.with(ch));
                    continue;
                }
            }
            self.word.clear();
        }
    }

    fn add_to_word(&mut self, screen: &mut Screen, letter: Cell) {
        if self.column == self.area.width {
            self.wrap_word(screen, letter);
        }
        self.write(screen, letter);
        self.word.push(letter);
    }

    fn wrap_word(&mut self, screen: &mut Screen, pen: Cell) {
        let mut word = std::mem::take(&mut self.word);
        if word.len() as i32 == self.area.width {
            word.clear(); // It fits on no line, so it breaks here.
        }
        self.column -= word.len() as i32;
        word.iter().for_each(|_| self.write(screen, pen.with(' ')));
        self.new_line(screen, pen);
        word.iter().for_each(|&letter| self.write(screen, letter));
        self.word = word;
    }

    fn write(&mut self, screen: &mut Screen, cell: Cell) {
        if self.row < self.area.height {
            let x = self.area.x.saturating_add(self.column);
            screen.set(x, self.area.y.saturating_add(self.row), cell);
        }
        self.column += 1;
    }

    fn new_line(&mut self, screen: &mut Screen, pen: Cell) {
        self.column = 0;
        if self.scrolls && self.row == self.area.height - 1 {
            screen.scroll(pen);
        } else {
            self.row += 1;
        }
    }
}
