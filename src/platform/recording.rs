//! Writing a replay as the game is played, and playing one back.

use std::collections::VecDeque;
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::game::Event;
use crate::game::replay::{Entry, Line, Opening, Replay, fingerprint};
use crate::platform::files;
use crate::screen::Screen;

const FILE_LIMIT: usize = 256 << 20;
/// A changing screen is noted this often, so a record that is cut short loses no more than this.
const TICKS_BETWEEN_SCREENS: u64 = 30;

pub fn load(path: &Path) -> Result<Replay> {
    let bytes = files::read(path, FILE_LIMIT).map_err(|error| error.to_string());
    bytes
        .and_then(|bytes| Replay::parse(&String::from_utf8_lossy(&bytes)))
        .map_err(|why| Error::file("replay", path, why))
}

/// Nothing is buffered, so the file is whole whenever the process ends.
pub struct Recorder {
    file: File,
    path: PathBuf,
    /// Until the first tick, so that a game that can't start leaves an older record whole.
    unwritten: Option<Opening>,
    last_screen: Option<u32>,
}

impl Recorder {
    pub fn create(path: &Path, opening: &Opening) -> Result<Self> {
        let file = File::options().create(true).write(true).truncate(false).open(path);
        let file = file.map_err(|error| Error::file("record to", path, error))?;
        Ok(Self {
            file,
            path: path.to_owned(),
            unwritten: Some(opening.clone()),
            last_screen: None,
        })
    }

    /// Before the tick runs, in case it never ends.
    pub fn events(&mut self, tick: u64, events: &[Event]) -> Result<()> {
        if let Some(opening) = self.unwritten.take() {
            let _ = self.file.set_len(0); // A pipe has no length.
            self.write(opening)?;
        }
        events.iter().try_for_each(|&event| self.write(Line { tick, entry: Entry::Event(event) }))
    }

    pub fn screen(&mut self, tick: u64, screen: &Screen, is_last: bool) -> Result<()> {
        if is_last || tick.is_multiple_of(TICKS_BETWEEN_SCREENS) {
            let fingerprint = fingerprint(screen);
            if self.last_screen.replace(fingerprint) != Some(fingerprint) || is_last {
                self.write(Line { tick, entry: Entry::Screen(fingerprint) })?;
            }
        }
        Ok(())
    }

    fn write(&mut self, text: impl Display) -> Result<()> {
        self.file
            .write_all(text.to_string().as_bytes())
            .map_err(|error| Error::file("record to", &self.path, error))
    }
}

pub struct Playback {
    lines: VecDeque<Line>,
    pub ticks: u64,
    pub diverged_at: Option<u64>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { ticks: replay.ticks(), lines: replay.lines.into(), diverged_at: None }
    }

    fn due(&self, tick: u64) -> impl Iterator<Item = Entry> {
        self.lines.iter().take_while(move |line| line.tick == tick).map(|line| line.entry)
    }

    pub fn events(&self, tick: u64) -> Vec<Event> {
        self.due(tick)
            .filter_map(|entry| if let Entry::Event(event) = entry { Some(event) } else { None })
            .collect()
    }

    /// Compares the screen after a tick with the recorded one, and moves on.
    pub fn check(&mut self, tick: u64, screen: &Screen) {
        if self.due(tick).any(
            |entry| matches!(entry, Entry::Screen(recorded) if recorded != fingerprint(screen)),
        ) {
            self.diverged_at.get_or_insert(tick);
        }
        self.lines.drain(..self.due(tick).count());
    }
}
