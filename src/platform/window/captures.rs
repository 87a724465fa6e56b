//! F12 and F9: pictures for the player's pictures folder, made while the game plays on.

use std::io::BufWriter;
use std::path::PathBuf;
use std::thread::JoinHandle;

use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::platform::capture::{Camera, Filming, GIF_HEIGHT, Reel, write_png};
use crate::platform::files::{self, Created};
use crate::render::{Gl, Viewport};

#[derive(Default)]
pub struct Captures {
    pub reel: Reel,
    filming: Option<Filming>,
    screenshots: Vec<JoinHandle<Result<PathBuf>>>,
}

impl Captures {
    pub fn screenshot(&mut self, gl: &Gl, size: [u32; 2]) -> Result<()> {
        let pixels = Camera::new(gl, size)?.shoot_last(&self.reel)?;
        let Created { file, path } = create("png")?;
        self.screenshots.push(std::thread::spawn(move || {
            write_png(BufWriter::new(file), size, &pixels)
                .map_err(|error| Error::file("write", &path, error))?;
            Ok(path)
        }));
        Ok(())
    }

    /// While one GIF is being made, this does nothing.
    pub fn gif(&mut self, gl: &Gl, frame: &Frame) -> Result<()> {
        if self.filming.is_none() {
            let camera = Camera::new(gl, Viewport::window_for(frame, GIF_HEIGHT))?;
            let Created { file, path } = create("gif")?;
            self.filming = Some(Filming::start(camera, &self.reel, file, &path));
        }
        Ok(())
    }

    /// Does a little more work, and returns the files that are now written. At the end it does all.
    pub fn advance(&mut self, is_the_end: bool) -> Vec<Result<PathBuf>> {
        let ready = self.screenshots.extract_if(.., |thread| is_the_end || thread.is_finished());
        let mut results: Vec<_> = ready.filter_map(|thread| thread.join().ok()).collect();
        if let Some(mut filming) = self.filming.take() {
            match filming.advance() {
                Err(error) => results.push(Err(error)),
                Ok(()) if is_the_end || filming.is_ready() => results.push(filming.finish()),
                Ok(()) => self.filming = Some(filming),
            }
        }
        results
    }
}

fn create(extension: &str) -> Result<Created> {
    let folder = dirs::picture_dir()
        .filter(|folder| folder.is_dir())
        .or_else(|| std::env::current_dir().ok())
        .unwrap_or_default();
    files::create_numbered(&folder, "glyphtube", extension)
        .map_err(|error| Error::file("save a picture in", &folder, error))
}
