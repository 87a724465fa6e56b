//! The replay format. The first line is a signature with the format's number, and the second is
//! the header. Each line after those has a tick, and an event or a screen's checksum.

mod playback;
mod wire;

use std::fmt;

pub use playback::{Playback, RecordedTick};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wire::{Format1Header, WireEvent};

use super::{Event, Saved};
use crate::screen::{Cell, Grid, Point, Screen};
use crate::time::TICK_LIMIT;

const SIGNATURE: &str = "glyphtube replay ";
const FORMAT: u32 = 2;
/// Raise this whenever the same calls give other cells, as when menus or boxes get a new look.
const DRAWING_REVISION: u32 = 2;

/// What a game began with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub revision: Revision,
    pub seed: u64,
    pub grid: Grid,
    pub saves: Saved,
}

/// The revisions of the game and of the runtime's drawing. With others, the screens may differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    pub game: u32,
    pub drawing: u32,
}

impl Revision {
    /// The game's own revision, on this runtime.
    pub fn current(game: u32) -> Self {
        Self { game, drawing: DRAWING_REVISION }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// An event that this tick saw.
    Event(Event),
    /// The screen's `checksum` after this tick.
    Screen(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub tick: u64,
    pub entry: Entry,
}

#[derive(Debug, PartialEq)]
pub struct Replay {
    pub header: Header,
    pub lines: Vec<Line>,
}

impl Replay {
    /// Whether a file that begins with these bytes is a replay, of any format.
    pub fn has_signature(bytes: &[u8]) -> bool {
        encoding_rs::UTF_8.decode(bytes).0.trim_start().starts_with(SIGNATURE)
    }

    /// A last line that was cut short, as by a kill, is left out.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let numbered = (1..).zip(text.lines().map(str::trim));
        let mut rows = numbered.filter(|(_, row)| !row.is_empty()).peekable();

        let (_, first_row) = rows.next().unwrap_or_default();
        let Some(Ok(format)) = first_row.strip_prefix(SIGNATURE).map(str::parse) else {
            return Err("it is not a Glyphtube replay".to_owned());
        };
        if !(1..=FORMAT).contains(&format) {
            return Err(format!("it has format {format}, and this Glyphtube reads 1 to {FORMAT}"));
        }
        let (number, row) = rows.next().ok_or("it ends before it names its game")?;
        let header = Header::parse(row, format).map_err(|why| format!("line {number}: {why}"))?;

        let mut lines: Vec<Line> = Vec::new();
        while let Some((number, row)) = rows.next() {
            let earliest = lines.last().map_or(0, |line| line.tick);
            match Line::parse(row, earliest) {
                Ok(line) => lines.push(line),
                Err(_) if rows.peek().is_none() && !text.ends_with('\n') => break,
                Err(why) => return Err(format!("line {number}: {why}")),
            }
        }
        Ok(Self { header, lines })
    }

    pub fn ticks(&self) -> u64 {
        self.lines.last().map_or(0, |line| line.tick + 1)
    }
}

impl Header {
    fn parse(row: &str, format: u32) -> Result<Self, String> {
        let header = match format {
            1 => Self::from(from_ron::<Format1Header>(row)?),
            _ => from_ron::<Self>(row)?,
        };
        header.grid.checked()?;
        Ok(header)
    }
}

impl Line {
    fn parse(row: &str, earliest: u64) -> Result<Self, String> {
        let (tick, entry) =
            row.split_once(char::is_whitespace).ok_or("expected a tick and an event")?;
        let tick = tick.parse().map_err(|_| "it does not start with a tick")?;
        if !(earliest..TICK_LIMIT).contains(&tick) {
            return Err(format!("tick {tick} is out of order, or beyond 100 days"));
        }
        Ok(Self { tick, entry: Entry::parse(entry.trim_start())? })
    }
}

impl Entry {
    fn parse(text: &str) -> Result<Self, String> {
        let Some(digits) = text.strip_prefix("Screen(").and_then(|rest| rest.strip_suffix(')'))
        else {
            let WireEvent(event) = from_ron(text)?;
            return Ok(Self::Event(event));
        };
        let checksum =
            u32::from_str_radix(digits, 16).map_err(|_| "expected hexadecimal digits")?;
        Ok(Self::Screen(checksum))
    }
}

fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    ron::from_str(text).map_err(|error| error.code.to_string())
}

fn to_ron(value: &impl Serialize) -> Result<String, fmt::Error> {
    ron::to_string(value).map_err(|_| fmt::Error)
}

/// The first two lines of a file.
impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{SIGNATURE}{FORMAT}\n{}", to_ron(self)?)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tick = self.tick;
        match &self.entry {
            Entry::Event(event) => writeln!(f, "{tick} {}", to_ron(&WireEvent(event.clone()))?),
            Entry::Screen(checksum) => writeln!(f, "{tick} Screen({checksum:08x})"),
        }
    }
}

/// The CRC-32 of each cell's code point (little-endian), ink and paper.
pub fn checksum(screen: &Screen) -> u32 {
    let mut bytes = Vec::new();
    for Point { x, y } in screen.area().cells() {
        let Cell { ch, ink, paper } = screen.cell(x, y);
        bytes.extend(u32::from(ch).to_le_bytes());
        bytes.extend([ink.r, ink.g, ink.b, paper.r, paper.g, paper.b]);
    }
    crc32fast::hash(&bytes)
}
