//! A game's saves as values: what was loaded, and what has changed since.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The largest saved value, in bytes of RON.
pub const SAVE_LIMIT: usize = 16 << 20;
/// In bytes. Escaped, the longest name still makes a legal file name.
const NAME_LIMIT: usize = 64;
const COUNT_LIMIT: usize = 4096;

/// Values by name, each as RON text.
pub type Saved = BTreeMap<String, String>;

pub struct Change {
    pub name: String,
    pub value: String,
    /// The game couldn't read the value that this replaces, so that one should be kept too.
    pub keep_old: bool,
}

#[derive(Default)]
pub struct Saves {
    values: Saved,
    changed: BTreeSet<String>,
    unread: BTreeSet<String>,
}

impl Saves {
    pub fn new(values: Saved) -> Self {
        Self { values, ..Self::default() }
    }

    /// Runs the value's own code, so no borrow of the game's state may be held.
    pub fn encode(value: &impl Serialize) -> Result<String, String> {
        let text = ron::to_string(value).map_err(|error| error.to_string())?;
        if text.len() > SAVE_LIMIT {
            return Err(format!("it is over {} MiB", SAVE_LIMIT >> 20));
        }
        Ok(text)
    }

    /// Runs the value's own code, like `encode`.
    pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, String> {
        ron::from_str(text).map_err(|error| error.code.to_string())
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

    pub fn mark_unread(&mut self, name: &str) {
        self.unread.insert(name.to_owned());
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        let change = |name: String| Change {
            value: self.values[&name].clone(),
            keep_old: self.unread.remove(&name),
            name,
        };
        std::mem::take(&mut self.changed).into_iter().map(change).collect()
    }
}
