//! The game's 24x24 cells, in the middle of whatever grid the player chose.

use std::fmt::Display;

use glyphtube::{Color, Console, Point, Rect};

use super::super::rules::field::in_sight;

pub const SIDE: i32 = 24;

#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    con: &'a Console,
    origin: Point,
}

impl<'a> Canvas<'a> {
    /// Clears the screen for a new picture.
    pub fn blank(con: &'a Console) -> Self {
        // Blank cells take the ink too, and would all count as changed whenever it differed.
        con.ink(Color::WHITE);
        con.clear();
        Self::over(con)
    }

    /// Draws on top of what is there.
    pub fn over(con: &'a Console) -> Self {
        let area = con.area();
        Self { con, origin: Point::new((area.width - SIDE) / 2, (area.height - SIDE) / 2) }
    }

    pub fn text(self, x: i32, y: i32, ink: Color, text: impl Display) {
        self.con.ink(ink);
        self.con.put(self.origin.x + x, self.origin.y + y, text);
    }

    pub fn center(self, y: i32, ink: Color, text: impl Display) {
        self.con.ink(ink);
        self.con.center(self.origin.y + y, text);
    }

    pub fn frame(self, area: Rect, ink: Color) {
        self.con.ink(ink);
        self.con.frame(Rect { x: self.origin.x + area.x, y: self.origin.y + area.y, ..area });
    }

    /// Draws one cell of the field. The status rows and the margins are out of its reach.
    pub fn cell(self, at: Point, ink: Color, glyph: char) {
        if in_sight(at) {
            self.text(at.x, at.y, ink, glyph);
        }
    }

    /// Draws a picture on the field. What lies under its spaces shows through.
    pub fn picture(self, corner: Point, ink: Color, rows: &[&str]) {
        for (y, row) in (corner.y..).zip(rows) {
            for (x, glyph) in (corner.x..).zip(row.chars()).filter(|&(_, glyph)| glyph != ' ') {
                self.cell(Point::new(x, y), ink, glyph);
            }
        }
    }

    /// Alternates slowly, at one and a half flashes a second.
    pub fn blink(self) -> bool {
        self.con.ticks() % 40 < 24
    }
}

/// How many cells a number takes.
pub fn digits(number: u32) -> i32 {
    number.checked_ilog10().unwrap_or(0) as i32 + 1
}
