//! Keys and the mouse, as each tick sees them.

mod key;
#[allow(missing_docs, reason = "it is public only through the hidden module `raw`")]
mod press;
mod queue;
mod type_ahead;

pub use key::Key;
pub use press::{Modifiers, Press};
pub use queue::EventQueue;
use type_ahead::TypeAhead;

use crate::screen::Point;

/// Everything that reaches a game from outside, and so everything that a replay keeps.
///
/// A keystroke is a `Down`, which names the key's place, and then a `Type`, which says what it
/// means on the player's layout.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Down(Key),
    Up(Key),
    Type(Key),
    /// The last `Type` again, because its key is still down.
    Repeat(Key),
    Mouse(Option<Point>),
    Unfocus,
    /// Another copy of the game has changed a save, or deleted it.
    Save {
        name: String,
        value: Option<String>,
    },
}

#[derive(Default)]
pub struct Keys {
    down: Vec<DownKey>,
    /// The keys that went down on this tick.
    pressed: Vec<Key>,
    /// This tick's keystrokes, in order.
    typed: Vec<Key>,
    type_ahead: TypeAhead,
    pub mouse: Option<Point>,
}

struct DownKey {
    place: Key,
    /// What it typed, if that has no place of its own, like `+` or Ctrl+C.
    meaning: Option<Key>,
}

impl Keys {
    pub fn begin_tick(&mut self) {
        self.pressed.clear();
        self.typed.clear();
        self.type_ahead.begin_tick();
    }

    pub fn key_down(&mut self, place: Key) {
        if !self.down.iter().any(|key| key.place == place) {
            self.down.push(DownKey { place, meaning: None });
            self.pressed.push(place);
        }
    }

    pub fn key_up(&mut self, place: Key) {
        self.down.retain(|key| key.place != place);
    }

    pub fn type_key(&mut self, key: Key) {
        self.typed.push(key);
        self.type_ahead.push(key);

        // A character with no key of its own is pressed and held by whichever key typed it.
        let meaning = key.lowercase();
        if !press::is_place(meaning) {
            self.pressed.push(meaning);
            if let Some(last_down) = self.down.last_mut() {
                last_down.meaning = Some(meaning);
            }
        }
    }

    pub fn repeat_key(&mut self, key: Key) {
        if self.type_ahead.takes_repeats() {
            self.typed.push(key);
            self.type_ahead.push(key);
        }
    }

    pub fn lose_focus(&mut self) {
        self.down.clear();
        self.pressed.push(Key::Pause);
    }

    pub fn places_down(&self) -> Vec<Key> {
        self.down.iter().map(|key| key.place).collect()
    }

    pub fn held(&self, key: Key) -> bool {
        let key = key.lowercase();
        let is_down = self.down.iter().any(|down| down.place == key || down.meaning == Some(key));
        is_down || self.pressed(key)
    }

    pub fn pressed(&self, key: Key) -> bool {
        self.pressed.contains(&key.lowercase())
    }

    pub fn typed(&self) -> &[Key] {
        &self.typed
    }

    /// The game is reading the keys for itself, so a prompt must not get them as well.
    pub fn claim_for_play(&mut self) {
        self.type_ahead.claim_for_play();
    }

    /// The oldest waiting keystroke. The prompt that takes it is the only one to see it.
    pub fn take_for_prompt(&mut self) -> Option<Key> {
        let key = self.type_ahead.take()?;
        self.pressed.clear();
        // `typed` keeps only the keystrokes that are still waiting, which are its newest.
        let used = self.typed.len().saturating_sub(self.type_ahead.len());
        self.typed.drain(..used);
        Some(key)
    }

    /// Forgets this tick's presses and all waiting keystrokes.
    pub fn discard(&mut self) {
        self.pressed.clear();
        self.typed.clear();
        self.type_ahead.discard();
    }
}
