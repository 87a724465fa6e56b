//! The last ten seconds, kept as screens, not pixels.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use crate::frame::Frame;
use crate::game::TICKS_PER_SECOND;
use crate::render::afterglow_ticks;

/// About 100 MB. Only a grid of over 100x100 that changes on every tick keeps less than ten seconds.
const CELL_LIMIT: usize = 8 << 20;

#[derive(Clone, Default)]
pub struct Reel {
    /// Each frame lasts until the next.
    changes: VecDeque<Rc<Frame>>,
    /// The tick after the last.
    end: u64,
}

impl Reel {
    pub const TICKS: u64 = 10 * TICKS_PER_SECOND as u64;

    pub fn push(&mut self, frame: Frame) {
        self.end = frame.tick + 1;
        let most = CELL_LIMIT / frame.screen.grid().cell_count();
        if self.changes.back().is_none_or(|last| !last.same_content(&frame)) {
            self.changes.push_back(frame.into());
        }
        while self.changes.len() > most
            || self.changes.get(1).is_some_and(|next| next.tick + Self::TICKS <= self.end)
        {
            self.changes.pop_front();
        }
    }

    pub fn ticks(&self) -> Range<u64> {
        let first = self.changes.front().map_or(self.end, |frame| frame.tick);
        first.max(self.end.saturating_sub(Self::TICKS))..self.end
    }

    /// `tick` must be among `ticks`.
    pub fn frame(&self, tick: u64) -> Frame {
        let shown = self.changes.partition_point(|frame| frame.tick <= tick) - 1;
        Frame { tick, ..Frame::clone(&self.changes[shown]) }
    }

    /// The last frame, after those whose light still lingers in it.
    pub fn glowing(&self) -> impl Iterator<Item = Frame> {
        let lingering = self.changes.back().map_or(0, |last| afterglow_ticks(&last.look));
        self.ticks()
            .filter(move |tick| tick + lingering + 1 >= self.end)
            .map(|tick| self.frame(tick))
    }
}
