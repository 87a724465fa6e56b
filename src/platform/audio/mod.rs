//! The sound device. Each desktop has an `Output`, and the `Speaker` drives it from a thread.

#[cfg(all(feature = "sound", target_family = "wasm"))]
mod browser;
#[cfg(all(feature = "sound", any(unix, windows)))]
mod mixer;
#[cfg(all(feature = "sound", any(windows, target_os = "macos")))]
mod native;
#[cfg(all(feature = "sound", any(unix, windows)))]
mod speaker;
#[cfg(all(feature = "sound", unix, not(target_os = "macos")))]
mod unix;

#[cfg(all(feature = "sound", target_family = "wasm"))]
pub use browser::Speaker;
#[cfg(all(feature = "sound", any(unix, windows)))]
pub use speaker::Speaker;

/// In a build with no sound, a speaker that is never heard.
#[cfg(not(all(feature = "sound", any(unix, windows, target_family = "wasm"))))]
#[derive(Default)]
pub struct Speaker {}

#[cfg(not(all(feature = "sound", any(unix, windows, target_family = "wasm"))))]
impl Speaker {
    pub fn send(&mut self, _: crate::sound::AudioCommand) {}
}
