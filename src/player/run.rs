//! One run of a game, with its record and its replay.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::recorder::Recorder;
use super::{Config, Feed, Output};
use crate::error::{Error, Result};
use crate::game::replay::{Header, Playback, RecordedTick, Revision, checksum};
use crate::game::{Console, Runner, Saved, Start};

pub struct Run {
    pub runner: Runner,
    ticks: u64,
    recorder: Option<Recorder>,
    source: Source,
    feed: Option<Feed>,
    has_panicked: bool,
}

/// Where the game's events come from.
enum Source {
    Player,
    Replay(Replaying),
    /// A replay at full speed, and then the player.
    Resume(Playback),
}

struct Replaying {
    playback: Playback,
    /// Another revision of the game or of the runtime draws other screens from the same keys.
    checks_screens: bool,
    diverged_at: Option<u64>,
}

impl Run {
    pub fn new(
        config: &Config,
        saves: Saved,
        entropy: u64,
        game: impl AsyncFnOnce(&Console) + 'static,
    ) -> Result<Self> {
        if config.is_live && (config.record.is_some() || config.replay.is_some()) {
            return Err(Error::new(
                "--record and --replay don't work here: what is shown depends on more than the keys",
            ));
        }
        let revision = Revision::current(config.revision);
        let header = match &config.replay {
            Some(replay) => Header { revision, ..replay.header.clone() },
            None => Header {
                game: config.title.clone(),
                revision,
                seed: config.seed.unwrap_or(entropy),
                grid: config.game_grid.or(config.shown_grid).unwrap_or_default(),
                saves,
            },
        };
        if header.game != config.title {
            let (recorded, title) = (&header.game, &config.title);
            return Err(Error::new(format!("the replay is of {recorded:?}, not of {title:?}")));
        }
        let grid = header.grid.checked().map_err(Error::new)?;

        let recorder = config.record.is_some().then(|| Recorder::new(header.clone()));
        let Header { seed, saves, .. } = header;
        let start = Start { seed, grid, saves, font: config.font.clone(), look: config.look };
        Ok(Self {
            runner: Runner::start(start, game),
            ticks: 0,
            recorder,
            source: Source::new(config),
            feed: config.feed.clone(),
            has_panicked: false,
        })
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn has_panicked(&self) -> bool {
        self.has_panicked
    }

    pub fn is_replaying(&self) -> bool {
        matches!(self.source, Source::Replay(_))
    }

    pub fn is_resuming(&self) -> bool {
        matches!(self.source, Source::Resume(_))
    }

    /// How many ticks the replay lasts, while there is one.
    pub fn replay_length(&self) -> Option<u64> {
        match &self.source {
            Source::Player => None,
            Source::Replay(Replaying { playback, .. }) | Source::Resume(playback) => {
                Some(playback.ticks())
            }
        }
    }

    pub fn diverged_at(&self) -> Option<u64> {
        match &self.source {
            Source::Replay(replaying) => replaying.diverged_at,
            _ => None,
        }
    }

    pub fn tick(&mut self, output: &mut impl FnMut(Output)) {
        let tick = self.ticks;
        let RecordedTick { events, checksum: recorded } = self.take_input();
        // The events go out first, so that they are in the record even if this tick hangs.
        if let Some(recorder) = &mut self.recorder
            && let Some(text) = recorder.before_tick(tick, &events)
        {
            output(Output::Record(text));
        }
        // The panic's message and place are printed as usual. Catching it lets the rest be saved.
        if catch_unwind(AssertUnwindSafe(|| self.runner.step(&events))).is_err() {
            self.has_panicked = true;
        }
        self.ticks += 1;
        if let Some(recorder) = &mut self.recorder
            && let Some(text) = recorder.after_tick(tick, &self.runner.borrow_screen())
        {
            output(Output::Record(text));
        }

        if let Some(recorded) = recorded {
            self.check_screen(tick, recorded);
        }
        if self.is_resuming() && self.replay_length() == Some(self.ticks) {
            self.source = Source::Player;
            self.runner.release_replayed_keys();
        }
    }

    /// The next tick's events, from the player or from the replay.
    fn take_input(&mut self) -> RecordedTick {
        match &mut self.source {
            Source::Player => {
                if let Some(feed) = &self.feed
                    && let Some(event) = feed.poll()
                {
                    self.runner.queue().push(event);
                }
                RecordedTick { events: self.runner.queue().next_tick(), checksum: None }
            }
            Source::Replay(Replaying { playback, .. }) | Source::Resume(playback) => {
                playback.take(self.ticks)
            }
        }
    }

    fn check_screen(&mut self, tick: u64, recorded: u32) {
        if let Source::Replay(replaying) = &mut self.source
            && replaying.checks_screens
            && replaying.diverged_at.is_none()
            && recorded != checksum(&self.runner.borrow_screen())
        {
            replaying.diverged_at = Some(tick);
        }
    }

    /// Ends the record, and says how the run went.
    pub fn finish(&mut self, output: &mut impl FnMut(Output)) -> Result<()> {
        if let Some(recorder) = self.recorder.take()
            && let Some(last_tick) = self.ticks.checked_sub(1)
        {
            output(Output::Record(recorder.end(last_tick, &self.runner.borrow_screen())));
        }
        if self.has_panicked {
            return Err(Error::new("the game panicked"));
        }
        if let Some(tick) = self.diverged_at() {
            return Err(Error::new(format!(
                "the replay diverged by tick {tick}: the game does not play as it did when recorded"
            )));
        }
        Ok(())
    }
}

impl Source {
    fn new(config: &Config) -> Self {
        let Some(replay) = &config.replay else { return Self::Player };
        let playback = Playback::new(replay.clone());
        if !config.resume {
            let checks_screens = replay.header.revision == Revision::current(config.revision);
            return Self::Replay(Replaying { playback, checks_screens, diverged_at: None });
        }
        if playback.ticks() == 0 { Self::Player } else { Self::Resume(playback) }
    }
}
