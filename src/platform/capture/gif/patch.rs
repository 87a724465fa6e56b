//! One frame of a GIF, which paints over a part of the frames before it.

use std::ops::Range;

use gif::DisposalMethod;

use super::color::Rgba;
use super::palette::Palette;

/// A pixel's new colour. Pixels are counted row by row.
pub struct Change {
    pub pixel: usize,
    pub color: Rgba,
}

pub struct Patch {
    /// Its buffer is compressed already, and its delay is not yet set.
    pub frame: gif::Frame<'static>,
    /// What it does to the picture on show.
    pub changes: Vec<Change>,
}

impl Patch {
    /// No fewer bytes than it takes in the file.
    pub fn size(&self) -> u64 {
        /// The control extension, the image descriptor, and the ends of the data.
        const HEADERS: usize = 24;
        let data = self.frame.buffer.len();
        let palette = self.frame.palette.as_ref().map_or(0, Vec::len);
        // The data is cut into blocks of 255 bytes, each with a byte for its length.
        (HEADERS + palette + data + data / 255) as u64
    }
}

/// The rectangle of a picture that a frame covers.
pub struct Bounds {
    columns: Range<usize>,
    rows: Range<usize>,
    picture_width: usize,
}

impl Bounds {
    /// A frame can't be empty, so with no changes this is one pixel.
    pub fn around(changes: &[Change], picture_width: usize) -> Self {
        let (Some(first), Some(last)) = (changes.first(), changes.last()) else {
            return Self { columns: 0..1, rows: 0..1, picture_width };
        };
        let (mut left, mut right) = (picture_width, 0);
        for change in changes {
            let column = change.pixel % picture_width;
            left = left.min(column);
            right = right.max(column + 1);
        }
        let rows = first.pixel / picture_width..last.pixel / picture_width + 1;
        Self { columns: left..right, rows, picture_width }
    }

    /// The picture's pixels that lie inside, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = usize> {
        self.rows.clone().flat_map(|row| {
            let start = row * self.picture_width;
            start + self.columns.start..start + self.columns.end
        })
    }

    pub fn frame(&self, palette: &Palette, buffer: Vec<u8>) -> gif::Frame<'static> {
        gif::Frame {
            left: self.columns.start as u16,
            top: self.rows.start as u16,
            width: self.columns.len() as u16,
            height: self.rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(Palette::TRANSPARENT),
            palette: Some(palette.table()),
            buffer: buffer.into(),
            ..gif::Frame::default()
        }
    }
}
