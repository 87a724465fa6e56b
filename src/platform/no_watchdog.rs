//! Takes the place of `watchdog` in a browser, which offers by itself to stop a frozen page.

use std::sync::Arc;

use super::storage::Store;

pub trait FreezeHandler {}

pub struct Watchdog;

impl Watchdog {
    pub fn start(_: Option<Arc<Store>>) -> Self {
        Self
    }

    pub fn set_freeze_handler(&self, _: Box<dyn FreezeHandler>) {}

    pub fn watch(&self, tick: impl FnOnce()) {
        tick();
    }
}
