//! Takes the place of the desktop's `save_job`: a capture becomes a download.

use std::path::PathBuf;

use crate::error::Result;
use crate::platform::page;

pub struct SaveJob(Result<PathBuf>);

impl SaveJob {
    pub fn start(extension: &str, encode: impl FnOnce() -> Result<Vec<u8>>) -> Self {
        Self(download(format!("glyphtube.{extension}"), encode()))
    }

    pub fn is_finished(&self) -> bool {
        true
    }

    pub fn finish(self) -> Result<PathBuf> {
        self.0
    }
}

fn download(file_name: String, bytes: Result<Vec<u8>>) -> Result<PathBuf> {
    page::download(&file_name, &bytes?)?;
    Ok(file_name.into())
}
