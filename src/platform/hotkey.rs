//! The keys that the runtime keeps for itself.

use crate::look::Phosphor;

pub const HELP: &str = "\
F1-F4 PHOSPHOR
F5    DISPLAY
F7    SOUND ON OR OFF
F8    THIS HELP
F9    SAVE A GIF
F11   FULL SCREEN
F12   SAVE A PICTURE

CTRL+1 TO 5 AS F1-F5
CTRL+WHEEL  LEAN IN";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hotkey {
    Phosphor(Phosphor),
    NextDisplay,
    Mute,
    Help,
    Gif,
    Fullscreen,
    Screenshot,
}

impl Hotkey {
    pub fn function(number: u8) -> Option<Self> {
        Some(match number {
            1..=4 => Self::Phosphor(Phosphor::BY_KEY[usize::from(number - 1)]),
            5 => Self::NextDisplay,
            7 => Self::Mute,
            8 => Self::Help,
            9 => Self::Gif,
            11 => Self::Fullscreen,
            12 => Self::Screenshot,
            _ => return None,
        })
    }

    /// For keyboards that hide their function keys.
    pub fn control(digit: char) -> Option<Self> {
        Self::function(digit.to_digit(10).filter(|&number| number <= 5)? as u8)
    }
}
