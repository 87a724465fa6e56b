//! A font's glyphs in one image, 16 to a row.

use std::collections::HashMap;

use super::{Bitmap, DotRect, Font, Glyph, SHEET_SIDE};

const SHEET_SLOTS: usize = SHEET_SIDE * SHEET_SIDE;
/// Glyphs beyond the sheet's 256 are added below it as they come on screen, up to this many in all.
const SLOT_LIMIT: usize = 4096;
const CACHE_SIZE: usize = 1024;

/// How heavily text is drawn. Pictures and lines are always as the font has them.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Regular,
    /// Upright strokes of one dot are half a dot wider.
    Medium,
}

/// A slot is a glyph's place in the image, counted row by row.
pub struct Atlas {
    font: Font,
    weight: Weight,
    image: Bitmap,
    /// Where each slot's glyph has ink.
    ink_bounds: Vec<DotRect>,
    /// The slots that have been painted since `take_painted` was last called.
    painted: Vec<u16>,
    /// A cache in front of `slots`, indexed by the low bits of the character.
    cache: Vec<Option<(char, u16)>>,
    slots: HashMap<char, u16>,
    extras: HashMap<Glyph, u16>,
    overflowed: bool,
}

impl Atlas {
    pub fn new(font: &Font, weight: Weight) -> Self {
        let width = font.glyph_size()[0] * SHEET_SIDE;
        let mut atlas = Self {
            font: font.clone(),
            weight,
            image: Bitmap { width, height: 0, dots: Vec::new() },
            ink_bounds: Vec::new(),
            painted: Vec::new(),
            cache: vec![None; CACHE_SIZE],
            slots: HashMap::new(),
            extras: HashMap::new(),
            overflowed: false,
        };
        for code in 0..=u8::MAX {
            atlas.paint(code.into(), Glyph::Sheet(code));
        }
        // The placeholder must find room even when nothing else does.
        atlas.slot(char::REPLACEMENT_CHARACTER);
        atlas
    }

    pub fn font(&self) -> &Font {
        &self.font
    }

    pub fn weight(&self) -> Weight {
        self.weight
    }

    pub fn image(&self) -> &Bitmap {
        &self.image
    }

    /// Whether the atlas has been full, so that some character got the placeholder.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// The slot that shows `ch`. Its glyph is added if it is not yet there.
    #[inline]
    pub fn slot(&mut self, ch: char) -> u16 {
        match self.cache[ch as usize % CACHE_SIZE] {
            Some((cached, slot)) if cached == ch => slot,
            _ => self.slot_not_in_cache(ch),
        }
    }

    #[cold]
    fn slot_not_in_cache(&mut self, ch: char) -> u16 {
        let slot = match self.slots.get(&ch) {
            Some(&slot) => slot,
            None => self.find_or_add(self.font.resolve(ch)),
        };
        self.slots.insert(ch, slot);
        self.cache[ch as usize % CACHE_SIZE] = Some((ch, slot));
        slot
    }

    pub fn ink_bounds(&self, slot: u16) -> DotRect {
        self.ink_bounds[usize::from(slot)]
    }

    /// The top left dot of a slot in the image.
    pub fn corner(&self, slot: u16) -> [usize; 2] {
        let [width, height] = self.font.glyph_size();
        let slot = usize::from(slot);
        [slot % SHEET_SIDE * width, slot / SHEET_SIDE * height]
    }

    /// A copy of one slot's part of the image.
    pub fn glyph(&self, slot: u16) -> Bitmap {
        let [width, height] = self.font.glyph_size();
        let [left, top] = self.corner(slot);
        Bitmap::from_fn(width, height, |x, y| self.image.at(left + x, top + y))
    }

    /// The slots that have changed since the last call.
    pub fn take_painted(&mut self) -> Vec<u16> {
        std::mem::take(&mut self.painted)
    }

    /// Switches to a font that differs only in the glyphs that a game has defined, and returns the
    /// slots that this repaints. A character may have another slot afterwards.
    pub fn redefine(&mut self, font: &Font) -> Vec<u16> {
        let old = std::mem::replace(&mut self.font, font.clone());
        let mut repainted = Vec::new();
        for &glyph in old.defined.keys().chain(font.defined.keys()) {
            let (before, after) = (old.defined.get(&glyph), font.defined.get(&glyph));
            if before == after {
                continue;
            }
            // Adding or removing a definition changes which glyph some characters resolve to.
            if before.is_none() || after.is_none() {
                self.slots.clear();
                self.cache.fill(None);
            }
            if let Some(slot) = self.find(glyph)
                && !repainted.contains(&slot)
            {
                self.paint(slot, glyph);
                repainted.push(slot);
            }
        }
        repainted
    }

    fn find(&self, glyph: Glyph) -> Option<u16> {
        match glyph {
            Glyph::Sheet(code) => Some(code.into()),
            Glyph::Extra(_) => self.extras.get(&glyph).copied(),
        }
    }

    fn find_or_add(&mut self, glyph: Glyph) -> u16 {
        if let Some(slot) = self.find(glyph) {
            return slot;
        }
        let count = SHEET_SLOTS + self.extras.len();
        if count == SLOT_LIMIT {
            self.overflowed = true;
            let placeholder = self.font.resolve(char::REPLACEMENT_CHARACTER);
            return self.find(placeholder).unwrap_or(0);
        }
        let slot = count as u16;
        self.paint(slot, glyph);
        self.extras.insert(glyph, slot);
        slot
    }

    fn paint(&mut self, slot: u16, glyph: Glyph) {
        let mut bitmap = self.font.bitmap(glyph);
        let is_text = match glyph {
            Glyph::Sheet(code) => code.is_ascii_graphic(),
            Glyph::Extra(ch) => ch.is_alphanumeric(),
        };
        if self.weight == Weight::Medium && is_text {
            bitmap = bitmap.emboldened();
        }
        let [left, top] = self.corner(slot);
        let image = &mut self.image;
        image.height = image.height.max(top + bitmap.height);
        image.dots.resize(image.width * image.height, 0);
        for (y, row) in (top..).zip(bitmap.dots.chunks(bitmap.width)) {
            let start = y * image.width + left;
            image.dots[start..start + row.len()].copy_from_slice(row);
        }
        match self.ink_bounds.get_mut(usize::from(slot)) {
            Some(bounds) => *bounds = bitmap.ink_bounds(),
            None => self.ink_bounds.push(bitmap.ink_bounds()),
        }
        self.painted.push(slot);
    }
}
