//! From the emulator's grid to the screen.

use alacritty_terminal::term::Term;
use alacritty_terminal::term::cell::{Cell, Flags};
use alacritty_terminal::vte::ansi::{self, CursorShape, NamedColor};
use anstyle::{Ansi256Color, RgbColor};
use glyphtube::{Color, Console};

use super::program::Listener;

/// A little under full brightness, which is left for bold.
const NORMAL_INK: Color = Color::hex(0xe0e0e0);
/// The usual sixteen, with red and blue bright enough to read on one phosphor.
const SIXTEEN: [u32; 16] = [
    0x000000, 0xe04038, 0x30c050, 0xd0a830, 0x4068f0, 0xc850c8, 0x30b8c8, 0xd0d0d0, 0x808080,
    0xff7068, 0x60f880, 0xffe860, 0x88a8ff, 0xff88f0, 0x70f0ff, 0xffffff,
];
const BRIGHT_COLORS: usize = 8;

/// The built-in corners share no centre line, so another program's boxes get a set that does.
pub fn define_lines(con: &Console) {
    const LINES: &str = "─│┌┐└┘├┤┬┴┼";
    for line in LINES.chars() {
        let arm = |of: &str, dots: &'static str, blank: &'static str| {
            if of.contains(line) { dots } else { blank }
        };
        let above = arm("│└┘├┤┴┼", "....#... ", "........ ").repeat(4);
        let (left, right) = (arm("─┐┘┤┬┴┼", "####", "...."), arm("─┌└├┬┴┼", "###", "..."));
        let below = arm("│┌┐├┤┬┼", "....#... ", "........ ").repeat(3);
        con.define(line, &format!("{above}{left}#{right} {below}"));
    }
}

pub fn copy(con: &Console, terminal: &Term<Listener>, is_running: bool) {
    let content = terminal.renderable_content();
    let cursor =
        (is_running && content.cursor.shape != CursorShape::Hidden).then_some(content.cursor.point);
    for cell in content.display_iter {
        con.ink(ink(terminal, &cell));
        con.paper(color(terminal, cell.bg));
        con.inverse(cell.flags.contains(Flags::INVERSE) != (cursor == Some(cell.point)));
        let (x, y) = (cell.point.column.0 as i32, cell.point.line.0);
        match cell.zerowidth() {
            _ if cell.c == '\t' || cell.flags.contains(Flags::HIDDEN) => con.put(x, y, ' '),
            Some(accents) => {
                con.put(x, y, format_args!("{}{}", cell.c, String::from_iter(accents)))
            }
            None => con.put(x, y, cell.c),
        }
    }
    con.paper(Color::BLACK);
}

fn ink(terminal: &Term<Listener>, cell: &Cell) -> Color {
    let is_bold = cell.flags.contains(Flags::BOLD);
    let Color { r, g, b } = match cell.fg {
        ansi::Color::Named(name) if is_bold => palette(terminal, name.to_bright() as usize),
        ansi::Color::Indexed(index @ 0..8) if is_bold => {
            palette(terminal, usize::from(index) + BRIGHT_COLORS)
        }
        other => color(terminal, other),
    };
    let [r, g, b] =
        [r, g, b].map(|byte| if cell.flags.contains(Flags::DIM) { byte / 3 * 2 } else { byte });
    Color { r, g, b }
}

fn color(terminal: &Term<Listener>, color: ansi::Color) -> Color {
    match color {
        ansi::Color::Named(name) => palette(terminal, name as usize),
        ansi::Color::Indexed(index) => palette(terminal, index.into()),
        ansi::Color::Spec(ansi::Rgb { r, g, b }) => Color { r, g, b },
    }
}

/// The 256 colours, then the emulator's named ones. The program may have changed any of them.
pub fn palette(terminal: &Term<Listener>, index: usize) -> Color {
    match (terminal.colors()[index], u8::try_from(index)) {
        (Some(ansi::Rgb { r, g, b }), _) => Color { r, g, b },
        (None, Ok(..16)) => Color::hex(SIXTEEN[index]),
        (None, Ok(index)) => {
            let RgbColor(r, g, b) =
                anstyle_lossy::xterm_to_rgb(Ansi256Color(index), anstyle_lossy::palette::VGA);
            Color { r, g, b }
        }
        _ if index == NamedColor::Background as usize => Color::BLACK,
        _ if index == NamedColor::BrightForeground as usize => Color::WHITE,
        _ => NORMAL_INK,
    }
}
