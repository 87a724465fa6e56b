//! Where an output option writes, and what becomes of a file that is there already.
//!
//! A file that the command reads, or a file of another kind, is refused. A capture or a page that
//! Glyphtube made is replaced. Any other file of the same kind may be the only copy of someone's
//! work, so it is moved aside.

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
enum Existing {
    /// Nothing, an empty file, or a capture or a page of ours.
    Replaceable,
    /// Any other file of the same kind.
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
        if self.existing()? == Existing::Stream {
            return Ok(());
        }
        let file = files::resolve(&self.path)?;
        if in_use.iter().any(|other| files::resolve(other).is_ok_and(|other| other == file)) {
            return Err(io::Error::other(
                "that would overwrite a file that this command uses. Name another.",
            ));
        }
        // Writing an empty file shows that the folder can be written to.
        files::write_temporary(files::folder_of(&file), &[])?;
        Ok(())
    }

    /// Writes the whole file in one step. Returns a line for the user if an earlier one was moved.
    pub fn write(&self, bytes: &[u8]) -> Result<Option<String>> {
        self.try_write(bytes).map_err(|error| self.failed(error))
    }

    fn try_write(&self, bytes: &[u8]) -> io::Result<Option<String>> {
        match self.existing()? {
            Existing::Stream => fs::write(&self.path, bytes)?,
            Existing::Replaceable => files::replace(&self.path, bytes)?,
            Existing::WorthKeeping => return self.write_beside_earlier(bytes),
        }
        Ok(None)
    }

    /// The new file is made first, so that a full disk leaves the earlier one where it was.
    fn write_beside_earlier(&self, bytes: &[u8]) -> io::Result<Option<String>> {
        let file = files::resolve(&self.path)?;
        let new = files::write_temporary(files::folder_of(&file), bytes)?;
        let moved = self.move_earlier_aside()?;
        new.persist(&file)?;
        Ok(moved)
    }

    /// Moves an earlier file to a numbered name if it is worth keeping, and returns a line that
    /// says so.
    pub fn move_earlier_aside(&self) -> io::Result<Option<String>> {
        if self.existing()? != Existing::WorthKeeping {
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
    fn existing(&self) -> io::Result<Existing> {
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Existing::Replaceable);
            }
            Err(error) => return Err(error),
            Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => return Ok(Existing::Stream),
            Ok(found) if found.len() == 0 => return Ok(Existing::Replaceable),
            Ok(_) => {}
        }
        let mut head = Vec::new();
        File::open(&self.path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
        if !self.kind.matches(&head) {
            let name = self.kind.name();
            let why = format!("a file is there that is not {name}. Name another, or delete it.");
            return Err(io::Error::other(why));
        }
        if self.kind.is_replaceable(&head) {
            return Ok(Existing::Replaceable);
        }
        Ok(Existing::WorthKeeping)
    }
}

impl FileKind {
    fn name(self) -> &'static str {
        match self {
            Self::Replay => "a replay",
            Self::Screenshot | Self::FontSheet => "a PNG",
            Self::Gif => "a GIF",
            Self::Page => "a web page",
        }
    }

    /// Whether a file that begins with `head` has this kind's format.
    fn matches(self, head: &[u8]) -> bool {
        match self {
            Self::Replay => Replay::has_signature(head),
            Self::Screenshot | Self::FontSheet => head.starts_with(PNG_MAGIC),
            Self::Gif => head.starts_with(GIF_MAGIC),
            Self::Page => is_html(head),
        }
    }

    /// Whether such a file is one that Glyphtube made and can make again.
    fn is_replaceable(self, head: &[u8]) -> bool {
        match self {
            Self::Screenshot | Self::Gif => capture::is_signed(head),
            Self::Page => head.starts_with(PAGE_HEADING),
            Self::Replay | Self::FontSheet => false,
        }
    }
}

fn is_html(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head).to_lowercase();
    text.contains("<!doctype html") || text.contains("<html")
}
