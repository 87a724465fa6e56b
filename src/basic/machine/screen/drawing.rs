//! Colours, PUT, and copying the picture to the console.

use super::{Screen, WINDOW_CORNER};
use crate::basic::characters::glyph;
use crate::{Color, Console, Phosphor, Point};

const SPRITE_LIMIT: usize = 4096;

pub const PALETTE: [Color; 16] = [
    Color::BLACK,
    Color::WHITE,
    Color::RED,
    Color::ORANGE,
    Color::YELLOW,
    Color::GREEN,
    Color::CYAN,
    Color::BLUE,
    Color::MAGENTA,
    Color::GRAY,
    Color::hex(0x601818),
    Color::hex(0x704820),
    Color::hex(0x185828),
    Color::hex(0x101c50),
    Color::hex(0x401860),
    Color::hex(0x383838),
];

#[derive(Clone, Copy)]
pub struct Pen {
    pub ink: Color,
    pub paper: Color,
}

impl Pen {
    pub const PLAIN: Self = Self { ink: Color::WHITE, paper: Color::BLACK };
}

/// A glyph between cells.
pub struct Sprite {
    x: f32,
    y: f32,
    code: u8,
    ink: Color,
    /// How many sprites were put before it. A cell that is written later hides it.
    serial: u32,
}

impl Screen {
    /// At whole coordinates the text is written into cells. At a fraction it becomes sprites.
    pub fn put(&mut self, left: f32, y: f32, text: &[u8]) {
        let is_whole = left.fract() == 0.0 && y.fract() == 0.0;
        for (index, &code) in text.iter().enumerate() {
            let x = left + index as f32;
            if is_whole {
                self.set(nearest_cell(x, y), code, self.pen);
                continue;
            }
            if self.sprites.len() == SPRITE_LIMIT {
                self.sprites.pop_front();
            }
            let serial = self.sprites_put;
            self.sprites.push_back(Sprite { x, y, code, ink: self.pen.ink, serial });
            self.sprites_put = serial.saturating_add(1);
            self.has_changed = true;
        }
    }

    /// Copies the picture to the console, if it has changed.
    pub fn show(&mut self, con: &Console) {
        if !self.has_changed {
            return;
        }
        self.has_changed = false;
        if self.is_in_color {
            con.look(|look| look.phosphor = Phosphor::Color);
        }
        for at in con.area().cells() {
            let (code, pen) = match self.cell(at + self.camera) {
                Some(cell) => (cell.code, cell.pen),
                None => (b' ', Pen::PLAIN),
            };
            con.ink(pen.ink);
            con.paper(pen.paper);
            con.put(at.x, at.y, glyph(code));
        }
        let corner = WINDOW_CORNER - self.camera;
        for sprite in &self.sprites {
            let under = self.cell(nearest_cell(sprite.x, sprite.y));
            if under.is_some_and(|cell| cell.sprites_before <= sprite.serial) {
                con.ink(sprite.ink);
                let (x, y) = (sprite.x + corner.x as f32, sprite.y + corner.y as f32);
                con.glide((x, y), glyph(sprite.code));
            }
        }
    }
}

/// The cell nearest to a place in the window. Going through `i16` keeps a huge number from
/// overflowing the sum.
fn nearest_cell(x: f32, y: f32) -> Point {
    WINDOW_CORNER + Point::new(i32::from(x.round() as i16), i32::from(y.round() as i16))
}
