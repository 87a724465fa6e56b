//! A `Player` connected to the system: the clock, the disk, the speaker, the gamepads and
//! standard error.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::audio::Speaker;
use super::gamepad::Gamepads;
use super::record::Record;
use super::report;
use super::storage::{Kind, Store, StoreEvent};
use super::watchdog::{FreezeHandler, Watchdog};
use crate::error::{Error, Result};
use crate::game::{Change, Console};
use crate::player::{Config, Input, Loaded, Output, Player, Request};

/// A replay that is being resumed runs for this long at a time, so that the window stays alive.
const RESUME_TIME_SLICE: Duration = Duration::from_millis(100);

pub struct Session {
    pub player: Player,
    services: Services,
    gamepads: Option<Gamepads>,
    is_focused: bool,
    watchdog: Watchdog,
    start: Instant,
}

/// Carries out the player's outputs. A run with no window has no store and no speaker.
#[derive(Default)]
struct Services {
    store: Option<Arc<Store>>,
    speaker: Option<Speaker>,
    record: Option<Record>,
    record_failure: Option<Error>,
    /// Lines for standard error. They wait here while the game is shown in the terminal.
    messages: Vec<String>,
    requests: Vec<Request>,
}

impl Session {
    pub fn start(config: &Config, game: impl AsyncFnOnce(&Console) + 'static) -> Result<Self> {
        let mut loaded = Loaded { entropy: entropy(), ..Loaded::default() };
        let mut services = Services::default();
        if !config.is_headless() {
            let (store, stored) = Store::open(&save_id(config));
            loaded.saves = stored.saves;
            loaded.settings = stored.settings;
            services.store = Some(Arc::new(store));
            services.speaker = Some(Speaker::default());
        }
        let player = Player::new(config, loaded, game)?;
        if let Some(path) = &config.record {
            services.record = Some(Record::open(path, &config.inputs)?);
        }
        let watchdog = Watchdog::start(services.store.clone());
        let gamepads = (!config.is_headless()).then(Gamepads::new);
        Ok(Self { player, services, gamepads, is_focused: true, watchdog, start: Instant::now() })
    }

    pub fn set_freeze_handler(&self, freeze_handler: Box<dyn FreezeHandler>) {
        self.watchdog.set_freeze_handler(freeze_handler);
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        self.is_focused = is_focused;
        if !is_focused {
            self.player.handle(Input::FocusLost);
        }
    }

    pub fn next_tick(&self) -> Instant {
        self.start + self.player.next_tick()
    }

    /// Runs the ticks that are due, and returns how many they were.
    pub fn catch_up(&mut self, mut after_each: impl FnMut(&Player)) -> u32 {
        let slice_end = Instant::now() + RESUME_TIME_SLICE;
        while self.player.is_resuming() && Instant::now() < slice_end {
            self.tick();
        }
        let due = self.player.advance_clock(self.start.elapsed());
        for _ in 0..due {
            self.tick();
            after_each(&self.player);
        }
        due
    }

    /// Runs one tick, whatever the time.
    pub fn tick(&mut self) {
        self.read_gamepads();
        self.read_store_events();
        let was_recording = self.services.record.is_some();
        self.watchdog.watch(|| self.player.tick(&mut |output| self.services.carry_out(output)));
        // A failure ends the recording, so the notice is shown only in the tick that failed.
        if was_recording && let Some(failure) = &self.services.record_failure {
            self.player.notify(&failure.to_string());
        }
    }

    fn read_store_events(&mut self) {
        let Some(store) = &self.services.store else { return };
        for event in store.take_events() {
            match event {
                StoreEvent::Changed { name, value } => {
                    self.player.handle(Input::SaveChanged { name, value });
                }
                StoreEvent::Problem(problem) => self.player.warn(&problem),
            }
        }
    }

    fn read_gamepads(&mut self) {
        let Some(gamepads) = &mut self.gamepads else { return };
        for event in gamepads.poll() {
            // Every program hears a pad, so without the focus its events are meant for another.
            if self.is_focused {
                self.player.handle(event.into());
            }
        }
    }

    #[cfg(target_family = "wasm")]
    pub fn record(&self) -> Option<Record> {
        self.services.record.clone()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.services.requests)
    }

    pub fn print_messages(&mut self) {
        self.services.print_messages();
    }

    pub fn should_end(&self) -> bool {
        #[cfg(not(target_family = "wasm"))]
        if super::signals::is_ending() {
            return true;
        }
        self.player.is_done()
    }

    /// Every way of ending comes here: it ends the record, the game and any program that the game
    /// hosts, and writes the last saves.
    pub fn finish(self) -> Result<()> {
        let Self { mut player, mut services, .. } = self;
        let outcome = player.finish(&mut |output| services.carry_out(output));
        if let Some(store) = &services.store {
            store.close();
            for event in store.take_events() {
                if let StoreEvent::Problem(problem) = event {
                    player.warn(&problem);
                }
            }
        }
        player.flush(&mut |output| services.carry_out(output));
        services.print_messages();
        outcome?;
        match services.record_failure {
            Some(failure) => Err(failure),
            None => Ok(()),
        }
    }
}

impl Services {
    fn carry_out(&mut self, output: Output) {
        match output {
            Output::Audio(command) => {
                if let Some(speaker) = &mut self.speaker {
                    speaker.send(command);
                }
            }
            Output::Save(change) => self.write(Kind::Save, change),
            Output::Setting(change) => self.write(Kind::Setting, change),
            Output::Record(text) => self.record(&text),
            Output::Warning(warning) => self.messages.push(warning),
            Output::Request(request) => self.requests.push(request),
        }
    }

    fn write(&self, kind: Kind, change: Change) {
        if let Some(store) = &self.store {
            store.write(kind, change);
        }
    }

    fn print_messages(&mut self) {
        for message in self.messages.drain(..) {
            report(message);
        }
    }

    /// If the record can't be written, the game goes on without it.
    fn record(&mut self, text: &str) {
        let Some(record) = &mut self.record else { return };
        if let Err(error) = record.write(text, &mut self.messages) {
            self.record_failure = Some(error);
            self.record = None;
        }
    }
}

#[cfg(not(target_family = "wasm"))]
fn entropy() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0)
}

/// The standard library has no source of randomness in a browser.
#[cfg(target_family = "wasm")]
fn entropy() -> u64 {
    js_sys::Math::random().to_bits()
}

/// The name of the game's folder of saves, which also names its window to the desktop.
pub fn save_id(config: &Config) -> String {
    if let Some(id) = &config.id {
        return id.clone();
    }
    let program = std::env::current_exe().unwrap_or_default();
    match program.file_stem() {
        Some(name) => name.to_string_lossy().into_owned(),
        None => config.title.clone(),
    }
}
