//! From the player's keys, mouse and clipboard to the bytes that a program reads.

mod kitty;
mod mouse;
#[cfg(test)]
mod tests;
mod xterm;

use alacritty_terminal::term::TermMode;
use glyphtube::Key;
use glyphtube::raw::{Action, Modifiers, Press, RawEvent};
use mouse::Mouse;

#[derive(Default)]
pub struct Encoder {
    mouse: Mouse,
}

impl Encoder {
    /// `mode` is what the program has asked its terminal for.
    pub fn encode(&mut self, event: &RawEvent, mode: TermMode) -> Vec<u8> {
        match event {
            RawEvent::Paste(text) => paste(text, mode).into_bytes(),
            RawEvent::Mouse(cell) => self.mouse.move_to(*cell, mode),
            RawEvent::Key(action, press) if mouse::is_button(press.place) => {
                self.mouse.button(*action, press, mode)
            }
            RawEvent::Key(action, press) => key(*action, press, mode).into_bytes(),
        }
    }
}

fn key(action: Action, press: &Press, mode: TermMode) -> String {
    if let Some(report) = kitty::report(action, press, mode) {
        return report;
    }
    if action == Action::Release {
        return String::new();
    }
    press.typed.iter().map(|&typed| xterm::sequence(typed, press.modifiers, mode)).collect()
}

pub fn is_paste_key(press: &Press) -> bool {
    matches!(
        (press.modifiers, press.typed.as_slice()),
        (Modifiers::CTRL_SHIFT, [Key::Ctrl('v')]) | (Modifiers::SHIFT, [Key::Insert])
    )
}

/// Pasted text stays text: it can't end the brackets, or act as a key such as Ctrl+C.
fn paste(text: &str, mode: TermMode) -> String {
    let mut text = text.replace("\r\n", "\r").replace('\n', "\r");
    text.retain(|ch| !ch.is_control() || ch == '\r' || ch == '\t');
    if mode.contains(TermMode::BRACKETED_PASTE) && !text.is_empty() {
        format!("\x1b[200~{text}\x1b[201~")
    } else {
        text
    }
}
