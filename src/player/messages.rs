//! All that passes between a front end and the player, besides the time and the frame.

use crate::game::{Change, Key, Press, Saved};
use crate::screen::Point;
use crate::sound::AudioCommand;

/// What the platform found before the first tick.
#[derive(Default)]
pub struct Loaded {
    pub saves: Saved,
    pub settings: Saved,
    /// The seed, unless the game, the command line or a replay gives one.
    pub entropy: u64,
}

#[allow(dead_code, reason = "a build need not have the front end that sends each")]
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key or a mouse button goes down. The system's own key repeat is not passed on.
    Press(Press),
    /// The key at this place comes up.
    Release(Key),
    /// A press whose repeats will come from the terminal, which may never report its release.
    Keystroke(Press),
    /// The terminal repeats the key at this place.
    Repeat(Key),
    Paste(String),
    /// The mouse is over this cell of the grid that is shown.
    Pointer(Option<Point>),
    /// In notches away from the player. A touchpad gives fractions.
    Wheel(f32),
    /// The player zooms in on the picture, or back out.
    Zoom {
        zoom: f32,
        center: [f32; 2],
    },
    FocusLost,
    /// Another copy of the game has changed a save, or deleted it.
    SaveChanged {
        name: String,
        value: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    Audio(AudioCommand),
    Save(Change),
    Setting(Change),
    /// Text to add to the record.
    Record(String),
    /// For standard error. The player has seen it on the screen too.
    Warning(String),
    Request(Request),
}

/// What only a window can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    ToggleFullscreen,
    Screenshot,
    Gif,
}
