//! Takes the place of `gif_encoder` in a browser, which has no threads.

use std::ops::Range;

use ::gif::EncodingError;

use super::gif::{Picture, Writer};

pub struct GifEncoder {
    writer: Result<Writer<Vec<u8>>, EncodingError>,
    is_closed: bool,
}

impl GifEncoder {
    pub fn start(size: [u32; 2], ticks: Range<u64>) -> Self {
        Self { writer: Writer::new(Vec::new(), size, ticks), is_closed: false }
    }

    /// Returns whether the picture was taken.
    pub fn send(&mut self, picture: Picture) -> bool {
        if let Ok(writer) = &mut self.writer
            && let Err(error) = writer.push(picture)
        {
            self.writer = Err(error);
        }
        self.writer.is_ok()
    }

    /// There is always room, so no picture is given back.
    pub fn try_send(&mut self, picture: Picture) -> Option<Picture> {
        self.send(picture);
        None
    }

    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_finished(&self) -> bool {
        self.is_closed
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.writer?.finish()
    }
}
