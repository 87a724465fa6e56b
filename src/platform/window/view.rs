//! The window's picture, and when it needs drawing.

use std::any::Any;
use std::num::NonZeroU32;
use std::time::Duration;

use web_time::Instant;
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowAttributes;

use super::attributes;
use super::context::GlWindow;
use super::x11::X11Window;
use crate::error::Result;
use crate::frame::Frame;
use crate::platform::watchdog::FreezeHandler;
use crate::player::Config;
use crate::render::{Gl, Renderer, Target};

pub struct View {
    // The renderer must be dropped while its context lives.
    renderer: Renderer,
    x11: Option<X11Window>,
    gl_window: GlWindow,
    size: [u32; 2],
    opening_size: [u32; 2],
    is_focused: bool,
    is_hidden: bool,
    frame_time: Option<Duration>,
}

impl View {
    pub fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let gl_window = GlWindow::open(event_loop, attributes)?;
        let x11 = X11Window::of(&gl_window.window);
        if let Some(x11) = &x11 {
            x11.take_focus_if_unmanaged();
        }
        let size = gl_window.window.inner_size().into();
        Ok(Self {
            renderer: Renderer::with_current(&gl_window.gl)?,
            x11,
            gl_window,
            size,
            opening_size: size,
            is_focused: false,
            is_hidden: false,
            frame_time: None,
        })
    }

    /// Takes the window off the screen, and returns what keeps its OpenGL context alive.
    pub fn hide(self) -> Box<dyn Any> {
        drop(self.renderer);
        self.gl_window.hide()
    }

    #[cfg(target_family = "wasm")]
    pub fn restore_graphics(&mut self) -> Result<()> {
        self.gl_window.restore();
        self.renderer = Renderer::with_current(&self.gl_window.gl)?;
        self.gl_window.window.request_redraw();
        Ok(())
    }

    pub fn gl(&self) -> &Gl {
        &self.gl_window.gl
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn frame_time(&self) -> Option<Duration> {
        self.frame_time
    }

    pub fn is_on_x11(&self) -> bool {
        self.x11.is_some()
    }

    pub fn is_focused(&self) -> bool {
        self.is_focused
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        self.is_focused = is_focused;
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
    }

    /// Only X11 has one. Other desktops offer to end a frozen program by themselves.
    pub fn freeze_handler(&self) -> Option<Box<dyn FreezeHandler>> {
        Some(Box::new(X11Window::of(&self.gl_window.window)?))
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        self.size = size;
        self.gl_window.forget_back_buffers();
        self.gl_window.window.request_redraw();
    }

    /// The size that the window should have at a new scale, unless the player has resized it.
    pub fn size_at_scale(
        &self,
        config: &Config,
        frame: &Frame,
        scale: f64,
    ) -> Option<PhysicalSize<u32>> {
        if self.size != self.opening_size {
            return None;
        }
        attributes::size_at_scale(&self.gl_window.window, config, frame, scale)
    }

    pub fn toggle_fullscreen(&self) {
        attributes::toggle_fullscreen(&self.gl_window.window);
    }

    /// Draws the frame or asks for a redraw, unless it would look the same or nobody could see it.
    pub fn update(&mut self, frame: &Frame) -> Result<()> {
        if self.is_hidden || self.renderer.skip_if_unchanged(frame, self.size) {
            return Ok(());
        }
        let Some(x11) = &self.x11 else {
            self.gl_window.window.request_redraw();
            return Ok(());
        };
        // Asking costs a round trip to the server, and a focused window is surely in view.
        // An event tells us when a hidden one is back.
        self.is_hidden = !self.is_focused && x11.is_unmapped();
        if self.is_hidden {
            return Ok(());
        }
        // X11 draws at once, so that a redraw event there always means that the picture was lost.
        self.draw(frame)
    }

    /// Answers a redraw event.
    pub fn redraw(&mut self, frame: &Frame) -> Result<()> {
        if self.is_on_x11() {
            // After an Expose event, a back buffer may not hold what its age says.
            self.gl_window.forget_back_buffers();
        }
        self.draw(frame)
    }

    fn draw(&mut self, frame: &Frame) -> Result<()> {
        // Windows makes a minimised window 0x0.
        let [Some(width), Some(height)] = self.size.map(NonZeroU32::new) else { return Ok(()) };
        let start = Instant::now();
        let age = self.gl_window.begin_frame([width, height]);
        let target = Target { framebuffer: None, width: width.get(), height: height.get(), age };
        self.renderer.draw(frame, target)?;
        self.gl_window.swap()?;
        self.frame_time = Some(start.elapsed());
        Ok(())
    }
}
