//! The test card's pages. The top and bottom rows are left for the captions.

use std::f32::consts::TAU;

use glyphtube::{Color, Console, Point, Rect, glyph};

const COLORS: [(&str, Color); 9] = [
    ("WHITE", Color::WHITE),
    ("YELLOW", Color::YELLOW),
    ("CYAN", Color::CYAN),
    ("GREEN", Color::GREEN),
    ("ORANGE", Color::ORANGE),
    ("MAGENTA", Color::MAGENTA),
    ("RED", Color::RED),
    ("BLUE", Color::BLUE),
    ("GRAY", Color::GRAY),
];

/// A grid and a circle for the picture's shape, and fine patterns for its sharpness.
pub fn card(con: &Console, _: i32) {
    let Rect { width, height, .. } = con.area();
    let (middle_x, middle_y) = (width / 2, height / 2);
    let radius = width.min(height) - 4;
    con.ink(Color::hex(0x606060));
    for Point { x, y } in con.area().cells() {
        let (across, down) = (2 * x + 1 - width, 2 * y + 1 - height);
        if across * across + down * down > radius * radius {
            con.put(x, y, '┼');
        }
    }
    con.ink(Color::WHITE);
    // The circle is in quarter cells. Each is measured from its middle, to keep it symmetrical.
    for Point { x, y } in Rect::new(0, 0, 2 * width, 2 * height).cells() {
        let distance = ((x - width) as f32 + 0.5).hypot((y - height) as f32 + 0.5);
        if distance.round() as i32 == radius {
            con.plot(x, y, true);
        }
    }
    con.center(middle_y - 1, "GLYPHTUBE!\nF1-F5: LOOKS");
    con.center(middle_y + 4, "▒▒▒││││───\n▒▒▒││││───");
    for (x, (_, color)) in (middle_x - 6..).step_by(2).zip(COLORS).take(6) {
        con.ink(color);
        con.put(x, middle_y - 5, "██\n██\n██");
    }
    for x in 0..12 {
        con.ink(Color::hex(0x010101 * (255 * (x + 1) / 12)));
        con.put(middle_x - 6 + x as i32, middle_y + 2, '█');
    }
}

pub fn glyphs(con: &Console, _: i32) {
    for (code, ch) in (0..).zip('\u{E000}'..='\u{E0FF}') {
        // A faint chequer shows where one glyph ends and the next begins.
        let (column, row) = (code % 16, code / 16);
        con.paper(if (column + row) % 2 == 0 { Color::hex(0x404040) } else { Color::BLACK });
        con.put(5 + column, 4 + row, ch);
    }
    con.paper(Color::BLACK);
    con.ink(Color::GRAY);
    for digit in 0..16 {
        con.put(5 + digit, 2, format!("{digit:X}"));
        con.put(2, 4 + digit, format!("{digit:X}0"));
    }
    con.put(2, 21, "PRINT U+E000 + CODE");
}

pub fn colors(con: &Console, _: i32) {
    for (y, (name, color)) in (2..).zip(COLORS) {
        con.ink(color);
        con.put(1, y, format!("{name:<8}████▒▒ ♥ "));
        con.inverse(true);
        con.put(18, y, " Abc ");
        con.inverse(false);
    }
    for (y, unit) in (12..).step_by(2).zip([0x010101, 0x010000, 0x000100, 0x000001]) {
        for step in 1..=22 {
            con.ink(Color::hex(unit * (255 * step / 22)));
            con.put(step as i32, y, "█\n█");
        }
    }
    con.ink(Color::GRAY);
    con.put(1, 21, "F4 SHOWS TRUE COLOUR");
}

pub fn inverse(con: &Console, _: i32) {
    for (top, is_inverse) in [(2, false), (12, true)] {
        con.inverse(is_inverse);
        con.frame(Rect::new(0, top, 24, 10));
        con.paragraph(
            Rect::new(1, top + 1, 22, 8),
            "THE QUICK BROWN FOX JUMPS OVER A LAZY DOG.\n\n\
             The quick brown fox jumps over a lazy dog.\n\n\
             0123456789 Il1 O0 S5\n!?#$%&()*+-/<=>@ ♥♣♠♦",
        );
    }
}

pub fn lit_field(con: &Console, _: i32) {
    con.paper(Color::WHITE);
    con.clear();
    con.paper(Color::BLACK);
}

/// Steady speeds show up a dropped frame, and the fast ones the phosphor's afterglow.
pub fn motion(con: &Console, age: i32) {
    let width = con.area().width;
    for (y, ticks_per_cell) in (2..).step_by(2).zip([12, 4, 2, 1]) {
        con.ink(Color::GRAY);
        con.put(0, y, format!("{} CELLS A SECOND", 60 / ticks_per_cell));
        con.ink(Color::CYAN);
        con.put(age / ticks_per_cell % width, y + 1, glyph::PLANE_RIGHT);
    }
    con.ink(Color::GRAY);
    con.put(0, 10, "A DOT EACH TICK");
    con.put(0, 21, "P PAUSES");
    con.ink(Color::WHITE);
    con.put(age / 8 % width, 11, glyph::COLUMNS[age as usize % 8]);

    // A dial, and a hand that goes round it in two seconds.
    let spot = |turns: f32, length: i32| {
        let (sin, cos) = (turns * TAU).sin_cos();
        let reach = |share: f32| (length as f32 * share).round() as i32;
        con.plot(width + reach(sin), 34 - reach(cos), true);
    };
    con.ink(Color::GREEN);
    for hour in 0..12 {
        spot(hour as f32 / 12.0, 9);
    }
    for length in 0..8 {
        spot((age % 120) as f32 / 120.0, length);
    }
}
