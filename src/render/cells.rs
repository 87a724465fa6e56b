//! The screen on the GPU: the three-section cell texture, the sprites and the font's atlas.

use super::atlas_texture::AtlasTexture;
use super::damage::{Damage, DamageMap};
use super::gl::{Format, Gl, Program, Texture};
use super::headroom;
use super::shaders::Variant;
use super::spot::crowding;
use super::sprites::Sprites;
use crate::error::Result;
use crate::font::{Atlas, Weight};
use crate::frame::Frame;
use crate::look::{Phosphor, Surface};
use crate::screen::{Cell, Color, Grid};

/// A row of the texture holds a row's inks, then its papers, then its glyphs.
const SECTIONS: usize = 3;

pub struct Cells {
    grid: Grid,
    phosphor: Phosphor,
    wants_headroom: bool,
    /// For each cell, the paper of the bar below that rises into it. It is empty if none can.
    headroom: Vec<Option<Color>>,
    atlas: Atlas,
    /// What the texels were packed from, so that an unchanged cell costs one comparison.
    sources: Vec<Option<Cell>>,
    texels: Vec<[u8; 4]>,
    cell_texture: Texture,
    atlas_texture: AtlasTexture,
    sprites: Sprites,
}

/// A cell as the shader reads it.
#[derive(Clone, Copy, PartialEq)]
struct PackedCell {
    ink: Color,
    paper: Color,
    slot: u16,
}

impl Cells {
    /// Brings the textures up to the frame, reusing `old` if it can, and says what has changed.
    pub fn update(old: Option<Self>, gl: &Gl, frame: &Frame) -> Result<(Self, Damage)> {
        if let Some(mut cells) = old
            && cells.suits(frame)
        {
            let damage = cells.pack(frame);
            // A full atlas may hold glyphs that left the screen long ago, so a new one has room.
            if damage.is_nothing() || !cells.atlas.overflowed() {
                cells.upload(gl)?;
                return Ok((cells, damage));
            }
        }
        let mut cells = Self::new(gl, frame)?;
        cells.pack(frame);
        cells.upload(gl)?;
        Ok((cells, Damage::Everything))
    }

    fn new(gl: &Gl, frame: &Frame) -> Result<Self> {
        let grid = frame.screen.grid();
        let mut atlas = Atlas::new(&frame.font, weight(frame));
        let wants_headroom = headroom::is_wanted(frame);
        let makes_headroom = wants_headroom && headroom::is_lacking(&frame.font.as_loaded());
        Ok(Self {
            wants_headroom,
            headroom: if makes_headroom { vec![None; grid.cell_count()] } else { Vec::new() },
            grid,
            phosphor: frame.look.phosphor,
            sources: vec![None; grid.cell_count()],
            texels: vec![[0; 4]; SECTIONS * grid.cell_count()],
            cell_texture: Texture::new(
                gl,
                Format::Bytes,
                [SECTIONS as i32 * grid.cols, grid.rows],
            )?,
            atlas_texture: AtlasTexture::new(gl, &mut atlas)?,
            atlas,
            sprites: Sprites::default(),
        })
    }

    fn suits(&self, frame: &Frame) -> bool {
        self.grid == frame.screen.grid()
            && self.phosphor == frame.look.phosphor
            && self.wants_headroom == headroom::is_wanted(frame)
            && self.atlas.weight() == weight(frame)
            && self.atlas.font().has_same_face(&frame.font)
    }

    fn pack(&mut self, frame: &Frame) -> Damage {
        let mut damage = DamageMap::new(self.grid, frame.font.glyph_size());
        let mut repainted = Vec::new();
        if *self.atlas.font() != frame.font {
            repainted = self.atlas.redefine(&frame.font);
            // Any character may have moved to another slot.
            self.sources.fill(None);
        }
        let mut has_changed = false;
        for (index, cell) in frame.screen.cells().enumerate() {
            if self.sources[index] == Some(cell) {
                continue;
            }
            self.sources[index] = Some(cell);
            has_changed = true;
            let Cell { ink, paper, .. } = self.phosphor.drive(cell);
            let new = PackedCell { ink, paper, slot: self.atlas.slot(cell.ch) };
            let old = self.replace_texels(index, new);
            if old.paper != new.paper || repainted.contains(&old.slot) {
                damage.add_cell(index);
            } else if old != new {
                damage.add(index, self.atlas.ink_bounds(old.slot));
                damage.add(index, self.atlas.ink_bounds(new.slot));
            }
        }
        if has_changed && !self.headroom.is_empty() {
            self.pack_headroom(frame, &mut damage);
        }

        for (cell, _) in self.sprites.list_heads() {
            self.link_sprites(cell, 0);
        }
        self.sprites.pack(frame, &mut self.atlas, &repainted, &mut damage);
        for (cell, first_part) in self.sprites.list_heads() {
            self.link_sprites(cell, first_part as u16 + 1);
        }
        damage.into()
    }

