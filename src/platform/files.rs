//! Reading within a limit, and writing all or nothing.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::Error;

/// The names of files that are still being written begin with this.
pub const TEMPORARY_PREFIX: &str = ".tmp";
/// As many symbolic links in a row as Linux follows.
const LINK_LIMIT: usize = 40;

impl Error {
    /// Reads as "cannot ACTION PATH: PROBLEM".
    pub(super) fn file(action: &str, path: &Path, problem: impl Display) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self::new(format!("cannot {action} {}: {problem}", path.display()))
    }
}

/// Refuses a larger file, or an endless one, without reading further.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::new(ErrorKind::FileTooLarge, format!("it is over {} MiB", limit >> 20));
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// The file that a path leads to through any symbolic links, whether or not it exists yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..LINK_LIMIT {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    let name = path.file_name().ok_or(ErrorKind::IsADirectory)?;
    Ok(folder_of(&path).canonicalize()?.join(name))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Replaces a file atomically, so a kill or a full disk leaves the old one whole. A symbolic link
/// stays a link, and the file keeps its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = resolve(path)?;
    let new = write_temporary(folder_of(&path), bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no permissions to set.
        let _ = new.as_file().set_permissions(old.permissions());
    }
    new.persist(&path)?;
    Ok(())
}

/// Writes `NAME-1.EXTENSION` for `NAME.EXTENSION`, or the first such name that is free.
pub fn write_numbered(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let new = write_temporary(folder_of(path), bytes)?;
    move_to_number(new.path(), path)
}

/// Renames `file` to the first numbered form of `path` that is free, and returns that.
pub fn move_to_number(file: &Path, path: &Path) -> io::Result<PathBuf> {
    let mut number = 0;
    loop {
        number += 1;
        let numbered = with_number(path, number);
        // Creating the file first claims its name against other programs. It is closed at once,
        // since Windows may refuse to rename onto a file that is open.
        match File::create_new(&numbered).map(drop) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            Err(error) => return Err(error),
        }
        if let Err(error) = fs::rename(file, &numbered) {
            let _ = fs::remove_file(&numbered);
            return Err(error);
        }
        return Ok(numbered);
    }
}

fn with_number(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// The file is deleted when it is dropped, unless it has been given a name by then.
pub fn write_temporary(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // By default, `tempfile` would make it unreadable to other users.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
