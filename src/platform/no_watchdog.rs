//! Takes the place of `watchdog` in a browser, which offers by itself to stop a frozen page.

use std::sync::Arc;

use super::storage::Store;

pub trait Rescue {}

pub struct Watchdog;

impl Watchdog {
    pub fn start(_: Option<Arc<Store>>) -> Self {
        Self
    }

    pub fn set_rescue(&self, _: Box<dyn Rescue>) {}

    pub fn watch(&self, tick: impl FnOnce()) {
        tick();
    }
}
