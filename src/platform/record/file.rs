//! The file that `--record` names.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::platform::destination::{Destination, FileKind};

pub struct Record {
    destination: Destination,
    /// The first write opens it. Nothing is buffered, so it is whole whenever the process ends.
    file: Option<File>,
}

impl Record {
    pub fn open(path: &Path, in_use: &[PathBuf]) -> Result<Self> {
        Ok(Self { destination: Destination::check(path, FileKind::Replay, in_use)?, file: None })
    }

    /// If an earlier replay has to be moved aside, a line that says so is added to `messages`.
    pub fn write(&mut self, text: &str, messages: &mut Vec<String>) -> Result<()> {
        self.append(text, messages).map_err(|error| self.destination.failed(error))
    }

    fn append(&mut self, text: &str, messages: &mut Vec<String>) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => {
                messages.extend(self.destination.move_earlier_aside()?);
                self.file.insert(File::create(self.destination.path())?)
            }
        };
        file.write_all(text.as_bytes())
    }
}
