//! From a terminal's keystrokes to presses and releases. Most terminals never say when a key
//! comes up, so there a key counts as held for as long as it keeps repeating.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::game::{Key, Modifiers, Press};
use crate::player::Input;

/// A keystroke holds its key for this long. That bridges the gap between two repeats, and is
/// short enough to feel like a tap.
const HOLD_TICKS: u32 = 7;
/// The same key again within this time is repeating. No finger is that fast.
const REPEAT_TICKS: u32 = 4;

pub struct Keyboard {
    held: Vec<Held>,
    reports_releases: bool,
    /// Whether the keys are for a hosted program, or another game that `Game::live` has marked.
    is_live: bool,
}

struct Held {
    place: Key,
    typed: Key,
    ticks_since_seen: u32,
    is_repeating: bool,
}

impl Keyboard {
    pub fn new(reports_releases: bool, is_live: bool) -> Self {
        Self { held: Vec::new(), reports_releases, is_live }
    }

    pub fn translate(&mut self, event: KeyEvent) -> Vec<Input> {
        let event = disambiguate(event, self.is_live);
        let Some(typed) = key_of(event) else { return Vec::new() };
        let press = press_of(typed, event.modifiers);
        if event.kind == KeyEventKind::Release {
            self.reports_releases = true;
            return self.release(press.place);
        }
        self.prolong_held_space();
        self.press(press, typed, event.kind)
    }

    fn press(&mut self, press: Press, typed: Key, kind: KeyEventKind) -> Vec<Input> {
        let place = press.place;
        let mut inputs = Vec::new();
        if let Some(index) = self.index_of(place) {
            if self.is_repeated_by_runtime(place) {
                return inputs;
            }
            if self.is_repeat(index, typed) {
                let held = &mut self.held[index];
                held.ticks_since_seen = 0;
                held.is_repeating = true;
                return vec![Input::Repeat(place)];
            }
            // The key must have come up unseen, and gone down again.
            self.held.remove(index);
            inputs.push(Input::Release(place));
        }
        if kind == KeyEventKind::Press {
            self.held.push(Held { place, typed, ticks_since_seen: 0, is_repeating: false });
            if self.is_repeated_by_runtime(place) {
                inputs.push(Input::Press(press));
            } else {
                inputs.push(Input::Keystroke(press));
            }
        }
        inputs
    }

    fn index_of(&self, place: Key) -> Option<usize> {
        self.held.iter().position(|held| held.place == place)
    }

    /// The runtime repeats a key only if its release is sure to come. Outside Windows that is not
    /// so for text, which may have come from an input method or a paste, with no key behind it.
    fn is_repeated_by_runtime(&self, place: Key) -> bool {
        let is_text = matches!(place, Key::Char(_) | Key::Space);
        self.awaits_release(place) && (!is_text || cfg!(windows))
    }

    /// Whether a keystroke is the terminal's repeat of this held key. Only the last key pressed
    /// repeats.
    fn is_repeat(&self, index: usize, typed: Key) -> bool {
        let held = &self.held[index];
        let is_still_down =
            self.awaits_release(held.place) || held.ticks_since_seen <= REPEAT_TICKS;
        index == self.held.len() - 1 && held.typed == typed && is_still_down
    }

    /// Lets time pass, and releases the keys that have stopped repeating.
    pub fn pass_ticks(&mut self, ticks: u32) -> Vec<Input> {
        let mut releases = Vec::new();
        for mut held in std::mem::take(&mut self.held) {
            held.ticks_since_seen = held.ticks_since_seen.saturating_add(ticks);
            if held.ticks_since_seen < HOLD_TICKS || self.awaits_release(held.place) {
                self.held.push(held);
            } else {
                releases.push(Input::Release(held.place));
            }
        }
        releases
    }

    pub fn forget_held_keys(&mut self) {
        self.held.clear();
    }

    fn awaits_release(&self, place: Key) -> bool {
        let is_unreported = match place {
            // The kitty protocol reports no release of these three.
            Key::Enter | Key::Tab | Key::Backspace => !cfg!(windows),
            // This may have come from a dead key or an input method, and have no key of its own.
            Key::Char(ch) => !ch.is_ascii(),
            _ => false,
        };
        self.reports_releases && !is_unreported
    }

    /// A release names the key as it is without Shift, but the place of a capital or a sign was
    /// guessed from the US layout. On another layout the two may differ, so a release that matches
    /// no held key is taken to be that of a guessed one.
    fn release(&mut self, place: Key) -> Vec<Input> {
        let is_guess = |held: &Held| matches!(held.typed, Key::Char(ch) if !ch.is_lowercase());
        let mut index = self.index_of(place);
        if index.is_none() && matches!(place, Key::Char(_) | Key::Space) {
            index = self.held.iter().position(is_guess);
        }
        match index {
            Some(index) => vec![Input::Release(self.held.remove(index).place)],
            None => Vec::new(),
        }
    }

    /// Players hold Space to fire while they steer, but a terminal repeats only the last key
    /// pressed. So every other keystroke also counts as a sign that Space is still down.
    fn prolong_held_space(&mut self) {
        for held in &mut self.held {
            if held.place == Key::Space && held.is_repeating {
                held.ticks_since_seen = 0;
            }
        }
    }
}

