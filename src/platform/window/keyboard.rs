//! From the window's key events to the player's.

use std::collections::{HashMap, HashSet};

use winit::event::{DeviceEvent, KeyEvent};
use winit::keyboard::{
    Key as Logical, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey,
};

use crate::game::{Key, Modifiers, Press};
use crate::player::Input;

#[derive(Default)]
pub struct Keyboard {
    modifiers: ModifiersState,
    /// What each key went down as, since the layout or the modifiers may change before it comes up.
    down: HashMap<PhysicalKey, Key>,
    /// Keys that went down in another window. X11 repeats them to us as if they were new.
    held_before_focus: HashSet<PhysicalKey>,
}

impl Keyboard {
    pub fn set_modifiers(&mut self, modifiers: ModifiersState) {
        self.modifiers = modifiers;
    }

    pub fn is_ctrl_held(&self) -> bool {
        self.modifiers.control_key()
    }

    /// Winit asks which keys are down only when it reads of the focus, which is late after a slow
    /// frame. So it may name a key that went down since then, whose press is still in the queue.
    /// The device's own event comes before such a press, and not before one of X11's repeats.
    pub fn note_device_event(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Key(key) = event
            && key.state.is_pressed()
        {
            self.held_before_focus.remove(&key.physical_key);
        }
    }

    /// A synthetic event is winit's report of a key that is down as the window gains the focus.
    pub fn translate(&mut self, event: &KeyEvent, is_synthetic: bool) -> Option<Input> {
        let physical = event.physical_key;
        if !event.state.is_pressed() {
            self.held_before_focus.remove(&physical);
            let place = self.down.remove(&physical)?;
            // Two keys can share a place, as the two Enter keys do.
            let is_still_down = self.down.values().any(|&other| other == place);
            return (!is_still_down).then_some(Input::Release(place));
        }
        if is_synthetic {
            self.held_before_focus.insert(physical);
        }
        if event.repeat || self.held_before_focus.contains(&physical) {
            return None;
        }
        // A key with Cmd or the Windows key is the desktop's, and a Mac never says when it is up.
        if self.modifiers.super_key() {
            return None;
        }
        let press = self.press(event)?;
        self.down.insert(physical, press.place);
        Some(Input::Press(press))
    }

    fn press(&self, event: &KeyEvent) -> Option<Press> {
        if let Some(modifier) = modifier(event) {
            return Some(Press::typing(modifier));
        }
        let modifiers = Modifiers {
            shift: self.modifiers.shift_key(),
            ctrl: self.modifiers.control_key(),
            alt: self.modifiers.alt_key(),
        };
        let mut typed = self.typed(event);
        let named = named(&event.logical_key);
        // The number pad keeps its digits' places, whatever Num Lock makes of them.
        if let Some(digit) = number_pad_digit(event.physical_key) {
            if typed.is_empty() {
                typed.push(digit);
            }
            return Some(Press { place: digit, alias: named, typed, modifiers });
        }
        let place = match (named, us_place(event.physical_key)) {
            (Some(key), _) => key,
            (None, Some(ch)) => Key::from(ch),
            // A key that a US keyboard lacks is known by what it types.
            (None, None) => typed.first()?.lowercase(),
        };
        Some(Press { place, alias: None, typed, modifiers })
    }

    fn typed(&self, event: &KeyEvent) -> Vec<Key> {
        if let Some(shortcut) = self.shortcut(event) {
            return vec![shortcut];
        }
        let text = event.text.as_deref().unwrap_or_default();
        if text == "\n" {
            return vec![Key::Enter];
        }
        let characters: Vec<_> =
            text.chars().filter(|ch| !ch.is_control()).map(Key::from).collect();
        if !characters.is_empty() {
            return characters;
        }
        match named(&event.logical_key) {
            Some(Key::Tab) if self.modifiers.shift_key() => vec![Key::BackTab],
            Some(key) => vec![key],
            None => Vec::new(),
        }
    }

    /// The `Key::Ctrl` or `Key::Alt` that a character makes while that modifier is held.
    fn shortcut(&self, event: &KeyEvent) -> Option<Key> {
        let ch = event.logical_key.to_text()?.chars().next().filter(|ch| !ch.is_control())?;
        // A Mac's Option key types text.
        let alt = self.modifiers.alt_key() && !is_on_a_mac();
        if !self.modifiers.control_key() {
            return alt.then_some(Key::Alt(ch));
        }
        // Windows takes Ctrl and Alt together for AltGr, which types text too.
        if alt && cfg!(windows) {
            return None;
        }
        let latin = if ch.is_ascii() { ch } else { us_place(event.physical_key)? };
        Some(Key::Ctrl(latin.to_ascii_lowercase()))
    }
}

fn is_on_a_mac() -> bool {
    cfg_select! {
        target_family = "wasm" => crate::platform::page::is_on_a_mac(),
        _ => cfg!(target_os = "macos"),
    }
}

/// This goes by the key's meaning and not its place, so a Caps Lock remapped to Ctrl works.
fn modifier(event: &KeyEvent) -> Option<Key> {
    match (&event.logical_key, event.location) {
        (Logical::Named(NamedKey::Shift), KeyLocation::Right) => Some(Key::RightShift),
        (Logical::Named(NamedKey::Shift), _) => Some(Key::LeftShift),
        (Logical::Named(NamedKey::Control), KeyLocation::Right) => Some(Key::RightCtrl),
        (Logical::Named(NamedKey::Control), _) => Some(Key::LeftCtrl),
        _ => None,
    }
}

/// This goes by the key's meaning too, so remapped arrows and those on the number pad work.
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
        _ => {
            let index = FUNCTION_KEYS.iter().position(|function| function == name)?;
            Key::F(index as u8 + 1)
        }
    })
}

/// The character at this place on a US keyboard.
fn us_place(key: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const CODES: [KeyCode; 47] = [
        Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight, Backslash,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ];
    const CHARS: &[u8; 47] = b"`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./";
    CODES.iter().position(|&code| key == code).map(|index| CHARS[index].into())
}

fn number_pad_digit(key: PhysicalKey) -> Option<Key> {
    use KeyCode::*;
    const CODES: [KeyCode; 10] =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    let digit = CODES.iter().position(|&code| key == code)?;
    char::from_digit(digit as u32, 10).map(Key::Char)
}
