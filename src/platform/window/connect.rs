//! Reaching the desktop, with a clear error where winit would panic.

use std::any::Any;
use std::time::Duration;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::window::{Window, WindowId};

use super::context::GlWindow;
use crate::error::{Cause, Error, Result};
use crate::render::Gl;

pub fn connect() -> Result<EventLoop<()>> {
    #[cfg(target_os = "linux")]
    check_desktop()?;
    EventLoop::new().map_err(|error| {
        // Winit's message begins with its own source file and line.
        let message = error.to_string();
        Cause::NoDisplay(message.rsplit(": ").next().unwrap_or_default().to_owned()).into()
    })
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn check_desktop() -> Result<()> {
    const WAYLAND: &[[&str; 2]] = &[
        ["libwayland-client.so.0", "libwayland-client0"],
        ["libwayland-egl.so.1", "libwayland-egl1"],
        ["libEGL.so.1", "libegl1"],
        ["libxkbcommon.so.0", "libxkbcommon0"],
    ];
    const X11: &[[&str; 2]] = &[
        ["libX11.so.6", "libx11-6"],
        ["libX11-xcb.so.1", "libx11-xcb1"],
        ["libXcursor.so.1", "libxcursor1"],
        ["libXi.so.6", "libxi6"],
        ["libxkbcommon-x11.so.0", "libxkbcommon-x11-0"],
    ];
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let libraries = match (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"), is_set("DISPLAY"))
    {
        (true, _) => WAYLAND,
        (false, true) => X11,
        (false, false) => {
            return Err(
                Cause::NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned()).into()
            );
        }
    };
    libraries.iter().try_for_each(|[library, package]| {
        // SAFETY: winit is about to load these same libraries. They stay loaded for it.
        let loaded = unsafe { libloading::Library::new(library) }.map(std::mem::forget);
        loaded.map_err(|_| {
            Error::graphics(format!(
                "cannot open a window without {library}\nOn Debian or Ubuntu, install {package}."
            ))
        })
    })
}

/// A current context, and what keeps it alive.
pub fn hidden() -> Result<(Gl, Box<dyn Any>)> {
    struct Opener(Option<Result<GlWindow>>);

    impl ApplicationHandler for Opener {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            self.0.get_or_insert_with(|| {
                GlWindow::open(event_loop, Window::default_attributes().with_visible(false))
            });
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    let mut event_loop = connect()?;
    let mut opener = Opener(None);
    event_loop.pump_app_events(Some(Duration::ZERO), &mut opener);
    let window = opener.0.unwrap_or_else(|| Err(Error::graphics("cannot open a hidden window")))?;
    Ok((window.gl.clone(), Box::new((window, event_loop))))
}
