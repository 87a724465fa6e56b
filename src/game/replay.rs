//! The replay format: a heading, then a line for each fact, as a tick and an entry in RON.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Event, Saved};
use crate::screen::{Grid, Screen};
use crate::time::TICK_LIMIT;

const HEADING: &str = "glyphtube replay ";
const VERSION: u32 = 1;

/// What a game began with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub game: String,
    pub seed: u64,
    pub grid: Grid,
    pub saves: Saved,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// Seen by this tick.
    Event(Event),
    /// The screen's `fingerprint` after this tick.
    Screen(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub tick: u64,
    pub entry: Entry,
}

#[derive(Debug, PartialEq)]
pub struct Replay {
    pub opening: Opening,
    pub lines: Vec<Line>,
}

impl Replay {
    /// A last line that was cut short, as by a kill, is left out.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut rows = (1..)
            .zip(text.trim_start_matches('\u{FEFF}').lines())
            .filter(|(_, row)| !row.trim().is_empty());
        let version =
            rows.next().and_then(|(_, row)| row.trim().strip_prefix(HEADING)?.parse::<u32>().ok());
        match version.ok_or("it is not a Glyphtube replay")? {
            VERSION => {}
            other => {
                return Err(format!(
                    "it has format {other}, and this Glyphtube reads format {VERSION}"
                ));
            }
        }
        let (number, row) = rows.next().ok_or("it ends before it names its game")?;
        let opening: Opening =
            ron::from_str(row).map_err(|error| format!("line {number}: {}", error.code))?;
        opening.grid.checked()?;

        let mut lines: Vec<Line> = Vec::new();
        let mut rows = rows.peekable();
        while let Some((number, row)) = rows.next() {
            match Line::parse(row, lines.last().map_or(0, |line| line.tick)) {
                Ok(line) => lines.push(line),
                Err(_) if rows.peek().is_none() && !text.ends_with('\n') => break,
                Err(problem) => return Err(format!("line {number}: {problem}")),
            }
        }
        Ok(Self { opening, lines })
    }

    pub fn ticks(&self) -> u64 {
        self.lines.last().map_or(0, |line| line.tick + 1)
    }
}

impl Line {
    fn parse(row: &str, earliest: u64) -> Result<Self, String> {
        let (tick, entry) =
            row.trim().split_once(char::is_whitespace).ok_or("expected a tick and an event")?;
        let tick = tick.parse().map_err(|_| "it does not start with a tick")?;
        if !(earliest..TICK_LIMIT).contains(&tick) {
            return Err(format!("tick {tick} is out of order, or beyond 100 days"));
        }
        let entry = match entry
            .trim_start()
            .strip_prefix("Screen(")
            .and_then(|rest| rest.strip_suffix(')'))
        {
            Some(digits) => Entry::Screen(
                u32::from_str_radix(digits, 16).map_err(|_| "expected hexadecimal digits")?,
            ),
            None => Entry::Event(ron::from_str(entry).map_err(|error| error.code.to_string())?),
        };
        Ok(Self { tick, entry })
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADING}{VERSION}\n{}", ron::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.entry {
            Entry::Event(event) => {
                writeln!(f, "{} {}", self.tick, ron::to_string(&event).map_err(|_| fmt::Error)?)
            }
            Entry::Screen(fingerprint) => writeln!(f, "{} Screen({fingerprint:08x})", self.tick),
        }
    }
}

/// The CRC-32 of each cell's code point (little-endian), ink and paper.
pub fn fingerprint(screen: &Screen) -> u32 {
    let bytes = screen.cells().flat_map(|cell| {
        let ([a, b, c, d], ink, paper) = (u32::from(cell.ch).to_le_bytes(), cell.ink, cell.paper);
        [a, b, c, d, ink.r, ink.g, ink.b, paper.r, paper.g, paper.b]
    });
    crc32fast::hash(&bytes.collect::<Vec<u8>>())
}
