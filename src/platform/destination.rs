//! Where an output option writes, and what becomes of a file that is there already.
//!
//! An input, or a file of another kind, is refused. One of our own captures or pages is replaced. Any
//! other file of the same kind may be the only copy of someone's work, so it is moved aside.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{capture, files};
use crate::error::{Error, Result, safe_for_terminal};
use crate::game::replay::Replay;

/// Enough of a file to hold its heading, or the mark that says we made it.
const HEAD_BYTES: u64 = 1024;
const PNG_MAGIC: &[u8] = b"\x89PNG\r\n\x1a\n";
const GIF_MAGIC: &[u8] = b"GIF8";
/// Every page from `glyphtube export` begins with this.
const PAGE_HEADING: &[u8] =
    b"<!doctype html><!-- Made by glyphtube export, which may replace it. -->";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Replay,
    Screenshot,
    Gif,
    #[cfg_attr(not(feature = "options"), expect(dead_code))]
    FontSheet,
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    Page,
}

pub struct Destination {
    path: PathBuf,
    kind: FileKind,
}

/// What is at a destination now.
#[derive(PartialEq, Eq)]
enum Occupant {
    /// Nothing, an empty file, or a capture or a page of ours.
    Replaceable,
    WorthKeeping,
    /// A pipe or a device, which is simply written to.
    Stream,
}

impl Destination {
    /// Fails now, and not after the game has been played, if the file could not be written.
    /// `in_use` are the other files that this run reads or writes.
    pub fn check(path: &Path, kind: FileKind, in_use: &[PathBuf]) -> Result<Self> {
        let destination = Self { path: path.to_owned(), kind };
        destination.check_against(in_use).map_err(|error| destination.failed(error))?;
        Ok(destination)
    }

    fn check_against(&self, in_use: &[PathBuf]) -> io::Result<()> {
        if self.occupant()? == Occupant::Stream {
            return Ok(());
        }
        let file = files::resolve(&self.path)?;
        if in_use.iter().any(|other| files::resolve(other).is_ok_and(|other| other == file)) {
            return Err(io::Error::other(
                "that would overwrite a file that this command uses. Name another.",
            ));
        }
        files::write_temporary(files::folder_of(&file), &[])?;
        Ok(())
    }

    /// Writes the whole file in one step. Returns a line for the user if an earlier one was moved.
    pub fn write(&self, bytes: &[u8]) -> Result<Option<String>> {
        let write = || {
            match self.occupant()? {
                Occupant::Stream => fs::write(&self.path, bytes)?,
                Occupant::Replaceable => files::replace(&self.path, bytes)?,
                Occupant::WorthKeeping => return self.write_beside_earlier(bytes),
            }
            Ok(None)
        };
        write().map_err(|error| self.failed(error))
    }

    /// The new file is made first, so that a full disk leaves the earlier one where it was.
    fn write_beside_earlier(&self, bytes: &[u8]) -> io::Result<Option<String>> {
        let file = files::resolve(&self.path)?;
        let new = files::write_temporary(files::folder_of(&file), bytes)?;
        let moved = self.make_room()?;
        new.persist(&file)?;
        Ok(moved)
    }

    /// Moves an earlier file to a numbered name if it is worth keeping, and returns a line that
    /// says so.
    pub fn make_room(&self) -> io::Result<Option<String>> {
        if self.occupant()? != Occupant::WorthKeeping {
            return Ok(None);
        }
        let file = files::resolve(&self.path)?;
        let kept = files::move_to_number(&file, &file)?;
        let line = format!("The earlier {} is now {}.", self.path.display(), kept.display());
        Ok(Some(safe_for_terminal(&line)))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn failed(&self, error: io::Error) -> Error {
        let action = if self.kind == FileKind::Replay { "record to" } else { "write" };
        Error::file(action, &self.path, error)
    }

    /// Fails for a file of another kind.
    fn occupant(&self) -> io::Result<Occupant> {
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Occupant::Replaceable);
            }
            Err(error) => return Err(error),
            Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => return Ok(Occupant::Stream),
            Ok(found) if found.len() == 0 => return Ok(Occupant::Replaceable),
            Ok(_) => {}
        }
        let mut head = Vec::new();
        File::open(&self.path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        let (is_same_kind, name) = match self.kind {
            FileKind::Replay => (Replay::has_signature(&head), "a replay"),
            FileKind::Screenshot | FileKind::FontSheet => (head.starts_with(PNG_MAGIC), "a PNG"),
            FileKind::Gif => (head.starts_with(GIF_MAGIC), "a GIF"),
            FileKind::Page => (is_html(&head), "a web page"),
        };
        if !is_same_kind {
            let why = format!("a file is there that is not {name}. Name another, or delete it.");
            return Err(io::Error::other(why));
        }
        let is_capture = matches!(self.kind, FileKind::Screenshot | FileKind::Gif);
        if is_capture && capture::is_signed(&head) {
            return Ok(Occupant::Replaceable);
        }
        if self.kind == FileKind::Page && head.starts_with(PAGE_HEADING) {
            return Ok(Occupant::Replaceable);
        }
        Ok(Occupant::WorthKeeping)
    }
}

fn is_html(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head).to_lowercase();
    text.contains("<!doctype html") || text.contains("<html")
}
