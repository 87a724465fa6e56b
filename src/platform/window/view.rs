//! The open window, and when it needs drawing.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, WindowAttributes};

use super::context::GlWindow;
use super::mapping::Mapping;
use crate::error::Result;
use crate::frame::Frame;
use crate::render::{Gl, Renderer, Target};

pub struct View {
    // The renderer must be dropped while its context lives.
    renderer: Renderer,
    mapping: Mapping,
    surface: GlWindow,
    pub size: [u32; 2],
    pub is_focused: bool,
    pub is_hidden: bool,
    pub frame_time: Option<Duration>,
}

impl View {
    pub fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self> {
        let surface = GlWindow::open(event_loop, attributes)?;
        let renderer = Renderer::with_current(&surface.gl)?;
        let size = surface.window.inner_size().into();
        let mapping = Mapping::of(&surface.window);
        Ok(Self {
            renderer,
            mapping,
            surface,
            size,
            is_focused: false,
            is_hidden: false,
            frame_time: None,
        })
    }

    pub fn gl(&self) -> &Gl {
        &self.surface.gl
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        self.size = size;
        self.surface.size = None;
        self.surface.window.request_redraw();
    }

    pub fn toggle_fullscreen(&self) {
        let window = &self.surface.window;
        window
            .set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }

    /// Asks for a redraw, unless the frame would look the same or nobody could see it.
    pub fn offer(&mut self, frame: &Frame) {
        if self.is_hidden || self.renderer.skip_if_unchanged(frame, self.size) {
            return;
        }
        // Asking costs a trip to the server. Its return to view is announced.
        self.is_hidden = !self.is_focused && self.mapping.is_unmapped();
        if !self.is_hidden {
            self.surface.window.request_redraw();
        }
    }

    pub fn draw(&mut self, frame: &Frame) -> Result<()> {
        // Windows makes a minimised window 0x0.
        let [Some(width), Some(height)] = self.size.map(NonZeroU32::new) else { return Ok(()) };
        let start = Instant::now();
        let age = self.surface.begin_frame([width, height]);
        self.renderer.draw(
            frame,
            Target { framebuffer: None, width: width.get(), height: height.get(), age },
        )?;
        self.surface.swap()?;
        self.frame_time = Some(start.elapsed());
        Ok(())
    }
}
