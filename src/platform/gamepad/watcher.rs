//! Each desktop has a `watch` that reports the pads' states from another thread, so that they
//! delay neither start-up nor a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::mapping::{Mapping, PadEvent};
use super::state::Report;

/// Reports on the pads until the flag is set.
type Watch = fn(&Sender<Report>, &AtomicBool);

const WATCH: Option<Watch> = cfg_select! {
    all(feature = "gamepad", target_os = "linux") => Some(super::linux::watch),
    all(feature = "gamepad", any(windows, target_os = "macos")) => Some(super::native::watch),
    _ => None,
};

/// Every pad that is plugged in now or later. Having none is not an error.
pub struct Gamepads {
    reports: Receiver<Report>,
    mapping: Mapping,
    should_stop: Arc<AtomicBool>,
}

impl Gamepads {
    pub fn new() -> Self {
        let (sender, reports) = channel();
        let should_stop = Arc::new(AtomicBool::new(false));
        if let Some(watch) = WATCH {
            let should_stop = should_stop.clone();
            let builder = thread::Builder::new().name("gamepads".into());
            // If there is no thread to be had, the game plays on with the keyboard.
            let _ = builder.spawn(move || watch(&sender, &should_stop));
        }
        Self { reports, mapping: Mapping::default(), should_stop }
    }

    /// What has happened since the last call. It never waits.
    ///
    /// Call it on every tick, and drop the events while the game lacks the focus. Otherwise what
    /// was meant for another program would arrive when the focus returned.
    pub fn poll(&mut self) -> Vec<PadEvent> {
        let mut events = Vec::new();
        while let Ok(report) = self.reports.try_recv() {
            events.extend(self.mapping.apply(&report));
        }
        events
    }
}

impl Drop for Gamepads {
    fn drop(&mut self) {
        self.should_stop.store(true, Ordering::Relaxed);
    }
}
