//! Keystrokes that wait for the next prompt, and which ones belong to play instead.
//!
//! Play is a loop that reads the keys tick after tick. What is typed from its start until the
//! next prompt is never shown to that prompt, so mashed fire doesn't become a name. One look at
//! the keys is not play, and neither is a look at Shift just after a prompt has taken a key.

use std::collections::VecDeque;

use super::Key;

/// Keys typed ahead beyond this many are dropped.
const LIMIT: usize = 65_536;

#[derive(Default)]
pub struct TypeAhead {
    keys: VecDeque<Key>,
    /// On how many ticks the game has read the keys since its last prompt.
    ticks_read: u32,
    /// This tick's keystrokes have gone to a prompt or to play already.
    is_tick_claimed: bool,
    /// The key that is repeating was pressed for something that is now over.
    is_repeat_stale: bool,
}

impl TypeAhead {
    pub fn begin_tick(&mut self) {
        self.is_tick_claimed = false;
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn takes_repeats(&self) -> bool {
        !self.is_repeat_stale
    }

    pub fn push(&mut self, key: Key) {
        self.is_repeat_stale = false;
        if self.keys.len() < LIMIT {
            self.keys.push_back(key);
        }
    }

    pub fn claim_for_play(&mut self) {
        if !self.is_tick_claimed {
            self.is_tick_claimed = true;
            self.ticks_read = self.ticks_read.saturating_add(1);
            self.keys.clear();
        }
    }

    /// For a prompt, which ends any play.
    pub fn take(&mut self) -> Option<Key> {
        let was_read_just_now = self.ticks_read == 1 && self.is_tick_claimed;
        if self.ticks_read > 1 || was_read_just_now {
            self.discard();
        }
        self.ticks_read = 0;
        let key = self.keys.pop_front()?;
        self.is_tick_claimed = true;
        Some(key)
    }

    pub fn discard(&mut self) {
        self.keys.clear();
        self.is_repeat_stale = true;
    }
}
