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

pub fn copy(con: &Console, terminal: &Terminal, is_running: bool) {
    let content = terminal.renderable_content();
    let shows_cursor = is_running && content.cursor.shape != CursorShape::Hidden;
    let mut text = String::new();
    for cell in content.display_iter {
        let style = Style::of(terminal, &cell);
        let is_cursor = shows_cursor && content.cursor.point == cell.point;
        if is_cursor { style.inverted() } else { style }.apply(con);

        let (x, y) = (cell.point.column.0 as i32, cell.point.line.0);
        text.clear();
        text.extend(emulator::text_of(&cell));
        con.put(x, y, &text);
        if cell.flags.intersects(Flags::ALL_UNDERLINES) {
            con.glide(x as f32, y as f32, UNDERLINE);
        }
    }
    con.ink(Color::WHITE);
    con.paper(Color::BLACK);
}
