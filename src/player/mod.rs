//! What a person needs to play: pacing, hotkeys, notices, settings, recording and replaying.
//!
//! A `Player` is a plain value. A front end tells it the time and what has happened, and gets
//! back a frame to show and things to do. So every rule of play is tested here, with no window.

mod clock;
mod config;
mod controls;
mod feed;
mod hotkey;
mod messages;
mod overlay;
mod recorder;
mod run;
mod settings;
mod steady;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::Duration;

use clock::Clock;
pub use config::Config;
pub use feed::Feed;
pub use messages::{Input, Loaded, Output, Request};
use overlay::Overlay;
use run::Run;
use serde::de::DeserializeOwned;
use steady::SteadyCamera;

use crate::error::{Error, Result, safe_for_terminal};
use crate::frame::Frame;
use crate::game::{Console, Press, Saved};
use crate::look::{Choices, Look};
use crate::screen::{Grid, Point};
use crate::sound::{AudioCommand, Music};

pub struct Player {
    run: Run,
    clock: Clock,
    /// The game stops after this many ticks.
    tick_limit: Option<u64>,
    /// A replay brings its own saves, and must not change the player's.
    uses_saves: bool,

    /// The grid that is shown. The game's own may be smaller.
    grid: Grid,
    choices: Choices,
    /// The look that the game began with.
    initial_look: Look,
    steady_camera: SteadyCamera,
    overlay: Overlay,
    is_muted: bool,
    /// What the speaker was last asked to play.
    music: Music,

    mouse: Option<Point>,
    /// The part of a notch that the wheel has turned and the game has not yet seen.
    wheel: f32,
    /// The keys that have gone down, and not yet up, while the help page shows.
    held_during_help: Vec<Press>,
    /// The player has closed the last screen, or stopped a replay.
    is_dismissed: bool,

    /// Each warning is given once.
    warnings: HashSet<String>,
    game_warnings_seen: usize,
    /// What waits to go out with the next tick.
    outputs: Vec<Output>,
}

impl Player {
    pub fn new(
        config: &Config,
        loaded: Loaded,
        game: impl AsyncFnOnce(&Console) + 'static,
    ) -> Result<Self> {
        let run = Run::new(config, loaded.saves, loaded.entropy, game)?;
        let needed = run.runner.borrow_screen().grid();
        let grid = config.shown_grid.unwrap_or(needed);
        if grid.cols < needed.cols || grid.rows < needed.rows {
            let title = &config.title;
            return Err(Error::new(format!(
                "{title} needs a grid of at least {needed}, not {grid}"
            )));
        }
        let replay_end = if config.resume { None } else { run.replay_length() };
        let mut player = Self {
            run,
            clock: Clock::default(),
            tick_limit: config.ticks.or(replay_end),
            uses_saves: config.replay.is_none(),
            grid,
            choices: config.choices,
            initial_look: config.look,
            steady_camera: SteadyCamera::new(&config.look),
            overlay: Overlay::default(),
            is_muted: config.mute,
            music: Music::default(),
            mouse: None,
            wheel: 0.0,
            held_during_help: Vec::new(),
            is_dismissed: false,
            warnings: HashSet::new(),
            game_warnings_seen: 0,
            outputs: Vec::new(),
        };
        player.apply_settings(&loaded.settings);
        Ok(player)
    }

    /// An option overrides what is remembered, for this run.
    fn apply_settings(&mut self, saved: &Saved) {
        let phosphor = self.read_setting(saved, settings::PHOSPHOR);
        let display = self.read_setting(saved, settings::DISPLAY);
        let mute = self.read_setting(saved, settings::MUTE);
        self.choices.phosphor = self.choices.phosphor.or(phosphor);
        self.choices.display = self.choices.display.or(display);
        self.is_muted = self.is_muted || mute == Some(true);
        if self.is_muted {
            self.outputs.push(Output::Audio(AudioCommand::Mute(true)));
        }
    }

    /// Warns of a setting that cannot be read.
    fn read_setting<T: DeserializeOwned>(&mut self, saved: &Saved, name: &str) -> Option<T> {
        match settings::read(saved, name) {
            Ok(value) => value,
            Err(warning) => {
                self.warn(&warning);
                None
            }
        }
    }

    /// Moves the clock on to `now`, and returns how many times to call `tick`.
    pub fn advance_clock(&mut self, now: Duration) -> u32 {
        self.clock.advance_to(now)
    }

    pub fn next_tick(&self) -> Duration {
        self.clock.next_tick()
    }

    /// Whether `tick` should be called as fast as it can be, with no regard to the clock.
    pub fn is_resuming(&self) -> bool {
        self.run.is_resuming() && !self.is_done()
    }

