//! The keystrokes that wait for INPUT, the prompt, GET or the key routine.

use std::collections::VecDeque;

use crate::Key;

/// Keystrokes beyond this many are dropped. It leaves room for pasting a long listing.
const LIMIT: usize = 1 << 20;
/// The real key routine repeated a key after 0.8 seconds, and then nine times a second.
const REPEAT_DELAY_TICKS: u64 = 48;
const REPEAT_INTERVAL_TICKS: u64 = 7;

#[derive(Default)]
pub struct Keystrokes {
    waiting: VecDeque<Keystroke>,
    /// The latest one, until GET takes it.
    last: Option<Key>,
    tick: u64,
    /// When the key routine may next have a repeat.
    repeat_due: u64,
    /// The key that repeats on this tick.
    repeating: Option<Key>,
}

struct Keystroke {
    key: Key,
    is_repeat: bool,
}

impl Keystrokes {
    /// Adds this tick's keystrokes. If no key went down, they are a held key's repeats.
    pub fn begin_tick(&mut self, typed: &[Key], has_press: bool) {
        self.tick += 1;
        self.repeating = None;
        for &key in typed {
            self.add(Keystroke { key, is_repeat: !has_press });
            if has_press {
                self.repeat_due = self.tick + REPEAT_DELAY_TICKS;
            } else {
                self.repeating = Some(key);
            }
        }
    }

    pub fn push(&mut self, key: Key) {
        self.add(Keystroke { key, is_repeat: false });
    }

    fn add(&mut self, keystroke: Keystroke) {
        self.last = Some(keystroke.key);
        if self.waiting.len() < LIMIT {
            self.waiting.push_back(keystroke);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Drops the waiting keystrokes. GET can still take the latest one.
    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    pub fn take_last(&mut self) -> Option<Key> {
        self.last.take()
    }

    pub fn take(&mut self) -> Option<Key> {
        self.take_oldest().map(|keystroke| keystroke.key)
    }

    /// Repeats come at the real machine's pace, and never pile up while a program is busy.
    pub fn take_with_slow_repeat(&mut self) -> Option<Key> {
        while let Some(keystroke) = self.take_oldest() {
            if !keystroke.is_repeat {
                return Some(keystroke.key);
            }
        }
        if self.tick < self.repeat_due {
            return None;
        }
        let key = self.repeating.take()?;
        self.repeat_due = self.tick + REPEAT_INTERVAL_TICKS;
        Some(key)
    }

    fn take_oldest(&mut self) -> Option<Keystroke> {
        let keystroke = self.waiting.pop_front()?;
        if self.waiting.is_empty() {
            self.last = None;
        }
        Some(keystroke)
    }
}
