//! `--watch`: noticing when a file is saved.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::Result;

/// How often the file is looked at.
pub const INTERVAL_TICKS: u32 = 12;

pub struct Watch {
    path: PathBuf,
    modified: SystemTime,
    ticks: u32,
}

impl Watch {
    pub fn new(path: PathBuf) -> Result<Self> {
        match modified(&path) {
            Ok(modified) => Ok(Self { path, modified, ticks: 0 }),
            Err(error) => Err(format!("cannot watch {path:?}: {error}").into()),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Call this once a tick. It returns true once for each time that the file is saved.
    pub fn poll(&mut self) -> bool {
        self.ticks = (self.ticks + 1) % INTERVAL_TICKS;
        if self.ticks > 0 {
            return false;
        }
        // An editor may remove the file for a moment as it saves.
        let Ok(modified) = modified(&self.path) else { return false };
        let has_changed = modified != self.modified;
        self.modified = modified;
        has_changed
    }
}

fn modified(path: &Path) -> io::Result<SystemTime> {
    path.metadata()?.modified()
}
