//! Sound on Linux: a sound server if there is one, or else ALSA if the build has it.

#[cfg(all(feature = "alsa", target_os = "linux"))]
mod alsa;
mod pulse;

use std::error::Error;

use super::mixer::Mixer;

/// The server or ALSA converts this to the device's own rate.
const SAMPLE_RATE: u32 = 48_000;
/// The delay from making a sample to hearing it.
const LATENCY_SAMPLES: u32 = SAMPLE_RATE * 25 / 1000;
/// How much is made at a time.
const PERIOD_SAMPLES: u32 = SAMPLE_RATE * 5 / 1000;

#[derive(Default)]
pub struct Output {}

impl Output {
    /// Connecting is so quick that there is nothing to do ahead of a sound.
    pub fn prepare(&mut self, _: &Mixer) {}

    /// Plays until the mixer is idle or the device is lost.
    pub fn play(&mut self, mixer: &Mixer) -> Result<(), Box<dyn Error>> {
        match pulse::Server::connect() {
            Ok(server) => Ok(server.play(mixer)?),
            #[cfg(all(feature = "alsa", target_os = "linux"))]
            Err(_) => Ok(alsa::play(mixer)?),
            #[cfg(not(all(feature = "alsa", target_os = "linux")))]
            Err(error) => Err(error.into()),
        }
    }
}
