//! Keystrokes that wait for the next prompt.
//!
//! A game that reads the keys itself, tick after tick, is said to be in play. Keys typed from then
//! until the next prompt never reach that prompt, so a mashed fire key doesn't become a name.
//! Reading the keys on a single tick is not play, and nor is checking Shift just after a prompt.

use std::collections::VecDeque;

use super::Key;

/// Keys typed ahead beyond this many are dropped.
const LIMIT: usize = 65_536;

#[derive(Default)]
pub struct TypeAhead {
    keys: VecDeque<Key>,
    phase: Phase,
    /// The key that is repeating went down during play that has ended, so its repeats are dropped.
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

    /// Takes the oldest key for a prompt. That ends any play, whose keys are dropped first.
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
