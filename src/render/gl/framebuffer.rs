//! Framebuffers.

use glow::HasContext;

use super::{Gl, Texture, bind_target};
use crate::error::{Error, Result};

/// A framebuffer with a texture for each output of a fragment shader. All are of one size.
pub struct Framebuffer {
    gl: Gl,
    pub id: glow::Framebuffer,
    size: [i32; 2],
}

impl Framebuffer {
    /// Attaches the textures, and makes them black.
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
        framebuffer.clear();
        Ok(framebuffer)
    }

    /// Sends drawing to the whole of its textures.
    pub fn bind_target(&self) {
        bind_target(&self.gl, Some(self.id), self.size);
    }

    /// Sets every channel of its textures to zero.
    pub fn clear(&self) {
        self.bind_target();
        unsafe {
            self.gl.clear_color(0.0, 0.0, 0.0, 0.0);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
            // Mesa 22 forgets a change of framebuffer if a clear comes before the first draw, and
            // may then draw upside down. So whoever draws next must bind this one anew.
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, None);
        }
    }

    /// Copies all of its pixels to another framebuffer, which must not be multisampled.
    pub fn copy_to(&self, target: Option<glow::Framebuffer>) {
        let (gl, [width, height]) = (&self.gl, self.size);
        let (colors, filter) = (glow::COLOR_BUFFER_BIT, glow::NEAREST);
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, target);
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.id));
            gl.blit_framebuffer(0, 0, width, height, 0, 0, width, height, colors, filter);
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, target);
        }
    }
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        unsafe { self.gl.delete_framebuffer(self.id) }
    }
}
