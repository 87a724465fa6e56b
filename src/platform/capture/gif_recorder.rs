//! Turns the last ten seconds into a GIF one picture at a time, so that the game can play on.

use std::ops::Range;

use super::gif::Picture;
use super::gif_encoder::GifEncoder;
use super::{Camera, FrameHistory};
use crate::error::{Error, Result};

pub struct GifRecorder {
    camera: Camera,
    history: FrameHistory,
    ticks_left: Range<u64>,
    /// Rendered, but the encoder had no room for it yet.
    waiting: Option<Picture>,
    encoder: GifEncoder,
}

impl GifRecorder {
    pub fn start(camera: Camera, history: FrameHistory) -> Self {
        let encoder = GifEncoder::start(camera.size(), history.ticks());
        Self { camera, ticks_left: history.ticks(), history, waiting: None, encoder }
    }

    /// Renders one picture, and waits for the encoder to take it. Returns false after the last.
    pub fn render_next(&mut self) -> Result<bool> {
        match self.next_picture()? {
            Some(picture) => Ok(self.encoder.send(picture)),
            None => Ok(false),
        }
    }

    /// Renders one picture at most, and never waits.
    pub fn try_render_next(&mut self) -> Result<()> {
        match self.next_picture()? {
            Some(picture) => self.waiting = self.encoder.try_send(picture),
            None => self.encoder.close(),
        }
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.encoder.is_finished()
    }

    /// Waits for the encoder, and returns the GIF of the pictures that have been rendered.
    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.finish().map_err(|error| Error::new(format!("cannot make the GIF: {error}")))
    }

    fn next_picture(&mut self) -> Result<Option<Picture>> {
        if self.waiting.is_some() {
            return Ok(self.waiting.take());
        }
        for tick in self.ticks_left.by_ref() {
            let frame = self.history.frame(tick);
            let has_changed = self.camera.advance(&frame)?;
            if has_changed && tick.is_multiple_of(FrameHistory::TICKS_PER_PICTURE) {
                return Ok(Some(Picture { tick, rgba: self.camera.capture(&frame)? }));
            }
        }
        Ok(None)
    }
}
