//! From presses and releases to the events of the next tick, with key repeat that counts ticks.

use super::{Event, Key, Press};
use crate::game::raw::{Action, RawEvent};
use crate::screen::Point;

const REPEAT_DELAY_TICKS: u32 = 15;
/// Keys that lead to the next screen wait longer, so that a slow press doesn't skip one.
const CONFIRM_DELAY_TICKS: u32 = 30;
const REPEAT_INTERVAL_TICKS: u32 = 4;

#[derive(Default)]
pub struct EventQueue {
    events: Vec<Event>,
    raw_events: Vec<RawEvent>,
    held: Vec<Held>,
    /// Only the last key that typed something repeats.
    repeat: Option<Repeat>,
}

struct Held {
    press: Press,
    /// What the game sees as down for it: its place, and any alias or implied modifier.
    keys: Vec<Key>,
}

struct Repeat {
    press: Press,
    typed: Key,
    /// The ticks until the next repeat, or `None` if a terminal says when to repeat.
    ticks_left: Option<u32>,
}

impl EventQueue {
    pub fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn point(&mut self, cell: Option<Point>) {
        self.events.push(Event::Mouse(cell));
        self.raw_events.push(RawEvent::Mouse(cell));
    }

    pub fn press(&mut self, press: &Press) {
        let keys = self.keys_down_with(press);
        for &key in &keys {
            if !self.is_down(key) {
                self.events.push(Event::Down(key));
            }
        }
        // A test may hold the same key on every tick.
        self.held.retain(|held| held.press != *press);
        self.held.push(Held { press: press.clone(), keys });
        self.events.extend(press.typed.iter().copied().map(Event::Type));
        self.raw_events.push(RawEvent::Key(Action::Press, press.clone()));

        if let Some(&typed) = press.typed.last()
            && !typed.is_mouse()
        {
            self.repeat =
                Some(Repeat { press: press.clone(), typed, ticks_left: Some(repeat_delay(typed)) });
        }
    }

    fn keys_down_with(&self, press: &Press) -> Vec<Key> {
        let is_pressed =
            |places: [Key; 2]| self.held.iter().any(|held| places.contains(&held.press.place));
        let mut keys = Vec::new();
        // A terminal reports no Shift or Ctrl key, only that one was down with this key.
        if press.modifiers.shift && !is_pressed([Key::LeftShift, Key::RightShift]) {
            keys.push(Key::LeftShift);
        }
        if press.modifiers.ctrl && !is_pressed([Key::LeftCtrl, Key::RightCtrl]) {
            keys.push(Key::LeftCtrl);
        }
        keys.push(press.place);
        keys.extend(press.alias);
        keys
    }

    pub fn release(&mut self, place: Key) {
        while let Some(index) = self.held.iter().position(|held| held.press.place == place) {
            let Held { press, keys } = self.held.remove(index);
            for key in keys {
                if !self.is_down(key) {
                    self.events.push(Event::Up(key));
                }
            }
            self.raw_events.push(RawEvent::Key(Action::Release, press));
        }
        if self.is_repeating(place) {
            self.repeat = None;
        }
    }

    /// Pasted text is typed, with no key going down.
    pub fn paste(&mut self, text: String) {
        let lines = text.replace("\r\n", "\n");
        self.events.extend(lines.chars().map(|ch| Event::Type(ch.into())));
        self.raw_events.push(RawEvent::Paste(text));
    }

    /// Leaves the last key's repeat to calls of `repeat_now`.
    pub fn stop_timed_repeat(&mut self) {
        if let Some(repeat) = &mut self.repeat {
            repeat.ticks_left = None;
        }
    }

    pub fn repeat_now(&mut self, place: Key) {
        if self.is_repeating(place) {
            self.push_repeat();
        }
    }

    /// The releases will go to another window, so every key counts as up.
    pub fn lose_focus(&mut self) {
        for held in self.held.drain(..) {
            self.raw_events.push(RawEvent::Key(Action::Release, held.press));
        }
        self.repeat = None;
        self.events.push(Event::Unfocus);
    }

    /// Lets one tick pass, and returns its events.
    pub fn next_tick(&mut self) -> Vec<Event> {
        if let Some(Repeat { ticks_left: Some(ticks_left), .. }) = &mut self.repeat {
            if *ticks_left > 0 {
                *ticks_left -= 1;
            } else {
                *ticks_left = REPEAT_INTERVAL_TICKS - 1;
                self.push_repeat();
            }
        }
        std::mem::take(&mut self.events)
    }

    pub fn take_raw_events(&mut self) -> Vec<RawEvent> {
        std::mem::take(&mut self.raw_events)
    }

    fn push_repeat(&mut self) {
        if let Some(Repeat { press, typed, .. }) = &self.repeat {
            self.events.push(Event::Repeat(*typed));
            self.raw_events.push(RawEvent::Key(Action::Repeat, press.clone()));
        }
    }

    fn is_repeating(&self, place: Key) -> bool {
        self.repeat.as_ref().is_some_and(|repeat| repeat.press.place == place)
    }

    fn is_down(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.keys.contains(&key))
    }
}

fn repeat_delay(typed: Key) -> u32 {
    match typed {
        Key::Enter | Key::Space | Key::Escape => CONFIRM_DELAY_TICKS,
        _ => REPEAT_DELAY_TICKS,
    }
}
