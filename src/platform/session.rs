//! One run of a game, with its recording or its replay. Every front end ticks one of these.

use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use super::Game;
use super::recording::{self, Playback, Recorder};
use crate::error::{Cause, Error, Result};
use crate::frame::Frame;
use crate::game::replay::Opening;
use crate::game::{Console, Event, Runner, Saved, Start};
use crate::look::{Choices, Look};
use crate::screen::{Grid, Point};

pub struct Session {
    pub runner: Runner,
    pub choices: Choices,
    first_look: Look,
    /// The grid that is shown. The game's own may be smaller.
    pub grid: Grid,
    ticks: u64,
    recorder: Option<Recorder>,
    pub playback: Option<Playback>,
    /// What has gone wrong that isn't worth stopping the game for.
    pub failure: Option<Error>,
    pub has_panicked: bool,
}

impl Session {
    pub fn new(
        setup: &Game,
        saves: Saved,
        game: impl AsyncFnOnce(&Console) + 'static,
    ) -> Result<Self> {
        let options = &setup.options;
        if setup.is_live && (options.record.is_some() || options.replay.is_some()) {
            return Err(Error::setup(
                "--record and --replay don't work here: what is shown depends on more than the keys",
            ));
        }
        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        if real(&options.record).is_some() && real(&options.record) == real(&options.replay) {
            return Err(Error::setup(
                "--record would overwrite the file that --replay reads: name another",
            ));
        }
        let replay = options.replay.as_deref().map(recording::load).transpose()?;
        let opening =
            replay.as_ref().map(|replay| replay.opening.clone()).unwrap_or_else(|| Opening {
                game: setup.title.clone(),
                seed: options.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
                grid: setup.grid.or(options.grid).unwrap_or_default(),
                saves,
            });
        if opening.game != setup.title {
            return Err(Error::setup(format!(
                "the replay is of {:?}, not of {:?}",
                opening.game, setup.title
            )));
        }
        let own_grid = opening.grid.checked().map_err(Error::setup)?;
        let grid = options.grid.unwrap_or(own_grid);
        if grid.cols < own_grid.cols || grid.rows < own_grid.rows {
            return Err(Error::setup(format!(
                "{} needs a grid of at least {own_grid}, not {grid}",
                setup.title
            )));
        }
        let font = options.font()?.unwrap_or_else(|| setup.font.clone());
        let recorder =
            options.record.as_deref().map(|path| Recorder::create(path, &opening)).transpose()?;
        let start = Start {
            seed: opening.seed,
            grid: own_grid,
            saves: opening.saves,
            font,
            look: setup.look,
        };
        Ok(Self {
            runner: Runner::start(start, game),
            choices: options.choices(),
            first_look: setup.look,
            grid,
            ticks: 0,
            recorder,
            playback: replay.map(Playback::new),
            failure: None,
            has_panicked: false,
        })
    }

    /// A replay's own events take the place of these.
    pub fn tick(&mut self, events: &[Event]) {
        let tick = self.ticks;
        let replayed = self.playback.as_ref().map(|playback| playback.events(tick));
        let events = replayed.as_deref().unwrap_or(events);
        self.record(|recorder, _| recorder.events(tick, events));
        // The panic's message and place are printed as usual. Catching it lets the rest be saved.
        self.has_panicked |= catch_unwind(AssertUnwindSafe(|| self.runner.step(events))).is_err();
        self.ticks += 1;
        self.record(|recorder, runner| recorder.screen(tick, &runner.shown(), false));
        if let Some(playback) = &mut self.playback {
            playback.check(tick, &self.runner.shown());
        }
    }

    fn record(&mut self, write: impl FnOnce(&mut Recorder, &Runner) -> Result<()>) {
        if let Some(Err(error)) =
            self.recorder.as_mut().map(|recorder| write(recorder, &self.runner))
        {
            self.recorder = None;
            self.failure = Some(error);
        }
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// What the game shows, on the player's grid and in the player's look.
    pub fn frame(&self) -> Frame {
        let frame = self.runner.frame();
        Frame {
            look: self.choices.over(frame.look, &self.first_look),
            screen: frame.screen.centered_on(self.grid),
            ..frame
        }
    }

    /// The game's own cell at a place on the grid that is shown.
    pub fn game_cell(&self, shown: Point) -> Option<Point> {
        let grid = self.runner.shown().grid();
        let origin = grid.origin_on(self.grid);
        Some(Point::new(shown.x - origin.x, shown.y - origin.y))
            .filter(|&cell| grid.area().contains(cell))
    }

    /// Marks the end of the record. Nothing may tick after this.
    pub fn end_record(&mut self) {
        if let Some(last) = self.ticks.checked_sub(1) {
            self.record(|recorder, runner| recorder.screen(last, &runner.shown(), true));
        }
        self.recorder = None;
    }

    pub fn finish(mut self) -> Result<()> {
        self.end_record();
        let diverged = self
            .playback
            .and_then(|playback| playback.diverged_at)
            .map(|tick| Cause::Diverged { tick });
        let cause = self.has_panicked.then_some(Cause::Panicked).or(diverged);
        cause.map(Error::from).or(self.failure).map_or(Ok(()), Err)
    }
}
