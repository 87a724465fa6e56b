//! From presses and releases to the events of the next tick, with key repeat that counts ticks.

use super::{Event, Key, Press};

const REPEAT_DELAY_TICKS: u32 = 15;
/// Keys that lead to the next screen wait longer, so that a slow press doesn't skip one.
const CONFIRM_DELAY_TICKS: u32 = 30;
const REPEAT_INTERVAL_TICKS: u32 = 4;

#[derive(Default)]
pub struct EventQueue {
    events: Vec<Event>,
    held: Vec<HeldKey>,
    /// Only the last key that typed something repeats.
    repeat: Option<Repeat>,
}

/// A key that is down for as long as the one at `place` is.
struct HeldKey {
    place: Key,
    key: Key,
}

struct Repeat {
    place: Key,
    typed: Key,
    ticks_left: u32,
}

impl EventQueue {
    pub fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn press(&mut self, press: &Press) {
        // A terminal reports no Shift or Ctrl key, only that one was down with this key.
        if press.modifiers.shift && !self.is_either_pressed([Key::LeftShift, Key::RightShift]) {
            self.hold(press.place, Key::LeftShift);
        }
        if press.modifiers.ctrl && !self.is_either_pressed([Key::LeftCtrl, Key::RightCtrl]) {
            self.hold(press.place, Key::LeftCtrl);
        }
        self.hold(press.place, press.place);
        if let Some(alias) = press.alias {
            self.hold(press.place, alias);
        }
        self.events.extend(press.typed.iter().copied().map(Event::Type));

        if let Some(&typed) = press.typed.last()
            && !typed.is_mouse()
        {
            self.repeat = Some(Repeat::new(press.place, typed));
        }
    }

    pub fn release(&mut self, place: Key) {
        let released: Vec<_> = self.held.extract_if(.., |held| held.place == place).collect();
        for HeldKey { key, .. } in released {
            if !self.is_held(key) {
                self.events.push(Event::Up(key));
            }
        }
        self.repeat.take_if(|repeat| repeat.place == place);
    }

    /// The key is still down, says a terminal that reports no releases. Its own repeats take the
    /// place of ours, since they may really be a pasted double letter.
    pub fn repeat_now(&mut self, place: Key) {
        if let Some(repeat) = &mut self.repeat
            && repeat.place == place
        {
            *repeat = Repeat::new(place, repeat.typed);
            self.events.push(Event::Repeat(repeat.typed));
        }
    }

    /// The releases will go to another window, so every key counts as up.
    pub fn lose_focus(&mut self) {
        self.held.clear();
        self.repeat = None;
        self.events.push(Event::Unfocus);
    }

    /// Lets one tick pass, and returns its events.
    pub fn next_tick(&mut self) -> Vec<Event> {
        if let Some(repeat) = &mut self.repeat {
            if repeat.ticks_left == 0 {
                repeat.ticks_left = REPEAT_INTERVAL_TICKS;
                self.events.push(Event::Repeat(repeat.typed));
            }
            repeat.ticks_left -= 1;
        }
        std::mem::take(&mut self.events)
    }

    fn is_held(&self, key: Key) -> bool {
        self.held.iter().any(|held| held.key == key)
    }

    fn hold(&mut self, place: Key, key: Key) {
        if !self.is_held(key) {
            self.events.push(Event::Down(key));
        }
        self.held.retain(|held| (held.place, held.key) != (place, key));
        self.held.push(HeldKey { place, key });
    }

    fn is_either_pressed(&self, places: [Key; 2]) -> bool {
        self.held.iter().any(|held| places.contains(&held.place))
    }
}

impl Repeat {
    fn new(place: Key, typed: Key) -> Self {
        let ticks_left = match typed {
            Key::Enter | Key::Space | Key::Escape => CONFIRM_DELAY_TICKS,
            _ => REPEAT_DELAY_TICKS,
        };
        Self { place, typed, ticks_left }
    }
}
