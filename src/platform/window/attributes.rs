//! What the window asks of the desktop: its size, its icon and its name.

use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use crate::font::Font;
use crate::frame::Frame;
use crate::look::Phosphor;
use crate::platform::Game;
use crate::render::Viewport;
use crate::screen::glyph;

/// Four pixels to a dot, and a margin.
pub const USUAL_HEIGHT: u32 = 816;
/// Leaves room for a title bar and a panel.
const MOST_OF_THE_MONITOR: f64 = 0.9;

pub fn attributes(setup: &Game, frame: &Frame, event_loop: &ActiveEventLoop) -> WindowAttributes {
    let size = setup.options.size.map_or_else(
        || usual_size(frame, event_loop),
        |size| PhysicalSize::<u32>::from(size).into(),
    );
    let attributes = Window::default_attributes()
        .with_title(setup.title.replace('\0', ""))
        .with_inner_size(size)
        .with_window_icon(icon())
        .with_fullscreen(setup.options.fullscreen.then_some(Fullscreen::Borderless(None)));
    // This is both X11's class and Wayland's application id.
    #[cfg(target_os = "linux")]
    let attributes = {
        let id = setup.save_id().replace('\0', "");
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, &id, &id)
    };
    attributes
}

fn usual_size(frame: &Frame, event_loop: &ActiveEventLoop) -> Size {
    let [width, height] = Viewport::window_for(frame, USUAL_HEIGHT).map(f64::from);
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor
        .map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()))
        .filter(|room| room.height > 0.0);
    let shrink = room.map_or(1.0, |room| {
        (MOST_OF_THE_MONITOR * (room.width / width).min(room.height / height)).min(1.0)
    });
    LogicalSize::new(width * shrink, height * shrink).into()
}

/// The aircraft in amber, with scan lines.
fn icon() -> Option<Icon> {
    const SIDE: usize = 64;
    const PIXELS_A_DOT: usize = 6;
    const MARGIN: usize = (SIDE - 8 * PIXELS_A_DOT) / 2;
    let (plane, amber) = (Font::default().glyph(glyph::PLANE_UP), Phosphor::Amber.tint());
    let dot = |pixel: usize| {
        pixel.checked_sub(MARGIN).map(|pixel| pixel / PIXELS_A_DOT).filter(|&dot| dot < 8)
    };
    let color = |pixel: usize| match (dot(pixel % SIDE), dot(pixel / SIDE)) {
        (Some(x), Some(y)) if plane.at(x, y) > 0 && pixel / SIDE % PIXELS_A_DOT != 1 => {
            [amber.r, amber.g, amber.b, 255]
        }
        _ => [16, 12, 8, 255],
    };
    Icon::from_rgba((0..SIDE * SIDE).flat_map(color).collect(), SIDE as u32, SIDE as u32).ok()
}
