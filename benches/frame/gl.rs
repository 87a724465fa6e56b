//! The few OpenGL objects that the benchmark makes for itself. They last until the context goes.

use glyphtube::glow::{self, HasContext, PixelUnpackData};

#[derive(Clone, Copy)]
pub struct Canvas {
    pub texture: glow::Texture,
    pub framebuffer: glow::Framebuffer,
}

impl Canvas {
    pub unsafe fn new(gl: &glow::Context, side: i32, format: u32) -> Self {
        unsafe {
            let texture = texture(gl, [side; 2], format, glow::LINEAR);
            let framebuffer = gl.create_framebuffer().unwrap();
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            let attachment = glow::COLOR_ATTACHMENT0;
            gl.framebuffer_texture(glow::FRAMEBUFFER, attachment, Some(texture), 0);
            Self { texture, framebuffer }
        }
    }
}

/// An empty texture, which is left bound.
pub unsafe fn texture(
    gl: &glow::Context,
    [width, height]: [i32; 2],
    format: u32,
    filter: u32,
) -> glow::Texture {
    unsafe {
        let texture = gl.create_texture().unwrap();
        gl.bind_texture(glow::TEXTURE_2D, Some(texture));
        for (parameter, value) in [
            (glow::TEXTURE_MIN_FILTER, filter),
            (glow::TEXTURE_MAG_FILTER, filter),
            (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
        ] {
            gl.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32);
        }
        let (kind, empty) = (glow::UNSIGNED_BYTE, PixelUnpackData::Slice(None));
        gl.tex_image_2d(
            glow::TEXTURE_2D,
            0,
            format as i32,
            width,
            height,
            0,
            glow::RGBA,
            kind,
            empty,
        );
        texture
    }
}

/// Fills the bound texture with RGBA bytes.
pub unsafe fn upload(gl: &glow::Context, [width, height]: [i32; 2], texels: &[u8]) {
    let (kind, texels) = (glow::UNSIGNED_BYTE, PixelUnpackData::Slice(Some(texels)));
    unsafe {
        gl.tex_sub_image_2d(glow::TEXTURE_2D, 0, 0, 0, width, height, glow::RGBA, kind, texels)
    }
}

/// A program that runs the fragment shader over the whole target. Both shaders begin with `header`.
pub unsafe fn program(gl: &glow::Context, header: &str, fragment: &str) -> glow::Program {
    let vertex = include_str!("screen.vert");
    unsafe {
        let program = gl.create_program().unwrap();
        for (stage, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage).unwrap();
            gl.shader_source(shader, &format!("{header}{source}"));
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        assert!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        program
    }
}
