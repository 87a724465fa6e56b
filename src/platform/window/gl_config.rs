//! Chooses a window's OpenGL interface (WGL, CGL, EGL or GLX) and its framebuffer configuration.
#![allow(unsafe_code)]

use std::fmt;

use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use winit::raw_window_handle::{RawDisplayHandle, RawWindowHandle};

use crate::error::{Error, Result};

const RGB8: ColorBufferType = ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 };

#[cfg(windows)]
pub fn choose_config(native: RawDisplayHandle, window: Option<RawWindowHandle>) -> Result<Config> {
    best_config(native, DisplayApiPreference::Wgl(window), window)
        .or_else(|_| best_config(native, DisplayApiPreference::Egl, window))
}

#[cfg(target_os = "macos")]
pub fn choose_config(native: RawDisplayHandle, window: Option<RawWindowHandle>) -> Result<Config> {
    best_config(native, DisplayApiPreference::Cgl, window)
}

/// EGL comes first, since some drivers have nothing else. But with no GPU, Mesa's EGL sends every
/// picture through X11's socket, which doubles the cost of play. Its GLX shares the memory.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn choose_config(native: RawDisplayHandle, window: Option<RawWindowHandle>) -> Result<Config> {
    let egl = best_config(native, DisplayApiPreference::Egl, window);
    if matches!(native, RawDisplayHandle::Wayland(_)) || egl.as_ref().is_ok_and(is_on_a_gpu) {
        return egl;
    }
    let error_hook = Box::new(winit::platform::x11::register_xlib_error_hook);
    best_config(native, DisplayApiPreference::Glx(error_hook), window).or(egl)
}

#[cfg(not(any(windows, target_os = "macos")))]
fn is_on_a_gpu(config: &Config) -> bool {
    use glutin::display::GetGlDisplay;

    let Display::Egl(display) = config.display() else { return true };
    match display.device() {
        Ok(device) => !device.extensions().contains("EGL_MESA_device_software"),
        Err(_) => true,
    }
}

fn best_config(
    native: RawDisplayHandle,
    api: DisplayApiPreference,
    window: Option<RawWindowHandle>,
) -> Result<Config> {
    let mut template = template();
    if let Some(window) = window {
        template = template.compatible_with_native_window(window);
    }
    // SAFETY: the event loop and the window outlive all that is made from their handles.
    let display = unsafe { Display::new(native, api) }.map_err(cannot_start)?;
    let configs = unsafe { display.find_configs(template.build()) }.map_err(cannot_start)?;
    let mut configs: Vec<_> = configs.collect();
    // Windows also lists Microsoft's own software renderer, which stops at OpenGL 1.1.
    configs.sort_by_cached_key(|config| {
        let is_slow = !config.hardware_accelerated();
        let is_not_rgb8 = config.color_buffer_type() != Some(RGB8);
        (is_slow, is_not_rgb8, config.num_samples(), config.depth_size())
    });
    // Asking about transparency is slow on X11, so it is left out of the sort.
    let opaque = configs.iter().find(|config| config.supports_transparency() != Some(true));
    match opaque.or(configs.first()) {
        Some(config) => Ok(config.clone()),
        None => Err(cannot_start("no configuration suits a window")),
    }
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
