//! An OpenGL context with no window to be seen.
#![allow(unsafe_code)]

use std::any::Any;
use std::rc::Rc;

use super::capture::Camera;
use super::window;
use crate::error::Result;
use crate::frame::Frame;
use crate::render::Gl;

/// Renders pictures with no window, as `--screenshot` does. Keep to one at a time on a thread.
///
/// On Linux it needs no display. Elsewhere it opens a hidden window, which a process can do only
/// once and only on its main thread.
pub struct Offscreen {
    // In the order in which they must be dropped.
    camera: Option<Camera>,
    gl: Gl,
    _context: Box<dyn Any>,
}

impl Offscreen {
    /// Makes a context, and makes it current on this thread.
    pub fn new() -> Result<Self> {
        #[cfg(target_os = "linux")]
        return Self::on_device().or_else(|error| Self::in_hidden_window().map_err(|_| error));
        #[cfg(not(target_os = "linux"))]
        Self::in_hidden_window()
    }

    /// The context, for a [`Renderer`](crate::Renderer) or for drawing of your own.
    pub fn gl(&self) -> Rc<glow::Context> {
        self.gl.clone()
    }

    /// The frame's picture as RGBA bytes, from the top row down.
    pub fn render(&mut self, frame: &Frame, width: u32, height: u32) -> Result<Vec<u8>> {
        let kept = self.camera.take().filter(|camera| camera.size == [width, height]);
        self.camera
            .insert(kept.map_or_else(|| Camera::new(&self.gl, [width, height]), Ok)?)
            .shoot(frame)
    }

    fn in_hidden_window() -> Result<Self> {
        let (gl, context) = window::hidden()?;
        Ok(Self { camera: None, gl, _context: context })
    }

    #[cfg(target_os = "linux")]
    fn on_device() -> Result<Self> {
        use glutin::api::egl::device::Device;
        use glutin::api::egl::display::Display;
        use glutin::config::ConfigSurfaceTypes;
        use glutin::display::GlDisplay;

        use crate::error::Error;
        use window::context;

        let no_egl = |why: &dyn std::fmt::Display| {
            Error::graphics(format!(
                "cannot render without EGL ({why})\nOn Debian or Ubuntu, install libegl1 and libgl1-mesa-dri."
            ))
        };
        let open = |device: Device| {
            // SAFETY: there are no native handles to outlive.
            let display =
                unsafe { Display::with_device(&device, None) }.map_err(|error| no_egl(&error))?;
            let template =
                context::template().with_surface_type(ConfigSurfaceTypes::empty()).build();
            let config = unsafe { display.find_configs(template) }
                .into_iter()
                .flatten()
                .next()
                .ok_or_else(|| no_egl(&"it has no configuration"))?;
            let current = context::create(&display, &config, None)?
                .make_current_surfaceless()
                .map_err(|error| no_egl(&error))?;
            Ok(Self { camera: None, gl: context::load(&display), _context: Box::new(current) })
        };
        let mut opened = Err(no_egl(&"it has no device"));
        for device in Device::query_devices().map_err(|error| no_egl(&error))? {
            opened = opened.or_else(|_| open(device));
        }
        opened
    }
}
