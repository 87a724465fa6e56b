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
    let mut writer = Writer::new(file, size, ticks)?;
    for picture in pictures {
        writer.push(picture)?;
    }
    Ok(writer.finish()?.flush()?)
}

/// Does the work of `write`, one picture at a time.
pub struct Writer<W: Write> {
    encoder: Encoder<W>,
    width: usize,
    ticks: Range<u64>,
    budget: Budget,
    /// What a viewer shows after the frames so far. It starts transparent.
    shown: Vec<Rgba>,
    /// A picture can't be encoded until the next one comes, since that sets its budget.
    waiting_picture: Option<Picture>,
    /// A frame can't be written until the next one is chosen, since that sets its delay.
    waiting_frame: Option<(u64, gif::Frame<'static>)>,
}

impl<W: Write> Writer<W> {
    pub fn new(file: W, size: [u32; 2], ticks: Range<u64>) -> Result<Self, EncodingError> {
        let [width, height] = size.map(|side| side as u16);
        let mut encoder = Encoder::new(file, width, height, &[])?;
        encoder.write_raw_extension(Extension::Comment.into(), &[SIGNATURE.as_bytes()])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            width: width.into(),
            budget: Budget::new(ticks.clone()),
            ticks,
            shown: vec![Rgba::default(); usize::from(width) * usize::from(height)],
            waiting_picture: None,
            waiting_frame: None,
        })
    }

    pub fn push(&mut self, picture: Picture) -> Result<(), EncodingError> {
        self.encode_waiting_picture(picture.tick)?;
        self.waiting_picture = Some(picture);
        Ok(())
    }

    pub fn finish(mut self) -> Result<W, EncodingError> {
        self.encode_waiting_picture(self.ticks.end)?;
        self.write_waiting_frame(self.ticks.end)?;
        self.encoder.into_inner()
    }

    fn encode_waiting_picture(&mut self, end: u64) -> Result<(), EncodingError> {
        let Some(picture) = self.waiting_picture.take() else { return Ok(()) };
        let pixels = picture.rgba.as_chunks().0;
        let encode = |tolerance| match tolerance {
            0 => exact::encode(&self.shown, pixels, self.width),
            _ => lossy::encode(&self.shown, pixels, self.width, tolerance),
        };
        let Some(Patch { frame, changes }) = self.budget.best_patch(picture.tick..end, encode)
        else {
            return Ok(());
        };
        for change in changes {
            self.shown[change.pixel] = change.color;
        }
        self.write_waiting_frame(picture.tick)?;
        self.waiting_frame = Some((picture.tick, frame));
        Ok(())
    }

    fn write_waiting_frame(&mut self, end: u64) -> Result<(), EncodingError> {
        let Some((start, frame)) = self.waiting_frame.take() else { return Ok(()) };
        let delay = delay(start..end, self.ticks.start);
        self.encoder.write_lzw_pre_encoded_frame(&gif::Frame { delay, ..frame })
    }
}

/// In hundredths of a second. Both ends count from the first tick, so that rounding never adds up.
fn delay(span: Range<u64>, first_tick: u64) -> u16 {
    let hundredths = |tick: u64| (tick - first_tick) * 100 / u64::from(TICKS_PER_SECOND);
    ((hundredths(span.end) - hundredths(span.start)) as u16).max(SHORTEST_DELAY)
}
