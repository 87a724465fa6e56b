//! A stream to ALSA's default device, for a machine with no sound server.

use alsa::pcm::{Access, Format, Frames, HwParams, PCM};
use alsa::{Direction, Result, ValueOr};

use super::{LATENCY_SAMPLES, PERIOD_SAMPLES, SAMPLE_RATE};
use crate::platform::audio::mixer::Mixer;

/// Plays until the mixer is idle. Every card takes 16-bit stereo.
pub fn play(mixer: &Mixer) -> Result<()> {
    // While this lives, ALSA's messages on this thread go to it, and not to standard error.
    let _messages = alsa::Output::local_error_handler()?;
    let device = PCM::new("default", Direction::Playback, false)?;
    let sample_rate = configure(&device)?;
    let stream = device.io_i16()?;

    let mut samples = [0.0; PERIOD_SAMPLES as usize];
    while !mixer.is_idle() {
        mixer.fill(&mut samples, sample_rate);
        let frames = samples.map(|sample| [(sample * f32::from(i16::MAX)) as i16; 2]);
        if let Err(error) = stream.writei(frames.as_flattened()) {
            // This recovers from an underrun or a suspend, and fails if the card has gone.
            device.try_recover(error, true)?;
        }
    }
    Ok(())
}

/// Returns the sample rate that the device has agreed to.
fn configure(device: &PCM) -> Result<u32> {
    let params = HwParams::any(device)?;
    params.set_access(Access::RWInterleaved)?;
    params.set_format(Format::s16())?;
    params.set_channels(2)?;
    let sample_rate = params.set_rate_near(SAMPLE_RATE, ValueOr::Nearest)?;
    params.set_period_size_near(PERIOD_SAMPLES as Frames, ValueOr::Nearest)?;
    params.set_buffer_size_near(LATENCY_SAMPLES as Frames)?;
    device.hw_params(&params)?;
    Ok(sample_rate)
}
