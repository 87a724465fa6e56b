//! Reading the keys and the mouse without waiting.

use super::Console;
use crate::game::Key;
use crate::screen::Point;

/// # Keys and the mouse
impl Console {
    /// Whether the key is down. A tap shorter than a tick counts.
    pub fn held(&self, key: impl Into<Key>) -> bool {
        let key = key.into();
        self.state().claim_keys().held(key)
    }

    /// Whether the key went down since the last tick.
    pub fn pressed(&self, key: impl Into<Key>) -> bool {
        let key = key.into();
        self.state().claim_keys().pressed(key)
    }

    /// The keystrokes since the last tick, in order and with their case. A held key repeats
    /// after 15 ticks, or 30 for Enter, Space and Esc, and then on every fourth tick.
    pub fn typed(&self) -> Vec<Key> {
        self.state().claim_keys().typed().to_vec()
    }

    /// The cell under the mouse, if it is over the screen or the view. A click is [`Key::Click`].
    pub fn mouse(&self) -> Option<Point> {
        self.view.to_view(self.state().input.mouse?)
    }
}
