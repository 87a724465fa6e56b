//! Reading and writing sheets as PNG.

use std::io::Cursor;

use png::{ColorType, Transformations};

use super::{Bitmap, Image, Layout, Order, SHEET_SIDE};

/// The text chunk that marks an exported sheet as being in the Superboard's order.
const ORDER_KEY: &str = "Glyph order";
const ORDER_VALUE: &str = "Superboard";

/// Returns the picture, and its layout if the file is marked with one.
pub fn read(bytes: &[u8]) -> Result<(Image, Option<Layout>), String> {
    let damaged = |error: png::DecodingError| format!("the PNG is damaged or cut short ({error})");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    Image::check_size(width as usize, height as usize)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let color_type = reader.next_frame(&mut bytes).map_err(damaged)?.color_type;
    reader.finish().map_err(damaged)?;
    let is_ours = reader
        .info()
        .uncompressed_latin1_text
        .iter()
        .any(|chunk| chunk.keyword == ORDER_KEY && chunk.text == ORDER_VALUE);
    let image = Image::new(width as usize, color_type.samples(), &bytes);
    Ok((image, is_ours.then_some(Layout::Superboard)))
}

/// Writes the glyphs in white on black.
pub(super) fn write(sheet: &[Bitmap], order: Order) -> Result<Vec<u8>, png::EncodingError> {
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
