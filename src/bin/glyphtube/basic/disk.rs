//! Listings as files. SAVE loses none: one that it didn't write is moved aside, or refused.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use glyphtube::basic::{File, Listing};

use crate::Result;

pub fn read(path: &Path) -> Result<Listing> {
    let listing = read_bytes(path).map_err(|why| why.to_string()).and_then(|b| Listing::read(&b));
    Ok(listing.map_err(|why| format!("cannot load {path:?}: {why}"))?)
}

/// Reads just enough of a huge or endless file for it to be refused.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(Listing::FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The name that SAVE would have made, unless only the name as it stands exists.
pub fn path_to_load(name: &str) -> PathBuf {
    let path = with_extension(name);
    if !path.exists() && Path::new(name).is_file() { name.into() } else { path }
}

fn with_extension(name: &str) -> PathBuf {
    let path = PathBuf::from(name);
    if path.extension().is_some() { path } else { path.with_extension("bas") }
}

#[derive(Default)]
pub struct Writer {
    /// What this run has written to each file. While that is still there, it may be replaced.
    written: HashMap<PathBuf, String>,
}

impl Writer {
    /// Returns a sentence that says what was done.
    pub fn write(&mut self, file: &File) -> Result<String> {
        let path = with_extension(&file.name);
        let kept = self.replace(&path, &file.text);
        let kept = kept.map_err(|why| format!("cannot save {path:?}: {why}"))?;
        let mut sentence = format!("SAVED {}", path.display());
        if let Some(kept) = kept {
            sentence += &format!(". THE EARLIER ONE IS NOW {kept}");
        }
        self.written.insert(path, file.text.clone());
        Ok(sentence)
    }

    /// Returns the name under which the earlier file has been kept, if it has.
    fn replace(&self, path: &Path, text: &str) -> io::Result<Option<String>> {
        if !path.exists() {
            return write_new(path, text.as_bytes()).map(|()| None);
        }
        let earlier = if path.is_file() { Some(read_bytes(path)?) } else { None };
        let is_ours = |bytes: &[u8]| {
            bytes == text.as_bytes()
                || self.written.get(path).is_some_and(|t| t.as_bytes() == bytes)
        };
        let kept = match earlier {
            Some(bytes) if bytes.is_empty() || is_ours(&bytes) => None,
            Some(bytes) if Listing::read(&bytes).is_ok() => Some(keep_copy(path, &bytes)?),
            _ => return Err(io::Error::other("something is there that is no listing")),
        };
        overwrite(&path.canonicalize()?, text)?;
        Ok(kept)
    }
}

pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = fs::File::create_new(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Writes `NAME-1.bas` for `NAME.bas`, or the first such name that is free.
fn keep_copy(path: &Path, bytes: &[u8]) -> io::Result<String> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut number = 1;
    loop {
        let name = format!("{stem}-{number}.{extension}");
        match write_new(&path.with_file_name(&name), bytes) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            outcome => return outcome.map(|()| name),
        }
    }
}

/// A kill or a full disk leaves the old file whole.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let mut temporary = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    temporary.write_all(text.as_bytes())?;
    temporary.as_file().set_permissions(path.metadata()?.permissions())?;
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}
