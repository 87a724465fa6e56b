//! From the window's key events to a game's.

use std::collections::{HashMap, HashSet};

use winit::event::KeyEvent;
use winit::keyboard::{Key as Logical, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::game::{Event, Key};
use crate::platform::hotkey::Hotkey;

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// What each key went down as, since the layout or the modifiers may change before it comes up.
    down: HashMap<PhysicalKey, Key>,
    /// Keys that went down in another window. X11 repeats them to us as if they were new.
    pub foreign: HashSet<PhysicalKey>,
}

impl Keyboard {
    pub fn hotkey(&self, event: &KeyEvent) -> Option<Hotkey> {
        match (self.modifiers, named(&event.logical_key), place(event.physical_key)) {
            (modifiers, Some(Key::F(number)), _) if modifiers.is_empty() => {
                Hotkey::function(number)
            }
            (ModifiersState::ALT, Some(Key::Enter), _) => Some(Hotkey::Fullscreen),
            (ModifiersState::CONTROL, _, Some(digit)) => Hotkey::control(digit),
            _ => None,
        }
    }

    pub fn press(&mut self, event: &KeyEvent) -> Vec<Event> {
        let typed = self.typed(event).into_iter();
        if event.repeat {
            return typed.map(Event::Repeat).collect();
        }
        let key = named(&event.logical_key).or(place(event.physical_key).map(Key::from));
        self.down.extend(key.map(|key| (event.physical_key, key)));
        key.map(Event::Down).into_iter().chain(typed.map(Event::Type)).collect()
    }

    pub fn release(&mut self, event: &KeyEvent) -> Option<Event> {
        self.foreign.remove(&event.physical_key);
        self.down.remove(&event.physical_key).map(Event::Up)
    }

    pub fn unfocus(&mut self) -> Event {
        *self = Self::default();
        Event::Unfocus
    }

    fn typed(&self, event: &KeyEvent) -> Vec<Key> {
        let text = event.text.iter().flat_map(|text| text.chars()).filter(|ch| !ch.is_control());
        let letter = event
            .logical_key
            .to_text()
            .and_then(|text| text.chars().next())
            .filter(|ch| !ch.is_control());
        // AltGr is no modifier, but Windows takes Ctrl and Alt together for it. A Mac's Option key types text.
        let alt = self.modifiers.alt_key() && !cfg!(target_os = "macos");
        match (letter, self.modifiers.control_key(), alt) {
            _ if self.modifiers.super_key() => Vec::new(),
            (Some(letter), true, _) if !(alt && cfg!(windows)) => {
                let latin = Some(letter).filter(char::is_ascii).or(place(event.physical_key));
                latin.map(|letter| Key::Ctrl(letter.to_ascii_lowercase())).into_iter().collect()
            }
            (Some(letter), false, true) => vec![Key::Alt(letter)],
            _ if event.text.as_deref() == Some("\n") => vec![Key::Enter],
            _ if text.clone().next().is_some() => text.map(Key::from).collect(),
            _ => match named(&event.logical_key) {
                Some(Key::Tab) if self.modifiers.shift_key() => vec![Key::BackTab],
                key => key.into_iter().collect(),
            },
        }
    }
}

/// By meaning, so that remapped arrows and the number pad's work.
fn named(key: &Logical) -> Option<Key> {
    use NamedKey as Named;
    const FUNCTION_KEYS: [Named; 12] = [
        Named::F1,
        Named::F2,
        Named::F3,
        Named::F4,
        Named::F5,
        Named::F6,
        Named::F7,
        Named::F8,
        Named::F9,
        Named::F10,
        Named::F11,
        Named::F12,
    ];
    let Logical::Named(name) = key else { return None };
    Some(match name {
        Named::ArrowUp => Key::Up,
        Named::ArrowDown => Key::Down,
        Named::ArrowLeft => Key::Left,
        Named::ArrowRight => Key::Right,
        Named::Space => Key::Space,
        Named::Enter => Key::Enter,
        Named::Escape => Key::Escape,
        Named::Tab => Key::Tab,
        Named::Backspace => Key::Backspace,
        Named::Delete => Key::Delete,
        Named::Insert => Key::Insert,
        Named::Home => Key::Home,
        Named::End => Key::End,
        Named::PageUp => Key::PageUp,
        Named::PageDown => Key::PageDown,
        Named::Pause => Key::Pause,
        _ => Key::F(1 + FUNCTION_KEYS.iter().position(|function| function == name)? as u8),
    })
}

/// The character at this place on a US keyboard.
fn place(key: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const CODES: [KeyCode; 57] = [
        Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight, Backslash,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ];
    const CHARS: &[u8; 57] = b"`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./0123456789";
    CODES.iter().position(|&code| key == code).map(|index| CHARS[index].into())
}
