//! Writes a capture in the player's pictures folder, from a thread of its own.

use std::path::PathBuf;
use std::thread::JoinHandle;

use crate::error::{Error, Result};
use crate::platform::files;

pub struct SaveJob(JoinHandle<Result<PathBuf>>);

impl SaveJob {
    pub fn start(
        extension: &'static str,
        encode: impl FnOnce() -> Result<Vec<u8>> + Send + 'static,
    ) -> Self {
        Self(std::thread::spawn(move || save(extension, &encode()?)))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn finish(self) -> Result<PathBuf> {
        self.0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn save(extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    let folder = match dirs::picture_dir() {
        Some(pictures) if pictures.is_dir() => pictures,
        _ => std::env::current_dir().unwrap_or_default(),
    };
    let path = folder.join("glyphtube").with_extension(extension);
    let action = format!("save a {} in", extension.to_uppercase());
    files::write_numbered(&path, bytes).map_err(|error| Error::file(&action, &folder, error))
}
