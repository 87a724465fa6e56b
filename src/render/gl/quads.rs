//! The only geometry there is: rectangles of the picture.

use glow::HasContext;

use super::Gl;
use crate::error::{Error, Result};
use crate::render::area::Area;

/// The location of the only vertex attribute.
pub const CORNER_ATTRIBUTE: u32 = 0;
const VERTICES_PER_QUAD: usize = 6;

/// A vertex buffer of rectangles, for `quad.vert`.
pub struct Quads {
    gl: Gl,
    array: glow::VertexArray,
    buffer: glow::Buffer,
    /// What the buffer holds.
    areas: Vec<Area>,
}

impl Quads {
    pub fn new(gl: &Gl) -> Result<Self> {
        unsafe {
            let array = gl.create_vertex_array().map_err(Error::new)?;
            let buffer = gl.create_buffer().map_err(Error::new)?;
            gl.bind_vertex_array(Some(array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
            gl.enable_vertex_attrib_array(CORNER_ATTRIBUTE);
            gl.vertex_attrib_pointer_f32(CORNER_ATTRIBUTE, 2, glow::FLOAT, false, 0, 0);
            Ok(Self { gl: gl.clone(), array, buffer, areas: Vec::new() })
        }
    }

    pub fn set(&mut self, areas: Vec<Area>) {
        if self.areas == areas {
            return;
        }
        let mut bytes = Vec::with_capacity(areas.len() * VERTICES_PER_QUAD * size_of::<[f32; 2]>());
        for &Area { left, top, right, bottom } in &areas {
            let upper_triangle = [left, top, right, top, left, bottom];
            let lower_triangle = [left, bottom, right, top, right, bottom];
            bytes.extend_from_slice(upper_triangle.map(f32::to_ne_bytes).as_flattened());
            bytes.extend_from_slice(lower_triangle.map(f32::to_ne_bytes).as_flattened());
        }
        self.areas = areas;
        unsafe {
            self.gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
            self.gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &bytes, glow::STREAM_DRAW);
        }
    }

    pub fn draw(&self) {
        let vertices = VERTICES_PER_QUAD * self.areas.len();
        unsafe {
            self.gl.bind_vertex_array(Some(self.array));
            self.gl.draw_arrays(glow::TRIANGLES, 0, vertices as i32);
        }
    }
}

impl Drop for Quads {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_vertex_array(self.array);
            self.gl.delete_buffer(self.buffer);
        }
    }
}
