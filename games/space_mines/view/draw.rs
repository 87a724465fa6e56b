//! Drawing at places that are counted in dots.
//!
//! Nothing here or in the callers uses `sin` or `cos`. Their results differ between machines,
//! and a replay must draw the same screens on all.

use glyphtube::{Color, Console, Point, glyph};

use super::super::rules::field::DOTS_PER_CELL;

/// From a cell's corner to the middle of the seven dots by seven that most things fill.
pub const MIDDLE: Point = Point::new(3, 3);
/// From the corner of `glyph::DOT` to its one dot.
const DOT_OFFSET: Point = Point::new(4, 4);

/// The dot in the middle of a cell.
pub fn middle(cell: Point) -> Point {
    cell * DOTS_PER_CELL + MIDDLE
}

pub fn dot(con: &Console, at: Point, ink: Color) {
    let corner = at - DOT_OFFSET;
    con.glide(corner.dots_to_cells(), ink.paint(glyph::DOT));
}

/// A circle of one dot in every `spacing`.
pub fn ring(con: &Console, centre: Point, radius: i32, spacing: usize, ink: Color) {
    for offset in circle(radius, spacing) {
        dot(con, centre + offset, ink);
    }
}

/// One dot in every `spacing` of a circle about the origin.
pub fn circle(radius: i32, spacing: usize) -> Vec<Point> {
    let mut dots = Vec::new();
    // One eighth is worked out, and mirrored to make the rest.
    for x in (0..=radius).step_by(spacing) {
        // Adding `radius` under the root rounds `y` to the nearest dot.
        let y = (radius * radius + radius - x * x).isqrt();
        if x > y {
            break;
        }
        for (x, y) in [(x, y), (y, x)] {
            dots.extend([(x, y), (-x, y), (x, -y), (-x, -y)].map(Point::from));
        }
    }
    dots
}

/// Alternates slowly, at one and a half flashes a second.
pub fn blink(ticks: u32) -> bool {
    ticks % 40 < 24
}

/// Rises from 0 to 1 and falls again. It has few levels, since each change is a redraw.
pub fn pulsate(ticks: u32, period: u32) -> f32 {
    const LEVELS: [f32; 6] = [0.0, 0.3, 0.7, 1.0, 0.7, 0.3];
    LEVELS[(ticks % period) as usize * LEVELS.len() / period as usize]
}

/// A number below 65,536 that looks random, so that scenery needs no generator.
pub fn hash(n: u32) -> u32 {
    let mixed = n.wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}

/// How many cells a number takes.
pub fn digits(number: u32) -> i32 {
    number.checked_ilog10().unwrap_or(0) as i32 + 1
}
