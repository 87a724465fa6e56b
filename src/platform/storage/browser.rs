//! Saves and settings in `localStorage`. Each has the name and the text that its file would have.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};

use wasm_bindgen::JsValue;
use web_sys::{Storage, StorageEvent};

use super::{Kind, News, Slot, Stored, data_file, names};
use crate::game::Change;
use crate::platform::page;

const UNAVAILABLE: &str = "Nothing is being saved: this browser's storage is blocked or full.";

pub struct Store {
    /// Every key begins with this, since many games may share one origin.
    prefix: String,
    sender: Sender<News>,
    news: Mutex<Receiver<News>>,
}

impl Store {
    pub fn open(id: &str) -> (Self, Stored) {
        let (sender, news) = channel();
        let prefix = format!("glyphtube/{}/", names::escaped(id));
        let store = Self { prefix, sender, news: Mutex::new(news) };
        store.listen_to_other_tabs();
        // Where storage is blocked there is nothing to load. The first write gives the notice.
        let stored = store.load().unwrap_or_default();
        (store, stored)
    }

    fn load(&self) -> Result<Stored, JsValue> {
        let storage = local_storage()?;
        let mut stored = Stored::default();
        for index in 0..storage.length()? {
            let Some(key) = storage.key(index)? else { continue };
            let Some(slot) = slot_of(&key, &self.prefix) else { continue };
            match data_file::value_in_text(&storage.get_item(&key)?.unwrap_or_default()) {
                Ok(value) => stored.insert(slot, value),
                Err(why) => self.report_unusable(&key, &why),
            }
        }
        Ok(stored)
    }

    fn listen_to_other_tabs(&self) {
        let (prefix, sender) = (self.prefix.clone(), self.sender.clone());
        page::listen(&page::window(), "storage", move |event: StorageEvent| {
            let slot = slot_of(&event.key().unwrap_or_default(), &prefix);
            let Some(Slot { kind: Kind::Save, name }) = slot else { return };
            let text = event.new_value();
            if let Ok(value) = text.as_deref().map(data_file::value_in_text).transpose() {
                let _ = sender.send(News::Changed { name, value });
            }
        });
    }

    /// Writes at once, because a tab may close at any moment.
    pub fn write(&self, kind: Kind, change: Change) {
        if self.try_write(kind, change).is_err() {
            self.report(UNAVAILABLE.to_owned());
        }
    }

    fn try_write(&self, kind: Kind, change: Change) -> Result<(), JsValue> {
        let storage = local_storage()?;
        let key = self.prefix.clone() + &names::file_name(&Slot { kind, name: change.name });
        if let Some(old) = storage.get_item(&key)? {
            if let Err(why) = data_file::value_in_text(&old) {
                self.report_unusable(&key, &why);
                return Ok(());
            }
            if change.keep_old {
                storage.set_item(&format!("{key}.old"), &old)?;
            }
        }
        match change.value {
            Some(value) => storage.set_item(&key, &data_file::text(&value)),
            None => storage.remove_item(&key),
        }
    }

    pub fn take_news(&self) -> Vec<News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }

    /// Nothing ever waits to be written.
    pub fn close(&self) {}

    fn report_unusable(&self, key: &str, why: &str) {
        self.report(format!("cannot use {key}: {why}. Clear this site's data to save it again."));
    }

    /// The player is shown each problem once, however often it comes up.
    fn report(&self, problem: String) {
        let _ = self.sender.send(News::Problem(problem));
    }
}

fn local_storage() -> Result<Storage, JsValue> {
    page::window().local_storage()?.ok_or(JsValue::NULL)
}

fn slot_of(key: &str, prefix: &str) -> Option<Slot> {
    names::slot_of(key.strip_prefix(prefix)?)
}
