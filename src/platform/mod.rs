//! All that touches a system. The three front ends, `window`, `terminal` and `headless`, are each
//! a short loop around a `Session`, which does for the `Player` what they have in common.

mod audio;
mod builder;
mod capture;
mod destination;
#[cfg(unix)]
mod exit_hook;
mod files;
mod fonts;
mod gamepad;
mod headless;
mod offscreen;
#[cfg(feature = "options")]
pub(crate) mod options;
mod session;
mod signals;
pub(crate) mod storage;
#[cfg(feature = "terminal")]
mod terminal;
mod watchdog;
mod window;
#[cfg(windows)]
mod windows_console;

use std::fmt::Display;
use std::io::Write;

pub use builder::{Game, run};
pub use offscreen::Offscreen;
#[cfg(feature = "options")]
pub use options::Options;

/// Prints a line on standard error. Unlike `eprintln!`, it doesn't panic if nobody is reading.
fn report(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}
