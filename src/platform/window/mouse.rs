//! From the window's mouse events to the player's.

use winit::event::{DeviceEvent, MouseButton, MouseScrollDelta};

use crate::game::{Key, Press};
use crate::player::Input;

/// A touchpad scrolls by the pixel, and this many count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 40.0;

pub struct Mouse {
    /// In pixels, while it is over the window.
    pub position: Option<[f32; 2]>,
    is_on_x11: bool,
    /// Some X11 servers report the wheel as buttons 4 and 5. Winit then gives a notch for the
    /// press and another for the release, and only the device's own event tells them apart.
    is_next_notch_a_release: bool,
}

impl Mouse {
    pub fn new(is_on_x11: bool) -> Self {
        Self { position: None, is_on_x11, is_next_notch_a_release: false }
    }

    pub fn note_device_event(&mut self, event: &DeviceEvent) {
        self.is_next_notch_a_release = match event {
            DeviceEvent::Button { button: 4 | 5, state } => self.is_on_x11 && !state.is_pressed(),
            _ => false,
        };
    }

    pub fn notches(&self, delta: MouseScrollDelta) -> f32 {
        if self.is_next_notch_a_release {
            return 0.0;
        }
        match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
        }
    }
}

pub fn translate_button(button: MouseButton, is_down: bool) -> Option<Input> {
    let key = match button {
        MouseButton::Left => Key::Click,
        MouseButton::Right => Key::RightClick,
        _ => return None,
    };
    Some(if is_down { Input::Press(Press::typing(key)) } else { Input::Release(key) })
}
