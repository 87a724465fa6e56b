//! The keys that the runtime keeps for itself.

use super::Request;
use crate::game::{Key, Modifiers, Press};
use crate::look::Phosphor;

pub const HELP: &str = "\
PAUSED

KEY     OR CTRL+SHIFT+
F1-F4 PHOSPHOR     1-4
F5    DISPLAY        5
F12   SAVE PICTURE   6
F7    SOUND ON/OFF   7
F8    THIS HELP      8
F9    SAVE GIF       9

F11   FULL SCREEN, OR
      ALT+ENTER

CTRL+WHEEL ZOOMS IN";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hotkey {
    Phosphor(Phosphor),
    NextDisplay,
    Mute,
    Help,
    Request(Request),
}

impl Hotkey {
    pub fn from_press(press: &Press) -> Option<Self> {
        match (press.modifiers, press.place) {
            (Modifiers::NONE, Key::F(number)) => Self::from_function_key(number),
            (Modifiers::CTRL, Key::Char(digit @ '1'..='5')) => {
                Self::from_function_key(digit as u8 - b'0')
            }
            _ => Self::from_chord(press),
        }
    }

    /// A Mac hides its function keys, and a browser has uses for them and for Ctrl with a digit.
    /// So each hotkey also has a chord that both leave free.
    pub fn from_chord(press: &Press) -> Option<Self> {
        let number = match (press.modifiers, press.place) {
            (Modifiers::ALT, Key::Enter) => 11,
            // F6 is no hotkey, so its digit is free to stand for F12.
            (Modifiers::CTRL_SHIFT, Key::Char('6')) => 12,
            (Modifiers::CTRL_SHIFT, Key::Char(digit @ '1'..='9')) => digit as u8 - b'0',
            _ => return None,
        };
        Self::from_function_key(number)
    }

    fn from_function_key(number: u8) -> Option<Self> {
        Some(match number {
            1 => Self::Phosphor(Phosphor::White),
            2 => Self::Phosphor(Phosphor::Amber),
            3 => Self::Phosphor(Phosphor::Green),
            4 => Self::Phosphor(Phosphor::Color),
            5 => Self::NextDisplay,
            7 => Self::Mute,
            8 => Self::Help,
            9 => Self::Request(Request::Gif),
            11 => Self::Request(Request::ToggleFullscreen),
            12 => Self::Request(Request::Screenshot),
            _ => return None,
        })
    }
}
