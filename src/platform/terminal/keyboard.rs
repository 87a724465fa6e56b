//! From a terminal's keystrokes to a game's events. Most terminals never say when a key comes
//! up, so there a key counts as held for as long as it keeps repeating.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::game::{Event, Key};
use crate::platform::hotkey::Hotkey;

/// A keystroke holds its key for this long: more than the gap between repeats, yet still a tap.
const HOLD_TICKS: u64 = 7;
/// The same key again within this time is repeating. No finger is that fast.
const REPEAT_TICKS: u64 = 4;

#[derive(Default)]
pub struct Keyboard {
    held: Vec<Held>,
    has_releases: bool,
}

struct Held {
    key: Key,
    last_seen: u64,
    is_repeating: bool,
}

/// Most terminals send one byte for two keys. Another program wants the byte back as it came,
/// and a game wants the likelier key: a pasted line ends in Ctrl+J, for instance.
pub fn as_meant(event: KeyEvent, is_live: bool) -> KeyEvent {
    let plain = |code| KeyEvent { code, modifiers: KeyModifiers::NONE, ..event };
    match (event.modifiers, event.code, is_live) {
        (KeyModifiers::CONTROL, KeyCode::Char('j'), false) => plain(KeyCode::Enter),
        (KeyModifiers::CONTROL, KeyCode::Char('h'), false) => plain(KeyCode::Backspace),
        (KeyModifiers::CONTROL, KeyCode::Char(digit @ '4'..='7'), true) => {
            KeyEvent { code: KeyCode::Char(char::from(digit as u8 - b'4' + b'\\')), ..event }
        }
        _ => event,
    }
}

pub fn hotkey(event: KeyEvent) -> Option<Hotkey> {
    match (event.modifiers, event.code) {
        (KeyModifiers::NONE, KeyCode::F(number)) => Hotkey::function(number),
        (KeyModifiers::CONTROL, KeyCode::Char(digit)) => Hotkey::control(digit),
        _ => None,
    }
}

impl Keyboard {
    pub fn events(&mut self, event: KeyEvent, tick: u64) -> Vec<Event> {
        let Some(typed) = key_of(event) else { return Vec::new() };
        let key = match typed {
            Key::Ctrl(ch) | Key::Alt(ch) => ch.into(),
            _ => typed,
        }
        .lowercase();
        let before =
            self.held.iter().position(|held| held.key == key).map(|index| self.held.remove(index));
        if event.kind == KeyEventKind::Release {
            self.has_releases = true;
            return vec![Event::Up(key)];
        }
        // Only the last key pressed repeats, so a held Space, which fires, outlasts the steering.
        self.held
            .iter_mut()
            .filter(|held| held.key == Key::Space && held.is_repeating)
            .for_each(|space| space.last_seen = tick);
        let is_repeating = event.kind == KeyEventKind::Repeat
            || before
                .as_ref()
                .is_some_and(|held| !self.has_releases && tick - held.last_seen <= REPEAT_TICKS);
        self.held.push(Held { key, last_seen: tick, is_repeating });
        match before {
            Some(_) if is_repeating => vec![Event::Repeat(typed)],
            Some(_) => vec![Event::Up(key), Event::Down(key), Event::Type(typed)],
            None => vec![Event::Down(key), Event::Type(typed)],
        }
    }

    /// Releases the keys that have stopped repeating.
    pub fn lapsed(&mut self, tick: u64) -> Vec<Event> {
        // Even a terminal that reports releases leaves out these three.
        let is_reported =
            |key| self.has_releases && ![Key::Enter, Key::Tab, Key::Backspace].contains(&key);
        let has_lapsed =
            |held: &mut Held| !is_reported(held.key) && tick - held.last_seen >= HOLD_TICKS;
        self.held.extract_if(.., has_lapsed).map(|held| Event::Up(held.key)).collect()
    }

    pub fn unfocus(&mut self) -> Event {
        self.held.clear();
        Event::Unfocus
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Char(ch) => match (
            event.modifiers.contains(KeyModifiers::CONTROL),
            event.modifiers.contains(KeyModifiers::ALT),
        ) {
            (true, false) => Key::Ctrl(ch),
            (false, true) => Key::Alt(ch),
            _ => ch.into(),
        },
        KeyCode::F(number) => Key::F(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Pause => Key::Pause,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(code: KeyCode, kind: KeyEventKind) -> KeyEvent {
        KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)
    }

    #[test]
    fn without_releases_a_key_is_held_while_it_repeats() {
        let mut keyboard = Keyboard::default();
        let left = stroke(KeyCode::Left, KeyEventKind::Press);
        assert_eq!(keyboard.events(left, 0), [Event::Down(Key::Left), Event::Type(Key::Left)]);
        for tick in (2..60).step_by(2) {
            assert_eq!(keyboard.lapsed(tick), []);
            assert_eq!(keyboard.events(left, tick), [Event::Repeat(Key::Left)]);
        }
        assert_eq!(keyboard.lapsed(58 + HOLD_TICKS), [Event::Up(Key::Left)]);
    }

    #[test]
    fn a_held_space_outlasts_the_steering() {
        let mut keyboard = Keyboard::default();
        (0..2).for_each(|tick| {
            _ = keyboard.events(stroke(KeyCode::Char(' '), KeyEventKind::Press), tick)
        });
        for tick in 2..60 {
            keyboard.events(stroke(KeyCode::Left, KeyEventKind::Press), tick);
            assert_eq!(keyboard.lapsed(tick), []);
        }
        assert_eq!(keyboard.lapsed(70).len(), 2);
    }

    #[test]
    fn with_releases_a_key_is_held_until_its_release() {
        let mut keyboard = Keyboard::default();
        keyboard.events(stroke(KeyCode::Up, KeyEventKind::Release), 0);
        keyboard.events(stroke(KeyCode::Left, KeyEventKind::Press), 1);
        assert_eq!(keyboard.lapsed(600), []);
        assert_eq!(
            keyboard.events(stroke(KeyCode::Left, KeyEventKind::Release), 601),
            [Event::Up(Key::Left)]
        );
    }
}
