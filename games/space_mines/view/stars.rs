//! Three layers of stars, which glide a dot at a time.

use glyphtube::{Color, Point, glyph};

use super::super::rules::field::{BOTTOM, DOTS_PER_CELL, TOP, WIDTH};
use super::art::STARS;
use super::canvas::Canvas;

struct Depth {
    stars: u32,
    ticks_per_dot: u32,
    ink: Color,
}

const FAR_TO_NEAR: [Depth; 3] = [
    Depth { stars: 11, ticks_per_dot: 12, ink: Color::hex(0x585868) },
    Depth { stars: 7, ticks_per_dot: 5, ink: Color::hex(0x787888) },
    Depth { stars: 4, ticks_per_dot: 2, ink: Color::hex(0x9898a8) },
];
const WARP_SPEED: u32 = 10;
const STREAK_INK: Color = Color::hex(0x484858);

#[derive(Default)]
pub struct Stars {
    /// How far the ship has come, in ticks at cruising speed.
    travelled: u32,
    warping: bool,
}

impl Stars {
    pub fn scroll(&mut self, warping: bool) {
        self.warping = warping;
        self.travelled = self.travelled.wrapping_add(if warping { WARP_SPEED } else { 1 });
    }

    pub fn draw(&self, canvas: Canvas) {
        const SKY_DOTS: u32 = ((BOTTOM - TOP + 1) * DOTS_PER_CELL) as u32;
        let mut star = 0;
        for depth in &FAR_TO_NEAR {
            for nth in 0..depth.stars {
                star += 1;
                let fallen = nth * SKY_DOTS / depth.stars
                    + scatter(star) % 16
                    + self.travelled / depth.ticks_per_dot;
                // Each time round it takes another column, so the sky never repeats.
                let column = scatter(star + 64 * (fallen / SKY_DOTS)) % WIDTH as u32;
                let dot = (fallen % SKY_DOTS) as i32;
                let at = Point::new(column as i32, TOP + dot / DOTS_PER_CELL);
                if self.warping {
                    canvas.cell(at, STREAK_INK, glyph::COLUMNS[4]);
                } else {
                    canvas.cell(at, depth.ink, STARS[(dot % DOTS_PER_CELL) as usize]);
                }
            }
        }
    }
}

/// A number that looks random, so that scenery needs no generator.
fn scatter(n: u32) -> u32 {
    let mixed = n.wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}
