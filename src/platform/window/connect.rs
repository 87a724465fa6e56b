//! Reaching the desktop, with a clear error where winit would panic.

use std::any::Any;
use std::time::Duration;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::pump_events::EventLoopExtPumpEvents;
use winit::window::{Window, WindowId};

use super::context::GlWindow;
use crate::error::{Error, Result};
use crate::render::Gl;

/// Why no window can be opened.
pub enum NoDesktop {
    NoDisplay(String),
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    MissingLibrary(&'static Library),
}

/// A library that winit loads when it starts, and the Debian package that has it.
pub struct Library {
    file: &'static str,
    package: &'static str,
}

impl From<NoDesktop> for Error {
    fn from(no_desktop: NoDesktop) -> Self {
        Self::new(match no_desktop {
            NoDesktop::NoDisplay(why) => format!(
                "cannot open a window: {why}\nWithout one, use --screenshot PNG or --print-screen."
            ),
            NoDesktop::MissingLibrary(Library { file, package }) => format!(
                "cannot open a window without {file}\nOn Debian or Ubuntu, install {package}."
            ),
        })
    }
}

pub fn connect() -> Result<EventLoop<()>, NoDesktop> {
    #[cfg(target_os = "linux")]
    check_desktop()?;
    EventLoop::new().map_err(|error| {
        // Winit's message begins with its own source file and line.
        let message = error.to_string();
        NoDesktop::NoDisplay(message.rsplit(": ").next().unwrap_or_default().to_owned())
    })
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn check_desktop() -> Result<(), NoDesktop> {
    const WAYLAND: &[Library] = &[
        Library { file: "libwayland-client.so.0", package: "libwayland-client0" },
        Library { file: "libwayland-egl.so.1", package: "libwayland-egl1" },
        Library { file: "libEGL.so.1", package: "libegl1" },
        Library { file: "libxkbcommon.so.0", package: "libxkbcommon0" },
    ];
    const X11: &[Library] = &[
        Library { file: "libX11.so.6", package: "libx11-6" },
        Library { file: "libX11-xcb.so.1", package: "libx11-xcb1" },
        Library { file: "libXcursor.so.1", package: "libxcursor1" },
        Library { file: "libXi.so.6", package: "libxi6" },
        Library { file: "libxkbcommon-x11.so.0", package: "libxkbcommon-x11-0" },
    ];
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let libraries = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        WAYLAND
    } else if is_set("DISPLAY") {
        X11
    } else {
        return Err(NoDesktop::NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned()));
    };
    for library in libraries {
        // SAFETY: winit is about to load these same libraries. They stay loaded for it.
        match unsafe { libloading::Library::new(library.file) } {
            Ok(loaded) => std::mem::forget(loaded),
            Err(_) => return Err(NoDesktop::MissingLibrary(library)),
        }
    }
    Ok(())
}

/// Opens a hidden window. Returns its OpenGL context, which is current, and a value that must be
/// kept for as long as the context is used.
pub fn hidden() -> Result<(Gl, Box<dyn Any>)> {
    struct Opener(Option<Result<GlWindow>>);

    impl ApplicationHandler for Opener {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            if self.0.is_none() {
                let attributes = Window::default_attributes().with_visible(false);
                self.0 = Some(GlWindow::open(event_loop, attributes));
            }
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    let mut event_loop = connect()?;
    let mut opener = Opener(None);
    event_loop.pump_app_events(Some(Duration::ZERO), &mut opener);
    let window = opener.0.unwrap_or_else(|| Err(Error::new("cannot open a hidden window")))?;
    Ok((window.gl.clone(), Box::new((window, event_loop))))
}