/// Some bytes from a terminal can stand for either of two keys. A game gets the likelier one: a
/// pasted line ends in Ctrl+J, for instance. A hosted program gets its byte back as it came.
fn disambiguate(event: KeyEvent, is_live: bool) -> KeyEvent {
    if event.modifiers != KeyModifiers::CONTROL {
        return event;
    }
    let without_ctrl = |code| KeyEvent { code, modifiers: KeyModifiers::NONE, ..event };
    let with_ctrl = |ch| KeyEvent { code: KeyCode::Char(ch), ..event };
    match event.code {
        KeyCode::Char('j') if !is_live => without_ctrl(KeyCode::Enter),
        KeyCode::Char('h') if !is_live => without_ctrl(KeyCode::Backspace),
        KeyCode::Char('4') if is_live => with_ctrl('\\'),
        KeyCode::Char('5') if is_live => with_ctrl(']'),
        KeyCode::Char('6') if is_live => with_ctrl('^'),
        KeyCode::Char('7') if is_live => with_ctrl('_'),
        _ => event,
    }
}

fn press_of(typed: Key, reported: KeyModifiers) -> Press {
    let mut press = Press::typing(typed);
    // A character itself says whether it needed Shift.
    if !matches!(typed, Key::Char(_)) {
        press.modifiers = Modifiers {
            shift: reported.contains(KeyModifiers::SHIFT),
            ctrl: reported.contains(KeyModifiers::CONTROL),
            alt: reported.contains(KeyModifiers::ALT),
        };
    }
    press
}

fn key_of(event: KeyEvent) -> Option<Key> {
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        // Windows takes Ctrl and Alt together for AltGr.
        KeyCode::Char(ch) if ctrl && !(alt && cfg!(windows)) => Key::Ctrl(ch),
        KeyCode::Char(ch) if alt && !ctrl => Key::Alt(ch),
        KeyCode::Char(ch) => ch.into(),
        KeyCode::KeypadBegin => Key::Char('5'),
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

    fn press(code: KeyCode) -> KeyEvent {
        stroke(code, KeyEventKind::Press)
    }

    fn release(ch: char) -> KeyEvent {
        stroke(KeyCode::Char(ch), KeyEventKind::Release)
    }

    fn pressed(key: impl Into<Key>) -> Input {
        Input::Keystroke(Press::typing(key.into()))
    }

    #[test]
    fn without_releases_a_key_is_held_while_it_repeats() {
        let mut keyboard = Keyboard::new(false, false);
        assert_eq!(keyboard.translate(press(KeyCode::Left)), [pressed(Key::Left)]);
        for _ in 0..30 {
            assert_eq!(keyboard.pass_ticks(2), []);
            assert_eq!(keyboard.translate(press(KeyCode::Left)), [Input::Repeat(Key::Left)]);
        }
        assert_eq!(keyboard.pass_ticks(HOLD_TICKS), [Input::Release(Key::Left)]);
    }

    #[test]
    fn a_held_space_outlasts_the_steering() {
        let mut keyboard = Keyboard::new(false, false);
        keyboard.translate(press(KeyCode::Char(' ')));
        keyboard.translate(press(KeyCode::Char(' ')));
        for _ in 0..60 {
            keyboard.translate(press(KeyCode::Left));
            assert_eq!(keyboard.pass_ticks(1), []);
        }
        assert_eq!(keyboard.pass_ticks(HOLD_TICKS).len(), 2);
    }

    #[test]
    fn with_releases_the_systems_repeats_are_not_new_presses() {
        let mut keyboard = Keyboard::new(true, false);
        assert_eq!(keyboard.translate(press(KeyCode::Char('p'))), [pressed('p')]);
        assert_eq!(keyboard.pass_ticks(30), []);
        assert_eq!(keyboard.translate(press(KeyCode::Char('p'))), [Input::Repeat('p'.into())]);
        assert_eq!(keyboard.translate(press(KeyCode::Up)), [Input::Press(Press::typing(Key::Up))]);
        assert_eq!(keyboard.translate(stroke(KeyCode::Up, KeyEventKind::Repeat)), []);
        assert_eq!(keyboard.translate(release('p')), [Input::Release('p'.into())]);
    }

    #[test]
    fn a_shifted_sign_comes_up_with_its_key_on_any_layout() {
        // The second is how a German keyboard types a slash, and the third a Turkish capital.
        for (sign, key, place) in [('!', '1', '1'), ('/', '7', '/'), ('I', 'ı', 'i')] {
            let mut keyboard = Keyboard::new(true, false);
            assert_eq!(keyboard.translate(press(KeyCode::Char(sign))), [pressed(sign)]);
            assert_eq!(keyboard.translate(release(key)), [Input::Release(place.into())]);
        }
    }

    #[test]
    fn a_letter_and_then_its_capital_are_two_presses() {
        let mut keyboard = Keyboard::new(false, false);
        keyboard.translate(press(KeyCode::Char('a')));
        let inputs = keyboard.translate(press(KeyCode::Char('A')));
        assert_eq!(inputs, [Input::Release('a'.into()), pressed('A')]);
    }
}
