//! A font's glyphs in one image, 16 to a row.

use std::collections::HashMap;

use super::{Bitmap, Font, Glyph, SHEET_SIDE};

/// Glyphs beyond the sheet's 256 are added below it as they come on screen, up to this many in all.
const SLOT_LIMIT: usize = 4096;

pub struct Atlas {
    pub font: Font,
    pub image: Bitmap,
    /// Whether the image has changed since its user last cleared this.
    pub changed: bool,
    /// ASCII is most of any screen, so it skips the map.
    ascii: [Option<u16>; 128],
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
            ascii: [None; 128],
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
        let known =
            self.ascii.get(ch as usize).copied().unwrap_or_else(|| self.slots.get(&ch).copied());
        known.unwrap_or_else(|| {
            let slot = self.find_or_add(self.font.resolve(ch));
            match self.ascii.get_mut(ch as usize) {
                Some(entry) => *entry = Some(slot),
                None => _ = self.slots.insert(ch, slot),
            }
            slot
        })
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
