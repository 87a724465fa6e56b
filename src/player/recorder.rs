//! The lines of a replay, made as the game is played.

use crate::game::Event;
use crate::game::replay::{Entry, Header, Line, checksum};
use crate::screen::Screen;

/// A changing screen is noted this often, so a record that is cut short loses no more than this.
const TICKS_BETWEEN_SCREENS: u64 = 30;

pub struct Recorder {
    /// Held back until the first tick, so that a game that can't start makes no record.
    unwritten_header: Option<Header>,
    last_checksum: Option<u32>,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        Self { unwritten_header: Some(header), last_checksum: None }
    }

    pub fn before_tick(&mut self, tick: u64, events: &[Event]) -> Option<String> {
        let mut text = String::new();
        if let Some(header) = self.unwritten_header.take() {
            text += &header.to_string();
        }
        for event in events {
            text += &Line { tick, entry: Entry::Event(event.clone()) }.to_string();
        }
        (!text.is_empty()).then_some(text)
    }

    pub fn after_tick(&mut self, tick: u64, screen: &Screen) -> Option<String> {
        if !tick.is_multiple_of(TICKS_BETWEEN_SCREENS) {
            return None;
        }
        let checksum = checksum(screen);
        if self.last_checksum == Some(checksum) {
            return None;
        }
        self.last_checksum = Some(checksum);
        Some(Line { tick, entry: Entry::Screen(checksum) }.to_string())
    }

    /// The last line also says how long the run was.
    pub fn end(self, last_tick: u64, screen: &Screen) -> String {
        Line { tick: last_tick, entry: Entry::Screen(checksum(screen)) }.to_string()
    }
}
