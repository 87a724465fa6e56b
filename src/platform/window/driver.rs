//! Gets an OpenGL context from the driver, through WGL, CGL, EGL or GLX.
#![allow(unsafe_code)]

use std::fmt;

use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, GlProfile, NotCurrentContext, Version,
};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use winit::raw_window_handle::{RawDisplayHandle, RawWindowHandle};

use crate::error::{Error, Result};
use crate::render::{Gl, too_old};

const RGB8: ColorBufferType = ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 };

#[cfg(windows)]
pub fn context_for_window(
    native: RawDisplayHandle,
    window: Option<RawWindowHandle>,
) -> Result<NotCurrentContext> {
    let through = |api| context_on(&open_display(native, api)?, window);
    either(|| through(DisplayApiPreference::Wgl(window)), || through(DisplayApiPreference::Egl))
}

#[cfg(target_os = "macos")]
pub fn context_for_window(
    native: RawDisplayHandle,
    window: Option<RawWindowHandle>,
) -> Result<NotCurrentContext> {
    context_on(&open_display(native, DisplayApiPreference::Cgl)?, window)
}

/// EGL comes first, since some drivers have nothing else. But with no GPU, Mesa's EGL sends every
/// picture through X11's socket, which doubles the cost of play. Its GLX shares the memory.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn context_for_window(
    native: RawDisplayHandle,
    window: Option<RawWindowHandle>,
) -> Result<NotCurrentContext> {
    let egl = open_display(native, DisplayApiPreference::Egl);
    if matches!(native, RawDisplayHandle::Wayland(_)) {
        return context_on(&egl?, window);
    }
    let prefers_egl = egl.as_ref().is_ok_and(|display| !is_software(display));
    let through_egl = || context_on(&egl?, window);
    let through_glx = || {
        let error_hook = Box::new(winit::platform::x11::register_xlib_error_hook);
        context_on(&open_display(native, DisplayApiPreference::Glx(error_hook))?, window)
    };
    if prefers_egl { either(through_egl, through_glx) } else { either(through_glx, through_egl) }
}

#[cfg(not(any(windows, target_os = "macos")))]
fn is_software(display: &Display) -> bool {
    let Display::Egl(display) = display else { return false };
    let Ok(device) = display.device() else { return false };
    device.extensions().contains("EGL_MESA_device_software")
}

/// Tries the second way if the first fails. If both fail, the error is the first one's.
#[cfg(not(target_os = "macos"))]
pub fn either<T>(
    first: impl FnOnce() -> Result<T>,
    second: impl FnOnce() -> Result<T>,
) -> Result<T> {
    match first() {
        Ok(value) => Ok(value),
        Err(error) => second().or(Err(error)),
    }
}

fn open_display(native: RawDisplayHandle, api: DisplayApiPreference) -> Result<Display> {
    // SAFETY: the event loop outlives all that is made from its handle.
    unsafe { Display::new(native, api) }.map_err(cannot_start)
}

fn context_on(display: &Display, window: Option<RawWindowHandle>) -> Result<NotCurrentContext> {
    create_context(display, &best_config(display, window)?, window)
}

fn best_config(display: &Display, window: Option<RawWindowHandle>) -> Result<Config> {
    let mut template = template();
    if let Some(window) = window {
        template = template.compatible_with_native_window(window);
    }
    // SAFETY: the window, if there is one, outlives the configuration.
    let configs = unsafe { display.find_configs(template.build()) }.map_err(cannot_start)?;
    let mut imperfect = Vec::new();
    // GLX lists hundreds, and is slow to answer about each, so the first perfect one is taken.
    for config in configs {
        if Drawbacks::of(&config) == Drawbacks::default() {
            return Ok(config);
        }
        imperfect.push(config);
    }
    let best = imperfect.into_iter().min_by_key(Drawbacks::of);
    best.ok_or_else(|| cannot_start("no configuration suits a window"))
}

/// What is wrong with a configuration, from the worst fault to the slightest.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    /// Windows also lists Microsoft's own software renderer, which stops at OpenGL 1.1.
    is_unaccelerated: bool,
    is_not_rgb8: bool,
    samples: u8,
    is_transparent: bool,
    depth_bits: u8,
}

impl Drawbacks {
    fn of(config: &Config) -> Self {
        Self {
            is_unaccelerated: !config.hardware_accelerated(),
            is_not_rgb8: config.color_buffer_type() != Some(RGB8),
            samples: config.num_samples(),
            is_transparent: config.supports_transparency() == Some(true),
            depth_bits: config.depth_size(),
        }
    }
}

/// Makes a context of OpenGL 3.2, for GLSL 150, or else of OpenGL ES 3.0, which a Raspberry Pi has.
pub fn create_context<D: GlDisplay>(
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
    let create = |attributes| unsafe { display.create_context(config, attributes) };
    if let Ok(context) = create(&desktop) {
        return Ok(context);
    }
    create(&embedded).map_err(too_old)
}

/// Loads OpenGL's functions. A context of this display must be current.
pub fn load(display: &impl GlDisplay) -> Gl {
    unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) }
        .into()
}

/// The default asks for alpha, depth and stencil buffers, and we use none.
pub fn template() -> ConfigTemplateBuilder {
    ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0)
}

pub fn cannot_start(why: impl fmt::Display) -> Error {
    let packages = if cfg!(target_os = "linux") {
        " (on Debian or Ubuntu: libgl1, libegl1 and libgl1-mesa-dri)"
    } else {
        ""
    };
    Error::new(format!(
        "cannot start OpenGL: {why}\n\
         Install the graphics driver{packages}, or play with --terminal."
    ))
}
