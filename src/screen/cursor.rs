//! Printing: word wrap, control characters and scrolling.

use super::{Pen, Point, Rect, Region, composed};

const TAB_STOP: i32 = 8;

/// Where the next character goes.
#[derive(Clone, Debug)]
pub struct Cursor {
    area: Rect,
    scrolling: Scrolling,
    /// From the area's left edge. It may equal the width: the wrap waits for another character.
    column: i32,
    row: i32,
    /// The word so far, which moves down whole if it meets the edge.
    word: Vec<Letter>,
}

/// What a new line does on the last row.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Scrolling {
    /// Text past the last row is lost.
    Never,
    /// As on a terminal.
    AtOnce,
    /// The cursor waits below the last row, so that a small view wastes none.
    WhenNeeded,
}

#[derive(Clone, Copy, Debug)]
struct Letter {
    ch: char,
    pen: Pen,
}

impl Cursor {
    pub fn for_screen(area: Rect) -> Self {
        Self { scrolling: Scrolling::AtOnce, ..Self::for_paragraph(area) }
    }

    pub fn for_view(area: Rect) -> Self {
        Self { scrolling: Scrolling::WhenNeeded, ..Self::for_paragraph(area) }
    }

    pub fn for_paragraph(area: Rect) -> Self {
        Self { area, scrolling: Scrolling::Never, column: 0, row: 0, word: Vec::new() }
    }

    /// Counted from the area's top left cell.
    pub fn place(&self) -> Point {
        Point::new(self.column, self.row)
    }

    pub fn move_to(&mut self, place: Point) {
        self.column = place.x.clamp(0, self.area.width - 1);
        self.row = place.y.clamp(0, self.area.height - 1);
        self.word.clear();
    }

    pub fn print(&mut self, region: &mut Region, text: &str, pen: Pen) {
        for ch in composed(text).chars() {
            match ch {
                '\n' => self.new_line(region, pen),
                '\r' => self.column = 0,
                '\t' => {
                    let stop = (self.column / TAB_STOP + 1).saturating_mul(TAB_STOP);
                    self.column = stop.min(self.area.width);
                }
                '\x08' => self.column = (self.column - 1).max(0),
                '\x0c' if self.scrolling == Scrolling::Never => self.new_line(region, pen),
                '\x0c' => {
                    region.clear(pen);
                    self.move_to(Point::ZERO);
                }
                // A space at the edge is the line break itself.
                ' ' if self.column == self.area.width => {}
                ' ' => self.write(region, Letter { ch, pen }),
                _ => {
                    self.add_to_word(region, Letter { ch, pen });
                    continue;
                }
            }
            self.word.clear();
        }
    }

    fn add_to_word(&mut self, region: &mut Region, letter: Letter) {
        if self.column == self.area.width {
            self.wrap_word(region, letter.pen);
        }
        self.write(region, letter);
        self.word.push(letter);
    }

    fn wrap_word(&mut self, region: &mut Region, pen: Pen) {
        let mut word = std::mem::take(&mut self.word);
        if word.len() as i32 == self.area.width {
            word.clear(); // It fits on no line, so it breaks here.
        }
        self.column -= word.len() as i32;
        for _ in &word {
            self.write(region, Letter { ch: ' ', pen });
        }
        self.new_line(region, pen);
        for &letter in &word {
            self.write(region, letter);
        }
        self.word = word;
    }

    fn write(&mut self, region: &mut Region, Letter { ch, pen }: Letter) {
        self.scroll_into_view(region, pen);
        if self.row < self.area.height {
            region.set(self.area.corner() + self.place(), ch, pen);
        }
        self.column += 1;
    }

    fn new_line(&mut self, region: &mut Region, pen: Pen) {
        self.scroll_into_view(region, pen);
        self.column = 0;
        self.row += 1;
        if self.scrolling == Scrolling::AtOnce {
            self.scroll_into_view(region, pen);
        }
    }

    fn scroll_into_view(&mut self, region: &mut Region, pen: Pen) {
        if self.row == self.area.height && self.scrolling != Scrolling::Never {
            region.scroll(pen);
            self.row -= 1;
        }
    }
}
