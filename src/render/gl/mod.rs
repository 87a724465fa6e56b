//! Small owners of OpenGL objects. Every call needs the context to be current, which is the
//! promise that `Renderer::new` takes from its caller.
//!
//! Each object is deleted by its owner's `drop` and nowhere else. WebGL's handles are invalid as
//! soon as they are deleted, even while another object still refers to them.
#![allow(unsafe_code)]

mod canvas;
mod framebuffer;
mod program;
mod quads;
mod texture;

use std::rc::Rc;

pub use canvas::Canvas;
pub use framebuffer::Framebuffer;
use glow::HasContext;
pub use program::Program;
pub use quads::Quads;
pub use texture::{Format, Texture};

pub type Gl = Rc<glow::Context>;

/// How many texture units the passes use, from the first.
const TEXTURE_UNITS: u32 = 6;

/// The longest side that a texture can have.
pub fn largest_texture(gl: &Gl) -> i32 {
    unsafe { gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) }
}

/// Whether this is Mesa's renderer for machines with no GPU.
pub fn is_software(gl: &Gl) -> bool {
    unsafe { gl.get_parameter_string(glow::RENDERER) }.contains("llvmpipe")
}

/// The best format for drawing linear light into. OpenGL ES 3.0 and WebGL 2 need an extension to
/// draw into half floats, but can always draw into sRGB bytes.
pub fn light_format(gl: &Gl) -> Format {
    if !gl.version().is_embedded || Canvas::new(gl, Format::HalfFloats, [1, 1]).is_ok() {
        Format::HalfFloats
    } else {
        Format::SrgbBytes
    }
}

/// Undoes whatever a host program may have set that would change our drawing.
pub fn reset_state(gl: &Gl) {
    unsafe {
        for feature in [
            glow::BLEND,
            glow::CULL_FACE,
            glow::DEPTH_TEST,
            glow::DITHER,
            glow::RASTERIZER_DISCARD,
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
        gl.pixel_store_i32(glow::UNPACK_SKIP_PIXELS, 0);
        gl.pixel_store_i32(glow::UNPACK_SKIP_ROWS, 0);
        // A sampler object would override the filters of our textures.
        if has_sampler_objects(gl) {
            for unit in 0..TEXTURE_UNITS {
                gl.bind_sampler(unit, None);
            }
        }
    }
}

fn has_sampler_objects(gl: &Gl) -> bool {
    let version = gl.version();
    version.is_embedded || (version.major, version.minor) >= (3, 3)
}

/// Sends drawing to the whole of a framebuffer of that size.
pub fn bind_target(gl: &Gl, framebuffer: Option<glow::Framebuffer>, [width, height]: [i32; 2]) {
    unsafe {
        gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer);
        gl.viewport(0, 0, width, height);
    }
}

/// Whether a framebuffer has more than one sample for each pixel. This binds it.
pub fn is_multisampled(gl: &Gl, framebuffer: Option<glow::Framebuffer>) -> bool {
    unsafe {
        gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer);
        gl.get_parameter_i32(glow::SAMPLE_BUFFERS) > 0
    }
}

/// A rectangle of a framebuffer, in pixels from its bottom left corner.
#[derive(Clone, Copy)]
pub struct PixelRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// Makes a part of the bound framebuffer opaque black.
pub fn clear_rect(gl: &Gl, PixelRect { x, y, width, height }: PixelRect) {
    unsafe {
        gl.enable(glow::SCISSOR_TEST);
        gl.scissor(x, y, width, height);
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.disable(glow::SCISSOR_TEST);
    }
}
