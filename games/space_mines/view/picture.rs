//! Dot art, cut into glyphs.

use std::fmt::{self, Write};

use glyphtube::{Color, Console, Point};

use super::super::rules::field::DOTS_PER_CELL;

const SIDE: usize = DOTS_PER_CELL as usize;
/// The start of a private-use plane, which no font or other game is likely to want.
const FIRST_TRIM: u32 = 0xF_0000;
/// A page has room for this many columns of cells, and for as many rows in all frames together.
pub const PAGE_SIDE: u32 = 16;

/// A sprite in two inks: a body that is still, and a trim that may be animated.
///
/// A glyph has one ink, so each cell takes two glyphs. The body's are given to the characters of
/// `text`. The trim's go on private-use characters, drawn first, so a text terminal shows `text`.
pub struct Picture {
    /// Which block of private-use characters its trim takes. No two pictures may share one.
    pub page: u32,
    pub text: &'static [&'static str],
    /// A word for each row of dots, with the frames side by side. `#` is body and `+` is trim.
    pub dots: &'static str,
}

#[derive(Clone, Copy)]
pub struct Inks {
    pub body: Color,
    pub trim: Color,
}

impl Inks {
    pub const fn single(ink: Color) -> Self {
        Self { body: ink, trim: ink }
    }

    pub fn mix(self, other: Color, share: f32) -> Self {
        Self { body: self.body.mix(other, share), trim: self.trim.mix(other, share) }
    }
}

/// One cell of a picture.
#[derive(Clone, Copy)]
pub struct Tile {
    pub cell: Point,
    ch: char,
}

impl Picture {
    pub fn define(&self, con: &Console) {
        for tile in self.tiles() {
            con.define(tile.ch, &self.glyph_rows(tile, 0, '#'));
            for frame in 0..self.frames() {
                con.define(self.trim_char(tile.cell, frame), &self.glyph_rows(tile, frame, '+'));
            }
        }
    }

    /// Gives its characters the font's own glyphs back.
    pub fn undefine(&self, con: &Console) {
        for tile in self.tiles() {
            con.define(tile.ch, "");
            for frame in 0..self.frames() {
                con.define(self.trim_char(tile.cell, frame), "");
            }
        }
    }

    /// `corner` is in dots. After the last frame comes the first.
    pub fn draw(&self, con: &Console, corner: Point, frame: u32, inks: Inks) {
        let frame = frame % self.frames();
        for (y, line) in (0..).zip(self.text) {
            let trim = fmt::from_fn(|f| {
                for (x, ch) in (0..).zip(line.chars()) {
                    f.write_char(if ch == ' ' {
                        ' '
                    } else {
                        self.trim_char(Point::new(x, y), frame)
                    })?;
                }
                Ok(())
            });
            let corner = corner + Point::new(0, y * DOTS_PER_CELL);
            con.glide(corner.dots_to_cells(), inks.trim.paint(trim));
            con.glide(corner.dots_to_cells(), inks.body.paint(line));
        }
    }

    pub fn draw_tile(&self, con: &Console, tile: Tile, corner: Point, frame: u32, inks: Inks) {
        con.glide(corner.dots_to_cells(), inks.trim.paint(self.trim_char(tile.cell, frame)));
        con.glide(corner.dots_to_cells(), inks.body.paint(tile.ch));
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let mut tiles = Vec::new();
        for (y, line) in (0..).zip(self.text) {
            for (x, ch) in (0..).zip(line.chars()) {
                if ch != ' ' {
                    tiles.push(Tile { cell: Point::new(x, y), ch });
                }
            }
        }
        tiles
    }

    pub fn frames(&self) -> u32 {
        let first_row = self.dots.split_ascii_whitespace().next().unwrap_or_default();
        (first_row.len() / SIDE) as u32 / self.columns()
    }

    fn columns(&self) -> u32 {
        self.text[0].chars().count() as u32
    }

    /// The private character for one cell's trim.
    fn trim_char(&self, cell: Point, frame: u32) -> char {
        let row = frame * self.text.len() as u32 + cell.y as u32;
        let index = row * PAGE_SIDE + cell.x as u32;
        char::from_u32(FIRST_TRIM + self.page * PAGE_SIDE * PAGE_SIDE + index).unwrap_or(' ')
    }

    /// The dots of one tile that bear `mark`, as `Console::define` takes them.
    fn glyph_rows(&self, tile: Tile, frame: u32, mark: char) -> String {
        let left = (frame * self.columns() + tile.cell.x as u32) as usize * SIDE;
        let top = tile.cell.y as usize * SIDE;
        let mut rows = String::new();
        for row in self.dots.split_whitespace().skip(top).take(SIDE) {
            let dots = row[left..left + SIDE].chars();
            rows.extend(dots.map(|dot| if dot == mark { '#' } else { '.' }));
            rows.push(' ');
        }
        rows
    }
}
