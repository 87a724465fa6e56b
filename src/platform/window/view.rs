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
    surface: GlWindow,
    size: [u32; 2],
    opening_size: [u32; 2],
    is_focused: bool,
    is_hidden: bool,
    frame_time: Option<Duration>,
}

impl View {
    pub fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let surface = GlWindow::open(event_loop, attributes)?;
        let x11 = X11Window::of(&surface.window);
        if let Some(x11) = &x11 {
            x11.take_focus_if_unmanaged();
        }
        let size = surface.window.inner_size().into();
        Ok(Self {
            renderer: Renderer::with_current(&surface.gl)?,
            x11,
            surface,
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
        self.surface.hide()
    }

    #[cfg(target_family = "wasm")]
    pub fn restore_graphics(&mut self) -> Result<()> {
        self.surface.restore();
        self.renderer = Renderer::with_current(&self.surface.gl)?;
        self.surface.window.request_redraw();
        Ok(())
    }

    pub fn gl(&self) -> &Gl {
        &self.surface.gl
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

    /// Other desktops offer by themselves to end a program that has stopped answering.
    pub fn freeze_handler(&self) -> Option<Box<dyn FreezeHandler>> {
        Some(Box::new(X11Window::of(&self.surface.window)?))
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        self.size = size;
        self.surface.forget_back_buffers();
        self.surface.window.request_redraw();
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
        attributes::size_at_scale(&self.surface.window, config, frame, scale)
    }

    pub fn toggle_fullscreen(&self) {
        attributes::toggle_fullscreen(&self.surface.window);
    }

    /// Has the frame drawn, unless it would look the same or nobody could see it.
    pub fn update(&mut self, frame: &Frame) -> Result<()> {
        if self.is_hidden || self.renderer.skip_if_unchanged(frame, self.size) {
            return Ok(());
        }
        let Some(x11) = &self.x11 else {
            self.surface.window.request_redraw();
            return Ok(());
        };
        // Asking costs a trip to the server. The window's return to view is announced.
        self.is_hidden = !self.is_focused && x11.is_unmapped();
        if self.is_hidden {
            return Ok(());
        }
        // Drawing at once leaves redraw events to mean that the server has lost the picture.
        self.draw(frame)
    }

    pub fn redraw(&mut self, frame: &Frame) -> Result<()> {
        if self.is_on_x11() {
            // After an Expose event, a back buffer may not hold what its age says.
            self.surface.forget_back_buffers();
        }
        self.draw(frame)
    }

    fn draw(&mut self, frame: &Frame) -> Result<()> {
        // Windows makes a minimised window 0x0.
        let [Some(width), Some(height)] = self.size.map(NonZeroU32::new) else { return Ok(()) };
        let start = Instant::now();
        let age = self.surface.begin_frame([width, height]);
        let target = Target { framebuffer: None, width: width.get(), height: height.get(), age };
        self.renderer.draw(frame, target)?;
        self.surface.swap()?;
        self.frame_time = Some(start.elapsed());
        Ok(())
    }
}
