//! Takes the place of the desktop's `attributes`. The page's style sheet sizes the canvas.

use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

use crate::frame::Frame;
use crate::platform::page;
use crate::player::Config;

pub fn for_game(config: &Config, _: &Frame, _: &ActiveEventLoop) -> WindowAttributes {
    Window::default_attributes().with_title(&config.title).with_canvas(Some(page::canvas()))
}

/// Winit would enlarge the canvas alone, and leave the touch pad behind.
pub fn toggle_fullscreen(_: &Window) {
    let document = page::document();
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if document.fullscreen_enabled() {
        let _ = page::body().request_fullscreen();
    }
}

pub fn size_at_scale(_: &Window, _: &Config, _: &Frame, _: f64) -> Option<PhysicalSize<u32>> {
    None
}
