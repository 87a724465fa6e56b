//! The cursor and the colours.

use super::Console;
use crate::screen::{Color, Pen, Point, Text};

/// # Printing
impl Console {
    /// Prints at the cursor, wrapping whole words and scrolling at the bottom.
    /// `\n`, `\r`, `\t`, backspace and form feed move the cursor as on a terminal.
    pub fn print(&self, text: impl Text) {
        self.with_text(text, |region, text, pen| self.cursor.borrow_mut().print(region, text, pen));
    }

    /// Prints, then starts a new line.
    pub fn println(&self, text: impl Text) {
        self.print(text);
        self.print('\n');
    }

    /// Moves the cursor, as near to (`x`, `y`) as the screen allows.
    pub fn locate(&self, x: i32, y: i32) {
        self.cursor.borrow_mut().move_to(Point::new(x, y) - self.area().corner());
    }

    /// Fills the screen with the paper colour and moves the cursor to the top left.
    pub fn clear(&self) {
        self.with_region(|region| region.clear(self.pen().without_inverse()));
        self.cursor.borrow_mut().move_to(Point::ZERO);
    }

    /// Sets the colour of the characters to come. For one piece of text, see [`Color::paint`].
    pub fn ink(&self, color: Color) {
        self.pen.set(Pen { ink: color, ..self.pen() });
    }

    /// Sets the colour behind the characters to come. With `None`, each cell keeps the paper that
    /// it has, as when a monster stands on a lit floor. Clearing, scrolling and prompts then use
    /// the last colour that was given.
    pub fn paper(&self, color: impl Into<Option<Color>>) {
        self.pen.set(match color.into() {
            Some(paper) => Pen { paper, keeps_paper: false, ..self.pen() },
            None => Pen { keeps_paper: true, ..self.pen() },
        });
    }

    /// While on, ink and paper change places.
    pub fn inverse(&self, on: bool) {
        self.pen.set(Pen { is_inverse: on, ..self.pen() });
    }

    /// The cursor, counted from the area's top left. It may be just past the right or bottom edge.
    pub(super) fn cursor(&self) -> Point {
        self.cursor.borrow().place()
    }

    /// Scrolls until row `y` is in the area, and returns by how many rows.
    pub(super) fn scroll_to_show(&self, y: i32) -> i32 {
        let rows = (y + 1 - self.area().bottom()).max(0);
        for _ in 0..rows {
            self.with_region(|region| region.scroll(self.pen().without_inverse()));
        }
        rows
    }

    pub(super) fn new_line_below(&self, y: i32) {
        self.locate(self.area().x, y);
        self.print('\n');
    }
}
