//! Takes the place of `x11` on systems that don't have it.

use winit::window::Window;

use crate::platform::watchdog::FreezeHandler;

pub enum X11Window {}

impl X11Window {
    pub fn of(_: &Window) -> Option<Self> {
        None
    }

    pub fn is_unmapped(&self) -> bool {
        match *self {}
    }

    pub fn take_focus_if_unmanaged(&self) {
        match *self {}
    }
}

impl FreezeHandler for X11Window {}
