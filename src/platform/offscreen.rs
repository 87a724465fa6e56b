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
    // The fields are in the order in which they must be dropped.
    camera: Option<Camera>,
    gl: Gl,
    _context: Box<dyn Any>,
}

impl Offscreen {
    /// Makes a context, and makes it current on this thread.
    pub fn new() -> Result<Self> {
        // If there is no display either, the device's error names the better remedy.
        #[cfg(target_os = "linux")]
        return window::driver::either(Self::on_device, Self::in_hidden_window);
        #[cfg(not(target_os = "linux"))]
        Self::in_hidden_window()
    }

    /// The context, for a [`Renderer`](crate::Renderer) or for drawing of your own.
    pub fn gl(&self) -> Rc<glow::Context> {
        self.gl.clone()
    }

    /// The frame's picture as RGBA bytes, from the top row down.
    pub fn render(&mut self, frame: &Frame, width: u32, height: u32) -> Result<Vec<u8>> {
        let mut camera = match self.camera.take() {
            Some(camera) if camera.size() == [width, height] => camera,
            _ => Camera::new(&self.gl, [width, height])?,
        };
        let pixels = camera.capture(frame);
        self.camera = Some(camera);
        pixels
    }

    fn in_hidden_window() -> Result<Self> {
        let (gl, context) = window::hidden()?;
        Ok(Self { camera: None, gl, _context: context })
    }

    /// Uses the first graphics device that works.
    #[cfg(target_os = "linux")]
    fn on_device() -> Result<Self> {
        let mut failure = egl::unavailable("it has no device");
        for device in egl::devices()? {
            match egl::open(&device) {
                Ok((gl, context)) => return Ok(Self { camera: None, gl, _context: context }),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }
}

#[cfg(target_os = "linux")]
mod egl {
    use std::any::Any;

    use glutin::api::egl::device::Device;
    use glutin::api::egl::display::Display;
    use glutin::config::ConfigSurfaceTypes;
    use glutin::display::GlDisplay;

    use crate::error::{Error, Result};
    use crate::platform::window::driver;
    use crate::render::Gl;

    pub fn devices() -> Result<impl Iterator<Item = Device>> {
        Device::query_devices().map_err(unavailable)
    }

    /// A current context, and what keeps it alive.
    pub fn open(device: &Device) -> Result<(Gl, Box<dyn Any>)> {
        let template = driver::template().with_surface_type(ConfigSurfaceTypes::empty()).build();
        // SAFETY: there are no native handles to outlive.
        let display = unsafe { Display::with_device(device, None) }.map_err(unavailable)?;
        let mut configs = unsafe { display.find_configs(template) }.map_err(unavailable)?;
        let config = configs.next().ok_or_else(|| unavailable("it has no configuration"))?;
        let context = driver::create_context(&display, &config, None)?;
        let current = context.make_current_surfaceless().map_err(unavailable)?;
        Ok((driver::load(&display), Box::new(current)))
    }

    pub fn unavailable(why: impl std::fmt::Display) -> Error {
        Error::new(format!(
            "cannot render without EGL ({why})\n\
             On Debian or Ubuntu, install libegl1 and libgl1-mesa-dri."
        ))
    }
}
