//! A thread that notices a game that never awaits, says so, and lets it be closed.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::Duration;

use super::storage::Store;
use super::{report, signals};

const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// Checks are counted, not timed, so that a laptop's sleep is not taken for a frozen game.
const CHECKS_TO_FREEZE: u32 = 8;

/// What a front end can still do while the game is frozen. It is called on the watchdog's thread.
pub trait FreezeHandler: Send + Sync {
    fn on_freeze(&self) {}

    fn is_close_requested(&self) -> bool {
        false
    }
}

pub struct Watchdog {
    shared: Arc<Shared>,
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

struct Shared {
    /// Goes up as a tick begins and as it ends, so it is odd while the game is running.
    steps: AtomicU64,
    freeze_handler: OnceLock<Box<dyn FreezeHandler>>,
    store: Option<Arc<Store>>,
}

impl Watchdog {
    pub fn start(store: Option<Arc<Store>>) -> Self {
        #[cfg(unix)]
        if let Some(store) = &store {
            super::exit_hook::close_at_exit(store);
        }
        let shared =
            Arc::new(Shared { steps: AtomicU64::new(0), freeze_handler: OnceLock::new(), store });
        let (stop, stopped) = channel();
        let watched = shared.clone();
        let thread = std::thread::spawn(move || watched.run(&stopped));
        Self { shared, stop, thread: Some(thread) }
    }

    pub fn set_freeze_handler(&self, freeze_handler: Box<dyn FreezeHandler>) {
        let _ = self.shared.freeze_handler.set(freeze_handler);
    }

    pub fn watch(&self, tick: impl FnOnce()) {
        self.shared.steps.fetch_add(1, Ordering::Relaxed);
        tick();
        self.shared.steps.fetch_add(1, Ordering::Relaxed);
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Shared {
    fn run(&self, stopped: &Receiver<()>) {
        let mut last_steps = 0;
        let mut checks_in_tick = 0;
        while stopped.recv_timeout(CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            let steps = self.steps.load(Ordering::Relaxed);
            let is_same_tick = steps == last_steps && steps % 2 == 1;
            checks_in_tick = if is_same_tick { checks_in_tick + 1 } else { 0 };
            last_steps = steps;

            if checks_in_tick == CHECKS_TO_FREEZE {
                self.report_freeze();
            }
            if checks_in_tick >= CHECKS_TO_FREEZE && self.is_asked_to_end() {
                self.end_process();
            }
        }
    }

    fn report_freeze(&self) {
        if let Some(handler) = self.freeze_handler.get() {
            handler.on_freeze();
        }
        report(
            "The game has run for two seconds without awaiting, so it is frozen.\n\
             Is `con.tick().await` missing from a loop? Ctrl+C ends it.",
        );
    }

    fn is_asked_to_end(&self) -> bool {
        let handler = self.freeze_handler.get();
        signals::is_ending() || handler.is_some_and(|handler| handler.is_close_requested())
    }

    /// The record is whole already, so only the saves are left to write.
    fn end_process(&self) -> ! {
        if let Some(store) = &self.store {
            store.close();
        }
        std::process::exit(1)
    }
}
