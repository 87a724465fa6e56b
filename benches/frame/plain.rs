//! What we are measured against: the three passes at window resolution, and one textured copy.

use std::io::Cursor;

use glyphtube::glow::{self, HasContext};
use glyphtube::{Cell, Font, Screen};

use crate::gl::{Canvas, program, texture, upload};

const CELLS: usize = 24;
const CELL_TEXTURE_SIZE: [i32; 2] = [3 * CELLS as i32, CELLS as i32];
const ATLAS_SIZE: [i32; 2] = [128, 128];
const WHITE_PHOSPHOR: [f32; 3] = [0.94, 0.96, 1.0];

/// How the plain pipeline carries its light from pass to pass.
#[derive(Clone, Copy)]
pub enum Channels {
    /// One channel, in textures of one byte a texel.
    One,
    /// One channel, in RGBA textures. Some drivers filter those faster.
    OneInRgba,
    Three,
}

pub struct Plain<'a> {
    gl: &'a glow::Context,
    side: i32,
    array: glow::VertexArray,
    cells: glow::Texture,
    atlas: glow::Texture,
    dots_program: glow::Program,
    blur_program: glow::Program,
    copy_program: glow::Program,
    dots: Canvas,
    blurred: Canvas,
    picture: Canvas,
    copy: Canvas,
}

impl<'a> Plain<'a> {
    pub unsafe fn new(gl: &'a glow::Context, side: i32, channels: Channels) -> Self {
        let (swizzle, format) = match channels {
            Channels::One => ("rrr", glow::R8),
            Channels::OneInRgba => ("rrr", glow::RGBA8),
            Channels::Three => ("rgb", glow::RGBA8),
        };
        let header = format!("#version 150\n#define CHANNELS {swizzle}\n");
        unsafe {
            let atlas = texture(gl, ATLAS_SIZE, glow::R8, glow::NEAREST);
            upload(gl, ATLAS_SIZE, &atlas_texels());
            Self {
                gl,
                side,
                array: gl.create_vertex_array().unwrap(),
                cells: texture(gl, CELL_TEXTURE_SIZE, glow::RGBA8, glow::NEAREST),
                atlas,
                dots_program: program(gl, &header, include_str!("plain_dots.frag")),
                blur_program: program(gl, &header, include_str!("plain_blur.frag")),
                copy_program: program(gl, &header, include_str!("copy.frag")),
                dots: Canvas::new(gl, side, format),
                blurred: Canvas::new(gl, side, format),
                picture: Canvas::new(gl, side, glow::RGBA8),
                copy: Canvas::new(gl, side, glow::RGBA8),
            }
        }
    }

    pub unsafe fn draw(&self, screen: &Screen) {
        let (gl, pixel) = (self.gl, 1.0 / self.side as f32);
        unsafe {
            gl.active_texture(glow::TEXTURE1);
            gl.bind_texture(glow::TEXTURE_2D, Some(self.atlas));
            self.begin(self.dots_program, self.cells, self.dots);
            upload(gl, CELL_TEXTURE_SIZE, pack(screen).as_flattened());
            gl.uniform_1_i32(gl.get_uniform_location(self.dots_program, "atlas").as_ref(), 1);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);

            self.blur(self.dots, self.blurred, [pixel, 0.0], [1.0; 3]);
            self.blur(self.blurred, self.picture, [0.0, pixel], WHITE_PHOSPHOR);
        }
    }

    pub unsafe fn copy(&self) {
        unsafe {
            self.begin(self.copy_program, self.picture.texture, self.copy);
            self.gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
    }

    unsafe fn blur(&self, source: Canvas, target: Canvas, stride: [f32; 2], tint: [f32; 3]) {
        let (gl, program) = (self.gl, self.blur_program);
        unsafe {
            self.begin(program, source.texture, target);
            gl.uniform_2_f32_slice(gl.get_uniform_location(program, "stride").as_ref(), &stride);
            gl.uniform_3_f32_slice(gl.get_uniform_location(program, "tint").as_ref(), &tint);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
    }

    unsafe fn begin(&self, program: glow::Program, source: glow::Texture, target: Canvas) {
        let gl = self.gl;
        unsafe {
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(target.framebuffer));
            gl.viewport(0, 0, self.side, self.side);
            gl.bind_vertex_array(Some(self.array));
            gl.use_program(Some(program));
            gl.active_texture(glow::TEXTURE0);
            gl.bind_texture(glow::TEXTURE_2D, Some(source));
        }
    }
}

/// The built-in font, as RGBA bytes.
fn atlas_texels() -> Vec<u8> {
    let mut sheet = png::Decoder::new(Cursor::new(Font::default().to_png())).read_info().unwrap();
    let mut dots = vec![0; sheet.output_buffer_size().unwrap()];
    sheet.next_frame(&mut dots).unwrap();
    dots.iter().flat_map(|&ink| [ink; 4]).collect()
}

/// The three-section texture of the screen's first 24x24 cells.
fn pack(screen: &Screen) -> [[u8; 4]; 3 * CELLS * CELLS] {
    let mut texels = [[0; 4]; 3 * CELLS * CELLS];
    for (y, row) in texels.chunks_mut(3 * CELLS).enumerate() {
        for x in 0..CELLS {
            let Cell { ch, ink, paper } = screen.cell(x as i32, y as i32);
            row[x] = [ink.r, ink.g, ink.b, 255];
            row[CELLS + x] = [paper.r, paper.g, paper.b, 255];
            row[2 * CELLS + x] = [ch as u8, 0, 0, 255];
        }
    }
    texels
}
