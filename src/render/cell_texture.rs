//! The three-section cell texture. A row of it holds a row's inks, its papers, and its glyphs.

use super::gl::{Format, Gl, Texture};
use crate::error::Result;
use crate::screen::{Color, Grid};

const SECTIONS: usize = 3;

type Texel = [u8; 4];

/// A cell as the shader reads it.
#[derive(Clone, Copy, PartialEq)]
pub struct PackedCell {
    pub ink: Color,
    pub paper: Color,
    /// Its glyph's place in the atlas.
    pub slot: u16,
}

pub struct CellTexture {
    pub texture: Texture,
    cols: usize,
    texels: Vec<Texel>,
}

impl CellTexture {
    pub fn new(gl: &Gl, grid: Grid) -> Result<Self> {
        Ok(Self {
            texture: Texture::new(gl, Format::Bytes, [SECTIONS as i32 * grid.cols, grid.rows])?,
            cols: grid.cols as usize,
            texels: vec![[0; 4]; SECTIONS * grid.cell_count()],
        })
    }

    pub fn row(&mut self, y: usize) -> Row<'_> {
        let width = SECTIONS * self.cols;
        let (inks, rest) = self.texels[y * width..][..width].split_at_mut(self.cols);
        let (papers, glyphs) = rest.split_at_mut(self.cols);
        Row { inks, papers, glyphs }
    }

    /// Points a cell to the first of its sprite parts. The link is its index plus one, or else 0.
    pub fn link_sprites(&mut self, cell: usize, first_part: Option<usize>) {
        let (x, y) = (cell % self.cols, cell / self.cols);
        let link = first_part.map_or(0, |index| index as u16 + 1);
        self.row(y).glyphs[x][2..].copy_from_slice(&link.to_le_bytes());
    }

    pub fn upload(&self) {
        self.texture.upload(self.texels.as_flattened());
    }
}

/// The texels of one row of cells.
pub struct Row<'a> {
    /// Alpha marks headroom.
    inks: &'a mut [Texel],
    papers: &'a mut [Texel],
    /// Red and green hold the slot. Blue and alpha hold the link to the sprites.
    glyphs: &'a mut [Texel],
}

impl Row<'_> {
    pub fn get(&self, x: usize) -> PackedCell {
        let color_of = |[r, g, b, _]: Texel| Color { r, g, b };
        let [low, high, ..] = self.glyphs[x];
        PackedCell {
            ink: color_of(self.inks[x]),
            paper: color_of(self.papers[x]),
            slot: u16::from_le_bytes([low, high]),
        }
    }

    /// This leaves the cell's headroom and its link to the sprites as they are.
    pub fn set(&mut self, x: usize, PackedCell { ink, paper, slot }: PackedCell) {
        self.inks[x][..3].copy_from_slice(&[ink.r, ink.g, ink.b]);
        self.papers[x][..3].copy_from_slice(&[paper.r, paper.g, paper.b]);
        self.glyphs[x][..2].copy_from_slice(&slot.to_le_bytes());
    }

    pub fn set_headroom(&mut self, x: usize, has_headroom: bool) {
        self.inks[x][3] = if has_headroom { 255 } else { 0 };
    }
}
