//! BMP sheets, as Dwarf Fortress has.

use std::io::Cursor;
use std::ops::Range;

use zune_bmp::BmpDecoder;

use crate::font::{Font, Image, Layout};

/// Where the header says how many bits a pixel has.
const BITS_PER_PIXEL: Range<usize> = 28..30;
const DAMAGED: &str = "the BMP is damaged, cut short or of a rare kind; save it as a PNG";

pub fn read(bytes: &[u8], layout: Option<Layout>) -> Result<Font, String> {
    // The decoder scrambles some of these without an error.
    if bytes.get(BITS_PER_PIXEL) == Some(&[16, 0]) {
        return Err("it is a BMP of 16 bits a pixel; save it as a PNG".to_owned());
    }
    let mut decoder = BmpDecoder::new(Cursor::new(bytes));
    decoder.decode_headers().map_err(|_| DAMAGED)?;
    let (width, height) = decoder.dimensions().ok_or(DAMAGED)?;
    Image::check_size(width, height)?;
    let channels = decoder.colorspace().ok_or(DAMAGED)?.num_components();
    let mut pixels = decoder.decode().map_err(|_| DAMAGED)?;
    if !(1..=4).contains(&channels) || pixels.len() != width * height * channels {
        return Err(DAMAGED.to_owned());
    }
    // Many programs write 32 bits a pixel and leave the fourth byte at zero.
    if channels == 4 && pixels.chunks(4).all(|pixel| pixel[3] == 0) {
        for pixel in pixels.chunks_mut(4) {
            pixel[3] = u8::MAX;
        }
    }
    Font::from_image(&Image::new(width, channels, &pixels), layout)
}
