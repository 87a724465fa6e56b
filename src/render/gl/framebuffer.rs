//! Framebuffers.

use glow::HasContext;

use super::{Gl, Texture, bind_target, clear};
use crate::error::{Error, Result};

/// It draws into textures of one size, one for each output of a fragment shader.
pub struct Framebuffer {
    gl: Gl,
    pub id: glow::Framebuffer,
    size: [i32; 2],
}

impl Framebuffer {
    /// This makes the textures black.
    pub fn new(textures: &[Texture]) -> Result<Self> {
        let (gl, size) = (&textures[0].gl, textures[0].size);
        let id = unsafe { gl.create_framebuffer() }.map_err(Error::new)?;
        let framebuffer = Self { gl: gl.clone(), id, size };
        framebuffer.bind_target();

        let attachments: Vec<u32> = (glow::COLOR_ATTACHMENT0..).take(textures.len()).collect();
        let status = unsafe {
            for (&attachment, texture) in attachments.iter().zip(textures) {
                let id = Some(texture.id);
                gl.framebuffer_texture_2d(glow::FRAMEBUFFER, attachment, glow::TEXTURE_2D, id, 0);
            }
            gl.draw_buffers(&attachments);
            gl.check_framebuffer_status(glow::FRAMEBUFFER)
        };
        if status != glow::FRAMEBUFFER_COMPLETE {
            let [width, height] = size;
            return Err(Error::new(format!(
                "the graphics driver cannot draw a picture of {width}x{height}: use a smaller size"
            )));
        }
        clear(gl, [0.0; 4]);
        Ok(framebuffer)
    }

    /// Sends drawing to the whole of its textures.
    pub fn bind_target(&self) {
        bind_target(&self.gl, Some(self.id), self.size);
    }
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        unsafe { self.gl.delete_framebuffer(self.id) }
    }
}
