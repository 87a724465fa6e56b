//! Saves and settings in `localStorage`. Each has the name and the text that its file would have.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use wasm_bindgen::JsValue;
use web_sys::{Event, Storage, StorageEvent};

use super::{Kind, Slot, StoreEvent, Stored, data_file, names};
use crate::game::Change;
use crate::platform::page;

const UNAVAILABLE: &str = "Nothing is being saved: this browser's storage is blocked or full.";
/// No event says that full storage has room again, so a failed write is tried this often.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);

/// The page's listeners hold clones of it, so writes are still retried after the game has ended.
#[derive(Clone)]
pub struct Store(Arc<Mutex<State>>);

struct State {
    /// Every key begins with this, since many games may share one origin.
    prefix: String,
    /// The latest value of each slot whose write has failed.
    unwritten: BTreeMap<Slot, Change>,
    events: Vec<StoreEvent>,
}

impl Store {
    pub fn open(id: &str) -> (Self, Stored) {
        let prefix = format!("glyphtube/{}/", names::escaped(id));
        let mut state = State { prefix, unwritten: BTreeMap::new(), events: Vec::new() };
        // Where storage is blocked there is nothing to load. The first write gives the notice.
        let stored = state.load().unwrap_or_default();
        let store = Self(Arc::new(Mutex::new(state)));
        store.listen_to_page();
        (store, stored)
    }

    fn listen_to_page(&self) {
        let store = self.clone();
        page::listen(&page::window(), "storage", move |event: StorageEvent| {
            store.state().note_other_tabs_change(&event);
        });
        let store = self.clone();
        page::every(RETRY_INTERVAL, move || store.state().retry_writes());
        let store = self.clone();
        page::listen(&page::window(), "pagehide", move |_: Event| store.state().retry_writes());
    }

    /// Writes at once, because a tab may close at any moment.
    pub fn write(&self, kind: Kind, mut change: Change) {
        let mut state = self.state();
        let slot = Slot { kind, name: change.name.clone() };
        if let Some(unwritten) = state.unwritten.remove(&slot) {
            change.keep_old |= unwritten.keep_old;
        }
        if state.try_write(&slot, &change).is_err() {
            state.unwritten.insert(slot, change);
            state.events.push(StoreEvent::Problem(UNAVAILABLE.to_owned()));
        }
    }

    pub fn take_events(&self) -> Vec<StoreEvent> {
        std::mem::take(&mut self.state().events)
    }

    pub fn close(&self) {
        self.state().retry_writes();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn load(&mut self) -> Result<Stored, JsValue> {
        let storage = local_storage()?;
        let mut stored = Stored::default();
        for index in 0..storage.length()? {
            let Some(key) = storage.key(index)? else { continue };
            let Some(slot) = self.slot_of(&key) else { continue };
            match data_file::value_in_text(&storage.get_item(&key)?.unwrap_or_default()) {
                Ok(value) => stored.insert(slot, value),
                Err(why) => self.report_unusable(&key, &why),
            }
        }
        Ok(stored)
    }

    fn note_other_tabs_change(&mut self, event: &StorageEvent) {
        let Some(slot) = self.slot_of(&event.key().unwrap_or_default()) else { return };
        if slot.kind != Kind::Save {
            return;
        }
        let value = match event.new_value().as_deref().map(data_file::value_in_text) {
            Some(Ok(value)) => Some(value),
            Some(Err(_)) => return,
            None => None,
        };
        match self.unwritten.get_mut(&slot) {
            // The game's own value is still to be written. It wins, and the other is kept.
            Some(ours) => ours.keep_old = true,
            None => self.events.push(StoreEvent::Changed { name: slot.name, value }),
        }
    }

    fn retry_writes(&mut self) {
        for (slot, change) in std::mem::take(&mut self.unwritten) {
            if self.try_write(&slot, &change).is_err() {
                self.unwritten.insert(slot, change);
            }
        }
    }

    fn try_write(&mut self, slot: &Slot, change: &Change) -> Result<(), JsValue> {
        let storage = local_storage()?;
        let key = format!("{}{}", self.prefix, names::file_name(slot));
        if let Some(old) = storage.get_item(&key)? {
            if let Err(why) = data_file::value_in_text(&old) {
                self.report_unusable(&key, &why);
                return Ok(());
            }
            if change.keep_old {
                storage.set_item(&format!("{key}.old"), &old)?;
            }
        }
        match &change.value {
            Some(value) => storage.set_item(&key, &data_file::text(value)),
            None => storage.remove_item(&key),
        }
    }

    fn slot_of(&self, key: &str) -> Option<Slot> {
        names::slot_of(key.strip_prefix(&self.prefix)?)
    }

    fn report_unusable(&mut self, key: &str, why: &str) {
        let problem = format!("cannot use {key}: {why}. Clear this site's data to save it again.");
        self.events.push(StoreEvent::Problem(problem));
    }
}

fn local_storage() -> Result<Storage, JsValue> {
    page::window().local_storage()?.ok_or(JsValue::NULL)
}
