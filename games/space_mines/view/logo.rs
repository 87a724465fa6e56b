//! The name of the game, in raised letters that a gleam crosses now and then.

use glyphtube::{Color, Console, Point};

use super::super::rules::field::{DOTS_PER_CELL, SECOND};

struct Word {
    rows: [&'static str; 3],
    /// In dots.
    corner: Point,
    /// One for each row.
    inks: [Color; 3],
    /// The ink of the shadow that makes the letters look raised.
    shadow: Color,
}

#[rustfmt::skip]
const WORDS: [Word; 2] = [
    Word {
        rows: [
            "◢▀▀▀ █▀◣ ◢▀◣ ◢▀▀ █▀▀",
            "◥██◣ █▄◤ █▄█ █   █━",
            "▄▄▄◤ █   █ █ ◥▄▄ █▄▄",
        ],
        corner: Point::new(15, 4),
        inks: [Color::hex(0xb8f8ff), Color::CYAN, Color::hex(0x40b0ff)],
        shadow: Color::hex(0x203c88),
    },
    Word {
        rows: [
            "█◣◢█ █ █◣ █ █▀▀ ◢▀▀▀",
            "█◥◤█ █ █◥◣█ █━  ◥██◣",
            "█  █ █ █ ◥█ █▄▄ ▄▄▄◤",
        ],
        corner: Point::new(15, 36),
        inks: [Color::hex(0xfff8b0), Color::hex(0xffd840), Color::ORANGE],
        shadow: Color::hex(0x802818),
    },
];
const GLEAM_PERIOD: u32 = 5 * SECOND;
/// The gleam waits this long, so that it is not in the title's first picture.
const GLEAM_DELAY: i32 = SECOND as i32;

pub fn draw(con: &Console, ticks: u32) {
    let gleam = ((ticks % GLEAM_PERIOD) as i32 - GLEAM_DELAY) / 2;
    for word in &WORDS {
        for depth in [2, 1] {
            let corner = word.corner + Point::new(depth, depth);
            con.glide(corner.dots_to_cells(), word.shadow.paint(word.rows.join("\n")));
        }
        for (y, (row, ink)) in (0..).zip(word.rows.into_iter().zip(word.inks)) {
            for (x, ch) in (0..).zip(row.chars()) {
                let corner = word.corner + Point::new(x, y) * DOTS_PER_CELL;
                let from_gleam = ((corner.x + corner.y) / DOTS_PER_CELL - gleam).abs();
                let shine = 0.9 - 0.3 * from_gleam as f32;
                con.glide(corner.dots_to_cells(), ink.mix(Color::WHITE, shine).paint(ch));
            }
        }
    }
}
