//! Saves and settings on disk. A thread of its own does the writing, so that no frame waits for
//! it, and watches for what other copies of the game write.

mod folder;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use folder::Folder;
use writer::Writer;

use super::{Kind, Slot, StoreEvent, Stored, names};
use crate::game::Change;

/// Dropping it writes what is left.
pub struct Store {
    shared: Arc<Shared>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

/// What the game's thread and the writer's share.
#[derive(Default)]
struct Shared {
    pending: Mutex<Pending>,
    closing: Condvar,
}

#[derive(Default)]
struct Pending {
    /// Only the latest value of each waits here.
    writes: BTreeMap<Slot, Change>,
    /// What others have saved, by name, that the game has yet to hear of.
    changed_elsewhere: BTreeMap<String, Option<String>>,
    problems: Vec<String>,
    is_closing: bool,
}

impl Store {
    /// Opens the game's own folder in the platform's data folder.
    pub fn open(id: &str) -> (Self, Stored) {
        let data = dirs::data_dir().unwrap_or_default();
        Self::open_folder(data.join("glyphtube").join(names::escaped(id)))
    }

    fn open_folder(path: PathBuf) -> (Self, Stored) {
        let shared = Arc::new(Shared::default());
        let mut writer = Writer::new(Folder::new(path), shared.clone());
        let stored = writer.load();
        let thread = std::thread::spawn(move || writer.run());
        (Self { shared, thread: Mutex::new(Some(thread)) }, stored)
    }

    pub fn write(&self, kind: Kind, mut change: Change) {
        let mut pending = self.shared.lock();
        // The game has not heard of the other copy's value, so that value gets a backup.
        if kind == Kind::Save && pending.changed_elsewhere.contains_key(&change.name) {
            pending.changed_elsewhere.remove(&change.name);
            change.keep_old = true;
        }
        let slot = Slot { kind, name: change.name.clone() };
        if let Some(unwritten) = pending.writes.get(&slot) {
            change.keep_old |= unwritten.keep_old;
        }
        pending.writes.insert(slot, change);
    }

    pub fn take_events(&self) -> Vec<StoreEvent> {
        let mut pending = self.shared.lock();
        let mut events: Vec<_> = pending.problems.drain(..).map(StoreEvent::Problem).collect();
        for (name, value) in std::mem::take(&mut pending.changed_elsewhere) {
            events.push(StoreEvent::Changed { name, value });
        }
        events
    }

    /// Returns once all that can be written has been.
    pub fn close(&self) {
        self.shared.lock().is_closing = true;
        self.shared.closing.notify_one();
        let mut thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(thread) = thread.take() {
            let _ = thread.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
