//! A pad as every system reports it.

use std::collections::BTreeSet;

/// No two pads that are plugged in at once have the same id.
pub type PadId = usize;

pub enum Report {
    Changed(PadId, PadState),
    Unplugged(PadId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadState {
    /// The left stick, from -1 at the left to 1 at the right.
    pub stick_x: f32,
    /// From -1 at the top to 1 at the bottom.
    pub stick_y: f32,
    pub held: BTreeSet<Button>,
}

/// The D-pad, the four buttons under the right thumb, and the two in the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    Select,
    Start,
}

impl PadState {
    pub fn set(&mut self, button: Button, is_held: bool) {
        if is_held {
            self.held.insert(button);
        } else {
            self.held.remove(&button);
        }
    }
}
