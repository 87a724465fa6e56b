//! Keeps the device on a thread of its own, so that it never delays a frame or the exit.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::mixer::{Demand, Mixer};
#[cfg(any(windows, target_os = "macos"))]
use super::native::Output;
#[cfg(all(unix, not(target_os = "macos")))]
use super::unix::Output;
use crate::sound::AudioCommand;

/// How often a missing device is looked for, while there is something to hear.
const RETRY_TIME: Duration = Duration::from_millis(500);

/// With no device, the game is silent and no error is shown.
#[derive(Default)]
pub struct Speaker {
    mixer: Arc<Mixer>,
    has_thread: bool,
}

impl Speaker {
    pub fn send(&mut self, command: AudioCommand) {
        if !self.has_thread && !matches!(command, AudioCommand::Mute(_)) {
            let mixer = self.mixer.clone();
            let builder = thread::Builder::new().name("sound".to_owned());
            self.has_thread = builder.spawn(move || serve(&mixer)).is_ok();
        }
        self.mixer.apply(command);
    }
}

/// The thread is not waited for, since it may be stuck on a server that hangs.
impl Drop for Speaker {
    fn drop(&mut self) {
        self.mixer.close();
    }
}

fn serve(mixer: &Arc<Mixer>) {
    let mut output = Output::default();
    loop {
        match mixer.wait_for_demand() {
            Demand::Prepare => output.prepare(mixer),
            Demand::Play => {
                if output.play(mixer).is_err() {
                    thread::sleep(RETRY_TIME);
                }
            }
            Demand::Close => return,
        }
    }
}
