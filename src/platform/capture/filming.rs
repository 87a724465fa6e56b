//! Turns a reel into a GIF a little at a time, so that the game plays on.

use std::fs::File;
use std::io::BufWriter;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread::JoinHandle;

use super::gif::{self, Picture};
use super::{Camera, Reel};
use crate::error::{Error, Result};

pub struct Filming {
    camera: Camera,
    reel: Reel,
    ticks_left: Range<u64>,
    /// Rendered, but the encoder had no room for it yet.
    waiting: Option<Picture>,
    pictures: Option<SyncSender<Picture>>,
    encoder: JoinHandle<Result<(), ::gif::EncodingError>>,
    path: PathBuf,
}

impl Filming {
    pub fn start(camera: Camera, reel: &Reel, file: File, path: &Path) -> Self {
        let (ticks, size) = (reel.ticks(), camera.size);
        let (sender, receiver) = sync_channel(2);
        let span = ticks.clone();
        let encoder =
            std::thread::spawn(move || gif::write(BufWriter::new(file), size, receiver, span));
        Self {
            camera,
            reel: reel.clone(),
            ticks_left: ticks,
            waiting: None,
            pictures: Some(sender),
            encoder,
            path: path.to_owned(),
        }
    }

    /// Renders one picture at most, and never waits.
    pub fn advance(&mut self) -> Result<()> {
        match (self.next_picture()?, &self.pictures) {
            (Some(picture), Some(pictures)) => match pictures.try_send(picture) {
                Err(TrySendError::Full(picture)) => self.waiting = Some(picture),
                Err(TrySendError::Disconnected(_)) => self.ticks_left = 0..0,
                Ok(()) => {}
            },
            _ => self.pictures = None,
        }
        Ok(())
    }

    pub fn is_ready(&self) -> bool {
        self.encoder.is_finished()
    }

    /// Does all that is left, and returns the file's path.
    pub fn finish(mut self) -> Result<PathBuf> {
        if let Some(pictures) = self.pictures.take() {
            while self.next_picture()?.is_some_and(|picture| pictures.send(picture).is_ok()) {}
        }
        let written = self.encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        written.map_err(|error| Error::file("write", &self.path, error))?;
        Ok(self.path)
    }

    fn next_picture(&mut self) -> Result<Option<Picture>> {
        if self.waiting.is_some() {
            return Ok(self.waiting.take());
        }
        for tick in self.ticks_left.by_ref() {
            let frame = self.reel.frame(tick);
            if self.camera.pass(&frame)? && tick.is_multiple_of(Reel::TICKS_A_PICTURE) {
                return Ok(Some(Picture { tick, rgba: self.camera.shoot(&frame)? }));
            }
        }
        Ok(None)
    }
}
