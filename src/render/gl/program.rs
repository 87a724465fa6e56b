//! Linked shaders and their uniforms.

use std::cell::RefCell;
use std::collections::HashMap;

use glow::HasContext;

use super::{Area, Gl, Texture};
use crate::error::{Error, Result};

pub struct Program {
    gl: Gl,
    id: glow::Program,
    locations: RefCell<HashMap<&'static str, Option<glow::UniformLocation>>>,
}

impl Program {
    pub fn link(gl: &Gl, vertex: &str, fragment: &str) -> Result<Self> {
        unsafe {
            let id = gl.create_program().map_err(Error::graphics)?;
            let program = Self { gl: gl.clone(), id, locations: RefCell::default() };
            let (mut log, mut shaders) = (String::new(), Vec::new());
            for (stage, source) in
                [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)]
            {
                let shader = gl.create_shader(stage).map_err(Error::graphics)?;
                gl.shader_source(shader, source);
                gl.compile_shader(shader);
                log += &gl.get_shader_info_log(shader);
                gl.attach_shader(id, shader);
                gl.delete_shader(shader); // It lives on until it is detached.
                shaders.push(shader);
            }
            gl.bind_attrib_location(id, 0, "corner");
            gl.link_program(id);
            shaders.into_iter().for_each(|shader| gl.detach_shader(id, shader));
            if !gl.get_program_link_status(id) {
                log += &gl.get_program_info_log(id);
                return Err(Error::graphics(format!(
                    "the graphics driver rejects a shader: {}",
                    log.trim()
                )));
            }
            Ok(program)
        }
    }

    pub fn activate(&self) -> &Self {
        unsafe { self.gl.use_program(Some(self.id)) };
        self
    }

    /// A uniform that this variant of the shader doesn't use is passed over.
    pub fn set(&self, name: &'static str, value: impl Into<Uniform>) -> &Self {
        let gl = &self.gl;
        let mut locations = self.locations.borrow_mut();
        unsafe {
            let at = locations
                .entry(name)
                .or_insert_with(|| gl.get_uniform_location(self.id, name))
                .as_ref();
            match value.into() {
                Uniform::Int(value) => gl.uniform_1_i32(at, value),
                Uniform::Ivec2(value) => gl.uniform_2_i32_slice(at, &value),
                Uniform::Float(value) => gl.uniform_1_f32(at, value),
                Uniform::Vec2(value) => gl.uniform_2_f32_slice(at, &value),
                Uniform::Vec3(value) => gl.uniform_3_f32_slice(at, &value),
                Uniform::Vec4(value) => gl.uniform_4_f32_slice(at, &value),
            }
        }
        self
    }

    pub fn sample(&self, name: &'static str, unit: u32, texture: &Texture) -> &Self {
        unsafe { self.gl.active_texture(glow::TEXTURE0 + unit) };
        texture.bind();
        self.set(name, unit as i32)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        unsafe { self.gl.delete_program(self.id) }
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

uniform_from!(Int: i32, Ivec2: [i32; 2], Float: f32, Vec2: [f32; 2], Vec3: [f32; 3], Vec4: [f32; 4]);

impl From<Area> for Uniform {
    fn from(area: Area) -> Self {
        Self::Vec4([area.left, area.top, area.right, area.bottom])
    }
}
