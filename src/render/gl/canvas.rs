//! Render targets.

use glow::{HasContext, PixelPackData};

use super::texture::out_of_memory;
use super::{Format, Framebuffer, Gl, Texture};
use crate::error::Result;

/// A texture with a framebuffer that draws into it. It starts black.
pub struct Canvas {
    pub framebuffer: Framebuffer,
    pub texture: Texture,
}

impl Canvas {
    pub fn new(gl: &Gl, format: Format, size: [i32; 2]) -> Result<Self> {
        let texture = Texture::new(gl, format, size)?;
        Ok(Self { framebuffer: Framebuffer::new(std::slice::from_ref(&texture))?, texture })
    }

    /// The canvas in `slot`, made anew if it is missing or of another size.
    pub fn reuse<'a>(
        slot: &'a mut Option<Self>,
        gl: &Gl,
        format: Format,
        size: [i32; 2],
    ) -> Result<&'a Self> {
        let canvas = match slot.take() {
            Some(canvas) if canvas.texture.size == size => canvas,
            _ => Self::new(gl, format, size)?,
        };
        Ok(slot.insert(canvas))
    }

    /// RGBA bytes, from the top row down.
    pub fn pixels(&self) -> Result<Vec<u8>> {
        let gl = &self.texture.gl;
        let [width, height] = self.texture.size;
        let row_bytes = 4 * width as usize;
        let byte_count = row_bytes.saturating_mul(height as usize);
        // The largest picture takes a gigabyte, and `vec!` would abort if that were refused.
        let mut pixels = Vec::new();
        if pixels.try_reserve_exact(byte_count).is_err() {
            return Err(out_of_memory(self.texture.size));
        }
        pixels.resize(byte_count, 0);

        self.framebuffer.bind_target();
        unsafe {
            let destination = PixelPackData::Slice(Some(&mut pixels));
            gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, destination);
            if gl.get_error() == glow::OUT_OF_MEMORY {
                return Err(out_of_memory(self.texture.size));
            }
        }
        // OpenGL's first row is the bottom one.
        let mut rows = pixels.chunks_mut(row_bytes);
        while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
            top.swap_with_slice(bottom);
        }
        Ok(pixels)
    }
}
