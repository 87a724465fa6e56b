//! Being stopped by Ctrl+Z or a signal, and going on after `fg`.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};

use libc::{SIG_DFL, SIGCONT, SIGTSTP, sighandler_t};

static IS_STOP_REQUESTED: AtomicBool = AtomicBool::new(false);
static HAS_CONTINUED: AtomicBool = AtomicBool::new(false);

/// While this lives, SIGTSTP only sets a flag, so that the terminal can be restored first.
pub struct JobControl(());

impl JobControl {
    pub fn start() -> Self {
        set_handler(SIGTSTP, flag_handler());
        set_handler(SIGCONT, flag_handler());
        Self(())
    }

    pub fn take_stop_request(&self) -> bool {
        IS_STOP_REQUESTED.swap(false, Ordering::SeqCst)
    }

    pub fn take_continued(&self) -> bool {
        HAS_CONTINUED.swap(false, Ordering::SeqCst)
    }

    /// Stops the whole job, as Ctrl+Z would, and returns when it goes on. Where there is no shell
    /// to bring it back, the system ignores the signal.
    pub fn stop(&self) {
        const OWN_PROCESS_GROUP: libc::pid_t = 0;
        set_handler(SIGTSTP, SIG_DFL);
        // SAFETY: it only sends a signal.
        unsafe { libc::kill(OWN_PROCESS_GROUP, SIGTSTP) };
        set_handler(SIGTSTP, flag_handler());
    }
}

impl Drop for JobControl {
    fn drop(&mut self) {
        set_handler(SIGTSTP, SIG_DFL);
        set_handler(SIGCONT, SIG_DFL);
    }
}

/// The signal handler that sets a flag for the main loop to find.
fn flag_handler() -> sighandler_t {
    extern "C" fn note(signal: c_int) {
        let flag = if signal == SIGTSTP { &IS_STOP_REQUESTED } else { &HAS_CONTINUED };
        flag.store(true, Ordering::SeqCst);
    }
    note as extern "C" fn(c_int) as sighandler_t
}

fn set_handler(signal: c_int, handler: sighandler_t) {
    // SAFETY: the handler is the default, or one that only stores a flag.
    unsafe { libc::signal(signal, handler) };
}
