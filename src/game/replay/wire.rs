//! How a replay spells things. These names are fixed for good, whatever becomes of the types
//! that games see.

use serde::{Deserialize, Serialize};

use super::{Header, Revision};
use crate::game::{Event, Key, Saved};
use crate::screen::{Grid, Point};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Key", rename = "Key")]
enum KeyName {
    Char(char),
    Ctrl(char),
    Alt(char),
    F(u8),
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    Pause,
    Click,
    RightClick,
    WheelUp,
    WheelDown,
    LeftShift,
    RightShift,
    LeftCtrl,
    RightCtrl,
}

/// Format 1 spells them the same way. It lacks `Save`, and the keys after `RightClick`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", rename = "Event")]
enum EventName {
    Down(#[serde(with = "KeyName")] Key),
    Up(#[serde(with = "KeyName")] Key),
    Type(#[serde(with = "KeyName")] Key),
    Repeat(#[serde(with = "KeyName")] Key),
    Mouse(Option<Point>),
    Unfocus,
    Save { name: String, value: Option<String> },
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct WireEvent(#[serde(with = "EventName")] pub Event);

#[derive(Deserialize)]
pub struct Format1Header {
    game: String,
    seed: u64,
    grid: Grid,
    saves: Saved,
}

impl From<Format1Header> for Header {
    /// Format 1 has no revisions. Every game was then at revision 0, and the drawing at 1.
    fn from(Format1Header { game, seed, grid, saves }: Format1Header) -> Self {
        Self { game, revision: Revision { game: 0, drawing: 1 }, seed, grid, saves }
    }
}
