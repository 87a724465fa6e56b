//! Input as it came, for a live game that passes it on to another program.
//!
//! This is for the `glyphtube` command alone, and is no part of the API: it may change in any
//! release, and a replay does not keep it.

use super::Console;
pub use super::input::{Modifiers, Press};
use crate::screen::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum RawEvent {
    /// A repeat or a release carries the press that it follows.
    Key(Action, Press),
    Mouse(Option<Point>),
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press,
    Repeat,
    Release,
}

/// What has happened since the last tick, in order.
pub fn events(con: &Console) -> Vec<RawEvent> {
    con.state().raw_events.clone()
}

/// While on, the function keys go to the game. The runtime's hotkeys still work on Ctrl+Shift and
/// a digit.
pub fn claim_function_keys(con: &Console, on: bool) {
    con.state().claims_function_keys = on;
}
