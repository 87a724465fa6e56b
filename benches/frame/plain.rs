//! What we are measured against: the three passes at window resolution, and one textured copy.

use std::io::Cursor;

use glyphtube::glow::{self, HasContext, PixelUnpackData};
use glyphtube::{Cell, Font, Screen};

const CELLS: i32 = 24;

/// Its GL objects last until the context goes.
pub struct Plain<'a> {
    gl: &'a glow::Context,
    side: i32,
    array: glow::VertexArray,
    cells: glow::Texture,
    atlas: glow::Texture,
    dots: glow::Program,
    blur: glow::Program,
    copy: glow::Program,
    canvases: [Canvas; 3],
}

#[derive(Clone, Copy)]
pub struct Canvas {
    texture: glow::Texture,
    pub framebuffer: glow::Framebuffer,
}

impl<'a> Plain<'a> {
    pub unsafe fn new(gl: &'a glow::Context, side: i32) -> Self {
        let mut sheet =
            png::Decoder::new(Cursor::new(Font::default().to_png())).read_info().unwrap();
        let mut dots = vec![0; 128 * 128];
        sheet.next_frame(&mut dots).unwrap();
        let atlas: Vec<u8> = dots.iter().flat_map(|&ink| [ink; 4]).collect();
        unsafe {
            Self {
                gl,
                side,
                array: gl.create_vertex_array().unwrap(),
                cells: texture(gl, [3 * CELLS, CELLS], glow::NEAREST, None),
                atlas: texture(gl, [128, 128], glow::NEAREST, Some(&atlas)),
                dots: program(gl, include_str!("plain_dots.frag")),
                blur: program(gl, include_str!("plain_blur.frag")),
                copy: program(gl, include_str!("copy.frag")),
                canvases: [(); 3].map(|()| Canvas::new(gl, side)),
            }
        }
    }

    pub unsafe fn draw(&self, screen: &Screen) {
        let mut texels = [[[[0_u8; 4]; CELLS as usize]; 3]; CELLS as usize];
        for (y, [inks, papers, glyphs]) in (0..).zip(&mut texels) {
            for x in 0..CELLS as usize {
                let Cell { ch, ink, paper } = screen.cell(x as i32, y);
                inks[x] = [ink.r, ink.g, ink.b, 255];
                papers[x] = [paper.r, paper.g, paper.b, 255];
                glyphs[x] = [ch as u8, 0, 0, 255];
            }
        }
        let texels = texels.as_flattened().as_flattened().as_flattened();
        let (gl, pixel, [first, second, last]) = (self.gl, 1.0 / self.side as f32, self.canvases);
        unsafe {
            gl.active_texture(glow::TEXTURE1);
            gl.bind_texture(glow::TEXTURE_2D, Some(self.atlas));
            self.begin(self.dots, self.cells, first);
            gl.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                0,
                0,
                3 * CELLS,
                CELLS,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                PixelUnpackData::Slice(Some(texels)),
            );
            gl.uniform_1_i32(gl.get_uniform_location(self.dots, "atlas").as_ref(), 1);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
            for (from, to, stride, tint) in [
                (first, second, [pixel, 0.0], [1.0; 3]),
                (second, last, [0.0, pixel], [0.94, 0.96, 1.0]),
            ] {
                self.begin(self.blur, from.texture, to);
                gl.uniform_2_f32_slice(
                    gl.get_uniform_location(self.blur, "stride").as_ref(),
                    &stride,
                );
                gl.uniform_3_f32_slice(gl.get_uniform_location(self.blur, "tint").as_ref(), &tint);
                gl.draw_arrays(glow::TRIANGLES, 0, 3);
            }
        }
    }

    pub unsafe fn copy(&self) {
        unsafe {
            self.begin(self.copy, self.canvases[0].texture, self.canvases[2]);
            self.gl.draw_arrays(glow::TRIANGLES, 0, 3);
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

impl Canvas {
    pub unsafe fn new(gl: &glow::Context, side: i32) -> Self {
        unsafe {
            let canvas = Self {
                texture: texture(gl, [side; 2], glow::LINEAR, None),
                framebuffer: gl.create_framebuffer().unwrap(),
            };
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(canvas.framebuffer));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(canvas.texture),
                0,
            );
            canvas
        }
    }
}

unsafe fn texture(
    gl: &glow::Context,
    [width, height]: [i32; 2],
    filter: u32,
    texels: Option<&[u8]>,
) -> glow::Texture {
    unsafe {
        let texture = gl.create_texture().unwrap();
        gl.bind_texture(glow::TEXTURE_2D, Some(texture));
        let (filters, wraps) = (
            [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER],
            [glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T],
        );
        filters
            .into_iter()
            .for_each(|name| gl.tex_parameter_i32(glow::TEXTURE_2D, name, filter as i32));
        wraps.into_iter().for_each(|name| {
            gl.tex_parameter_i32(glow::TEXTURE_2D, name, glow::CLAMP_TO_EDGE as i32)
        });
        gl.tex_image_2d(
            glow::TEXTURE_2D,
            0,
            glow::RGBA8 as i32,
            width,
            height,
            0,
            glow::RGBA,
            glow::UNSIGNED_BYTE,
            PixelUnpackData::Slice(texels),
        );
        texture
    }
}

unsafe fn program(gl: &glow::Context, fragment: &str) -> glow::Program {
    unsafe {
        let program = gl.create_program().unwrap();
        for (stage, source) in
            [(glow::VERTEX_SHADER, include_str!("screen.vert")), (glow::FRAGMENT_SHADER, fragment)]
        {
            let shader = gl.create_shader(stage).unwrap();
            gl.shader_source(shader, source);
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        assert!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        program
    }
}
