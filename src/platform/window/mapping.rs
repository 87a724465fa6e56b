//! Whether an X11 window is off the screen: minimised, or on another workspace.
//! Other systems say so by themselves, but X11 has to be asked.
#![allow(unsafe_code)]

use winit::window::Window;

/// It must not outlive its window.
pub struct Mapping(Option<Box<dyn Fn() -> bool>>);

impl Mapping {
    pub fn of(window: &Window) -> Self {
        Self(x11_question(window))
    }

    pub fn is_unmapped(&self) -> bool {
        self.0.as_ref().is_some_and(|ask| ask())
    }
}

#[cfg(target_os = "linux")]
fn x11_question(window: &Window) -> Option<Box<dyn Fn() -> bool>> {
    use winit::raw_window_handle::{
        HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
    };
    use x11_dl::xlib::{IsViewable, XWindowAttributes, Xlib};

    let RawDisplayHandle::Xlib(display) = window.display_handle().ok()?.as_raw() else {
        return None;
    };
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let (xlib, display) = (Xlib::open().ok()?, display.display?.as_ptr().cast());
    // SAFETY: the handles are live, and all zeros is a valid value of this C struct.
    Some(Box::new(move || unsafe {
        let mut attributes: XWindowAttributes = std::mem::zeroed();
        (xlib.XGetWindowAttributes)(display, handle.window, &mut attributes) != 0
            && attributes.map_state != IsViewable
    }))
}

#[cfg(not(target_os = "linux"))]
fn x11_question(_: &Window) -> Option<Box<dyn Fn() -> bool>> {
    None
}
