//! Ctrl+C, SIGTERM and SIGHUP, which end a game in the same way as the close button.
#![allow(unsafe_code)]

#[cfg(unix)]
use std::ffi::c_int;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

#[cfg(unix)]
use signal_hook::low_level;

/// Signals this close together count as one. Some senders, such as `timeout`, signal a process
/// and then its group.
const DUPLICATE_MILLISECONDS: u64 = 50;
const NEVER: u64 = u64::MAX;

static INSTALL_TIME: OnceLock<Instant> = OnceLock::new();
static IS_CATCHING: AtomicBool = AtomicBool::new(false);
/// In milliseconds since the handlers were installed, or `NEVER`.
static FIRST_SIGNAL_TIME: AtomicU64 = AtomicU64::new(NEVER);

/// When this is dropped, the signals end the process at once again.
pub struct CatchGuard(());

pub fn catch() -> CatchGuard {
    FIRST_SIGNAL_TIME.store(NEVER, Ordering::SeqCst);
    IS_CATCHING.store(true, Ordering::SeqCst);
    if INSTALL_TIME.set(Instant::now()).is_ok() {
        install_handlers();
    }
    CatchGuard(())
}

impl Drop for CatchGuard {
    fn drop(&mut self) {
        IS_CATCHING.store(false, Ordering::SeqCst);
    }
}

/// Whether a signal has asked the game to end.
pub fn is_ending() -> bool {
    FIRST_SIGNAL_TIME.load(Ordering::SeqCst) != NEVER
}

/// Returns whether the game will end by itself. If not, the signal must end the process.
fn note_signal(second_kills: bool) -> bool {
    let now = INSTALL_TIME.get().map_or(0, |time| time.elapsed().as_millis() as u64);
    let first = FIRST_SIGNAL_TIME.fetch_min(now, Ordering::SeqCst);
    let is_second = now.saturating_sub(first) > DUPLICATE_MILLISECONDS;
    if is_second && second_kills {
        return false;
    }
    IS_CATCHING.load(Ordering::SeqCst)
}

#[cfg(unix)]
fn install_handlers() {
    install(libc::SIGINT);
    install(libc::SIGTERM);
    if !is_ignored(libc::SIGHUP) {
        install(libc::SIGHUP);
    }
}

#[cfg(unix)]
fn install(signal: c_int) {
    // A closing terminal may send SIGHUP twice, which must not cut the last saves short.
    let second_kills = signal != libc::SIGHUP;
    let handler = move || {
        if !note_signal(second_kills) {
            let _ = low_level::emulate_default_handler(signal);
        }
    };
    // SAFETY: the handler only reads the clock and atomics, and raises a signal. If it can't be
    // installed, the signal ends the process as usual.
    let _ = unsafe { low_level::register(signal, handler) };
}

/// Whether the process was started with this signal ignored, as `nohup` does with SIGHUP.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid value of this C struct, and a null action changes nothing.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Windows has no signals. Its console reports Ctrl+C, Ctrl+Break and being closed, on a new thread.
#[cfg(windows)]
fn install_handlers() {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};
    use windows_sys::core::BOOL;
    const TIME_TO_SAVE: std::time::Duration = std::time::Duration::from_secs(4);

    extern "system" fn handler(event: u32) -> BOOL {
        let is_caught = note_signal(event != CTRL_CLOSE_EVENT);
        // Once the console is closed, the process ends as soon as this returns.
        if is_caught && event == CTRL_CLOSE_EVENT {
            std::thread::sleep(TIME_TO_SAVE);
        }
        is_caught.into()
    }
    // SAFETY: the handler is a plain function. If it can't be installed, Ctrl+C ends the process.
    unsafe { SetConsoleCtrlHandler(Some(handler), true.into()) };
}
