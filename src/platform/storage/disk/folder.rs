//! A game's folder. It has a file for each value, so two copies never share a write.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::game::Change;
use crate::game::codec::SAVE_LIMIT;
use crate::platform::files;
use crate::platform::storage::names::{file_name, slot_of};
use crate::platform::storage::{Kind, Slot, data_file};

/// A person who edits a save may add blanks and comments.
const FILE_LIMIT: usize = SAVE_LIMIT + (1 << 20);
/// The most backups of one name in one run. After that the last is replaced, so that two copies
/// which save on every tick don't fill the disk with each other's values.
const BACKUP_LIMIT: usize = 2;
/// Another copy may have been stopped while it held the lock, so we don't wait for it for ever.
const LOCK_ATTEMPTS: u32 = 20;
const LOCK_INTERVAL: Duration = Duration::from_millis(5);

pub struct Folder {
    pub path: PathBuf,
    /// Each usable file, as we last read or wrote it.
    known: BTreeMap<Slot, Vec<u8>>,
    /// A file whose stamp has not changed is not read again.
    stamps: BTreeMap<Slot, Stamp>,
    backups: BTreeMap<Slot, Vec<PathBuf>>,
}

#[derive(PartialEq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

/// A file that is not as we last saw it.
pub struct ChangedFile {
    pub slot: Slot,
    pub contents: Contents,
}

pub enum Contents {
    Value(String),
    Deleted,
    /// It is damaged or too new. The text says why.
    Unusable(String),
}

pub enum WriteError {
    /// The file that is there is damaged or too new, and must be left as it is.
    Unusable(String),
    /// This may pass, as when another program has the file open.
    Failed(io::Error),
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // This one comes from `files::read`. The system's own is a write that failed.
            ErrorKind::FileTooLarge if error.raw_os_error().is_none() => {
                Self::Unusable(error.to_string())
            }
            _ => Self::Failed(error),
        }
    }
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, known: BTreeMap::new(), stamps: BTreeMap::new(), backups: BTreeMap::new() }
    }

    pub fn path_of(&self, slot: &Slot) -> PathBuf {
        self.path.join(file_name(slot))
    }

    /// Deletes what a kill left half written. If another copy was still writing it, that copy
    /// tries again.
    pub fn remove_temporary_files(&self) {
        for name in self.file_names() {
            if name.starts_with(files::TEMPORARY_PREFIX) {
                let _ = fs::remove_file(self.path.join(name));
            }
        }
    }

    /// Finds the files that have changed since the last scan. At first that is all of them.
    pub fn scan(&mut self) -> Vec<ChangedFile> {
        let listed = self.file_names().into_iter().filter_map(|name| slot_of(&name));
        let slots: BTreeSet<Slot> = listed.chain(self.known.keys().cloned()).collect();
        let mut changed = Vec::new();
        for slot in slots {
            if let Some(contents) = self.read_if_changed(&slot) {
                changed.push(ChangedFile { slot, contents });
            }
        }
        changed
    }

    /// `None` if the file is as it was.
    fn read_if_changed(&mut self, slot: &Slot) -> Option<Contents> {
        let path = self.path_of(slot);
        let stamp = Stamp::of(&path);
        if stamp.is_some() && stamp.as_ref() == self.stamps.get(slot) {
            return None;
        }
        let bytes = match read_if_there(&path) {
            Ok(bytes) => bytes,
            Err(error) => return Some(Contents::Unusable(error.to_string())),
        };
        match stamp {
            Some(stamp) => self.stamps.insert(slot.clone(), stamp),
            None => self.stamps.remove(slot),
        };
        if bytes.as_ref() == self.known.get(slot) {
            return None;
        }
        let contents = match bytes.as_deref().map(data_file::value_in) {
            Some(Ok(value)) => Contents::Value(value),
            Some(Err(why)) => return Some(Contents::Unusable(why)),
            None => Contents::Deleted,
        };
        self.remember(slot, bytes);
        Some(contents)
    }

    pub fn write(&mut self, slot: &Slot, change: &Change) -> Result<(), WriteError> {
        fs::create_dir_all(&self.path)?;
        let _lock = self.lock();
        let path = self.path_of(slot);
        if let Some(old) = read_if_there(&path)? {
            let is_unseen = self.known.get(slot) != Some(&old);
            if is_unseen {
                data_file::value_in(&old).map_err(WriteError::Unusable)?;
            }
            if slot.kind == Kind::Save && (change.keep_old || is_unseen) {
                self.back_up(slot, &old)?;
            }
        }
        let contents = change.value.as_deref().map(data_file::contents);
        match &contents {
            Some(contents) => files::replace(&path, contents)?,
            None if path.exists() => fs::remove_file(files::resolve(&path)?)?,
            None => {}
        }
        self.remember(slot, contents);
        Ok(())
    }

    /// Keeps other copies from writing between our read of a file and our write to it. Returns
    /// `None` if the folder can't be locked, and the write then goes ahead without the lock.
    fn lock(&self) -> Option<File> {
        let folder = File::open(&self.path).ok()?;
        for _ in 0..LOCK_ATTEMPTS {
            match folder.try_lock() {
                Ok(()) => return Some(folder),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_INTERVAL),
                Err(TryLockError::Error(_)) => break,
            }
        }
        None
    }

    fn back_up(&mut self, slot: &Slot, contents: &[u8]) -> io::Result<()> {
        let name = self.path_of(slot).with_extension("old");
        let backups = self.backups.entry(slot.clone()).or_default();
        if backups.len() == BACKUP_LIMIT {
            return files::replace(&backups[BACKUP_LIMIT - 1], contents);
        }
        // A write that is being tried again has made its backup already.
        if !backups.iter().any(|backup| fs::read(backup).is_ok_and(|kept| kept == contents)) {
            backups.push(files::write_numbered(&name, contents)?);
        }
        Ok(())
    }

    fn remember(&mut self, slot: &Slot, contents: Option<Vec<u8>>) {
        match contents {
            Some(contents) => self.known.insert(slot.clone(), contents),
            None => self.known.remove(slot),
        };
    }

    fn file_names(&self) -> Vec<String> {
        let Ok(entries) = fs::read_dir(&self.path) else { return Vec::new() };
        entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self { modified: metadata.modified().ok()?, length: metadata.len() })
    }
}

fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match files::read(path, FILE_LIMIT) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}
