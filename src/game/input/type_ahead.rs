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
    phase: Phase,
    /// The key that is repeating was pressed for something that is now over.
    is_repeat_stale: bool,
}

/// What the game has done with the keys since its last prompt.
#[derive(Clone, Copy, Default)]
enum Phase {
    #[default]
    Nothing,
    /// A prompt has taken a key on this very tick.
    JustAnswered,
    /// It has read them for the first time, on this very tick.
    Looking,
    /// It has read them on one earlier tick.
    LookedOnce,
    /// It has read them on more than one tick.
    Playing,
}

impl TypeAhead {
    pub fn begin_tick(&mut self) {
        self.phase = match self.phase {
            Phase::JustAnswered => Phase::Nothing,
            Phase::Looking => Phase::LookedOnce,
            other => other,
        };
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

    /// The game is reading the keys itself, so those that wait are not for a prompt.
    pub fn claim_for_play(&mut self) {
        self.phase = match self.phase {
            Phase::JustAnswered => return,
            Phase::Nothing | Phase::Looking => Phase::Looking,
            Phase::LookedOnce | Phase::Playing => Phase::Playing,
        };
        self.keys.clear();
    }

    /// For a prompt, which ends any play.
    pub fn take(&mut self) -> Option<Key> {
        if matches!(self.phase, Phase::Looking | Phase::Playing) {
            self.discard();
        }
        let key = self.keys.pop_front();
        self.phase = if key.is_some() { Phase::JustAnswered } else { Phase::Nothing };
        key
    }

    pub fn discard(&mut self) {
        self.keys.clear();
        self.is_repeat_stale = true;
    }
}
