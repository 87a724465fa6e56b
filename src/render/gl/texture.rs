//! Textures, to read and to draw on.

use glow::{HasContext, PixelPackData, PixelUnpackData};

use super::{Gl, aim, clear, largest_texture};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gray,
    Bytes,
    /// Half-precision, and the only one that is filtered.
    Floats,
}

impl Format {
    /// The internal format, the channels, and the type of each.
    fn layout(self) -> [u32; 3] {
        match self {
            Self::Gray => [glow::R8, glow::RED, glow::UNSIGNED_BYTE],
            Self::Bytes => [glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE],
            Self::Floats => [glow::RGBA16F, glow::RGBA, glow::FLOAT],
        }
    }
}

pub struct Texture {
    gl: Gl,
    id: glow::Texture,
    format: Format,
    pub size: [i32; 2],
}

impl Texture {
    pub fn new(gl: &Gl, format: Format, size: [i32; 2]) -> Result<Self> {
        let ([width, height], largest) = (size, largest_texture(gl));
        if width.max(height) > largest {
            return Err(Error::graphics(format!(
                "{width}x{height} is too large: this OpenGL draws at most {largest} a side"
            )));
        }
        let [internal, channels, kind] = format.layout();
        let filter = if format == Format::Floats { glow::LINEAR } else { glow::NEAREST };
        unsafe {
            let texture = Self {
                gl: gl.clone(),
                id: gl.create_texture().map_err(Error::graphics)?,
                format,
                size,
            };
            texture.set(glow::TEXTURE_MIN_FILTER, filter);
            texture.set(glow::TEXTURE_MAG_FILTER, filter);
            texture.set(glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE);
            texture.set(glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE);
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                internal as i32,
                width,
                height,
                0,
                channels,
                kind,
                PixelUnpackData::Slice(None),
            );
            Ok(texture)
        }
    }

    pub(super) fn bind(&self) {
        unsafe { self.gl.bind_texture(glow::TEXTURE_2D, Some(self.id)) }
    }

    fn set(&self, parameter: u32, value: u32) {
        self.bind();
        unsafe { self.gl.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32) }
    }

    pub fn upload(&self, texels: &[u8]) {
        let ([width, height], [_, channels, kind]) = (self.size, self.format.layout());
        let texel_bytes = match self.format {
            Format::Gray => 1,
            Format::Bytes => 4,
            Format::Floats => 16,
        };
        assert_eq!(texels.len(), (width * height * texel_bytes) as usize);
        self.bind();
        unsafe {
            self.gl.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                0,
                0,
                width,
                height,
                channels,
                kind,
                PixelUnpackData::Slice(Some(texels)),
            )
        }
    }

    /// Makes the smaller copies that a distant view reads, or stops reading them.
    pub fn use_mipmaps(&self, on: bool) {
        self.set(
            glow::TEXTURE_MIN_FILTER,
            if on { glow::LINEAR_MIPMAP_LINEAR } else { glow::LINEAR },
        );
        if on {
            unsafe { self.gl.generate_mipmap(glow::TEXTURE_2D) }
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        unsafe { self.gl.delete_texture(self.id) }
    }
}

/// A texture that can be drawn on. It starts black.
pub struct Canvas {
    pub texture: Texture,
    pub framebuffer: glow::Framebuffer,
}

impl Canvas {
    pub fn new(gl: &Gl, format: Format, size: [i32; 2]) -> Result<Self> {
        let texture = Texture::new(gl, format, size)?;
        unsafe {
            let canvas =
                Self { texture, framebuffer: gl.create_framebuffer().map_err(Error::graphics)? };
            canvas.aim();
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(canvas.texture.id),
                0,
            );
            if gl.check_framebuffer_status(glow::FRAMEBUFFER) != glow::FRAMEBUFFER_COMPLETE {
                let [width, height] = size;
                return Err(Error::graphics(format!(
                    "this OpenGL cannot draw on a {width}x{height} texture of {format:?}: try a smaller size, or --display tube"
                )));
            }
            clear(gl);
            Ok(canvas)
        }
    }

    /// The canvas in `slot`, made anew if it is missing or of another size.
    pub fn sized<'a>(
        slot: &'a mut Option<Self>,
        gl: &Gl,
        format: Format,
        size: [i32; 2],
    ) -> Result<&'a Self> {
        let kept = slot.take().filter(|canvas| canvas.texture.size == size);
        Ok(slot.insert(kept.map_or_else(|| Self::new(gl, format, size), Ok)?))
    }

    pub fn aim(&self) {
        aim(&self.texture.gl, Some(self.framebuffer), [0, 0], self.texture.size);
    }

    /// RGBA bytes, from the top row down.
    pub fn pixels(&self) -> Vec<u8> {
        let [width, height] = self.texture.size;
        let mut pixels = vec![0; width as usize * height as usize * 4];
        self.aim();
        unsafe {
            self.texture.gl.read_pixels(
                0,
                0,
                width,
                height,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                PixelPackData::Slice(Some(&mut pixels)),
            )
        };
        let mut rows = pixels.chunks_mut(width as usize * 4);
        while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
            top.swap_with_slice(bottom);
        }
        pixels
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        unsafe { self.texture.gl.delete_framebuffer(self.framebuffer) }
    }
}
