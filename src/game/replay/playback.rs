//! Going through a replay, one tick at a time.

use std::sync::Arc;

use super::{Entry, Replay};
use crate::game::Event;

pub struct Playback {
    replay: Arc<Replay>,
    /// The index of the first line that has not been played.
    next_line: usize,
}

/// What a replay holds for one tick.
#[derive(Default)]
pub struct RecordedTick {
    pub events: Vec<Event>,
    /// The screen's checksum after the tick, if one was recorded.
    pub checksum: Option<u32>,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        Self { replay, next_line: 0 }
    }

    pub fn ticks(&self) -> u64 {
        self.replay.ticks()
    }

    /// Each tick must be taken in turn.
    pub fn take(&mut self, tick: u64) -> RecordedTick {
        let mut recorded = RecordedTick::default();
        while let Some(line) = self.replay.lines.get(self.next_line)
            && line.tick == tick
        {
            match &line.entry {
                Entry::Event(event) => recorded.events.push(event.clone()),
                Entry::Screen(checksum) => recorded.checksum = Some(*checksum),
            }
            self.next_line += 1;
        }
        recorded
    }
}
