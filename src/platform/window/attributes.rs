//! What the window asks of the desktop: its size, its icon and its name.

use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::DEFAULT_HEIGHT;
use crate::font::Font;
use crate::frame::Frame;
use crate::look::Phosphor;
use crate::player::Config;
use crate::render::Viewport;
use crate::screen::glyph;

/// In logical pixels: what a title bar and a taskbar or a dock take from the monitor.
const DESKTOP_MARGIN: f64 = 120.0;

pub fn for_game(config: &Config, frame: &Frame, event_loop: &ActiveEventLoop) -> WindowAttributes {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let scale = monitor.as_ref().map_or(1.0, MonitorHandle::scale_factor);
    let size = size(config, frame, monitor.as_ref().map(MonitorHandle::size), scale);
    let mut attributes = Window::default_attributes()
        .with_title(config.title.replace('\0', ""))
        .with_inner_size(size)
        .with_window_icon(icon())
        .with_fullscreen(config.fullscreen.then_some(Fullscreen::Borderless(None)));
    // Windows would cascade it down the screen, and behind the taskbar.
    if cfg!(windows)
        && let Some(monitor) = monitor
    {
        attributes = attributes.with_position(centered(size, &monitor));
    }
    // This is both X11's class and Wayland's application id.
    #[cfg(target_os = "linux")]
    {
        let id = crate::platform::session::save_id(config).replace('\0', "");
        attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, &id, &id);
    }
    attributes
}

pub fn toggle_fullscreen(window: &Window) {
    match window.fullscreen() {
        Some(_) => window.set_fullscreen(None),
        None => window.set_fullscreen(Some(Fullscreen::Borderless(None))),
    }
}

/// The size that the window would have opened at, had this scale been known then.
pub fn size_at_scale(
    window: &Window,
    config: &Config,
    frame: &Frame,
    scale: f64,
) -> Option<PhysicalSize<u32>> {
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next());
    let monitor_size = monitor.map(|monitor| monitor.size());
    Some(size(config, frame, monitor_size, scale).to_physical(scale))
}

/// The size that was asked for, or else the default, shrunk to fit the monitor.
fn size(config: &Config, frame: &Frame, monitor: Option<PhysicalSize<u32>>, scale: f64) -> Size {
    if let Some(size) = config.size {
        return PhysicalSize::<u32>::from(size).into();
    }
    let [width, height] = Viewport::window_for(frame, DEFAULT_HEIGHT).map(f64::from);
    let mut shrink = 1.0;
    if let Some(monitor) = monitor {
        let whole = monitor.to_logical::<f64>(scale);
        let [room_across, room_down] =
            [whole.width, whole.height].map(|side| side - DESKTOP_MARGIN);
        // A virtual monitor may claim to have no size.
        if room_across > 0.0 && room_down > 0.0 {
            shrink = (room_across / width).min(room_down / height).min(1.0);
        }
    }
    LogicalSize::new(width * shrink, height * shrink).into()
}

/// The top left corner that puts the window in the middle of the room above the taskbar.
fn centered(size: Size, monitor: &MonitorHandle) -> PhysicalPosition<f64> {
    let scale = monitor.scale_factor();
    let (window, whole) = (size.to_physical::<f64>(scale), monitor.size().cast::<f64>());
    let left = (whole.width - window.width) / 2.0;
    let top = (whole.height - window.height - DESKTOP_MARGIN * scale) / 2.0;
    let origin = monitor.position().cast::<f64>();
    PhysicalPosition::new(origin.x + left.max(0.0), origin.y + top.max(0.0))
}

/// The aircraft in amber, with scan lines.
fn icon() -> Option<Icon> {
    const SIDE: usize = 64;
    const PIXELS_PER_DOT: usize = 6;
    const MARGIN: usize = (SIDE - 8 * PIXELS_PER_DOT) / 2;
    const BACKGROUND: [u8; 4] = [16, 12, 8, 255];
    let plane = Font::default().glyph(glyph::PLANE_UP);
    let amber = Phosphor::Amber.tint();

    let mut pixels = vec![BACKGROUND; SIDE * SIDE];
    for y in MARGIN..SIDE - MARGIN {
        let is_between_scan_lines = y % PIXELS_PER_DOT == 1;
        for x in MARGIN..SIDE - MARGIN {
            let is_lit = plane.at((x - MARGIN) / PIXELS_PER_DOT, (y - MARGIN) / PIXELS_PER_DOT) > 0;
            if is_lit && !is_between_scan_lines {
                pixels[y * SIDE + x] = [amber.r, amber.g, amber.b, 255];
            }
        }
    }
    Icon::from_rgba(pixels.into_flattened(), SIDE as u32, SIDE as u32).ok()
}

#[test]
fn the_default_window_leaves_room_for_a_taskbar_at_any_scale() {
    let frame = Frame::new(crate::Screen::new(24, 24));
    let height = |scale| {
        let monitor = Some(PhysicalSize::new(1920, 1080));
        size(&Config::default(), &frame, monitor, scale).to_physical::<u32>(scale).height
    };
    assert_eq!([1.0, 1.25, 1.5, 2.0].map(height), [816, 930, 900, 840]);
}
