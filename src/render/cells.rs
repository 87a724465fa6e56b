//! The screen on the GPU: the cell texture, the sprites and the font's atlas.

use super::atlas_texture::AtlasTexture;
use super::cell_texture::{CellTexture, PackedCell};
use super::damage::{Damage, DamageMap};
use super::gl::{Gl, Program};
use super::headroom::{self, Headroom};
use super::shaders::Variant;
use super::spot::crowding;
use super::sprites::Sprites;
use crate::error::Result;
use crate::font::{Atlas, Weight};
use crate::frame::Frame;
use crate::look::{Phosphor, Surface};
use crate::screen::{Cell, Grid};

/// This marks a cell that must be packed. No screen holds a control character, so none equals it.
const NOT_PACKED: Cell = Cell { ch: '\0', ..Cell::BLANK };
/// Above this crowding, the tube draws the font in a heavier weight.
const MEDIUM_WEIGHT_CROWDING: f32 = 0.5;

pub struct Cells {
    grid: Grid,
    phosphor: Phosphor,
    wants_headroom: bool,
    /// What the texture was packed from, so that an unchanged cell costs one comparison.
    sources: Vec<Cell>,
    texture: CellTexture,
    /// This is `None` unless the look wants headroom and the font leaves none.
    headroom: Option<Headroom>,
    atlas: Atlas,
    atlas_texture: AtlasTexture,
    sprites: Sprites,
}

impl Cells {
    /// Brings the textures up to the frame, reusing `old` if it can, and says what has changed.
    pub fn update(old: Option<Self>, gl: &Gl, frame: &Frame) -> Result<(Self, Damage)> {
        if let Some(mut cells) = old
            && cells.can_be_reused_for(frame)
        {
            let damage = cells.pack(frame);
            // A full atlas is made anew, which drops the glyphs that have left the screen.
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
        let needs_headroom = wants_headroom && headroom::is_lacking(&frame.font.as_loaded());
        Ok(Self {
            grid,
            phosphor: frame.look.phosphor,
            wants_headroom,
            sources: vec![NOT_PACKED; grid.cell_count()],
            texture: CellTexture::new(gl, grid)?,
            headroom: needs_headroom.then(|| Headroom::new(grid)),
            atlas_texture: AtlasTexture::new(gl, &mut atlas)?,
            atlas,
            sprites: Sprites::default(),
        })
    }

    fn can_be_reused_for(&self, frame: &Frame) -> bool {
        self.grid == frame.screen.grid()
            && self.phosphor == frame.look.phosphor
            && self.wants_headroom == headroom::is_wanted(frame)
            && self.atlas.weight() == weight(frame)
            && self.atlas.font().has_same_face(&frame.font)
    }

    /// Whether these were packed from the same screen and font as the frame has.
    pub fn are_packed_from(&self, frame: &Frame) -> bool {
        self.grid == frame.screen.grid()
            && *self.atlas.font() == frame.font
            && self.sprites.are_packed_from(&frame.screen)
            && frame.screen.cells().eq(self.sources.iter().copied())
    }

    fn pack(&mut self, frame: &Frame) -> Damage {
        let mut damage = DamageMap::new(self.grid, frame.font.glyph_size());
        let mut repainted = Vec::new();
        if *self.atlas.font() != frame.font {
            repainted = self.atlas.redefine(&frame.font);
            // Any character may have moved to another slot.
            self.sources.fill(NOT_PACKED);
        }

        let mut cells = frame.screen.cells();
        let mut has_row_above_changed = false;
        for y in 0..self.grid.rows as usize {
            let has_row_changed = self.pack_row(y, &mut cells, &repainted, &mut damage);
            if let Some(headroom) = &mut self.headroom
                && y > 0
                && (has_row_changed || has_row_above_changed)
            {
                headroom.update_row(y - 1, &self.sources, &mut self.texture, &mut damage);
            }
            has_row_above_changed = has_row_changed;
        }

        for list in self.sprites.lists() {
            self.texture.link_sprites(list.cell, None);
        }
        self.sprites.pack(frame, &mut self.atlas, &repainted, &mut damage);
        for list in self.sprites.lists() {
            self.texture.link_sprites(list.cell, Some(list.first_part));
        }
        damage.into()
    }

    /// Packs the next row of `cells`, and returns whether it has changed. `repainted` lists the
    /// slots whose glyphs have just been redefined.
    fn pack_row(
        &mut self,
        y: usize,
        cells: &mut impl Iterator<Item = Cell>,
        repainted: &[u16],
        damage: &mut DamageMap,
    ) -> bool {
        let cols = self.grid.cols as usize;
        let mut row = self.texture.row(y);
        let mut has_changed = false;
        for (x, cell) in cells.take(cols).enumerate() {
            let index = y * cols + x;
            if self.sources[index] == cell {
                continue;
            }
            self.sources[index] = cell;
            has_changed = true;

            let Cell { ink, paper, .. } = self.phosphor.recolor(cell);
            let old = row.get(x);
            let new = PackedCell { ink, paper, slot: self.atlas.slot(cell.ch) };
            row.set(x, new);
            if old.paper != new.paper || repainted.contains(&old.slot) {
                damage.add_cell(index);
            } else if old != new {
                damage.add(index, self.atlas.ink_bounds(old.slot));
                damage.add(index, self.atlas.ink_bounds(new.slot));
            }
        }
        has_changed
    }

    fn upload(&mut self, gl: &Gl) -> Result<()> {
        self.texture.upload();
        self.sprites.upload(gl)?;
        self.atlas_texture.update(gl, &mut self.atlas)
    }

    /// Turns on the parts of `cells.glsl` that this screen needs.
    pub fn define_features(&self, variant: &mut Variant) {
        variant.define_if(self.phosphor != Phosphor::Color, "GRAY_CELLS");
        variant.define_if(!self.sprites.is_empty(), "SPRITES");
        variant.define_if(self.headroom.as_ref().is_some_and(Headroom::is_in_use), "HEADROOM");
    }

    /// Sets the uniforms of `cells.glsl`, on texture units 0 to 2.
    pub fn bind(&self, program: &Program) {
        program.bind_texture("cells", 0, &self.texture.texture);
        program.bind_texture("atlas", 1, &self.atlas_texture.texture);
        self.sprites.bind(program, 2);
        program.set("glyphSize", self.atlas.font().glyph_size().map(|side| side as i32));
    }
}

/// Where a tube's spots have run together, strokes of one dot are too thin to read easily.
fn weight(frame: &Frame) -> Weight {
    let is_crowded = crowding(frame.screen.grid(), &frame.look) > MEDIUM_WEIGHT_CROWDING;
    if frame.look.surface == Surface::Tube && is_crowded { Weight::Medium } else { Weight::Regular }
}
