//! Reading within a limit, and writing all or nothing.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Refuses a larger file, or an endless one, without reading further.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::new(io::ErrorKind::FileTooLarge, format!("it is over {} MiB", limit >> 20));
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// A kill or a full disk leaves the old file whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Creates `STEM-1.EXTENSION`, or the first such name that is free.
pub fn create_numbered(folder: &Path, stem: &str, extension: &str) -> io::Result<Created> {
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("{stem}-{number}.{extension}"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            result => return result.map(|file| Created { file, path }),
        }
    }
}

pub struct Created {
    pub file: File,
    pub path: std::path::PathBuf,
}
