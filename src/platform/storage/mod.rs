//! Saves and settings: on disk, or in a browser's storage.

#[cfg(target_family = "wasm")]
mod browser;
pub mod data_file;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod names;

#[cfg(target_family = "wasm")]
pub use browser::Store;
#[cfg(not(target_family = "wasm"))]
pub use disk::Store;

use crate::game::Saved;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Save,
    Setting,
}

/// Names one stored value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    kind: Kind,
    name: String,
}

#[derive(Default)]
pub struct Stored {
    pub saves: Saved,
    pub settings: Saved,
}

#[derive(Debug, PartialEq)]
pub enum StoreEvent {
    /// Something else has changed a save, or deleted it.
    Changed { name: String, value: Option<String> },
    /// A warning for the player.
    Problem(String),
}

impl Stored {
    fn insert(&mut self, slot: Slot, value: String) {
        match slot.kind {
            Kind::Save => self.saves.insert(slot.name, value),
            Kind::Setting => self.settings.insert(slot.name, value),
        };
    }
}
