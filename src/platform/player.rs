//! A session with a person at it: sound, saves, settings, hotkeys and notices.

use std::time::Instant;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Game;
use super::audio::Speaker;
use super::clock::Clock;
use super::hotkey::Hotkey;
use super::overlay::Overlay;
use super::session::Session;
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::game::{Change, Console, Event, Key, Saved};
use crate::look::Preset;
use crate::platform::storage::{Kind, Store};
use crate::screen::Point;
use crate::sound::{AudioCommand, Music};

pub struct Player {
    pub session: Session,
    pub overlay: Overlay,
    pub clock: Clock,
    store: Store,
    speaker: Speaker,
    is_muted: bool,
    music: Music,
    /// For the next tick.
    events: Vec<Event>,
    mouse: Option<Point>,
    /// Everything the player has been warned of, and how much of it is on standard error.
    warnings: Vec<String>,
    warnings_printed: usize,
    is_dismissed: bool,
}

impl Player {
    pub fn new(setup: &Game, game: impl AsyncFnOnce(&Console) + 'static) -> Result<Self> {
        if setup.options.ticks.is_some() {
            return Err(Error::setup("--ticks goes with --screenshot, --gif or --print-screen"));
        }
        let mut store = Store::of_game(&setup.save_id());
        let mut session = Session::new(setup, store.load(Kind::Save), game)?;
        let settings = store.load(Kind::Setting);
        let choices = &mut session.choices;
        choices.phosphor = choices.phosphor.or(setting(&settings, "phosphor"));
        choices.display = choices.display.or(setting(&settings, "display"));
        Ok(Self {
            session,
            overlay: Overlay::default(),
            clock: Clock::new(Instant::now()),
            store,
            speaker: Speaker::default(),
            is_muted: setup.options.mute || setting(&settings, "mute") == Some(true),
            music: Music::default(),
            events: Vec::new(),
            mouse: None,
            warnings: Vec::new(),
            warnings_printed: 0,
            is_dismissed: false,
        })
    }

    pub fn send(&mut self, event: Event) {
        let is_keystroke =
            matches!(event, Event::Type(key) if key != Key::Click && key != Key::RightClick);
        if self.overlay.shows_help
            && matches!(event, Event::Down(Key::Escape) | Event::Type(Key::Escape))
        {
            self.overlay.shows_help = event == Event::Down(Key::Escape);
        } else if self.has_ended() {
            self.is_dismissed |= is_keystroke;
        } else if self.session.playback.is_some() {
            self.is_dismissed |= event == Event::Type(Key::Escape);
        } else {
            // By the first key, a sound may be near: have the device ready for it.
            if is_keystroke && !self.is_muted {
                self.speaker.send(AudioCommand::Prepare);
            }
            self.events.push(event);
        }
    }

