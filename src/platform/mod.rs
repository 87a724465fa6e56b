//! All that touches a system. The three front ends, `window`, `terminal` and `headless`, are each
//! a short loop around a `Session`, which connects the `Player` to the clock, the disk and devices.
//! A browser has only the `window` front end, and `page` reaches the web page around it.

mod audio;
mod builder;
mod capture;
mod destination;
#[cfg(unix)]
mod exit_hook;
mod files;
mod fonts;
mod gamepad;
#[cfg(not(target_family = "wasm"))]
mod headless;
#[cfg(not(target_family = "wasm"))]
mod launch;
#[cfg(not(target_family = "wasm"))]
mod offscreen;
#[cfg(feature = "options")]
pub(crate) mod options;
#[cfg(target_family = "wasm")]
mod page;
mod record;
mod session;
#[cfg(not(target_family = "wasm"))]
mod signals;
pub(crate) mod storage;
#[cfg(all(feature = "terminal", not(target_family = "wasm")))]
mod terminal;
#[cfg_attr(target_family = "wasm", path = "no_watchdog.rs")]
mod watchdog;
mod window;
#[cfg(windows)]
mod windows_console;

use std::fmt::Display;

pub use builder::{Game, run};
#[cfg(not(target_family = "wasm"))]
pub use offscreen::Offscreen;
#[cfg(feature = "options")]
pub use options::Options;

/// Prints a line on standard error, or in a browser's console.
/// Unlike `eprintln!`, it doesn't panic if nobody is reading.
fn report(message: impl Display) {
    cfg_select! {
        target_family = "wasm" => web_sys::console::warn_1(&message.to_string().into()),
        _ => {
            use std::io::Write;
            let _ = writeln!(std::io::stderr(), "{message}");
        }
    }
}
