//! The last ten seconds, kept as screens, not pixels.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use crate::frame::Frame;
use crate::render::afterglow_ticks;
use crate::time::TICKS_PER_SECOND;

/// About 100 MB. Only a grid of over 100x100 that keeps changing can have less than ten seconds.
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
    /// Viewers slow down any frame of a GIF that is shorter than two hundredths of a second.
    pub const TICKS_A_PICTURE: u64 = 2;

    pub fn push(&mut self, frame: Frame) {
        self.end = frame.tick + 1;
        let most = CELL_LIMIT / frame.screen.grid().cell_count();
        if self.changes.back().is_none_or(|last| !last.same_content(&frame)) {
            // A frame that came and went between two pictures is in neither, but for its afterglow.
            let is_unseen = |last: &mut Rc<Frame>| {
                last.tick.next_multiple_of(Self::TICKS_A_PICTURE) >= frame.tick
                    && afterglow_ticks(&last.look) == 0
            };
            self.changes.pop_back_if(is_unseen);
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

#[test]
fn a_reel_keeps_ten_seconds_within_a_bound_on_its_cells() {
    for (side, kept) in [(24, 600), (256, 254)] {
        let mut reel = Reel::default();
        let mut frame = Frame::new(crate::Screen::new(side, side));
        for tick in 0..700 {
            frame.tick = tick;
            frame.look.tilt = tick as f32;
            reel.push(frame.clone());
        }
        assert_eq!((reel.ticks(), reel.changes.len() as u64), (700 - kept..700, kept / 2 + 1));
    }
}
