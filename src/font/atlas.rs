//! A font's glyphs in one image, 16 to a row.

use std::collections::HashMap;

use super::{Bitmap, Font, Glyph, SHEET_SIDE};

/// Glyphs beyond the sheet's 256 are added below it as they come on screen, up to this many in all.
const SLOT_LIMIT: usize = 4096;

const RECENT: usize = 1024;

pub struct Atlas {
    pub font: Font,
    pub image: Bitmap,
    /// Whether the image has changed since its user last cleared this.
    pub changed: bool,
    /// In front of the map, by the low bits of the character.
    recent: Vec<Option<(char, u16)>>,
    slots: HashMap<char, u16>,
    extras: HashMap<Glyph, u16>,
    overflowed: bool,
}

impl Atlas {
    pub fn new(font: &Font) -> Self {
        let image =
            Bitmap { width: font.glyph_size()[0] * SHEET_SIDE, height: 0, dots: Vec::new() };
        let mut atlas = Self {
            font: font.clone(),
            image,
            changed: true,
            recent: vec![None; RECENT],
            slots: HashMap::new(),
            extras: HashMap::new(),
            overflowed: false,
        };
        (0..=255).for_each(|code| atlas.paint(usize::from(code), Glyph::Sheet(code)));
        // The placeholder must find room even when nothing else does.
        atlas.slot(char::REPLACEMENT_CHARACTER);
        atlas
    }

    /// Whether some character got the placeholder for want of room.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    pub fn slot(&mut self, ch: char) -> u16 {
        match self.recent[ch as usize % RECENT] {
            Some((recent, slot)) if recent == ch => slot,
            _ => {
                let slot = self
                    .slots
                    .get(&ch)
                    .copied()
                    .unwrap_or_else(|| self.find_or_add(self.font.resolve(ch)));
                self.slots.insert(ch, slot);
                self.recent[ch as usize % RECENT] = Some((ch, slot));
                slot
            }
        }
    }

    fn find_or_add(&mut self, glyph: Glyph) -> u16 {
        if let Glyph::Sheet(code) = glyph {
            return code.into();
        }
        if let Some(&slot) = self.extras.get(&glyph) {
            return slot;
        }
        let slot = 256 + self.extras.len();
        if slot == SLOT_LIMIT {
            self.overflowed = true;
            return self.slot(char::REPLACEMENT_CHARACTER);
        }
        self.paint(slot, glyph);
        self.extras.insert(glyph, slot as u16);
        slot as u16
    }

    fn paint(&mut self, slot: usize, glyph: Glyph) {
        let bitmap = self.font.bitmap(glyph);
        let (left, top) = (slot % SHEET_SIDE * bitmap.width, slot / SHEET_SIDE * bitmap.height);
        let image = &mut self.image;
        image.height = top + bitmap.height;
        image.dots.resize(image.width * image.height, 0);
        for (y, row) in (top..).zip(bitmap.dots.chunks(bitmap.width)) {
            image.dots[y * image.width + left..][..row.len()].copy_from_slice(row);
        }
        self.changed = true;
    }
}
