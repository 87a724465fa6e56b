//! A window with an OpenGL context.
#![allow(unsafe_code)]

use std::any::Any;
use std::num::NonZeroU32;

use glutin::config::GetGlConfig;
use glutin::context::{NotCurrentContext, PossiblyCurrentContext};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{
    HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
};
use winit::window::{Window, WindowAttributes};

use super::driver::{self, cannot_start};
use crate::error::{Error, Result};
use crate::render::{Gl, MAX_BUFFER_AGE, is_software};

/// The fields are in the order in which they must be dropped: Wayland crashes on any other.
pub struct GlWindow {
    pub gl: Gl,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    size: Option<[NonZeroU32; 2]>,
    /// For how many more frames the driver's age is ignored, because a buffer may hold anything.
    untrusted_frames: u32,
    /// For how many frames in a row the driver has not known its back buffer's age.
    ageless_frames: u32,
    is_software_on_x11: bool,
    is_on_wayland: bool,
    pub window: Window,
}

impl GlWindow {
    pub fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let native = event_loop.display_handle().map_err(cannot_start)?.as_raw();
        let (window, context) = create_window(event_loop, native, attributes)?;
        let (display, config, handle) = (context.display(), context.config(), handle_of(&window)?);

        let size: [u32; 2] = window.inner_size().into();
        let [width, height] = size.map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        let attributes =
            SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, width, height);
        // SAFETY: the window outlives the surface.
        let surface =
            unsafe { display.create_window_surface(&config, &attributes) }.map_err(cannot_start)?;
        let context = context.make_current(&surface).map_err(cannot_start)?;

        // On Wayland, a hidden window would wait for vsync for ever.
        let is_on_wayland = matches!(native, RawDisplayHandle::Wayland(_));
        let interval = if is_on_wayland {
            SwapInterval::DontWait
        } else {
            SwapInterval::Wait(NonZeroU32::MIN)
        };
        // A driver may refuse, and play does not depend on it.
        let _ = surface.set_swap_interval(&context, interval);

        let gl = driver::load(&display);
        Ok(Self {
            is_software_on_x11: cfg!(target_os = "linux") && !is_on_wayland && is_software(&gl),
            gl,
            surface,
            context,
            size: None,
            untrusted_frames: MAX_BUFFER_AGE,
            ageless_frames: 0,
            is_on_wayland,
            window,
        })
    }

    /// Takes the window off the screen, and returns what keeps its context alive and current.
    pub fn hide(self) -> Box<dyn Any> {
        if !self.is_on_wayland {
            self.window.set_visible(false);
            return Box::new(self);
        }
        // Wayland can only destroy a window, but there a context can do without one.
        #[cfg(target_os = "linux")]
        if let PossiblyCurrentContext::Egl(context) = &self.context
            && context.make_current_surfaceless().is_ok()
        {
            return Box::new(self.context);
        }
        Box::new(self)
    }

    /// Treats the next few back buffers as of unknown age, whatever the driver says.
    pub fn forget_back_buffers(&mut self) {
        self.untrusted_frames = MAX_BUFFER_AGE;
        self.ageless_frames = 0;
    }

    /// Fits the surface to the window, and returns which earlier picture its back buffer holds.
    pub fn begin_frame(&mut self, size: [NonZeroU32; 2]) -> u32 {
        if self.size != Some(size) {
            self.size = Some(size);
            self.surface.resize(&self.context, size[0], size[1]);
        }
        // Mesa's software renderer has one back buffer, which it keeps, but it may never report an
        // age. A real swap chain would have reported one by now.
        if self.is_software_on_x11 && self.ageless_frames > MAX_BUFFER_AGE {
            return 1;
        }
        let age = self.surface.buffer_age();
        self.ageless_frames = if age == 0 { self.ageless_frames.saturating_add(1) } else { 0 };
        if self.untrusted_frames > 0 {
            self.untrusted_frames -= 1;
            return 0;
        }
        age
    }

    pub fn swap(&self) -> Result<()> {
        self.window.pre_present_notify();
        self.surface
            .swap_buffers(&self.context)
            .map_err(|error| Error::new(format!("cannot show the picture: {error}")))
    }
}

fn handle_of(window: &Window) -> Result<RawWindowHandle> {
    Ok(window.window_handle().map_err(cannot_start)?.as_raw())
}

/// Windows needs the window before the context, and X11 needs the context's configuration first.
fn create_window(
    event_loop: &ActiveEventLoop,
    native: RawDisplayHandle,
    attributes: WindowAttributes,
) -> Result<(Window, NotCurrentContext)> {
    if cfg!(windows) {
        let window = event_loop.create_window(attributes).map_err(cannot_start)?;
        let context = driver::context_for_window(native, Some(handle_of(&window)?))?;
        return Ok((window, context));
    }
    let context = driver::context_for_window(native, None)?;
    let window = glutin_winit::finalize_window(event_loop, attributes, &context.config());
    Ok((window.map_err(cannot_start)?, context))
}
