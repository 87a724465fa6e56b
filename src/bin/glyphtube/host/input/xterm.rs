//! What an xterm sends for each key.

use alacritty_terminal::term::TermMode;
use glyphtube::Key;
use glyphtube::raw::Modifiers;

/// F5 to F12, whose numbers have gaps.
const FUNCTION_NUMBERS: [u32; 8] = [15, 17, 18, 19, 20, 21, 23, 24];

/// How a key that types no character is named in an escape sequence.
#[derive(Clone, Copy)]
pub struct KeyCode {
    pub number: u32,
    pub final_byte: char,
}

impl KeyCode {
    pub fn of(key: Key) -> Option<Self> {
        let lettered = |final_byte| Self { number: 1, final_byte };
        let numbered = |number| Self { number, final_byte: '~' };
        Some(match key {
            Key::Up => lettered('A'),
            Key::Down => lettered('B'),
            Key::Right => lettered('C'),
            Key::Left => lettered('D'),
            Key::End => lettered('F'),
            Key::Home => lettered('H'),
            Key::Insert => numbered(2),
            Key::Delete => numbered(3),
            Key::PageUp => numbered(5),
            Key::PageDown => numbered(6),
            Key::F(number @ 1..=4) => lettered(char::from(b'P' + number - 1)),
            Key::F(number @ 5..=12) => numbered(FUNCTION_NUMBERS[usize::from(number - 5)]),
            _ => return None,
        })
    }
}

/// The modifiers as an escape sequence's parameter, in which 1 means none.
pub fn parameter(Modifiers { shift, ctrl, alt }: Modifiers) -> u8 {
    1 + u8::from(shift) + 2 * u8::from(alt) + 4 * u8::from(ctrl)
}

pub fn sequence(key: Key, modifiers: Modifiers, mode: TermMode) -> String {
    if let Some(code) = KeyCode::of(key) {
        let uses_ss3 = matches!(key, Key::F(_)) || mode.contains(TermMode::APP_CURSOR);
        return escape_sequence(code, modifiers, uses_ss3);
    }
    let ch = match key {
        // Any modifier has already gone into choosing the character, as AltGr does.
        Key::Char(ch) => return ch.into(),
        Key::BackTab => return "\x1b[Z".to_owned(),
        Key::Alt(ch) => ch,
        Key::Ctrl(ch) => control_character(ch),
        Key::Space if modifiers.ctrl => '\0',
        Key::Space => ' ',
        Key::Enter => '\r',
        Key::Escape => '\x1b',
        Key::Tab => '\t',
        Key::Backspace if modifiers.ctrl => '\x08',
        Key::Backspace => '\x7f',
        _ => return String::new(),
    };
    if modifiers.alt { format!("\x1b{ch}") } else { ch.into() }
}

/// `uses_ss3` picks `ESC O` in place of `ESC [`. It applies only to a key whose sequence ends in a
/// letter, and only when no modifier is held.
fn escape_sequence(
    KeyCode { number, final_byte }: KeyCode,
    modifiers: Modifiers,
    uses_ss3: bool,
) -> String {
    match (parameter(modifiers), final_byte) {
        (1, '~') => format!("\x1b[{number}~"),
        (1, _) if uses_ss3 => format!("\x1bO{final_byte}"),
        (1, _) => format!("\x1b[{final_byte}"),
        (modifiers, _) => format!("\x1b[{number};{modifiers}{final_byte}"),
    }
}

/// The digits stand for the control characters that have no letter, as on a VT220.
fn control_character(ch: char) -> char {
    const CONTROL_BITS: u8 = 0x1f;
    match ch {
        '2' => '\0',
        '3'..='7' => char::from(ch as u8 - b'3' + b'\x1b'),
        '8' | '?' => '\x7f',
        '/' | '-' => '\x1f',
        '@'..='~' | ' ' => char::from(ch as u8 & CONTROL_BITS),
        _ => ch,
    }
}
