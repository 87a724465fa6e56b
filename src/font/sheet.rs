//! PNG sheets of 16x16 glyphs.

use std::io::Cursor;

use png::{ColorType, Transformations};

use super::bitmap::SIDE_LIMIT;
use super::{Bitmap, Face, Order, SHEET_SIDE};

/// The text chunk that marks a sheet as one of ours.
const ORDER_KEY: &str = "Glyph order";
const ORDER_VALUE: &str = "Superboard";

pub fn read(bytes: &[u8]) -> Result<Face, String> {
    let damaged = |error: png::DecodingError| format!("the PNG is damaged or cut short ({error})");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (width, height) = (width as usize, height as usize);
    if width.max(height) > SHEET_SIDE * SIDE_LIMIT {
        return Err(format!(
            "the sheet is {width}x{height}, and the limit is {} a side",
            SHEET_SIDE * SIDE_LIMIT
        ));
    }
    if width % SHEET_SIDE + height % SHEET_SIDE != 0 {
        return Err(format!(
            "the sheet is {width}x{height}, which does not divide into 16x16 glyphs"
        ));
    }

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let color_type = reader.next_frame(&mut bytes).map_err(damaged)?.color_type;
    reader.finish().map_err(damaged)?;
    let pixels: Vec<_> = bytes.chunks(color_type.samples()).map(Pixel::new).collect();
    let is_ours = reader
        .info()
        .uncompressed_latin1_text
        .iter()
        .any(|chunk| chunk.keyword == ORDER_KEY && chunk.text == ORDER_VALUE);

    let (glyph_width, glyph_height) = (width / SHEET_SIDE, height / SHEET_SIDE);
    let pixel = |code: usize, x: usize, y: usize| {
        pixels[(code / SHEET_SIDE * glyph_height + y) * width + code % SHEET_SIDE * glyph_width + x]
    };
    // In either order glyph 32 is the space, so it shows what the background is.
    let ink = ink_measure(&pixels, pixel(32, glyph_width / 2, glyph_height / 2))?;
    let sheet = (0..256)
        .map(|code| Bitmap::from_fn(glyph_width, glyph_height, |x, y| ink(pixel(code, x, y))));
    Ok(Face::new(sheet.collect(), if is_ours { Order::Superboard } else { Order::Cp437 }))
}

#[derive(Clone, Copy)]
struct Pixel {
    brightness: u8,
    opacity: u8,
}

impl Pixel {
    fn new(channels: &[u8]) -> Self {
        match *channels {
            [250..=255, 0..=5, 250..=255, _] => Self { brightness: 0, opacity: 0 }, // Magenta is a key colour.
            [r, g, b, opacity] => Self {
                brightness: ((2 * u32::from(r) + 5 * u32::from(g) + u32::from(b)) / 8) as u8,
                opacity,
            },
            _ => Self { brightness: channels[0], opacity: channels[1] },
        }
    }

    fn contrast(self, ground: u8) -> u32 {
        u32::from(self.brightness.abs_diff(ground)) * u32::from(self.opacity)
    }
}

/// Ink is whatever differs from the background, and the strongest difference is full ink.
fn ink_measure(
    pixels: &[Pixel],
    background: Pixel,
) -> Result<impl Fn(Pixel) -> u8 + use<>, String> {
    let strongest = |ground| pixels.iter().map(|pixel| pixel.contrast(ground)).max().unwrap_or(0);
    let has_light_ink = strongest(0) > 255 * 96;
    let ground = match background.opacity {
        128.. => background.brightness,
        _ if has_light_ink => 0,
        _ => 255,
    };
    match strongest(ground) {
        0 => Err("the sheet is blank".to_owned()),
        full => Ok(move |pixel: Pixel| (pixel.contrast(ground) * 255 / full) as u8),
    }
}

/// White on black.
pub fn write(sheet: &[Bitmap], order: Order) -> Result<Vec<u8>, png::EncodingError> {
    let Bitmap { width, height, .. } = sheet[0];
    let image = Bitmap::from_fn(width * SHEET_SIDE, height * SHEET_SIDE, |x, y| {
        sheet[y / height * SHEET_SIDE + x / width].at(x % width, y % height)
    });
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width as u32, image.height as u32);
    encoder.set_color(ColorType::Grayscale);
    if order == Order::Superboard {
        encoder.add_text_chunk(ORDER_KEY.to_owned(), ORDER_VALUE.to_owned())?;
    }
    encoder.write_header()?.write_image_data(&image.dots)?;
    Ok(bytes)
}
