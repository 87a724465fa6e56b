//! Drawing in colour, and on the field without spilling into the status rows.

use std::fmt::Display;

use glyphtube::{Color, Console, Point, Rect};

use super::super::rules::field::in_sight;

pub const SIDE: i32 = 24;

#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    con: &'a Console,
}

impl<'a> Canvas<'a> {
    /// Clears the screen for a new picture.
    pub fn blank(con: &'a Console) -> Self {
        con.clear();
        Self::over(con)
    }

    /// Draws on top of what is there.
    pub fn over(con: &'a Console) -> Self {
        Self { con }
    }

    pub fn text(self, x: i32, y: i32, ink: Color, text: impl Display) {
        self.con.ink(ink);
        self.con.put(x, y, text);
    }

    pub fn center(self, y: i32, ink: Color, text: impl Display) {
        self.con.ink(ink);
        self.con.center(y, text);
    }

    pub fn frame(self, area: Rect, ink: Color) {
        self.con.ink(ink);
        self.con.frame(area);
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
