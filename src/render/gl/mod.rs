//! Small owners of GL objects. Every call needs the context to be current, which is the promise
//! that `Renderer::new` takes from its caller.
#![allow(unsafe_code)]

mod program;
mod texture;

use std::rc::Rc;

use glow::HasContext;
pub use program::Program;
pub use texture::{Canvas, Format, Texture};

use super::area::Area;
use crate::error::{Error, Result};

pub type Gl = Rc<glow::Context>;

pub fn largest_texture(gl: &Gl) -> i32 {
    unsafe { gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) }
}

/// Whether this is Mesa's renderer for machines with no GPU.
pub fn is_software(gl: &Gl) -> bool {
    unsafe { gl.get_parameter_string(glow::RENDERER) }.contains("llvmpipe")
}

/// Undoes whatever a host program may have set that would change our drawing.
pub fn reset_state(gl: &Gl) {
    unsafe {
        for feature in [
            glow::BLEND,
            glow::CULL_FACE,
            glow::DEPTH_TEST,
            glow::DITHER,
            glow::SCISSOR_TEST,
            glow::STENCIL_TEST,
        ] {
            gl.disable(feature);
        }
        if !gl.version().is_embedded {
            gl.disable(glow::FRAMEBUFFER_SRGB);
        }
        gl.color_mask(true, true, true, true);
        gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, None);
        gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, 1);
        gl.pixel_store_i32(glow::UNPACK_ROW_LENGTH, 0);
    }
}

/// Sends drawing to a part of a framebuffer.
pub fn aim(
    gl: &Gl,
    framebuffer: Option<glow::Framebuffer>,
    [x, y]: [i32; 2],
    [width, height]: [i32; 2],
) {
    unsafe {
        gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer);
        gl.viewport(x, y, width, height);
    }
}

pub fn clear(gl: &Gl) {
    unsafe {
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
    }
}

/// The rectangles that a pass draws.
pub struct Patches {
    gl: Gl,
    array: glow::VertexArray,
    buffer: glow::Buffer,
    areas: Vec<Area>,
}

impl Patches {
    pub fn new(gl: &Gl) -> Result<Self> {
        unsafe {
            let array = gl.create_vertex_array().map_err(Error::graphics)?;
            let buffer = gl.create_buffer().map_err(Error::graphics)?;
            gl.bind_vertex_array(Some(array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_f32(0, 2, glow::FLOAT, false, 0, 0);
            Ok(Self { gl: gl.clone(), array, buffer, areas: Vec::new() })
        }
    }

    pub fn set(&mut self, areas: &[Area]) {
        if self.areas == areas {
            return;
        }
        let triangles = |&Area { left, top, right, bottom }| {
            [left, top, right, top, left, bottom, left, bottom, right, top, right, bottom]
        };
        let bytes: Vec<u8> = areas.iter().flat_map(triangles).flat_map(f32::to_ne_bytes).collect();
        self.areas = areas.to_vec();
        unsafe {
            self.gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
            self.gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &bytes, glow::STREAM_DRAW);
        }
    }

    pub fn draw(&self) {
        unsafe {
            self.gl.bind_vertex_array(Some(self.array));
            self.gl.draw_arrays(glow::TRIANGLES, 0, 6 * self.areas.len() as i32);
        }
    }
}

impl Drop for Patches {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_vertex_array(self.array);
            self.gl.delete_buffer(self.buffer);
        }
    }
}
