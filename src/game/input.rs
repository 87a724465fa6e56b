//! Keys and the mouse, as each tick sees them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::screen::Point;

/// Keys typed ahead beyond this many are dropped.
const TYPE_AHEAD_LIMIT: usize = 65_536;

/// A key or a mouse button. A `char` converts to one, so `con.held('w')` works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Key {
    /// A letter, digit or sign. `held` and `pressed` go by its place on a US keyboard, so WASD
    /// is the same cluster everywhere. `key` and `typed` go by what the player's layout types.
    Char(char),
    /// A letter or sign typed with Ctrl.
    Ctrl(char),
    /// A character typed with Alt.
    Alt(char),
    /// A function key that the runtime doesn't keep for itself: F6 or F10.
    F(u8),
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The space bar.
    Space,
    /// Either Enter key.
    Enter,
    /// Esc.
    Escape,
    /// Tab.
    Tab,
    /// Shift+Tab.
    BackTab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Insert.
    Insert,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// The Pause key. It is also `pressed` when the window loses focus.
    Pause,
    /// The left mouse button.
    Click,
    /// The right mouse button.
    RightClick,
}

impl Key {
    /// The key with no regard to Shift or Caps Lock.
    pub(crate) fn lowercase(self) -> Self {
        match self {
            Key::Char(ch) => ch.to_lowercase().next().unwrap_or(ch).into(),
            other => other,
        }
    }
}

impl From<char> for Key {
    fn from(ch: char) -> Self {
        match ch {
            ' ' => Key::Space,
            '\n' | '\r' => Key::Enter,
            '\t' => Key::Tab,
            '\x08' => Key::Backspace,
            '\x1b' => Key::Escape,
            _ => Key::Char(ch),
        }
    }
}

/// Everything that reaches a game from outside. A keystroke is a `Down`, which names the key's
/// place, then a `Type`, which says what it means on the player's layout.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Down(Key),
    Up(Key),
    Type(Key),
    /// The last `Type` again, because its key is still down.
    Repeat(Key),
    Mouse(Option<Point>),
    Unfocus,
}

#[derive(Default)]
pub(crate) struct Input {
    down: Vec<Key>,
    pressed: Vec<Key>,
    /// This tick's keystrokes, in order.
    typed: Vec<Key>,
    /// Keystrokes that wait for a prompt.
    ahead: VecDeque<Key>,
    /// The game has watched the keys since its last prompt, so what waits was meant for that.
    arcade: bool,
    /// The key that is repeating went down in an arcade phase.
    stale_repeat: bool,
    pub mouse: Option<Point>,
}

impl Input {
    pub fn begin_tick(&mut self, events: &[Event]) {
        self.pressed.clear();
        self.typed.clear();
        events.iter().for_each(|&event| self.apply(event));
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Down(key) if !self.down.contains(&key) => {
                self.down.push(key);
                self.pressed.push(key);
            }
            Event::Down(_) => {}
            Event::Up(key) => self.down.retain(|&held| held != key),
            Event::Repeat(_) if self.stale_repeat => {}
            Event::Type(key) | Event::Repeat(key) => {
                self.stale_repeat = false;
                self.typed.push(key);
                if self.ahead.len() < TYPE_AHEAD_LIMIT {
                    self.ahead.push_back(key);
                }
            }
            Event::Mouse(cell) => self.mouse = cell,
            Event::Unfocus => {
                self.down.clear();
                self.pressed.push(Key::Pause);
            }
        }
    }

    pub fn held(&mut self, key: Key) -> bool {
        self.pressed(key) || self.down.contains(&key.lowercase())
    }

    pub fn pressed(&mut self, key: Key) -> bool {
        self.arcade = true;
        self.pressed.contains(&key.lowercase())
    }

    pub fn typed(&mut self) -> Vec<Key> {
        self.arcade = true;
        self.typed.clone()
    }

    /// The oldest waiting keystroke. The prompt that takes it is the only one to see it.
    pub fn take_for_prompt(&mut self) -> Option<Key> {
        if std::mem::take(&mut self.arcade) {
            self.ahead.clear();
            self.stale_repeat = true;
        }
        let key = self.ahead.pop_front()?;
        self.pressed.clear();
        self.typed.drain(..self.typed.len().saturating_sub(self.ahead.len()));
        Some(key)
    }

    /// Takes `key` if it went down this tick, with all that was typed up to it.
    pub fn take_press(&mut self, key: Key) -> bool {
        let key = key.lowercase();
        if !self.pressed.contains(&key) {
            return false;
        }
        self.pressed.clear();
        self.typed.clear();
        self.ahead.clear();
        self.stale_repeat = true;
        true
    }
}
