//! Writing the last saves when something calls `exit`: a game, or Xlib when its server has gone.
#![allow(unsafe_code)]

use std::sync::{Arc, Mutex, Once, PoisonError, Weak};

use super::storage::Store;

static STORE: Mutex<Weak<Store>> = Mutex::new(Weak::new());

pub fn close_at_exit(store: &Arc<Store>) {
    static REGISTER: Once = Once::new();
    *STORE.lock().unwrap_or_else(PoisonError::into_inner) = Arc::downgrade(store);
    REGISTER.call_once(|| {
        // SAFETY: the function lasts as long as the process. The store's thread, which it waits
        // for, is still running when `exit` calls it.
        unsafe { libc::atexit(close_store) };
    });
}

extern "C" fn close_store() {
    let store = STORE.lock().unwrap_or_else(PoisonError::into_inner).upgrade();
    if let Some(store) = store {
        store.close();
    }
}
