//! The sound device. Each system has an `Output`, and the `Speaker` drives it from a thread.

#[cfg(all(feature = "sound", any(unix, windows)))]
mod mixer;
#[cfg(all(feature = "sound", any(windows, target_os = "macos")))]
mod native;
#[cfg(all(feature = "sound", any(unix, windows)))]
mod speaker;
#[cfg(all(feature = "sound", unix, not(target_os = "macos")))]
mod unix;

#[cfg(all(feature = "sound", any(unix, windows)))]
pub use speaker::Speaker;

/// In a build with no sound, a speaker that is never heard.
#[cfg(not(all(feature = "sound", any(unix, windows))))]
#[derive(Default)]
pub struct Speaker {}

#[cfg(not(all(feature = "sound", any(unix, windows))))]
impl Speaker {
    pub fn send(&mut self, _: crate::sound::AudioCommand) {}
}
