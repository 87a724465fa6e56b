//! The sound device.

#[cfg(feature = "sound")]
mod device;

#[cfg(feature = "sound")]
pub use device::Speaker;

/// Without the `sound` feature, a speaker that is never heard.
#[cfg(not(feature = "sound"))]
#[derive(Default)]
pub struct Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    pub fn send(&mut self, _: crate::sound::AudioCommand) {}
}
