//! Turns the last ten seconds into a GIF one picture at a time, so that the game can play on.
//! Rendering needs this thread's OpenGL context, and encoding has a thread of its own.

use std::ops::Range;
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread::JoinHandle;

use super::gif::{self, Picture};
use super::{Camera, FrameHistory};
use crate::error::{Error, Result};

/// How many pictures may wait for the encoder.
const QUEUE_LENGTH: usize = 2;

pub struct GifRecorder {
    camera: Camera,
    history: FrameHistory,
    ticks_left: Range<u64>,
    /// Rendered, but the encoder had no room for it yet.
    waiting: Option<Picture>,
    /// Dropped after the last picture, which tells the encoder to end the file.
    pictures: Option<SyncSender<Picture>>,
    encoder: JoinHandle<Result<Vec<u8>>>,
}

impl GifRecorder {
    pub fn start(camera: Camera, history: FrameHistory) -> Self {
        let (ticks, size) = (history.ticks(), camera.size());
        let (sender, receiver) = sync_channel(QUEUE_LENGTH);
        let encoder = std::thread::spawn(move || {
            let mut bytes = Vec::new();
            match gif::write(&mut bytes, size, receiver, ticks) {
                Ok(()) => Ok(bytes),
                Err(error) => Err(Error::new(format!("cannot make the GIF: {error}"))),
            }
        });
        let ticks_left = history.ticks();
        Self { camera, history, ticks_left, waiting: None, pictures: Some(sender), encoder }
    }

    /// Renders one picture, and waits for the encoder to take it. Returns false after the last.
    pub fn render_next(&mut self) -> Result<bool> {
        let is_sent = match (self.next_picture()?, &self.pictures) {
            (Some(picture), Some(pictures)) => pictures.send(picture).is_ok(),
            _ => false,
        };
        Ok(is_sent)
    }

    /// Renders one picture at most, and never waits.
    pub fn try_render_next(&mut self) -> Result<()> {
        let (Some(picture), Some(pictures)) = (self.next_picture()?, &self.pictures) else {
            self.pictures = None;
            return Ok(());
        };
        if let Err(TrySendError::Full(picture)) = pictures.try_send(picture) {
            self.waiting = Some(picture);
        }
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.encoder.is_finished()
    }

    /// Waits for the encoder, and returns the GIF of the pictures that have been rendered.
    pub fn finish(self) -> Result<Vec<u8>> {
        drop(self.pictures);
        self.encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn next_picture(&mut self) -> Result<Option<Picture>> {
        if self.waiting.is_some() {
            return Ok(self.waiting.take());
        }
        for tick in self.ticks_left.by_ref() {
            let frame = self.history.frame(tick);
            let has_changed = self.camera.expose(&frame)?;
            if has_changed && tick.is_multiple_of(FrameHistory::TICKS_A_PICTURE) {
                return Ok(Some(Picture { tick, rgba: self.camera.capture(&frame)? }));
            }
        }
        Ok(None)
    }
}
