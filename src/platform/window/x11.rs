//! The Xlib calls that winit lacks: whether the window is in view, taking the focus, and noticing
//! the close button while the game is frozen. Other desktops need none of them.
#![allow(unsafe_code)]

use std::ffi::c_long;

use winit::raw_window_handle::{
    HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
};
use winit::window::Window;
use x11_dl::xlib::{self, XEvent, XWindowAttributes, Xlib};

use crate::platform::watchdog::FreezeHandler;

/// It must not be used after its window has gone.
pub struct X11Window {
    xlib: Xlib,
    display: *mut xlib::Display,
    id: xlib::Window,
}

// SAFETY: winit has made Xlib safe for threads, with `XInitThreads`.
unsafe impl Send for X11Window {}
unsafe impl Sync for X11Window {}

impl X11Window {
    /// `None` on Wayland.
    pub fn of(window: &Window) -> Option<Self> {
        let handles =
            (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Xlib(display), RawWindowHandle::Xlib(handle)) = handles else {
            return None;
        };
        let display = display.display?.as_ptr().cast();
        Some(Self { xlib: Xlib::open().ok()?, display, id: handle.window })
    }

    /// Whether it is minimised, or on another workspace.
    pub fn is_unmapped(&self) -> bool {
        self.attributes(self.id).is_some_and(|own| own.map_state != xlib::IsViewable)
    }

    /// With no window manager, as on a kiosk, nobody else will give it the focus.
    pub fn take_focus_if_unmanaged(&self) {
        let Some(own) = self.attributes(self.id) else { return };
        let Some(root) = self.attributes(own.root) else { return };
        let is_managed = root.all_event_masks & xlib::SubstructureRedirectMask != 0;
        if !is_managed && own.map_state == xlib::IsViewable {
            let (fallback, now) = (xlib::RevertToPointerRoot, xlib::CurrentTime);
            // SAFETY: the handles are live.
            unsafe {
                (self.xlib.XSetInputFocus)(self.display, self.id, fallback, now);
                // Xlib would hold the request until the first picture, and keys would be lost.
                (self.xlib.XSync)(self.display, xlib::False);
            }
        }
    }

    fn attributes(&self, window: xlib::Window) -> Option<XWindowAttributes> {
        // SAFETY: the handles are live, and all zeros is a valid value of this C struct.
        unsafe {
            let mut attributes = std::mem::zeroed();
            let status = (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            (status != 0).then_some(attributes)
        }
    }
}

impl FreezeHandler for X11Window {
    /// Looks for the close button's message among those that the stuck thread has not read.
    fn is_close_requested(&self) -> bool {
        let Self { xlib, display, id } = self;
        // SAFETY: the handles are live while the game runs, and all zeros is a valid event.
        unsafe {
            let close = (xlib.XInternAtom)(*display, c"WM_DELETE_WINDOW".as_ptr(), xlib::False);
            let mut event: XEvent = std::mem::zeroed();
            while (xlib.XCheckTypedWindowEvent)(*display, *id, xlib::ClientMessage, &mut event) != 0
            {
                if event.client_message.data.get_long(0) == close as c_long {
                    return true;
                }
            }
        }
        false
    }
}
