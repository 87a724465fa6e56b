//! Mouse reports, as an xterm sends them to a program that has asked.

use alacritty_terminal::term::TermMode;
use glyphtube::raw::{Action, Modifiers, Press};
use glyphtube::{Key, Point};

use super::xterm;

/// A report's first number is a button's, plus any of these.
const SHIFT: u32 = 4;
const ALT: u32 = 8;
const CTRL: u32 = 16;
const MOTION: u32 = 32;
const NO_BUTTON: u32 = 3;
/// The oldest encoding adds this to each number, to make it a printable byte.
const BYTE_OFFSET: u32 = 32;
const ROWS_PER_NOTCH: usize = 3;

#[derive(Default)]
pub struct Mouse {
    /// The last cell that it was over. A button may come up outside the picture.
    cell: Point,
    is_over_screen: bool,
    held_button: Option<u32>,
}

pub fn is_button(key: Key) -> bool {
    button_number(key).is_some()
}

fn button_number(key: Key) -> Option<u32> {
    match key {
        Key::Click => Some(0),
        Key::RightClick => Some(2),
        Key::WheelUp => Some(64),
        Key::WheelDown => Some(65),
        _ => None,
    }
}

impl Mouse {
    pub fn move_to(&mut self, cell: Option<Point>, mode: TermMode) -> Vec<u8> {
        self.is_over_screen = cell.is_some();
        let Some(cell) = cell else { return Vec::new() };
        self.cell = cell;
        let wants_drag = self.held_button.is_some() && mode.contains(TermMode::MOUSE_DRAG);
        if !wants_drag && !mode.contains(TermMode::MOUSE_MOTION) {
            return Vec::new();
        }
        self.report(MOTION + self.held_button.unwrap_or(NO_BUTTON), Action::Press, mode)
    }

    pub fn button(&mut self, action: Action, press: &Press, mode: TermMode) -> Vec<u8> {
        let Some(button) = button_number(press.place) else { return Vec::new() };
        let is_wheel = matches!(press.place, Key::WheelUp | Key::WheelDown);
        // A press counts only over the screen, and a release only if its press counted.
        let counts = match action {
            Action::Press => self.is_over_screen,
            _ => self.held_button == Some(button),
        };
        if !counts {
            return Vec::new();
        }
        if !is_wheel {
            self.held_button = (action == Action::Press).then_some(button);
        }
        if mode.intersects(TermMode::MOUSE_MODE) {
            let Modifiers { shift, ctrl, alt } = press.modifiers;
            let modifiers =
                SHIFT * u32::from(shift) + ALT * u32::from(alt) + CTRL * u32::from(ctrl);
            return self.report(button + modifiers, action, mode);
        }
        // A full-screen program that knows nothing of the mouse can still be scrolled.
        if is_wheel && mode.contains(TermMode::ALT_SCREEN | TermMode::ALTERNATE_SCROLL) {
            let arrow = if press.place == Key::WheelUp { Key::Up } else { Key::Down };
            return xterm::sequence(arrow, Modifiers::NONE, mode)
                .repeat(ROWS_PER_NOTCH)
                .into_bytes();
        }
        Vec::new()
    }

    fn report(&self, button: u32, action: Action, mode: TermMode) -> Vec<u8> {
        let (column, row) = (self.cell.x as u32 + 1, self.cell.y as u32 + 1);
        let is_release = action == Action::Release;
        if mode.contains(TermMode::SGR_MOUSE) {
            let final_byte = if is_release { 'm' } else { 'M' };
            return format!("\x1b[<{button};{column};{row}{final_byte}").into_bytes();
        }
        // The older encodings don't say which button has come up.
        let button = if is_release { button | NO_BUTTON } else { button };
        let numbers = [button, column, row].map(|number| number + BYTE_OFFSET);
        let mut bytes = b"\x1b[M".to_vec();
        if mode.contains(TermMode::UTF8_MOUSE) {
            let text: String = numbers.into_iter().filter_map(char::from_u32).collect();
            bytes.extend(text.bytes());
        } else {
            bytes.extend(numbers.map(|number| u8::try_from(number).unwrap_or(u8::MAX)));
        }
        bytes
    }
}
