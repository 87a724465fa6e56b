//! A key going down, as the window, the terminal and a test all describe it.

use super::Key;

/// The signs and digits of a US keyboard, and below each what it types with Shift.
const UNSHIFTED: &str = r#"`1234567890-=[]\;',./"#;
const SHIFTED: &str = r#"~!@#$%^&*()_+{}|:"<>?"#;

#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    /// Where the key is on a US keyboard. Its release names the same place.
    pub place: Key,
    /// Another key that it counts as: with Num Lock off, 7 on the number pad is also Home.
    pub alias: Option<Key>,
    /// What it types on the player's layout. A dead key types nothing, and the next may type two.
    pub typed: Vec<Key>,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

impl Modifiers {
    pub const NONE: Self = Self { shift: false, ctrl: false, alt: false };
    pub const SHIFT: Self = Self { shift: true, ..Self::NONE };
    pub const CTRL: Self = Self { ctrl: true, ..Self::NONE };
    pub const ALT: Self = Self { alt: true, ..Self::NONE };
    pub const CTRL_SHIFT: Self = Self { shift: true, ..Self::CTRL };
}

impl Press {
    /// The press that types `key` on a US keyboard. A test and a terminal know no more than that.
    pub fn typing(key: Key) -> Self {
        let (place, modifiers) = match key {
            Key::Char(ch) => key_for(ch, Modifiers::NONE),
            Key::Ctrl(ch) => key_for(ch, Modifiers::CTRL),
            Key::Alt(ch) => key_for(ch, Modifiers::ALT),
            Key::BackTab => (Key::Tab, Modifiers::SHIFT),
            other => (other, Modifiers::NONE),
        };
        let typed = if key.is_modifier() { Vec::new() } else { vec![key] };
        Self { place, alias: None, typed, modifiers }
    }
}

/// The key that types a character, and the modifiers with Shift added if it needs that.
fn key_for(ch: char, modifiers: Modifiers) -> (Key, Modifiers) {
    match SHIFTED.find(ch) {
        Some(index) => {
            let unshifted = char::from(UNSHIFTED.as_bytes()[index]);
            (Key::Char(unshifted), Modifiers { shift: true, ..modifiers })
        }
        None => (Key::Char(ch).lowercase(), Modifiers { shift: ch.is_uppercase(), ..modifiers }),
    }
}

/// Whether a US keyboard has a key that types this with no modifier.
pub fn is_place(key: Key) -> bool {
    match key {
        Key::Char(ch) => ch.is_ascii_lowercase() || UNSHIFTED.contains(ch),
        Key::Ctrl(_) | Key::Alt(_) | Key::BackTab => false,
        _ => true,
    }
}
