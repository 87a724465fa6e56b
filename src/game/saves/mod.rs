//! A game's saves as values: what was loaded, and what has changed since.

pub mod codec;
mod inspect;

use std::collections::{BTreeMap, BTreeSet};

/// In bytes. Escaped, the longest name still makes a legal file name.
const NAME_LIMIT: usize = 64;
const COUNT_LIMIT: usize = 4096;

/// Values by name, each as RON text.
pub type Saved = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub name: String,
    /// `None` deletes it.
    pub value: Option<String>,
    /// The game never read the value that this replaces, so a copy of that one should be kept.
    pub keep_old: bool,
}

#[derive(Default)]
pub struct Saves {
    values: Saved,
    changed: BTreeSet<String>,
    /// Values that the game could not load, or has not loaded since another copy wrote them.
    unread: BTreeSet<String>,
}

impl Saves {
    pub fn new(values: Saved) -> Self {
        Self { values, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.values.get(name).cloned()
    }

    pub fn set(&mut self, name: &str, value: String) -> Result<(), String> {
        if name.len() > NAME_LIMIT {
            return Err(format!("its name is over {NAME_LIMIT} bytes"));
        }
        match self.values.get(name) {
            Some(old) if *old == value => return Ok(()),
            None if self.values.len() >= COUNT_LIMIT => {
                return Err(format!("there are {COUNT_LIMIT} saves already"));
            }
            _ => {}
        }
        self.values.insert(name.to_owned(), value);
        self.changed.insert(name.to_owned());
        Ok(())
    }

    pub fn delete(&mut self, name: &str) {
        if self.values.remove(name).is_some() {
            self.changed.insert(name.to_owned());
        }
    }

    /// Takes in what another copy of the game has saved or deleted.
    pub fn receive(&mut self, name: &str, value: Option<&str>) {
        match value {
            Some(value) => self.values.insert(name.to_owned(), value.to_owned()),
            None => self.values.remove(name),
        };
        self.mark_unread(name);
    }

    pub fn mark_read(&mut self, name: &str) {
        // A game that has just saved is reading its own value, so the one on disk stays unread.
        if !self.changed.contains(name) {
            self.unread.remove(name);
        }
    }

    pub fn mark_unread(&mut self, name: &str) {
        self.unread.insert(name.to_owned());
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        for name in std::mem::take(&mut self.changed) {
            let keep_old = self.unread.remove(&name);
            changes.push(Change { value: self.get(&name), name, keep_old });
        }
        changes
    }
}