    /// Lets one tick pass, and hands `output` all that the platform now has to do.
    pub fn tick(&mut self, output: &mut impl FnMut(Output)) {
        self.overlay.tick();
        if !self.overlay.shows_help() && !self.is_at_limit() && !self.run.has_panicked() {
            self.tick_game(output);
        }
        self.flush(output);
    }

    /// Hands over what waits to go out, with no tick.
    pub fn flush(&mut self, output: &mut impl FnMut(Output)) {
        self.outputs.drain(..).for_each(output);
    }

    fn tick_game(&mut self, output: &mut impl FnMut(Output)) {
        let was_resuming = self.run.is_resuming();
        let tick = self.run.ticks();
        self.run.tick(output);

        let look = self.run.runner.look();
        if tick == 0 {
            // What a game sets before its first picture is not a movement.
            self.steady_camera = SteadyCamera::new(&look);
        }
        self.steady_camera.follow(&look);

        self.collect_audio(was_resuming);
        self.collect_saves();
        for warning in self.run.runner.warnings_after(self.game_warnings_seen) {
            self.game_warnings_seen += 1;
            self.warn(&warning);
        }
        if self.run.diverged_at() == Some(tick) {
            self.overlay.warn("THE REPLAY HAS DIVERGED");
        } else if self.run.is_replaying() && self.is_at_limit() {
            self.notify("END OF THE REPLAY");
        }
    }

    /// Effects from the replayed part of a resumed game are dropped, but its music is taken up.
    fn collect_audio(&mut self, was_resuming: bool) {
        for sound in self.run.runner.sounds() {
            if !self.is_muted && !was_resuming {
                self.outputs.push(Output::Audio(AudioCommand::Play(sound)));
            }
        }
        let music = self.run.runner.current_music();
        if music != self.music && !self.run.is_resuming() {
            self.music = music.clone();
            self.outputs.push(Output::Audio(AudioCommand::Music(music)));
        }
    }

    fn collect_saves(&mut self) {
        let changes = self.run.runner.take_saves();
        if self.uses_saves {
            self.outputs.extend(changes.into_iter().map(Output::Save));
        }
    }

    /// Shows a notice for a moment.
    pub fn notify(&mut self, text: &str) {
        self.overlay.notify(text);
    }

    /// Shows a warning and has it printed, unless it has been given before.
    pub fn warn(&mut self, text: &str) {
        if self.warnings.insert(text.to_owned()) {
            self.overlay.warn(text);
            self.outputs.push(Output::Warning(safe_for_terminal(text)));
        }
    }

    /// Notes how long a frame took, which the help page shows.
    pub fn set_frame_time(&mut self, time: Duration) {
        self.overlay.set_frame_time(time);
    }

    /// How many ticks the game has run.
    pub fn ticks(&self) -> u64 {
        self.run.ticks()
    }

    /// What the game shows, on the player's grid and in the player's look. Captures take this.
    pub fn game_frame(&self) -> Frame {
        let frame = self.run.runner.frame();
        let asked = if self.choices.is_calm() {
            self.steady_camera.steadied(frame.look)
        } else {
            frame.look
        };
        Frame {
            look: self.choices.apply(asked, &self.initial_look),
            screen: frame.screen.centered_on(self.grid),
            ..frame
        }
    }

    /// The game's frame, with any notice or the help page over it.
    pub fn frame(&self) -> Frame {
        let mut frame = self.game_frame();
        self.overlay.draw(&mut frame);
        frame
    }

    fn is_at_limit(&self) -> bool {
        self.tick_limit.is_some_and(|limit| self.run.ticks() >= limit)
    }

    /// Whether the game has returned, or its replay is over. Its last screen stays until a key.
    pub fn has_ended(&self) -> bool {
        self.run.runner.finished() || self.is_at_limit()
    }

    /// Whether a prompt is waiting for the player to type a line.
    #[allow(dead_code, reason = "only a front end with an on-screen keyboard asks")]
    pub fn wants_text(&self) -> bool {
        self.run.runner.wants_text() && !self.has_ended()
    }

    pub fn has_panicked(&self) -> bool {
        self.run.has_panicked()
    }

    /// Whether there is nothing more to show.
    pub fn is_done(&self) -> bool {
        let runner = &self.run.runner;
        let has_ended_blank = runner.finished() && runner.borrow_screen().is_blank();
        self.is_dismissed || self.has_panicked() || has_ended_blank
    }

    /// Ends the game, hands over the last outputs, and says how the run went.
    pub fn finish(&mut self, output: &mut impl FnMut(Output)) -> Result<()> {
        let outcome = self.run.finish(output);
        // The game's values are dropped now, and one of them may save as it goes.
        self.run.runner.stop();
        self.collect_saves();
        self.flush(output);
        outcome
    }
}
