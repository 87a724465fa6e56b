//! The font's atlas on the GPU.

use super::gl::{Format, Gl, Texture};
use crate::error::Result;
use crate::font::Atlas;

pub struct AtlasTexture {
    pub texture: Texture,
}

impl AtlasTexture {
    pub fn new(gl: &Gl, atlas: &mut Atlas) -> Result<Self> {
        // The whole atlas is uploaded here, so no glyph is left waiting.
        atlas.take_painted();
        let texture = Texture::new(gl, Format::Gray, image_size(atlas))?;
        texture.upload(&atlas.image().dots);
        Ok(Self { texture })
    }

    /// Uploads the glyphs that have changed, or all of them if the atlas has grown by a row.
    pub fn update(&mut self, gl: &Gl, atlas: &mut Atlas) -> Result<()> {
        if self.texture.size != image_size(atlas) {
            *self = Self::new(gl, atlas)?;
            return Ok(());
        }
        for slot in atlas.take_painted() {
            let glyph = atlas.glyph(slot);
            let corner = atlas.corner(slot).map(|dot| dot as i32);
            self.texture.upload_part(
                corner,
                [glyph.width as i32, glyph.height as i32],
                &glyph.dots,
            );
        }
        Ok(())
    }
}

fn image_size(atlas: &Atlas) -> [i32; 2] {
    [atlas.image().width as i32, atlas.image().height as i32]
}
