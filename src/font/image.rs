//! A sheet as it was decoded, and what counts as ink in it.

use super::{Bitmap, SHEET_SIDE, SIDE_LIMIT};

/// The longest side of a sheet, in pixels.
const SHEET_SIDE_LIMIT: usize = SHEET_SIDE * SIDE_LIMIT;

/// On a transparent sheet, the ink is light if any pixel has more contrast with black than this.
const LIGHT_INK_CONTRAST: u32 = 96 * 255;

pub struct Image {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Pixel>,
}

#[derive(Clone, Copy)]
struct Pixel {
    brightness: u8,
    opacity: u8,
}

impl Image {
    /// Decoders ask this before they allocate anything.
    pub fn check_size(width: usize, height: usize) -> Result<(), String> {
        if width.max(height) > SHEET_SIDE_LIMIT {
            return Err(format!(
                "the sheet is {width}x{height}, and the limit is {SHEET_SIDE_LIMIT} a side"
            ));
        }
        if width.min(height) == 0 || !width.is_multiple_of(16) || !height.is_multiple_of(8) {
            return Err(format!(
                "the sheet is {width}x{height}, which does not divide into 16x16 or 32x8 glyphs"
            ));
        }
        Ok(())
    }

    /// `channels` is 1 for grey, 2 for grey and alpha, 3 for RGB and 4 for RGBA.
    pub fn new(width: usize, channels: usize, bytes: &[u8]) -> Self {
        let pixels: Vec<_> = bytes.chunks_exact(channels).map(Pixel::new).collect();
        Self { width, height: pixels.len() / width, pixels }
    }

    /// Turns the sheet into ink, taking the pixel at (`x`, `y`) as the background. The pixel that
    /// differs most from that has full ink.
    pub fn ink(&self, x: usize, y: usize) -> Result<Bitmap, String> {
        let strongest =
            |ground| self.pixels.iter().map(|pixel| pixel.contrast(ground)).max().unwrap_or(0);
        let background = self.pixels[y * self.width + x];
        let ground = match background.opacity {
            128.. => background.brightness,
            // On a transparent ground the ink may be light or dark.
            _ if strongest(0) > LIGHT_INK_CONTRAST => 0,
            _ => 255,
        };
        let full = strongest(ground);
        if full == 0 {
            return Err("the sheet is blank".to_owned());
        }
        let dots = self.pixels.iter().map(|pixel| (pixel.contrast(ground) * 255 / full) as u8);
        Ok(Bitmap { width: self.width, height: self.height, dots: dots.collect() })
    }
}

impl Pixel {
    fn new(channels: &[u8]) -> Self {
        let opacity = match *channels {
            [_, alpha] | [_, _, _, alpha] => alpha,
            _ => 255,
        };
        match *channels {
            // By convention, magenta means transparent.
            [250..=255, 0..=5, 250..=255, ..] => Self { brightness: 0, opacity: 0 },
            [r, g, b, ..] => Self {
                brightness: ((2 * u32::from(r) + 5 * u32::from(g) + u32::from(b)) / 8) as u8,
                opacity,
            },
            _ => Self { brightness: channels[0], opacity },
        }
    }

    fn contrast(self, ground: u8) -> u32 {
        u32::from(self.brightness.abs_diff(ground)) * u32::from(self.opacity)
    }
}
