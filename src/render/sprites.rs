//! The sprites on the GPU: a list of parts for each cell, which `cells.glsl` lays over that cell.

use super::damage::DamageMap;
use super::gl::{Format, Gl, Program, Texture};
use crate::error::Result;
use crate::font::{Atlas, DotRect};
use crate::frame::Frame;
use crate::screen::{Cell, Color, PART_LIMIT, Screen, SpritePart};

/// The width of the parts' texture, in parts.
pub const PARTS_PER_ROW: usize = 128;
const TEXELS_PER_PART: usize = 2;
/// This is added to an offset, so that it fits in an unsigned byte.
pub const OFFSET_BIAS: i16 = 128;

/// A sprite's part, in the terms of the atlas.
#[derive(Clone, Copy, PartialEq)]
struct PackedPart {
    cell: usize,
    slot: u16,
    ink: Color,
    /// From the cell's corner to the glyph's, in dots.
    offset: [i16; 2],
    /// The dots of the cell that it can light.
    bounds: DotRect,
}

impl PackedPart {
    fn new(part: SpritePart, frame: &Frame, atlas: &mut Atlas) -> Self {
        let glyph_size = frame.font.glyph_size();
        let slot = atlas.slot(part.ch);
        let offset = part.offset_in_dots(glyph_size);
        let whole_cell = DotRect::sized(glyph_size.map(|side| side as i16));
        Self {
            cell: part.cell as usize,
            slot,
            // It is recoloured as if on black, so that it has one brightness whatever it crosses.
            ink: frame.look.phosphor.recolor(Cell { ink: part.ink, ..Cell::BLANK }).ink,
            offset,
            bounds: atlas.ink_bounds(slot).moved(offset).intersection(whole_cell),
        }
    }

    /// Alpha in the first texel says whether the cell has another part after this one.
    fn texels(self, is_last: bool) -> [[u8; 4]; TEXELS_PER_PART] {
        let Color { r, g, b } = self.ink;
        let [low, high] = self.slot.to_le_bytes();
        let [x, y] = self.offset.map(|dots| (dots + OFFSET_BIAS) as u8);
        [[r, g, b, if is_last { 0 } else { 255 }], [low, high, x, y]]
    }
}

/// Where a cell's parts begin in the texture.
pub struct PartList {
    pub cell: usize,
    pub first_part: usize,
}

#[derive(Default)]
pub struct Sprites {
    /// What the parts were packed from.
    sources: Vec<SpritePart>,
    /// These are in the order of their cells. Those that light nothing are left out.
    parts: Vec<PackedPart>,
    /// This is made for the first sprite.
    texture: Option<Texture>,
}

impl Sprites {
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn are_packed_from(&self, screen: &Screen) -> bool {
        screen.sprite_parts().eq(self.sources.iter().copied())
    }

    /// Packs the frame's sprites. `repainted` lists the slots whose glyphs were just redefined.
    pub fn pack(
        &mut self,
        frame: &Frame,
        atlas: &mut Atlas,
        repainted: &[u16],
        damage: &mut DamageMap,
    ) {
        let mut parts = Vec::with_capacity(self.parts.len());
        self.sources.clear();
        self.sources.extend(frame.screen.sprite_parts());
        for &part in &self.sources {
            let packed = PackedPart::new(part, frame, atlas);
            if !packed.bounds.is_empty() {
                parts.push(packed);
            }
            if repainted.contains(&packed.slot) {
                damage.add(packed.cell, packed.bounds);
            }
        }
        add_differences(&self.parts, &parts, damage);
        self.parts = parts;
    }

    /// There is a list for each cell that has any parts.
    pub fn lists(&self) -> Vec<PartList> {
        let mut lists = Vec::new();
        let mut first_part = 0;
        for parts in self.parts.chunk_by(is_same_cell) {
            lists.push(PartList { cell: parts[0].cell, first_part });
            first_part += parts.len();
        }
        lists
    }

    pub fn upload(&mut self, gl: &Gl) -> Result<()> {
        if self.parts.is_empty() {
            return Ok(());
        }
        let mut texels = Vec::new();
        for list in self.parts.chunk_by(is_same_cell) {
            for (depth, part) in list.iter().enumerate() {
                texels.extend(part.texels(depth + 1 == list.len()));
            }
        }
        let width = TEXELS_PER_PART * PARTS_PER_ROW;
        let rows = self.parts.len().div_ceil(PARTS_PER_ROW);
        texels.resize(width * rows, [0; 4]);

        let texture = match self.texture.take() {
            Some(texture) => texture,
            None => {
                let most_rows = PART_LIMIT.div_ceil(PARTS_PER_ROW);
                Texture::new(gl, Format::Bytes, [width as i32, most_rows as i32])?
            }
        };
        texture.upload_part([0, 0], [width as i32, rows as i32], texels.as_flattened());
        self.texture = Some(texture);
        Ok(())
    }

    pub fn bind(&self, program: &Program, unit: u32) {
        if let Some(texture) = &self.texture {
            program.bind_texture("spriteParts", unit, texture);
        }
    }
}

fn is_same_cell(first: &PackedPart, second: &PackedPart) -> bool {
    first.cell == second.cell
}

/// Walks both lists in step. Parts that pair up are unchanged and in the same order as before,
/// so only the dots of the others can differ.
fn add_differences(mut old: &[PackedPart], mut new: &[PackedPart], damage: &mut DamageMap) {
    while let ([old_part, old_rest @ ..], [new_part, new_rest @ ..]) = (old, new) {
        if old_part == new_part {
            (old, new) = (old_rest, new_rest);
        } else if old_part.cell <= new_part.cell {
            damage.add(old_part.cell, old_part.bounds);
            old = old_rest;
        } else {
            damage.add(new_part.cell, new_part.bounds);
            new = new_rest;
        }
    }
    for part in old.iter().chain(new) {
        damage.add(part.cell, part.bounds);
    }
}
