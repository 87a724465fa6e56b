//! The last ten seconds, kept as screens and not as pixels.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use crate::frame::Frame;
use crate::render::afterglow_ticks;
use crate::time::TICKS_PER_SECOND;

/// The most cells that are kept, which is about 100 MB. It cuts the ten seconds short only for a
/// grid of over 100x100 that keeps changing.
const CELL_LIMIT: usize = 8 << 20;

#[derive(Clone, Default)]
pub struct FrameHistory {
    /// Each frame lasts until the next.
    frames: VecDeque<Rc<Frame>>,
    /// The tick after the last.
    end: u64,
}

impl FrameHistory {
    pub const TICKS: u64 = 10 * TICKS_PER_SECOND as u64;
    /// A GIF can't show every tick, since viewers slow down any frame that is shorter than two
    /// hundredths of a second.
    pub const TICKS_PER_PICTURE: u64 = 2;

    pub fn push(&mut self, frame: Frame) {
        self.end = frame.tick + 1;
        let most_frames = CELL_LIMIT / frame.screen.grid().cell_count();
        match self.frames.back_mut() {
            Some(last) if last.has_same_content(&frame) => {}
            Some(last) if is_never_seen(last, frame.tick) => *last = frame.into(),
            _ => self.frames.push_back(frame.into()),
        }
        while self.frames.len() > most_frames || self.is_first_frame_too_old() {
            self.frames.pop_front();
        }
    }

    fn is_first_frame_too_old(&self) -> bool {
        self.frames.get(1).is_some_and(|second| second.tick + Self::TICKS <= self.end)
    }

    pub fn ticks(&self) -> Range<u64> {
        let first = self.frames.front().map_or(self.end, |frame| frame.tick);
        first.max(self.end.saturating_sub(Self::TICKS))..self.end
    }

    /// The last tick, and those before it whose afterglow can still be seen.
    pub fn glowing_ticks(&self) -> Range<u64> {
        let lingering = self.frames.back().map_or(0, |last| afterglow_ticks(&last.look));
        self.ticks().start.max(self.end.saturating_sub(lingering + 1))..self.end
    }

    /// `tick` must be among `ticks`.
    pub fn frame(&self, tick: u64) -> Frame {
        let shown = self.frames.partition_point(|frame| frame.tick <= tick) - 1;
        Frame { tick, ..Frame::clone(&self.frames[shown]) }
    }
}

/// Whether a frame came and went between two of a GIF's pictures, and left no afterglow.
fn is_never_seen(frame: &Frame, replaced_at: u64) -> bool {
    let next_picture = frame.tick.next_multiple_of(FrameHistory::TICKS_PER_PICTURE);
    next_picture >= replaced_at && afterglow_ticks(&frame.look) == 0
}

#[test]
fn ten_seconds_are_kept_within_a_bound_on_the_cells() {
    for (side, kept) in [(24, 600), (256, 254)] {
        let mut history = FrameHistory::default();
        let mut frame = Frame::new(crate::Screen::new(side, side));
        for tick in 0..700 {
            frame.tick = tick;
            frame.look.tilt = tick as f32;
            history.push(frame.clone());
        }
        assert_eq!(history.ticks(), 700 - kept..700);
        assert_eq!(history.frames.len() as u64, kept / 2 + 1);
    }
}
