//! F12 and F9: pictures for the player to keep, made while the game plays on.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::save_job::SaveJob;
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::platform::capture::{Camera, FrameHistory, GIF_HEIGHT, GifRecorder, encode_png};
use crate::render::{Gl, Viewport};

/// Each GIF that waits its turn keeps ten seconds of screens.
const WAITING_GIF_LIMIT: usize = 8;

pub struct Captures {
    gl: Gl,
    history: FrameHistory,
    /// GIFs are made one at a time, in the order in which they were asked for.
    recorder: Option<GifRecorder>,
    waiting_gifs: VecDeque<WaitingGif>,
    save_jobs: Vec<SaveJob>,
    failures: Vec<Error>,
}

struct WaitingGif {
    history: FrameHistory,
    size: [u32; 2],
}

impl Captures {
    pub fn new(gl: &Gl) -> Self {
        Self {
            gl: gl.clone(),
            history: FrameHistory::default(),
            recorder: None,
            waiting_gifs: VecDeque::new(),
            save_jobs: Vec::new(),
            failures: Vec::new(),
        }
    }

    pub fn remember(&mut self, frame: Frame) {
        self.history.push(frame);
    }

    pub fn start_screenshot(&mut self, size: [u32; 2]) {
        match self.render_last_frame(size) {
            Ok(pixels) => {
                self.save_jobs.push(SaveJob::start("png", move || encode_png(size, &pixels)));
            }
            Err(error) => self.failures.push(error),
        }
    }

    fn render_last_frame(&self, size: [u32; 2]) -> Result<Vec<u8>> {
        Camera::new(&self.gl, size)?.capture_last(&self.history)
    }

    pub fn has_room_for_gif(&self) -> bool {
        self.waiting_gifs.len() < WAITING_GIF_LIMIT
    }

    pub fn start_gif(&mut self, last: &Frame) {
        let size = Viewport::window_for(last, GIF_HEIGHT);
        self.waiting_gifs.push_back(WaitingGif { history: self.history.clone(), size });
    }

    pub fn is_busy(&self) -> bool {
        self.recorder.is_some() || !self.waiting_gifs.is_empty() || !self.save_jobs.is_empty()
    }

    /// Does a little more work, and returns the captures that are now written or have failed.
    pub fn advance(&mut self) -> Vec<Result<PathBuf>> {
        if let Err(error) = self.advance_gif() {
            self.failures.push(error);
        }
        let mut finished: Vec<_> = self.failures.drain(..).map(Err).collect();
        for job in self.save_jobs.extract_if(.., |job| job.is_finished()) {
            finished.push(job.finish());
        }
        finished
    }

    fn advance_gif(&mut self) -> Result<()> {
        let Some(mut recorder) = self.recorder.take() else {
            if let Some(WaitingGif { history, size }) = self.waiting_gifs.pop_front() {
                self.recorder = Some(GifRecorder::start(Camera::new(&self.gl, size)?, history));
            }
            return Ok(());
        };
        if recorder.is_finished() {
            let bytes = recorder.finish()?;
            self.save_jobs.push(SaveJob::start("gif", move || Ok(bytes)));
        } else {
            recorder.try_render_next()?;
            self.recorder = Some(recorder);
        }
        Ok(())
    }
}
