//! GIFs of a bounded size, whose frames hold only what changed and last as long as it did.
//!
//! A picture is exact, to six bits a channel, whenever the budget has room for it. When it hasn't,
//! colours may be a little off, and then pictures are left out too.

mod budget;
mod color;
mod exact;
mod lossy;
mod lzw;
mod palette;
mod patch;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::ops::Range;

use budget::Budget;
use color::Rgba;
use gif::{Encoder, EncodingError, Extension, Repeat};
use patch::Patch;

use crate::time::TICKS_PER_SECOND;

/// The comment that follows the header of each of our GIFs.
pub const SIGNATURE: &str = "Glyphtube";
/// Viewers slow down any frame that is shorter than this many hundredths of a second.
const SHORTEST_DELAY: u16 = 2;

pub struct Picture {
    pub tick: u64,
    pub rgba: Vec<u8>,
}

/// Writes at most 8 MB. Each picture stays until the next, and the last until the end of `ticks`.
pub fn write(
    file: impl Write,
    size: [u32; 2],
    pictures: impl IntoIterator<Item = Picture>,
    ticks: Range<u64>,
) -> Result<(), EncodingError> {
    let [width, height] = size.map(|side| side as u16);
    let mut encoder = Encoder::new(file, width, height, &[])?;
    encoder.write_raw_extension(Extension::Comment.into(), &[SIGNATURE.as_bytes()])?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut budget = Budget::new(ticks.clone());
    // What a viewer shows after the frames so far. It starts transparent.
    let mut shown = vec![Rgba::default(); usize::from(width) * usize::from(height)];
    // A frame can't be written until the next one is chosen, since that sets its delay.
    let mut waiting: Option<(u64, gif::Frame)> = None;
    let mut pictures = pictures.into_iter().peekable();
    while let Some(picture) = pictures.next() {
        let span = picture.tick..pictures.peek().map_or(ticks.end, |next| next.tick);
        let pixels = picture.rgba.as_chunks().0;
        let encode = |tolerance| match tolerance {
            0 => exact::encode(&shown, pixels, width.into()),
            _ => lossy::encode(&shown, pixels, width.into(), tolerance),
        };
        let Some(Patch { frame, changes }) = budget.best_patch(span, encode) else { continue };
        for change in changes {
            shown[change.pixel] = change.color;
        }
        if let Some((start, frame)) = waiting.replace((picture.tick, frame)) {
            let delay = delay(start..picture.tick, ticks.start);
            encoder.write_lzw_pre_encoded_frame(&gif::Frame { delay, ..frame })?;
        }
    }
    if let Some((start, frame)) = waiting {
        let delay = delay(start..ticks.end, ticks.start);
        encoder.write_lzw_pre_encoded_frame(&gif::Frame { delay, ..frame })?;
    }
    Ok(encoder.into_inner()?.flush()?)
}

/// In hundredths of a second. Both ends count from the first tick, so that rounding never adds up.
fn delay(span: Range<u64>, first_tick: u64) -> u16 {
    let hundredths = |tick: u64| (tick - first_tick) * 100 / u64::from(TICKS_PER_SECOND);
    ((hundredths(span.end) - hundredths(span.start)) as u16).max(SHORTEST_DELAY)
}
