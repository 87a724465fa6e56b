//! Sound on Windows and macOS, through cpal.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Error, ErrorKind};

use super::mixer::Mixer;

/// How often a playing stream is checked for silence.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
const OPENING_TIMEOUT: Duration = Duration::from_secs(3);

/// Opening a device can be slow here, so its stream is paused between sounds, and not closed.
#[derive(Default)]
pub struct Output {
    paused: Option<Stream>,
}

struct Stream {
    stream: cpal::Stream,
    /// The first error that the stream can't survive.
    failure: Receiver<Error>,
}

impl Output {
    pub fn prepare(&mut self, mixer: &Arc<Mixer>) {
        self.paused = self.take_or_open(mixer).ok();
    }

    /// Plays until the mixer is idle or the device is lost.
    pub fn play(&mut self, mixer: &Arc<Mixer>) -> Result<(), Error> {
        let open = self.take_or_open(mixer)?;
        open.stream.play()?;
        while !mixer.is_idle() {
            if let Ok(error) = open.failure.recv_timeout(CHECK_INTERVAL) {
                return Err(error);
            }
        }
        open.stream.pause()?;
        self.paused = Some(open);
        Ok(())
    }

    fn take_or_open(&mut self, mixer: &Arc<Mixer>) -> Result<Stream, Error> {
        if let Some(paused) = self.paused.take()
            && paused.failure.try_recv().is_err()
        {
            return Ok(paused);
        }
        open(mixer.clone())
    }
}

/// Opens whichever device is now the default, paused.
fn open(mixer: Arc<Mixer>) -> Result<Stream, Error> {
    let host = cpal::default_host();
    let device = host.default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    // Asking for another rate would change it for every program on a Mac.
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels);

    let mut mono = Vec::new();
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        mono.resize(samples.len() / channels, 0.0);
        mixer.fill(&mut mono, config.sample_rate);
        for (frame, &sample) in samples.chunks_mut(channels).zip(&mono) {
            // Only the front left and right speakers play, however many there are.
            frame.fill(0.0);
            frame[..channels.min(2)].fill(sample);
        }
    };

    let (sender, failure) = sync_channel(1);
    let report = move |error: Error| match error.kind() {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        _ => {
            let _ = sender.try_send(error);
        }
    };

    let stream = device.build_output_stream(config, fill, report, Some(OPENING_TIMEOUT))?;
    Ok(Stream { stream, failure })
}
