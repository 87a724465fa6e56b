//! Linked shaders and their uniforms.

use std::cell::RefCell;
use std::collections::HashMap;

use glow::HasContext;

use super::quads::CORNER_ATTRIBUTE;
use super::{Gl, Texture};
use crate::error::{Error, Result};
use crate::render::area::Area;

pub struct Program {
    gl: Gl,
    id: glow::Program,
    /// A uniform that this program doesn't use has `None`.
    locations: RefCell<HashMap<&'static str, Option<glow::UniformLocation>>>,
}

impl Program {
    pub fn link(gl: &Gl, vertex_source: &str, fragment_source: &str) -> Result<Self> {
        let vertex = Shader::compile(gl, glow::VERTEX_SHADER, vertex_source)?;
        let fragment = Shader::compile(gl, glow::FRAGMENT_SHADER, fragment_source)?;
        unsafe {
            let id = gl.create_program().map_err(Error::new)?;
            let program = Self { gl: gl.clone(), id, locations: RefCell::default() };
            gl.attach_shader(id, vertex.id);
            gl.attach_shader(id, fragment.id);
            gl.bind_attrib_location(id, CORNER_ATTRIBUTE, "corner");
            gl.link_program(id);
            gl.detach_shader(id, vertex.id);
            gl.detach_shader(id, fragment.id);
            if !gl.get_program_link_status(id) {
                let log = [vertex.log(), fragment.log(), gl.get_program_info_log(id)].concat();
                return Err(Error::new(format!(
                    "the graphics driver rejects a shader: {}",
                    log.trim()
                )));
            }
            Ok(program)
        }
    }

    pub fn activate(&self) {
        unsafe { self.gl.use_program(Some(self.id)) };
    }

    /// Sets a uniform of the active program. One that this variant doesn't use is ignored.
    pub fn set(&self, name: &'static str, value: impl Into<Uniform>) {
        let gl = &self.gl;
        let mut locations = self.locations.borrow_mut();
        unsafe {
            let location = locations
                .entry(name)
                .or_insert_with(|| gl.get_uniform_location(self.id, name))
                .as_ref();
            match value.into() {
                Uniform::Int(value) => gl.uniform_1_i32(location, value),
                Uniform::Ivec2(value) => gl.uniform_2_i32_slice(location, &value),
                Uniform::Float(value) => gl.uniform_1_f32(location, value),
                Uniform::Vec2(value) => gl.uniform_2_f32_slice(location, &value),
                Uniform::Vec3(value) => gl.uniform_3_f32_slice(location, &value),
                Uniform::Vec4(value) => gl.uniform_4_f32_slice(location, &value),
            }
        }
    }

    /// Binds a texture to a texture unit, and points the named sampler at that unit.
    pub fn bind_texture(&self, name: &'static str, unit: u32, texture: &Texture) {
        unsafe { self.gl.active_texture(glow::TEXTURE0 + unit) };
        texture.bind();
        self.set(name, unit as i32);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        unsafe { self.gl.delete_program(self.id) }
    }
}

struct Shader<'a> {
    gl: &'a Gl,
    id: glow::Shader,
}

impl<'a> Shader<'a> {
    /// A mistake in the source shows when the shader is linked.
    fn compile(gl: &'a Gl, stage: u32, source: &str) -> Result<Self> {
        unsafe {
            let id = gl.create_shader(stage).map_err(Error::new)?;
            gl.shader_source(id, source);
            gl.compile_shader(id);
            Ok(Self { gl, id })
        }
    }

    fn log(&self) -> String {
        unsafe { self.gl.get_shader_info_log(self.id) }
    }
}

impl Drop for Shader<'_> {
    fn drop(&mut self) {
        unsafe { self.gl.delete_shader(self.id) }
    }
}

pub enum Uniform {
    Int(i32),
    Ivec2([i32; 2]),
    Float(f32),
    Vec2([f32; 2]),
    Vec3([f32; 3]),
    Vec4([f32; 4]),
}

macro_rules! uniform_from {
    ($($variant:ident: $type:ty),*) => {$(
        impl From<$type> for Uniform {
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        }
    )*};
}

uniform_from!(Int: i32, Ivec2: [i32; 2]);
uniform_from!(Float: f32, Vec2: [f32; 2], Vec3: [f32; 3], Vec4: [f32; 4]);

impl From<Area> for Uniform {
    fn from(area: Area) -> Self {
        Self::Vec4([area.left, area.top, area.right, area.bottom])
    }
}
