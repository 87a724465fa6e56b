//! Listings as files. SAVE never destroys a file that it didn't write: it keeps a copy of a
//! listing, and refuses to replace anything else.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use glyphtube::basic::{File, Listing};

use crate::Result;

pub fn read(path: &Path) -> Result<Listing> {
    let cannot_load = |why: String| format!("cannot load {path:?}: {why}");
    let bytes = read_bytes(path).map_err(|why| cannot_load(why.to_string()))?;
    Ok(Listing::read(&bytes).map_err(cannot_load)?)
}

/// Reads just enough of a huge or endless file for it to be refused.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(Listing::FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `NAME.bas`, as SAVE would write it. If that is missing and plain `NAME` exists, it is that.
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
            write_new(path, text.as_bytes())?;
            return Ok(None);
        }
        let not_a_listing = || io::Error::other("something is there that isn't a listing");
        if !path.is_file() {
            return Err(not_a_listing());
        }
        let earlier = read_bytes(path)?;
        let is_ours = self.written.get(path).is_some_and(|written| written.as_bytes() == earlier);
        let kept = if is_ours || earlier.is_empty() || earlier == text.as_bytes() {
            None
        } else if Listing::read(&earlier).is_ok() {
            Some(keep_copy(path, &earlier)?)
        } else {
            return Err(not_a_listing());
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
            Err(error) => return Err(error),
            Ok(()) => return Ok(name),
        }
    }
}

/// Writes through a temporary file, so that a crash or a full disk leaves the old file whole.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    let mut temporary = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    temporary.write_all(text.as_bytes())?;
    temporary.as_file().set_permissions(path.metadata()?.permissions())?;
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    Ok(())
}
