//! Keeps a game ticking while its window is dragged. Windows then runs a loop of its own, which
//! ignores our deadlines, but does deliver posted events.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use winit::event_loop::EventLoopProxy;

use crate::time::TICKS_PER_SECOND;

/// Windows delivers posted events before keys. If a slow game let them pile up, it would never get
/// a key or a click on its close button.
static IS_POSTED: AtomicBool = AtomicBool::new(false);

pub fn start(event_loop: EventLoopProxy<()>) {
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(Duration::from_secs(1) / TICKS_PER_SECOND);
            let was_posted = IS_POSTED.swap(true, Ordering::Relaxed);
            if !was_posted && event_loop.send_event(()).is_err() {
                return;
            }
        }
    });
}

/// Says that the last event has been dealt with.
pub fn allow_next() {
    IS_POSTED.store(false, Ordering::Relaxed);
}
