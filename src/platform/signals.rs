//! Ctrl+C, SIGTERM and SIGHUP, which end a game in the same way as the close button.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level;

/// Some senders, such as `timeout`, signal a process and then its group. That is one request.
const ECHO_MILLISECONDS: u64 = 50;
const NEVER: u64 = u64::MAX;

static IS_CATCHING: AtomicBool = AtomicBool::new(false);
/// In milliseconds since the handlers were installed.
static FIRST_SIGNAL_TIME: AtomicU64 = AtomicU64::new(NEVER);

/// When this is dropped, the signals end the process at once again.
pub struct Catching(());

pub fn catch() -> Catching {
    static INSTALL: Once = Once::new();
    FIRST_SIGNAL_TIME.store(NEVER, Ordering::SeqCst);
    IS_CATCHING.store(true, Ordering::SeqCst);
    INSTALL.call_once(|| {
        let start = Instant::now();
        install(SIGINT, start);
        install(SIGTERM, start);
        #[cfg(unix)]
        if !is_ignored(libc::SIGHUP) {
            install(libc::SIGHUP, start);
        }
    });
    Catching(())
}

impl Drop for Catching {
    fn drop(&mut self) {
        IS_CATCHING.store(false, Ordering::SeqCst);
    }
}

/// Whether a signal has asked the game to end.
pub fn is_ending() -> bool {
    FIRST_SIGNAL_TIME.load(Ordering::SeqCst) != NEVER
}

fn install(signal: c_int, start: Instant) {
    let handler = move || {
        let now = start.elapsed().as_millis() as u64;
        let first = FIRST_SIGNAL_TIME.fetch_min(now, Ordering::SeqCst);
        // A terminal that closes may hang up twice, and nobody is there to insist.
        let can_insist = signal == SIGINT || signal == SIGTERM;
        let is_second = can_insist && now.saturating_sub(first) > ECHO_MILLISECONDS;
        if is_second || !IS_CATCHING.load(Ordering::SeqCst) {
            let _ = low_level::emulate_default_handler(signal);
        }
    };
    // SAFETY: the handler only reads the clock and atomics, and raises a signal. If it can't be
    // installed, the signal ends the process as usual.
    let _ = unsafe { low_level::register(signal, handler) };
}

/// As `nohup` leaves it.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid value of this C struct, and a null action changes nothing.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
