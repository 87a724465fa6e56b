//! A window with an OpenGL context.
#![allow(unsafe_code)]

use std::num::NonZeroU32;

use glutin::config::{ColorBufferType, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext, Version,
};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{
    HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
};
use winit::window::{Window, WindowAttributes};

use crate::error::{Error, Result};
use crate::render::{Gl, is_software, too_old};

const BYTES: ColorBufferType = ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 };

/// Of back buffers that take turns.
const LONGEST_CHAIN: u32 = 4;

/// The fields are in the order in which they must be dropped: Wayland crashes on any other.
pub struct GlWindow {
    pub gl: Gl,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    /// `None` once the window has been resized, even if to the size that it had.
    pub size: Option<[NonZeroU32; 2]>,
    is_software_on_x11: bool,
    /// For how many frames in a row the driver has not known its back buffer's age.
    ageless_frames: u32,
    pub window: Window,
}

impl GlWindow {
    pub fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let failed = |why: &dyn std::fmt::Display| {
            Error::graphics(format!(
                "cannot start OpenGL: {why}\nInstall the graphics driver (on Debian or Ubuntu: libgl1, libegl1 and libgl1-mesa-dri), or play with --terminal."
            ))
        };
        let handle_of = |window: &Window| {
            window.window_handle().map(|handle| handle.as_raw()).map_err(|error| failed(&error))
        };
        let native = event_loop.display_handle().map_err(|error| failed(&error))?.as_raw();

        // Windows needs the window before the configuration, and X11 needs it after.
        let early = cfg!(windows)
            .then(|| event_loop.create_window(attributes.clone()))
            .transpose()
            .map_err(|error| failed(&error))?;
        let early_handle = early.as_ref().map(handle_of).transpose()?;
        let template = early_handle
            .into_iter()
            .fold(template(), ConfigTemplateBuilder::compatible_with_native_window);
        // SAFETY: the event loop and the window outlive all that is made from their handles.
        let display =
            unsafe { Display::new(native, api(early_handle)) }.map_err(|error| failed(&error))?;
        let configs =
            unsafe { display.find_configs(template.build()) }.map_err(|error| failed(&error))?;
        let config = configs
            .min_by_key(|config| {
                (
                    config.color_buffer_type() != Some(BYTES),
                    config.num_samples(),
                    config.supports_transparency(),
                    config.depth_size(),
                )
            })
            .ok_or_else(|| failed(&"no configuration suits a window"))?;
        let window = early
            .map_or_else(|| glutin_winit::finalize_window(event_loop, attributes, &config), Ok)
            .map_err(|error| failed(&error))?;

        let handle = handle_of(&window)?;
        let size = <[u32; 2]>::from(window.inner_size())
            .map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        let surface_attributes =
            SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, size[0], size[1]);
        let surface = unsafe { display.create_window_surface(&config, &surface_attributes) }
            .map_err(|error| failed(&error))?;
        let context = create(&display, &config, Some(handle))?
            .make_current(&surface)
            .map_err(|error| failed(&error))?;
        // On Wayland a hidden window would wait for ever. A driver may refuse either choice.
        let is_wayland = matches!(native, RawDisplayHandle::Wayland(_));
        let _ = surface.set_swap_interval(
            &context,
            if is_wayland { SwapInterval::DontWait } else { SwapInterval::Wait(NonZeroU32::MIN) },
        );
        let gl = load(&display);
        let is_software_on_x11 = cfg!(target_os = "linux") && !is_wayland && is_software(&gl);
        Ok(Self { gl, surface, context, size: None, is_software_on_x11, ageless_frames: 0, window })
    }

    /// Fits the surface to the window, and returns which earlier picture its back buffer holds.
    pub fn begin_frame(&mut self, size: [NonZeroU32; 2]) -> u32 {
        if self.size.replace(size) != Some(size) {
            self.surface.resize(&self.context, size[0], size[1]);
            self.ageless_frames = 0;
            return 0;
        }
        // Mesa's software renderer copies from one back buffer, which it keeps, but its older
        // versions never say so. A chain of buffers would have come round to a known one by now.
        if self.is_software_on_x11 && self.ageless_frames > LONGEST_CHAIN {
            return 1;
        }
        let age = self.surface.buffer_age();
        self.ageless_frames = if age == 0 { self.ageless_frames.saturating_add(1) } else { 0 };
        age
    }

    pub fn swap(&self) -> Result<()> {
        self.window.pre_present_notify();
        self.surface
            .swap_buffers(&self.context)
            .map_err(|error| Error::graphics(format!("cannot show the picture: {error}")))
    }
}

#[cfg_attr(not(windows), expect(unused_variables))]
fn api(window: Option<RawWindowHandle>) -> DisplayApiPreference {
    #[cfg(windows)]
    return DisplayApiPreference::WglThenEgl(window);
    #[cfg(target_os = "macos")]
    return DisplayApiPreference::Cgl;
    // EGL starts sooner: GLX has hundreds of configurations to list.
    #[cfg(not(any(windows, target_os = "macos")))]
    DisplayApiPreference::EglThenGlx(Box::new(winit::platform::x11::register_xlib_error_hook))
}

/// The default asks for alpha, depth and stencil buffers, and we use none.
pub fn template() -> ConfigTemplateBuilder {
    ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0)
}

/// OpenGL 3.2 for GLSL 150, or else OpenGL ES 3.0, which a Raspberry Pi has.
pub fn create<D: GlDisplay>(
    display: &D,
    config: &D::Config,
    window: Option<RawWindowHandle>,
) -> Result<D::NotCurrentContext> {
    let request = |api| ContextAttributesBuilder::new().with_context_api(api);
    let desktop = request(ContextApi::OpenGl(Some(Version::new(3, 2))))
        .with_profile(GlProfile::Core)
        .build(window);
    let embedded = request(ContextApi::Gles(Some(Version::new(3, 0)))).build(window);
    // SAFETY: the window, if there is one, outlives the context.
    unsafe {
        display
            .create_context(config, &desktop)
            .or_else(|_| display.create_context(config, &embedded))
    }
    .map_err(too_old)
}

/// A context of this display must be current.
pub fn load(display: &impl GlDisplay) -> Gl {
    unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) }
        .into()
}
