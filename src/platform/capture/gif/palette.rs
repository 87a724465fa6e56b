//! The colours of one frame.

use std::cmp::Reverse;

use color_quant::NeuQuant;

use super::color::{Rgba, error, error_limit};
use super::patch::Change;

/// A GIF's palette has 256 entries, and one is transparent.
const COLOR_LIMIT: usize = 255;
/// The quantiser learns from no more pixels than this.
const QUANTIZER_SAMPLES: usize = 12_000;
/// How many colours there are at six bits a channel.
const KEYS: usize = 1 << 18;

/// Numbers each six-bit colour, from 0 to `KEYS`.
fn key([r, g, b, _]: Rgba) -> usize {
    usize::from(r >> 2) << 12 | usize::from(g >> 2) << 6 | usize::from(b >> 2)
}

pub struct Palette {
    /// The first entry is the transparent one.
    colors: Vec<Rgba>,
    /// The entry for each `key`, or the transparent one for a colour that no change has.
    indices: Vec<u8>,
}

impl Palette {
    /// The entry that lets the frames before show through.
    pub const TRANSPARENT: u8 = 0;

    /// The changes' own colours if they fit, or else those that suit the most pixels.
    pub fn closest(changes: &[Change]) -> Self {
        let distinct = distinct_colors(changes);
        let mut palette = Self::empty();
        if distinct.len() <= COLOR_LIMIT {
            for color in distinct {
                palette.indices[key(color)] = palette.add(color);
            }
            return palette;
        }
        let stride = changes.len().div_ceil(QUANTIZER_SAMPLES);
        let samples: Vec<u8> =
            changes.iter().step_by(stride).flat_map(|change| change.color).collect();
        let quantizer = NeuQuant::new(1, COLOR_LIMIT, &samples);
        for &[r, g, b] in quantizer.color_map_rgb().as_chunks().0 {
            palette.add([r, g, b, u8::MAX]);
        }
        for color in distinct {
            palette.indices[key(color)] = 1 + quantizer.index_of(&color) as u8;
        }
        palette
    }

    /// The fewest colours such that each change is near one of them. Fewer colours compress better.
    /// Unlike a quantiser, this keeps the colour of a small bright thing on a large dark ground.
    pub fn sparse(changes: &[Change], tolerance: u32) -> Self {
        let distinct = distinct_colors(changes);
        // The spacing starts a little under the tolerance, and grows until the colours fit.
        let mut spacing = tolerance - tolerance / 5;
        loop {
            if let Some(palette) = Self::covering(&distinct, spacing) {
                return palette;
            }
            spacing += spacing.div_ceil(4);
        }
    }

    /// Takes each colour that is not within `spacing` of one before it, unless they are too many.
    fn covering(colors: &[Rgba], spacing: u32) -> Option<Self> {
        let mut palette = Self::empty();
        for &color in colors {
            let limit = error_limit(color, spacing);
            let index = match palette.nearest(color) {
                Some(index) if error(palette.color(index), color) <= limit => index,
                _ if palette.colors.len() > COLOR_LIMIT => return None,
                _ => palette.add(color),
            };
            palette.indices[key(color)] = index;
        }
        Some(palette)
    }

    fn empty() -> Self {
        Self { colors: vec![Rgba::default()], indices: vec![Self::TRANSPARENT; KEYS] }
    }

    fn add(&mut self, color: Rgba) -> u8 {
        self.colors.push(color);
        (self.colors.len() - 1) as u8
    }

    fn nearest(&self, color: Rgba) -> Option<u8> {
        let index = (1..self.colors.len()).min_by_key(|&index| error(self.colors[index], color))?;
        Some(index as u8)
    }

    pub fn index_of(&self, color: Rgba) -> u8 {
        self.indices[key(color)]
    }

    pub fn color(&self, index: u8) -> Rgba {
        self.colors[usize::from(index)]
    }

    /// The bits that an index takes. A GIF allows no fewer than two.
    pub fn bits(&self) -> u8 {
        self.colors.len().max(4).next_power_of_two().ilog2() as u8
    }

    /// The colour table, as a GIF holds it.
    pub fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> = self.colors.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        table.resize(3 << self.bits(), 0);
        table
    }
}

/// Each colour once, the commonest first.
fn distinct_colors(changes: &[Change]) -> Vec<Rgba> {
    let mut counts = vec![0_u32; KEYS];
    let mut colors = Vec::new();
    for &Change { color, .. } in changes {
        if counts[key(color)] == 0 {
            colors.push(color);
        }
        counts[key(color)] += 1;
    }
    colors.sort_by_key(|&color| Reverse(counts[key(color)]));
    colors
}
