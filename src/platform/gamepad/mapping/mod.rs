//! From the states of pads to keys. It is a plain value, with no device or clock.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use super::state::{Button, PadId, PadState, Report};
use super::stick::Stick;
use crate::game::Key;

/// What a pad has done to a key. The `place` is what `held` and `pressed` see, and `typed` is
/// what a prompt sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Down { place: Key, typed: Option<Key> },
    Up { place: Key },
}

#[derive(Default)]
pub struct Mapping {
    pads: BTreeMap<PadId, Pad>,
    /// The pads of the first and second players. A pad takes a free seat when it is used.
    seats: [Option<PadId>; 2],
    holds: Vec<Hold>,
}

#[derive(Default)]
struct Pad {
    stick: Stick,
    /// The buttons that are down. The stick's direction counts as the D-pad's buttons.
    held: BTreeSet<Button>,
}

/// A button that is keeping a key down. Several may keep the same one.
struct Hold {
    pad: PadId,
    button: Button,
    place: Key,
}

#[derive(Clone, Copy)]
enum Role {
    Alone,
    First,
    Second,
}

impl Mapping {
    pub fn apply(&mut self, report: &Report) -> Vec<PadEvent> {
        let mut events = Vec::new();
        match report {
            Report::Changed(id, state) => self.change(*id, state, &mut events),
            Report::Unplugged(id) => self.unplug(*id, &mut events),
        }
        events
    }

    fn change(&mut self, id: PadId, state: &PadState, events: &mut Vec<PadEvent>) {
        let pad = self.pads.entry(id).or_default();
        pad.stick.move_to(state.stick_x, state.stick_y);
        let mut held = state.held.clone();
        held.extend(pad.stick.buttons());
        let held_before = std::mem::replace(&mut pad.held, held.clone());

        self.release(|hold| hold.pad == id && !held.contains(&hold.button), events);
        for &button in held.difference(&held_before) {
            self.take_seat(id, events);
            self.press(id, button, events);
        }
    }

    fn unplug(&mut self, id: PadId, events: &mut Vec<PadEvent>) {
        self.pads.remove(&id);
        if let Some(seat) = self.seat_of(id) {
            self.set_seat(seat, None, events);
        }
    }

    fn take_seat(&mut self, id: PadId, events: &mut Vec<PadEvent>) {
        if self.seat_of(id).is_none()
            && let Some(free_seat) = self.free_seat()
        {
            self.set_seat(free_seat, Some(id), events);
        }
    }

    /// This changes the other pad's role too, so every key is released.
    fn set_seat(&mut self, seat: usize, pad: Option<PadId>, events: &mut Vec<PadEvent>) {
        self.seats[seat] = pad;
        self.release(|_| true, events);
    }

    fn seat_of(&self, id: PadId) -> Option<usize> {
        self.seats.iter().position(|&seated| seated == Some(id))
    }

    fn free_seat(&self) -> Option<usize> {
        self.seats.iter().position(Option::is_none)
    }

    /// A pad with no seat has no role.
    fn role(&self, id: PadId) -> Option<Role> {
        let seat = self.seat_of(id)?;
        if self.free_seat().is_some() {
            Some(Role::Alone)
        } else if seat == 0 {
            Some(Role::First)
        } else {
            Some(Role::Second)
        }
    }

    fn press(&mut self, pad: PadId, button: Button, events: &mut Vec<PadEvent>) {
        let Some(role) = self.role(pad) else { return };
        let place = place(button, role);
        self.hold(Hold { pad, button, place }, Some(typed(button)), events);
        // Start presses P as well, since games resume only on P. They can't resume on Pause,
        // because losing the focus presses that.
        if button == Button::Start {
            self.hold(Hold { pad, button, place: Key::Char('p') }, None, events);
        }
    }

    fn hold(&mut self, hold: Hold, typed: Option<Key>, events: &mut Vec<PadEvent>) {
        if !self.is_down(hold.place) {
            events.push(PadEvent::Down { place: hold.place, typed });
        }
        self.holds.push(hold);
    }

    fn release(&mut self, should_end: impl Fn(&Hold) -> bool, events: &mut Vec<PadEvent>) {
        while let Some(index) = self.holds.iter().position(&should_end) {
            let place = self.holds.remove(index).place;
            if !self.is_down(place) {
                events.push(PadEvent::Up { place });
            }
        }
    }

    fn is_down(&self, place: Key) -> bool {
        self.holds.iter().any(|hold| hold.place == place)
    }
}

/// A button types the same in every role, so that either player can work a menu.
fn typed(button: Button) -> Key {
    match button {
        Button::Up => Key::Up,
        Button::Down => Key::Down,
        Button::Left => Key::Left,
        Button::Right => Key::Right,
        Button::South => Key::Space,
        Button::East | Button::West | Button::North => Key::Enter,
        // Escape can end a game, so it is kept away from the thumb.
        Button::Select => Key::Escape,
        Button::Start => Key::Pause,
    }
}

/// Two players each have their own half of the keyboard, and neither can press the other's keys.
fn place(button: Button, role: Role) -> Key {
    match (role, typed(button)) {
        (Role::First, Key::Up) => Key::Char('w'),
        (Role::First, Key::Left) => Key::Char('a'),
        (Role::First, Key::Down) => Key::Char('s'),
        (Role::First, Key::Right) => Key::Char('d'),
        (Role::First, Key::Enter) => Key::Space,
        (Role::Second, Key::Space) => Key::Enter,
        (_, key) => key,
    }
}
