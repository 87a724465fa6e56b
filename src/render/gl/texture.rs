//! Textures and their formats.

use glow::{HasContext, PixelUnpackData};

use super::{Gl, largest_texture};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One byte, in red.
    Gray,
    /// RGBA bytes.
    Bytes,
    /// RGBA half floats, filtered.
    HalfFloats,
    /// RGBA bytes, filtered. OpenGL ES encodes what is drawn into them and decodes what is read,
    /// so a shader sees linear light, as it does in half floats.
    SrgbBytes,
}

/// What OpenGL is told about a format.
struct Layout {
    internal_format: u32,
    channels: u32,
    channel_type: u32,
    /// The size of a texel as it is uploaded.
    texel_bytes: usize,
    filter: u32,
}

impl Format {
    fn layout(self) -> Layout {
        let bytes = Layout {
            internal_format: glow::RGBA8,
            channels: glow::RGBA,
            channel_type: glow::UNSIGNED_BYTE,
            texel_bytes: 4,
            filter: glow::NEAREST,
        };
        match self {
            Self::Gray => {
                Layout { internal_format: glow::R8, channels: glow::RED, texel_bytes: 1, ..bytes }
            }
            Self::Bytes => bytes,
            Self::HalfFloats => Layout {
                internal_format: glow::RGBA16F,
                channels: glow::RGBA,
                channel_type: glow::FLOAT,
                texel_bytes: 16,
                filter: glow::LINEAR,
            },
            Self::SrgbBytes => {
                Layout { internal_format: glow::SRGB8_ALPHA8, filter: glow::LINEAR, ..bytes }
            }
        }
    }
}

pub struct Texture {
    pub(super) gl: Gl,
    pub(super) id: glow::Texture,
    format: Format,
    pub size: [i32; 2],
}

impl Texture {
    pub fn new(gl: &Gl, format: Format, size: [i32; 2]) -> Result<Self> {
        let [width, height] = size;
        let largest = largest_texture(gl);
        if width.max(height) > largest {
            return Err(Error::new(format!(
                "{width}x{height} is too large: \
                 the graphics driver draws at most {largest} pixels a side"
            )));
        }
        let id = unsafe { gl.create_texture() }.map_err(Error::new)?;
        let texture = Self { gl: gl.clone(), id, format, size };
        let layout = format.layout();
        texture.set_parameter(glow::TEXTURE_MIN_FILTER, layout.filter);
        texture.set_parameter(glow::TEXTURE_MAG_FILTER, layout.filter);
        texture.set_parameter(glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE);
        texture.set_parameter(glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE);
        unsafe {
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                layout.internal_format as i32,
                width,
                height,
                0,
                layout.channels,
                layout.channel_type,
                PixelUnpackData::Slice(None),
            );
            if gl.get_error() == glow::OUT_OF_MEMORY {
                return Err(out_of_memory(size));
            }
        }
        Ok(texture)
    }

    pub(super) fn bind(&self) {
        unsafe { self.gl.bind_texture(glow::TEXTURE_2D, Some(self.id)) }
    }

    fn set_parameter(&self, parameter: u32, value: u32) {
        self.bind();
        unsafe { self.gl.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32) }
    }

    pub fn upload(&self, texels: &[u8]) {
        self.upload_part([0, 0], self.size, texels);
    }

    pub fn upload_part(&self, [x, y]: [i32; 2], [width, height]: [i32; 2], texels: &[u8]) {
        let layout = self.format.layout();
        assert_eq!(texels.len(), (width * height) as usize * layout.texel_bytes);
        self.bind();
        unsafe {
            self.gl.tex_sub_image_2d(
                glow::TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                layout.channels,
                layout.channel_type,
                PixelUnpackData::Slice(Some(texels)),
            )
        }
    }

    pub fn generate_mipmaps(&self) {
        self.set_parameter(glow::TEXTURE_MIN_FILTER, glow::LINEAR_MIPMAP_LINEAR);
        unsafe { self.gl.generate_mipmap(glow::TEXTURE_2D) }
    }

    /// Stops reading the mipmaps, which may be out of date.
    pub fn ignore_mipmaps(&self) {
        self.set_parameter(glow::TEXTURE_MIN_FILTER, self.format.layout().filter);
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        unsafe { self.gl.delete_texture(self.id) }
    }
}

pub(super) fn out_of_memory([width, height]: [i32; 2]) -> Error {
    Error::new(format!(
        "there is not enough memory for a picture of {width}x{height}: use a smaller size"
    ))
}
