//! The screen on the GPU: the three-section cell texture and the font's atlas.

use super::damage::Damage;
use super::gl::{Format, Gl, Program, Texture};
use crate::error::Result;
use crate::font::Atlas;
use crate::frame::Frame;
use crate::look::Phosphor;
use crate::screen::{Cell, Color, Grid};

const SECTIONS: usize = 3;

pub struct Cells {
    grid: Grid,
    phosphor: Phosphor,
    atlas: Atlas,
    /// What the texels were packed from.
    packed: Vec<Option<Cell>>,
    texels: Vec<[u8; 4]>,
    cell_texture: Texture,
    atlas_texture: Option<Texture>,
}

impl Cells {
    /// Brings the textures in `slot` up to the frame, and says which cells have changed.
    pub fn update<'a>(
        slot: &'a mut Option<Self>,
        gl: &Gl,
        frame: &Frame,
    ) -> Result<(&'a Self, Damage)> {
        let mut kept = slot.take().filter(|cells| cells.suits(frame));
        let damage = kept.as_mut().map(|cells| cells.pack(frame));
        // An atlas that has just filled up may hold glyphs that left the screen long ago.
        let (mut cells, damage) = match kept.zip(damage) {
            Some((cells, damage)) if !cells.atlas.overflowed() || damage.is_empty() => {
                (cells, damage)
            }
            _ => {
                let mut cells = Self::new(gl, frame)?;
                cells.pack(frame);
                (cells, Damage::Whole)
            }
        };
        if !damage.is_empty() {
            cells.upload(gl)?;
        }
        Ok((slot.insert(cells), damage))
    }

    fn new(gl: &Gl, frame: &Frame) -> Result<Self> {
        let grid = frame.screen.grid();
        let count = grid.cell_count();
        Ok(Self {
            grid,
            phosphor: frame.look.phosphor,
            atlas: Atlas::new(&frame.font),
            packed: vec![None; count],
            texels: vec![[0; 4]; SECTIONS * count],
            cell_texture: Texture::new(
                gl,
                Format::Bytes,
                [SECTIONS as i32 * grid.cols, grid.rows],
            )?,
            atlas_texture: None,
        })
    }

    fn suits(&self, frame: &Frame) -> bool {
        self.grid == frame.screen.grid()
            && self.phosphor == frame.look.phosphor
            && self.atlas.font == frame.font
    }

    fn pack(&mut self, frame: &Frame) -> Damage {
        let cols = self.grid.cols as usize;
        let mut changed = vec![false; self.packed.len()];
        for (index, cell) in frame.screen.cells().enumerate() {
            if self.packed[index].replace(cell) == Some(cell) {
                continue;
            }
            changed[index] = true;
            let Cell { ink, paper, .. } = self.phosphor.drive(cell);
            let texel = |Color { r, g, b }| [r, g, b, 255];
            let [low, high] = self.atlas.slot(cell.ch).to_le_bytes();
            let first = index / cols * SECTIONS * cols + index % cols;
            self.texels[first] = texel(ink);
            self.texels[first + cols] = texel(paper);
            self.texels[first + 2 * cols] = [low, high, 0, 255];
        }
        Damage::Cells(changed)
    }

    fn upload(&mut self, gl: &Gl) -> Result<()> {
        self.cell_texture.upload(self.texels.as_flattened());
        if std::mem::take(&mut self.atlas.changed) {
            let image = &self.atlas.image;
            let texture =
                Texture::new(gl, Format::Gray, [image.width as i32, image.height as i32])?;
            self.atlas_texture.insert(texture).upload(&image.dots);
        }
        Ok(())
    }

    /// Sets the uniforms of `cells.glsl`.
    pub fn bind(&self, program: &Program) {
        program
            .sample("cells", 0, &self.cell_texture)
            .set("glyphSize", self.atlas.font.glyph_size().map(|side| side as i32));
        if let Some(atlas) = &self.atlas_texture {
            program.sample("atlas", 1, atlas);
        }
    }
}
