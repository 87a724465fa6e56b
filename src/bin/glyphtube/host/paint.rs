//! From the emulator's grid to the screen.

use alacritty_terminal::term::cell::Flags;
use alacritty_terminal::vte::ansi::CursorShape;
use glyphtube::{Color, Console};

use crate::emulator::{self, Style, Terminal};

/// The combining low line. It glides over a cell, and leaves the cell's text as it is.
const UNDERLINE: char = '\u{332}';

pub fn define_underline(con: &Console) {
    con.define(UNDERLINE, ". . . . . . . #");
}

pub fn copy(con: &Console, terminal: &Terminal, is_running: bool) {
    let content = terminal.renderable_content();
    let shows_cursor = is_running && content.cursor.shape != CursorShape::Hidden;
    let mut text = String::new();
    for cell in content.display_iter {
        let style = Style::of(terminal, &cell);
        let is_cursor = shows_cursor && content.cursor.point == cell.point;
        let style = if is_cursor { style.inverted() } else { style };
        style.apply(con);

        let (x, y) = (cell.point.column.0 as i32, cell.point.line.0);
        text.clear();
        text.extend(emulator::text_of(&cell));
        con.put(x, y, &text);
        if cell.flags.intersects(Flags::ALL_UNDERLINES) {
            con.glide((x as f32, y as f32), UNDERLINE);
        }
    }
    con.ink(Color::WHITE);
    con.paper(Color::BLACK);
}
