//! The keys that a game can ask about.

use serde::{Deserialize, Serialize};

/// A key or a mouse button. A `char` converts to one, so `con.held('w')` works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Key {
    /// A letter, digit or sign. `key` and `typed` go by what the player's layout types. `held`
    /// and `pressed` go by its place on a US keyboard, so WASD is the same cluster everywhere.
    /// A character with no key of its own there, such as `+` or `é`, is whichever key types it.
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
    /// One notch of the mouse wheel, away from the player. `key` passes over the wheel.
    WheelUp,
    /// One notch of the mouse wheel, towards the player.
    WheelDown,
    /// The left Shift key. Shift and Ctrl can be `held` and `pressed`, but type nothing.
    LeftShift,
    /// The right Shift key.
    RightShift,
    /// The left Ctrl key.
    LeftCtrl,
    /// The right Ctrl key.
    RightCtrl,
}

impl Key {
    /// The key with no regard to Shift or Caps Lock.
    pub(crate) fn lowercase(self) -> Self {
        let lower = |ch: char| ch.to_lowercase().next().unwrap_or(ch);
        match self {
            Key::Char(ch) => lower(ch).into(),
            Key::Ctrl(ch) => Key::Ctrl(lower(ch)),
            other => other,
        }
    }

    pub(crate) fn is_modifier(self) -> bool {
        matches!(self, Key::LeftShift | Key::RightShift | Key::LeftCtrl | Key::RightCtrl)
    }

    pub(crate) fn is_wheel(self) -> bool {
        matches!(self, Key::WheelUp | Key::WheelDown)
    }

    pub(crate) fn is_mouse(self) -> bool {
        self.is_wheel() || matches!(self, Key::Click | Key::RightClick)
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
