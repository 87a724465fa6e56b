//! What an xterm sends for each key.

use glyphtube::Key;

/// F5 to F12, whose codes have gaps.
const FUNCTION_CODES: [u8; 8] = [15, 17, 18, 19, 20, 21, 23, 24];

pub fn sequence(key: Key, is_application_cursor: bool) -> String {
    let cursor =
        |letter: char| format!("\x1b{}{letter}", if is_application_cursor { 'O' } else { '[' });
    let numbered = |code: u8| format!("\x1b[{code}~");
    match key {
        Key::Char(ch) => ch.into(),
        Key::Ctrl('6') => "\x1e".into(),
        Key::Ctrl('/' | '-' | '7') => "\x1f".into(),
        Key::Ctrl(ch @ ('@'..='~' | ' ')) => char::from(ch as u8 & 0x1f).into(),
        Key::Alt(ch) => format!("\x1b{ch}"),
        Key::Space => " ".into(),
        Key::Enter => "\r".into(),
        Key::Escape => "\x1b".into(),
        Key::Tab => "\t".into(),
        Key::BackTab => "\x1b[Z".into(),
        Key::Backspace => "\x7f".into(),
        Key::Up => cursor('A'),
        Key::Down => cursor('B'),
        Key::Right => cursor('C'),
        Key::Left => cursor('D'),
        Key::End => cursor('F'),
        Key::Home => cursor('H'),
        Key::Insert => numbered(2),
        Key::Delete => numbered(3),
        Key::PageUp => numbered(5),
        Key::PageDown => numbered(6),
        Key::F(number @ 1..=4) => format!("\x1bO{}", char::from(b'O' + number)),
        Key::F(number @ 5..=12) => numbered(FUNCTION_CODES[usize::from(number - 5)]),
        _ => String::new(),
    }
}
