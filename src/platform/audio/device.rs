//! The sound device, on a thread of its own so that it never delays a frame.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::AudioCommand;
use crate::sound::synth::Synth;

/// The device converts this to its own rate.
const SAMPLES_A_SECOND: u32 = 48_000;
const PERIOD_MILLISECONDS: u32 = 10;
/// After this much silence the device is stopped, so that a quiet game costs nothing.
const IDLE_TIME: Duration = Duration::from_secs(2);

/// With no device, requests go nowhere and nothing is said.
#[derive(Default)]
pub struct Speaker {
    requests: Option<Sender<AudioCommand>>,
}

impl Speaker {
    pub fn send(&mut self, command: AudioCommand) {
        let requests = self.requests.get_or_insert_with(|| {
            let (sender, receiver) = channel();
            std::thread::spawn(move || serve(&receiver).ok());
            sender
        });
        let _ = requests.send(command);
    }
}

fn serve(requests: &Receiver<AudioCommand>) -> maudio::MaResult<()> {
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    let synth = Arc::new(Mutex::new(Synth::new(SAMPLES_A_SECOND)));
    let source = synth.clone();
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Custom(SAMPLES_A_SECOND))
        .period_size_millis(PERIOD_MILLISECONDS)
        .with_callback(move |_, samples| lock(&source).fill(samples))?;

    let mut running = false;
    let mut last_turn = Instant::now();
    loop {
        let request = requests.recv_timeout(IDLE_TIME);
        if !running {
            lock(&synth).skip(last_turn.elapsed());
        }
        last_turn = Instant::now();
        match request {
            Ok(command) => {
                lock(&synth).apply(command);
                if !running && !lock(&synth).is_silent() {
                    running = device.device_start().is_ok();
                }
            }
            Err(RecvTimeoutError::Timeout) => {
                if running && lock(&synth).is_silent() {
                    running = device.device_stop().is_err();
                }
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

fn lock(synth: &Mutex<Synth>) -> MutexGuard<'_, Synth> {
    synth.lock().unwrap_or_else(PoisonError::into_inner)
}

/// JACK is left out, and so is ALSA where there is no card: both chatter on standard error.
fn backends() -> Vec<Backend> {
    let has_card = std::fs::read_to_string("/proc/asound/pcm")
        .is_ok_and(|devices| devices.contains("playback"));
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio]
        .into_iter()
        .chain(has_card.then_some(Backend::Alsa))
        .collect()
}
