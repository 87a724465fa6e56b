//! The kitty keyboard protocol, through which a program can learn that a key has come up.

use alacritty_terminal::term::TermMode;
use glyphtube::Key;
use glyphtube::raw::{Action, Modifiers, Press};

use super::xterm::{self, KeyCode};

/// The escape sequence for a key, or `None` if it is to be sent as an xterm would send it.
pub fn report(action: Action, press: &Press, mode: TermMode) -> Option<String> {
    let has_event_types = mode.contains(TermMode::REPORT_EVENT_TYPES);
    if (action == Action::Release && !has_event_types) || !is_reported(action, press, mode) {
        return None;
    }
    let key = press.typed.first().copied().unwrap_or(press.place);
    let KeyCode { number, final_byte } = code_of(key, press)?;
    let text = text_of(press);

    let mut key_field = number.to_string();
    if let Some(shifted) = text
        && press.modifiers.shift
        && u32::from(shifted) != number
        && mode.contains(TermMode::REPORT_ALTERNATE_KEYS)
    {
        key_field += &format!(":{}", u32::from(shifted));
    }
    let mut state_fields = format!(";{}", xterm::parameter(press.modifiers));
    match action {
        Action::Repeat if has_event_types => state_fields += ":2",
        Action::Release => state_fields += ":3",
        _ => {}
    }
    if let Some(text) = text
        && action != Action::Release
        && mode.contains(TermMode::REPORT_ASSOCIATED_TEXT)
    {
        state_fields += &format!(";{}", u32::from(text));
    }
    // Fields that have their default value are left off the end.
    Some(match (key_field.as_str(), state_fields.as_str()) {
        ("1", ";1") => format!("\x1b[{final_byte}"),
        (_, ";1") => format!("\x1b[{key_field}{final_byte}"),
        _ => format!("\x1b[{key_field}{state_fields}{final_byte}"),
    })
}

fn is_reported(action: Action, press: &Press, mode: TermMode) -> bool {
    if mode.contains(TermMode::REPORT_ALL_KEYS_AS_ESC) {
        return true;
    }
    if !mode.intersects(TermMode::DISAMBIGUATE_ESC_CODES | TermMode::REPORT_EVENT_TYPES) {
        return false;
    }
    match press.place {
        // These stay plain, so that a shell is usable after a program has crashed in this mode.
        Key::Enter | Key::Tab | Key::Backspace => {
            action != Action::Release && press.modifiers != Modifiers::NONE
        }
        _ if press.typed.is_empty() => false,
        _ if text_of(press).is_some() => action == Action::Release,
        _ => true,
    }
}

fn text_of(press: &Press) -> Option<char> {
    match press.typed[..] {
        [.., Key::Char(ch)] => Some(ch),
        [Key::Space] => Some(' '),
        _ => None,
    }
}

fn code_of(key: Key, press: &Press) -> Option<KeyCode> {
    let number = match key {
        Key::Char(ch) | Key::Ctrl(ch) | Key::Alt(ch) => unshifted(ch, press).into(),
        Key::Tab | Key::BackTab => 9,
        Key::Enter => 13,
        Key::Escape => 27,
        Key::Space => 32,
        Key::Backspace => 127,
        Key::Pause => 57362,
        Key::LeftShift => 57441,
        Key::LeftCtrl => 57442,
        Key::RightShift => 57447,
        Key::RightCtrl => 57448,
        // Its usual code would be taken for a report of the cursor's place.
        Key::F(3) => return Some(KeyCode { number: 13, final_byte: '~' }),
        _ => return KeyCode::of(key),
    };
    Some(KeyCode { number, final_byte: 'u' })
}

/// The protocol names a key by what it types without Shift. For a sign, that is guessed from the
/// key's place on a US keyboard.
fn unshifted(ch: char, press: &Press) -> char {
    match press.place {
        Key::Char(place) if press.modifiers.shift && !ch.is_alphabetic() => place,
        _ => ch.to_lowercase().next().unwrap_or(ch),
    }
}
