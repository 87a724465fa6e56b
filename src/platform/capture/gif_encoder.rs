//! Encodes a GIF on a thread of its own.

use std::ops::Range;
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread::JoinHandle;

use ::gif::EncodingError;

use super::gif::{self, Picture};

/// How many pictures may wait for the encoder.
const QUEUE_LENGTH: usize = 2;

pub struct GifEncoder {
    /// Dropped after the last picture, which tells the thread to end the file.
    pictures: Option<SyncSender<Picture>>,
    thread: JoinHandle<Result<Vec<u8>, EncodingError>>,
}

impl GifEncoder {
    pub fn start(size: [u32; 2], ticks: Range<u64>) -> Self {
        let (sender, receiver) = sync_channel(QUEUE_LENGTH);
        let thread = std::thread::spawn(move || {
            let mut bytes = Vec::new();
            gif::write(&mut bytes, size, receiver, ticks)?;
            Ok(bytes)
        });
        Self { pictures: Some(sender), thread }
    }

    /// Waits for room, and returns whether the picture was taken.
    pub fn send(&mut self, picture: Picture) -> bool {
        let Some(pictures) = &self.pictures else { return false };
        pictures.send(picture).is_ok()
    }

    /// Gives the picture back if there is no room for it yet.
    pub fn try_send(&mut self, picture: Picture) -> Option<Picture> {
        match self.pictures.as_ref()?.try_send(picture) {
            Err(TrySendError::Full(picture)) => Some(picture),
            _ => None,
        }
    }

    /// Says that there are no more pictures.
    pub fn close(&mut self) {
        self.pictures = None;
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodingError> {
        self.close();
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