    pub fn send_all(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.send(event));
    }

    /// A mouse button goes down or comes up.
    pub fn click(&mut self, button: Key, is_down: bool) {
        if is_down {
            self.send_all([Event::Down(button), Event::Type(button)]);
        } else {
            self.send(Event::Up(button));
        }
    }

    /// The mouse is over this cell of the grid that is shown.
    pub fn point(&mut self, shown: Option<Point>) {
        let cell = shown.and_then(|shown| self.session.game_cell(shown));
        if std::mem::replace(&mut self.mouse, cell) != cell {
            self.send(Event::Mouse(cell));
        }
    }

    /// Fullscreen and the captures are left to the window.
    pub fn press(&mut self, hotkey: Hotkey) {
        match hotkey {
            Hotkey::Phosphor(phosphor) => {
                self.session.choices.phosphor = Some(phosphor);
                self.remember("phosphor", phosphor, format!("{phosphor:?}"));
            }
            Hotkey::NextDisplay => {
                let display = self
                    .session
                    .choices
                    .display
                    .unwrap_or_else(|| Preset::of(&self.session.frame().look))
                    .next();
                self.session.choices.display = Some(display);
                self.remember("display", display, format!("{display:?}"));
            }
            Hotkey::Mute => {
                self.is_muted ^= true;
                self.speaker.send(AudioCommand::Mute(self.is_muted));
                self.remember(
                    "mute",
                    self.is_muted,
                    if self.is_muted { "Sound off" } else { "Sound on" }.to_owned(),
                );
            }
            Hotkey::Help => self.overlay.shows_help ^= true,
            Hotkey::Gif | Hotkey::Fullscreen | Hotkey::Screenshot => {
                self.overlay.notify("THAT NEEDS A WINDOW".to_owned())
            }
        }
    }

    fn remember(&mut self, name: &str, value: impl Serialize, notice: String) {
        let value = ron::to_string(&value).expect("a setting is a word");
        self.store.write(Kind::Setting, &Change { name: name.to_owned(), value, keep_old: false });
        self.overlay.notify(notice.to_uppercase());
    }

    /// Runs the ticks that are due, and returns whether there were any.
    pub fn catch_up(&mut self, mut after_each: impl FnMut(&Session)) -> bool {
        let due = self.clock.due(Instant::now());
        for _ in 0..due {
            self.overlay.tick();
            if !self.has_replay_ended() && !self.session.has_panicked {
                self.session.tick(&std::mem::take(&mut self.events));
                self.act_on_tick();
                after_each(&self.session);
            }
        }
        due > 0
    }

    fn act_on_tick(&mut self) {
        let music = self.session.runner.current_music();
        if music != self.music {
            self.music = music.clone();
            self.speaker.send(AudioCommand::Mute(self.is_muted));
            self.speaker.send(AudioCommand::Music(music));
        }
        for sound in self.session.runner.sounds().into_iter().filter(|_| !self.is_muted) {
            self.speaker.send(AudioCommand::Play(sound));
        }
        for change in
            self.session.runner.take_saves().iter().filter(|_| self.session.playback.is_none())
        {
            self.store.write(Kind::Save, change);
        }
        let failure = self.session.failure.take().map(|error| error.to_string());
        for warning in [self.session.runner.warnings(), self.store.problems.clone()]
            .into_iter()
            .flatten()
            .chain(failure)
        {
            if !self.warnings.contains(&warning) {
                self.warn(warning);
            }
        }
        let diverged_at = self.session.playback.as_ref().and_then(|playback| playback.diverged_at);
        if diverged_at == Some(self.session.ticks() - 1) {
            self.overlay.warn("THE REPLAY HAS DIVERGED".to_owned());
        } else if self.has_replay_ended() {
            self.overlay.notify("END OF THE REPLAY".to_owned());
        }
    }

    pub fn warn(&mut self, warning: String) {
        self.overlay.warn(warning.clone());
        self.warnings.push(warning);
    }

    /// Not while the terminal is in use as the screen.
    pub fn print_warnings(&mut self) {
        self.warnings[self.warnings_printed..].iter().for_each(|warning| eprintln!("{warning}"));
        self.warnings_printed = self.warnings.len();
    }

    /// The session's frame, with any notice over it.
    pub fn frame(&self) -> Frame {
        let mut frame = self.session.frame();
        self.overlay.draw(&mut frame);
        frame
    }

    fn has_replay_ended(&self) -> bool {
        self.session
            .playback
            .as_ref()
            .is_some_and(|playback| self.session.ticks() >= playback.ticks)
    }

    fn has_ended(&self) -> bool {
        self.session.runner.finished() || self.has_replay_ended()
    }

    pub fn is_done(&self) -> bool {
        let runner = &self.session.runner;
        self.is_dismissed
            || self.session.has_panicked
            || (runner.finished() && runner.shown().is_blank())
    }

    pub fn finish(mut self) -> Result<()> {
        self.print_warnings();
        self.session.finish()
    }
}

/// A value that this version doesn't know is left to the game's default.
fn setting<T: DeserializeOwned>(settings: &Saved, name: &str) -> Option<T> {
    ron::from_str(settings.get(name)?).ok()
}