    fn pack_headroom(&mut self, frame: &Frame, damage: &mut DamageMap) {
        let cells: Vec<_> = frame.screen.cells().collect();
        let papers = headroom::find(&cells, self.grid.cols as usize);
        for (index, &paper) in papers.iter().enumerate() {
            if paper != self.headroom[index] {
                let [ink_at, ..] = self.texel_indices(index);
                self.texels[ink_at][3] = if paper.is_some() { 255 } else { 0 };
                damage.add_cell(index);
            }
        }
        self.headroom = papers;
    }

    /// Where a cell's ink, paper and glyph are among the texels.
    fn texel_indices(&self, cell: usize) -> [usize; SECTIONS] {
        let cols = self.grid.cols as usize;
        let ink_at = cell / cols * SECTIONS * cols + cell % cols;
        [ink_at, ink_at + cols, ink_at + 2 * cols]
    }

    /// `link` is the index of the cell's first sprite part plus one, or 0 if it has none.
    fn link_sprites(&mut self, cell: usize, link: u16) {
        let [.., glyph_at] = self.texel_indices(cell);
        self.texels[glyph_at][2..].copy_from_slice(&link.to_le_bytes());
    }

    /// Stores a cell's three texels, with no link to sprites, and returns what they held.
    fn replace_texels(&mut self, index: usize, new: PackedCell) -> PackedCell {
        let [ink_at, paper_at, glyph_at] = self.texel_indices(index);

        let color_of = |[r, g, b, _]: [u8; 4]| Color { r, g, b };
        let [low, high, ..] = self.texels[glyph_at];
        let old = PackedCell {
            ink: color_of(self.texels[ink_at]),
            paper: color_of(self.texels[paper_at]),
            slot: u16::from_le_bytes([low, high]),
        };

        // Alpha is left to `pack_headroom`.
        let alpha = self.texels[ink_at][3];
        let texel_of = |Color { r, g, b }| [r, g, b, alpha];
        let [low, high] = new.slot.to_le_bytes();
        self.texels[ink_at] = texel_of(new.ink);
        self.texels[paper_at] = texel_of(new.paper);
        self.texels[glyph_at] = [low, high, 0, 0];
        old
    }

    fn upload(&mut self, gl: &Gl) -> Result<()> {
        self.cell_texture.upload(self.texels.as_flattened());
        self.sprites.upload(gl)?;
        self.atlas_texture.update(gl, &mut self.atlas)
    }

    /// Turns on the parts of `cells.glsl` that this screen needs.
    pub fn define_features(&self, variant: &mut Variant) {
        variant.define_if(!self.sprites.is_empty(), "SPRITES");
        variant.define_if(self.headroom.iter().any(Option::is_some), "HEADROOM");
    }

    /// Sets the uniforms of `cells.glsl`.
    pub fn bind(&self, program: &Program) {
        program.bind_texture("cells", 0, &self.cell_texture);
        program.bind_texture("atlas", 1, &self.atlas_texture.texture);
        self.sprites.bind(program, 2);
        program.set("glyphSize", self.atlas.font().glyph_size().map(|side| side as i32));
    }
}

/// Where a tube's spots have run together, strokes of one dot are too thin to read easily.
fn weight(frame: &Frame) -> Weight {
    let is_crowded = crowding(frame.screen.grid(), &frame.look) > 0.5;
    if frame.look.surface == Surface::Tube && is_crowded { Weight::Medium } else { Weight::Regular }
}
