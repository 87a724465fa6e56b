//! A renderer with framebuffers that take turns, as a window's back buffers do.
#![allow(unsafe_code)]

use std::collections::VecDeque;
use std::rc::Rc;

use glyphtube::glow::{self, HasContext, PixelPackData};
use glyphtube::{Frame, Renderer, Target};

use super::image::Image;

/// No test's picture has this colour, so it shows which pixels were not drawn.
pub const UNDRAWN: [u8; 4] = [255, 0, 255, 0];

pub struct SwapChain {
    gl: Rc<glow::Context>,
    renderer: Renderer,
    length: usize,
    size: [u32; 2],
    /// The oldest is first.
    buffers: VecDeque<Buffer>,
}

impl SwapChain {
    /// The context must stay current for as long as the chain lives. With a length of 0 every
    /// frame gets a new buffer, whose age is not known.
    pub fn new(gl: &Rc<glow::Context>, length: usize, size: [u32; 2]) -> Self {
        let renderer = unsafe { Renderer::new(gl.clone()) }.unwrap();
        Self { gl: gl.clone(), renderer, length, size, buffers: VecDeque::new() }
    }

    pub fn resize(&mut self, size: [u32; 2]) {
        self.size = size;
        self.buffers.clear();
    }

    /// Draws into the next buffer, and returns what that buffer then holds.
    pub fn draw(&mut self, frame: &Frame) -> Image {
        let (buffer, age) = if self.length > 0 && self.buffers.len() == self.length {
            (self.buffers.pop_front().unwrap(), self.length as u32)
        } else {
            (Buffer::new(&self.gl, self.size), 0)
        };
        let [width, height] = self.size;
        let target = Target { framebuffer: Some(buffer.framebuffer), width, height, age };
        self.renderer.draw(frame, target).unwrap();
        let image = buffer.read(self.size);
        if self.length > 0 {
            self.buffers.push_back(buffer);
        }
        image
    }

    /// Fills every buffer with `UNDRAWN`, without telling the renderer.
    pub fn wipe(&self) {
        for buffer in &self.buffers {
            buffer.wipe();
        }
    }
}

struct Buffer {
    gl: Rc<glow::Context>,
    framebuffer: glow::Framebuffer,
    storage: glow::Renderbuffer,
}

impl Buffer {
    fn new(gl: &Rc<glow::Context>, [width, height]: [u32; 2]) -> Self {
        unsafe {
            let framebuffer = gl.create_framebuffer().unwrap();
            let storage = gl.create_renderbuffer().unwrap();
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(storage));
            gl.renderbuffer_storage(glow::RENDERBUFFER, glow::RGBA8, width as i32, height as i32);
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_renderbuffer(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::RENDERBUFFER,
                Some(storage),
            );
            let buffer = Self { gl: gl.clone(), framebuffer, storage };
            buffer.wipe();
            buffer
        }
    }

    fn wipe(&self) {
        let [r, g, b, a] = UNDRAWN.map(|byte| f32::from(byte) / 255.0);
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            self.gl.clear_color(r, g, b, a);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
        }
    }

    fn read(&self, [width, height]: [u32; 2]) -> Image {
        let row_bytes = 4 * width as usize;
        let mut bytes = vec![0; row_bytes * height as usize];
        unsafe {
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            let pixels = PixelPackData::Slice(Some(&mut bytes));
            let (width, height) = (width as i32, height as i32);
            self.gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, pixels);
        }
        let top_down: Vec<&[u8]> = bytes.rchunks(row_bytes).collect();
        Image::new(width as usize, &top_down.concat())
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_framebuffer(self.framebuffer);
            self.gl.delete_renderbuffer(self.storage);
        }
    }
}
